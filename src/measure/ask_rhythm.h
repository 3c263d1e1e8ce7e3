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
  // Conversations of which only their number of asks is known.
  void add_counted(std::size_t asks_each, std::size_t conversations);
  void add_repeats(std::size_t repeats) { repeats_ += repeats; }

  bool empty() const { return conversations_.empty() && counted_.empty(); }
  // By a number of asks, how many conversations had it.
  std::map<std::size_t, std::size_t> spread() const;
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
  std::map<std::size_t, std::size_t> counted_;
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
