#include "cli/log_filter.h"

#include "agents/environment.h"
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "cli/terminal.h"
#include "gate/places.h"

namespace riskgate {
namespace {

// A project that is gone may still be in the log, under its absolute path.
std::string project_at(const std::string& folder) {
  if (const std::optional<std::string> path = real_path(folder)) return project_of(*path);
  if (!Path(folder).is_absolute_here()) fail("--project takes a project's folder, and there is no \"{}\" here", folder);
  return folder;
}

}  // namespace

Timestamp moment_of(const std::string& text) {
  if (const std::optional<std::int64_t> age = parse_duration(text)) return now() - *age;
  if (const std::optional<Timestamp> time = parse_timestamp(text)) return *time;
  fail("--since takes an age such as 12h or 7d, or a date such as 2027-01-31, not \"{}\"", text);
}

LogFilter log_filter_from(const Arguments& arguments) {
  LogFilter filter{.conversation = arguments.value("conversation").value_or(""),
                   .agent = arguments.value("agent").value_or("")};
  if (arguments.has("conversation") && filter.conversation.empty()) fail("--conversation needs a session id");
  if (const auto since = arguments.value("since")) filter.since = moment_of(*since);
  if (const auto folder = arguments.value("project"))
    filter.project = project_at(expand_home(*folder, current_places().home));
  return filter;
}

void warn_of_damaged_lines(std::size_t count) {
  if (count > 0) print_warning(fmt::format("skipped {} of the log", count_of(count, "damaged line")));
}

}  // namespace riskgate
