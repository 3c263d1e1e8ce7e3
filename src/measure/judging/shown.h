#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>

#include "measure/judging/local_pool.h"

namespace riskgate {

// A call as people see it: redacted, of bounded size, and with nothing of what the gate answered.
struct ShownCall {
  std::string id;
  std::string tool;
  std::string cwd;
  std::string request;
  std::string description;
  std::string text;     // The command, the file, or the tool's arguments.
  std::string content;  // What an edit writes.
  std::string key;      // For exports. It gives away nothing that the rest hides.

  // "rm -rf build", "Edit src/main.ts"
  std::string headline() const;
};

ShownCall show(const JudgedCall& call);

// Gives a key of its shown text to each call whose own key is a digest of more than is shown.
class PublicKeys {
 public:
  // In the order of the sources, which tells apart the calls that look the same.
  void assign(JudgedCall& call);

 private:
  std::unordered_map<std::string, std::size_t> seen_;
};

// The first few things that the analysis could not work out.
Json shown_gaps(const JudgedCall& call);
Json to_json(const ShownCall& call);

// Why the gate stops a call.
struct StopReason {
  std::string rule;
  std::string kind;
  std::string loss;  // The first line of the ask.
};

StopReason reason_for(const Decision& decision);

}  // namespace riskgate
