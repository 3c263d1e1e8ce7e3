#pragma once

#include <string>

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

  // "rm -rf build", "Edit src/main.ts"
  std::string headline() const;
};

ShownCall show(const JudgedCall& call);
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
