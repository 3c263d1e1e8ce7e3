#include "measure/activity/wording.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "gate/own_command.h"
#include "measure/figures_text.h"

namespace riskgate {

std::string describe_asks(const Activity& activity) {
  if (activity.asks == 0) return "none";
  const std::size_t logged = activity.asks - activity.stopped;
  std::vector<std::string> parts;
  if (activity.stopped > 0) parts.push_back(fmt::format("{} asked", activity.stopped));
  if (logged > 0) parts.push_back(fmt::format("{} would have asked", logged));
  const double share = static_cast<double>(activity.asks) / static_cast<double>(activity.calls);
  return fmt::format("{} ({} of calls)", join(parts, " and "), percent(share));
}

std::string describe_replies(const Activity::Replies& replies) {
  std::string text = fmt::format("{} approved, {} refused", replies.approved, replies.refused);
  if (replies.denied > 0) text += fmt::format(", {} denied with no prompt", replies.denied);
  if (replies.unknown > 0) text += fmt::format(", {} not known", replies.unknown);
  return text;
}

std::string describe_savings(const Activity& activity) {
  if (activity.unpriced_requests > 0) return count_of(activity.unpriced_requests, "request") + " had no known price";
  if (activity.counterfactual_usd == 0)
    return activity.cost_usd == 0 ? "no call needed the model" : "savings are not known";
  const std::string comparison = "a general model would cost about " + dollars_text(activity.counterfactual_usd);
  if (activity.savings_usd == 0) return comparison;
  return fmt::format("saved about {}; {}", dollars_text(activity.savings_usd), comparison);
}

std::string describe_quieting(const Activity::RepeatedAsk& ask) {
  if (!ask.quiet_with.empty()) return ask.quiet_with;
  if (ask.trusted) return "trusted by now";
  if (ask.replies.refused > 0) return "refused " + count_of(ask.replies.refused, "time");
  return ask.is_own ? "cannot be quieted" : "";
}

std::string next_step(const Activity& activity, Mode mode) {
  const bool can_quiet = std::any_of(activity.commonest.begin(), activity.commonest.end(),
                                     [](const Activity::RepeatedAsk& ask) { return !ask.quiet_with.empty(); });
  const std::string switch_on = own_command("mode controlled");
  const std::string doctor = own_command("doctor");
  if (mode == Mode::off) return "the gate is off. To switch it on: " + switch_on;
  if (activity.calls == 0) return "check that the hook is registered and works: " + doctor;
  const std::string start = activity.failures.empty() ? "" : "see to the failures: " + doctor + "\nThen ";
  if (mode == Mode::shadow) {
    return start + (can_quiet ? "trust any false alarm, and run: " : "switch the asks on: ") + switch_on;
  }
  if (can_quiet) return start + "quiet any ask that you always approve, with its line.";
  return activity.failures.empty() ? "nothing to do. The gate is on." : "see to the failures: " + doctor;
}

std::string describe_judge(std::string_view answered_by) {
  return std::string(answered_by == "trusted" ? "no judge needed" : answered_by);
}

NameCounts describe_judges(NameCounts answered_by) {
  for (auto& [name, count] : answered_by) name = describe_judge(name);
  return answered_by;
}

TextTable people_table(const Activity& activity) {
  TextTable table{{{"Person"},
                   {"Calls", true},
                   {"Asks", true},
                   {"Approved", true},
                   {"Refused", true},
                   {"Denied", true},
                   {"Unknown", true},
                   {"Changes", true}}};
  for (const auto& [name, person] : activity.people) {
    const Activity::Replies& replies = person.replies;
    std::vector<std::string>& row = table.rows.emplace_back(1, shorten(name, 16));
    for (const std::size_t count : {person.calls, person.asks, replies.approved, replies.refused, replies.denied,
                                    replies.unknown, person.changes})
      row.push_back(std::to_string(count));
  }
  return table;
}

std::string describe_covered(const Activity& activity) {
  if (activity.covered == 0) return "";
  const std::string_view caveat =
      activity.covered_in_shadow > 0 ? "; in shadow mode, a call that ran counts as approved" : "";
  return fmt::format("an earlier Yes quieted {}{}", count_of(activity.covered, "call"), caveat);
}

std::string describe_saves(const Activity& activity) {
  const std::string missed =
      activity.incomplete_saves == 0 ? "" : fmt::format("; {} not saved in full", activity.incomplete_saves);
  return fmt::format("{} saved, {} with a notice; {}{}", count_of(activity.saves, "call"), activity.notices,
                     count_of(activity.restores, "restore"), missed);
}

}  // namespace riskgate
