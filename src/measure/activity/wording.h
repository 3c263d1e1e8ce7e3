#pragma once

#include <optional>
#include <string>

#include "measure/activity/activity.h"
#include "measure/page/html.h"

// The report's sentences, which the terminal and the page share.
namespace riskgate {

// "3 would have asked", "3 asked" or "2 asked and 1 would have asked", with the share of calls.
std::string describe_asks(const Activity& activity);
std::string describe_replies(const Activity::Replies& replies);
std::string describe_savings(const Activity& activity);
// The command that quiets it, or why there is none.
std::string describe_quieting(const Activity::RepeatedAsk& ask);
std::string next_step(const Activity& activity, Mode mode);

// Without a mode, it is a team's, and has no next step.
std::string activity_page(const Activity& activity, std::optional<Mode> mode, std::string_view scope);

// For people. The log says "trusted" of every call that needs no judge, and most of those only read.
std::string describe_judge(std::string_view answered_by);
NameCounts describe_judges(NameCounts answered_by);

TextTable people_table(const Activity& activity);

// Empty when no Yes covered a later call.
std::string describe_covered(const Activity& activity);
std::string describe_saves(const Activity& activity);

}  // namespace riskgate
