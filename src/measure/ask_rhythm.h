#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "base/json.h"

namespace riskgate {

// How asks fall on conversations, which is how a person feels them.
class AskRhythm {
 public:
  void add_call(const std::string& conversation);
  // Two asks with the same first line are the same ask.
  void add_ask(const std::string& conversation, std::string_view first_line);

  bool empty() const { return conversations_.empty(); }
  double median() const;
  std::size_t worst() const;
  std::size_t asks() const { return asks_; }
  std::size_t repeats() const { return repeats_; }

 private:
  struct Asks {
    std::size_t count = 0;
    std::set<std::size_t> lines;  // Their hashes.
  };

  std::map<std::string, Asks> conversations_;
  std::size_t asks_ = 0;
  std::size_t repeats_ = 0;
};

// "per conversation, worst 6; 22% repeat an earlier ask"
std::string describe_spread(const AskRhythm& rhythm);
// The same after "median 1".
std::string describe(const AskRhythm& rhythm);
// Null when there was no conversation.
Json to_json(const AskRhythm& rhythm);

}  // namespace riskgate
