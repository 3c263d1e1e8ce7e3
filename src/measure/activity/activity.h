#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "gate/config.h"
#include "measure/activity/logged_call.h"
#include "measure/activity/team_source.h"
#include "measure/ask_rhythm.h"

namespace riskgate {

// Names with their counts, the commonest first.
using NameCounts = std::vector<std::pair<std::string, std::size_t>>;

// What the gate did over some days, from the log.
struct Activity {
  struct Day {
    Timestamp time = 0;  // Some moment in it. Days are the user's, not UTC's.
    std::size_t calls = 0;
    std::size_t asks = 0;
  };
  // Of the asks that were really made.
  struct Replies {
    std::size_t approved = 0;
    std::size_t refused = 0;
    std::size_t denied = 0;  // With nobody to ask, or by `never`.
    std::size_t unknown = 0;

    void add(std::string_view reply, std::size_t count = 1);
  };
  struct RepeatedAsk {
    LoggedCall latest;
    std::size_t count = 0;
    std::string quiet_with;  // "riskgate trust a7f3c1". Empty when nothing can, or when it is trusted by now.
    bool trusted = false;
    Replies replies;
    bool is_own = false;  // Its id is in this user's log.
  };
  // What one person's log or counts add to the whole.
  struct Person {
    std::size_t calls = 0;
    std::size_t asks = 0;
    Replies replies;
    std::size_t changes = 0;
  };
  // A reply to an ask, or a change.
  struct Act {
    Timestamp time = 0;
    std::string person;
    std::string kind;  // The reply, or the event.
    std::string what;
  };

  Timestamp since = 0;
  std::size_t calls = 0;
  std::size_t conversations = 0;
  std::size_t asks = 0;     // With those that shadow mode only logged.
  std::size_t stopped = 0;  // Without them.
  AskRhythm rhythm;
  std::size_t covered = 0;            // Calls that an earlier Yes quieted,
  std::size_t covered_in_shadow = 0;  // and those among them where having run stood for that Yes.
  std::size_t notices = 0;
  std::size_t saves = 0;  // Calls of which something was saved.
  std::size_t incomplete_saves = 0;
  std::size_t restores = 0;
  std::size_t damaged_lines = 0;
  std::vector<Day> days;      // From the first with a call to today.
  NameCounts calls_by_agent;  // By its id.
  NameCounts asks_by_agent;
  NameCounts kinds;
  NameCounts rules;
  NameCounts answered_by;
  NameCounts failures;
  std::vector<RepeatedAsk> commonest;
  Replies replies;
  std::map<std::string, Person> people;
  std::vector<Act> answered;  // Oldest first, like the changes.
  std::vector<Act> changes;
  std::size_t counted_sources = 0;  // Their calls are in the figures, but in no list.

  std::map<double, std::size_t> waits;  // By milliseconds, the calls that took them.
  double median_ms = 0;                 // What the agent waited, without the start of the process.
  double p99_ms = 0;
  double total_ms = 0;

  double cost_usd = 0;  // Of the requests whose price is known.
  std::size_t unpriced_requests = 0;
  double counterfactual_usd = 0;  // What the spec's comparator model would have cost.
  double savings_usd = 0;         // Shadow mode books none.
};

// The figures that are written as counts, and add up when those are read.
inline constexpr std::pair<std::string_view, std::size_t Activity::*> k_summed_counts[] = {
    {"calls", &Activity::calls},
    {"conversations", &Activity::conversations},
    {"asks", &Activity::asks},
    {"stopped", &Activity::stopped},
    {"covered_by_yes", &Activity::covered},
    {"covered_in_shadow", &Activity::covered_in_shadow},
    {"notices", &Activity::notices},
    {"saves", &Activity::saves},
    {"incomplete_saves", &Activity::incomplete_saves},
    {"restores", &Activity::restores},
    {"unpriced_requests", &Activity::unpriced_requests},
};
inline constexpr std::pair<std::string_view, double Activity::*> k_summed_amounts[] = {
    {"total_ms", &Activity::total_ms},
    {"known_cost_usd", &Activity::cost_usd},
    {"counterfactual_usd", &Activity::counterfactual_usd},
    {"savings_usd", &Activity::savings_usd},
};

// The user's own day, as 2027-01-31.
std::string date_of(Timestamp time);

// Of this user's log, unless there are sources. Nothing is judged again. The config tells which asks are trusted by
// now.
Activity summarise_activity(const Places& places, const Config& config, const LogFilter& filter,
                            const std::vector<TeamSource>& sources);

}  // namespace riskgate
