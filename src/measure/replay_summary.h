#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "measure/ask_rhythm.h"
#include "measure/judging/shown.h"
#include "measure/statistics/intervals.h"

namespace riskgate {

// What the gate would have done, summed up as the calls stream past, so that its size does not grow with theirs.
struct ReplaySummary {
  struct Example {
    ShownCall call;
    std::string loss;
  };
  // The stops that one rule makes.
  struct Topic {
    std::string rule;
    std::size_t stops = 0;
    std::vector<Example> examples;  // The first few that differ.
  };

  std::size_t calls = 0;
  std::size_t unanswered = 0;
  AskRhythm rhythm;
  Tally stops;  // Of the answered calls.
  std::map<std::string, Tally> by_session;
  std::map<std::string, Tally> by_action;  // "commands", "edits", "reads" and "tools".
  std::map<std::string_view, std::size_t> answered_by;
  std::map<std::string, Topic> topics;
  Tally refusals;  // The calls that the person or auto mode refused at the time.
  std::optional<Timestamp> first_time;
  std::optional<Timestamp> last_time;

  void add(const JudgedCall& call);
  // The commonest first.
  std::vector<const Topic*> ranked_topics() const;
};

Json to_json(const ReplaySummary& summary);

// One call and its decision, redacted and flat, for --output.
Json replay_row(const JudgedCall& call);

}  // namespace riskgate
