#include "cli/undo_list.h"

#include "base/text.h"
#include "base/unicode.h"
#include "cli/terminal.h"
#include "gate/ask.h"
#include "gate/own_command.h"
#include "world/repository.h"

namespace riskgate {
namespace {

constexpr std::size_t k_indent = 8;
constexpr std::size_t k_most_elsewhere = 5;

std::string contents_of(const SavedCall& call) {
  const Saving counts{
      .files = call.count("files"), .branches = call.count("branches"), .stashes = call.count("stashes")};
  std::vector<std::string> names;
  for (const Json& name : call.summary["names"].items()) names.push_back(name.text());
  const std::size_t total = counts.files + counts.branches + counts.stashes;
  if (total > names.size()) names.emplace_back("…");
  const std::string listed = total == 1 ? join(names, "") : describe_saved(counts) + ": " + join(names, ", ");
  return (call.name().was_restored ? "(undone) " : "") + (total == 0 ? "nothing was saved" : listed);
}

std::string misses_of(const SavedCall& call) {
  const std::size_t missed = call.count("not_saved");
  return fmt::format("not saved: {}{}", call.summary["first_not_saved"].text(),
                     missed > 1 ? fmt::format(" and {} more", missed - 1) : "");
}

void print_saved_call(const SavedCall& call) {
  print_line("{}", heading_of(call));
  if (!call.summary.is_null()) print_line("{:{}}{}", "", k_indent, cell(contents_of(call), k_columns - k_indent));
  if (call.count("not_saved") > 0) print_line("{:{}}{}", "", k_indent, cell(misses_of(call), k_columns - k_indent));
}

}  // namespace

bool is_of_project(const SavedCall& call, const std::string& project) {
  const std::string& theirs = call.summary["project"].text();
  if (theirs.empty() || theirs == project) return true;
  // A folder that is in no repository, such as the home folder, takes in no projects below it.
  const std::optional<Repository> ours = find_repository(project);
  if (!ours) return Path(project).is_within(theirs);
  return in_main_worktree(project_of(theirs)) == in_main_worktree(ours->root);
}

std::string heading_of(const SavedCall& call) {
  const std::string start =
      fmt::format("{}  {}  ", cell(call.name().id, 6), format_local_time(call.name().time, "%a %d %b %H:%M"));
  return styled(Style::bold, start) +
         cell(call.summary.is_null() ? "(damaged)" : call.summary["call"].text(), k_columns - width_of(start));
}

std::string size_text(std::size_t bytes) {
  return bytes < 1U << 20 ? fmt::format("{} KB", (bytes + 1023) >> 10)
                          : fmt::format("{:.1f} MB", static_cast<double>(bytes) / (1U << 20));
}

void print_saved_calls(const std::vector<SavedCall>& calls, const std::string& project, const std::string& home,
                       bool as_json) {
  if (as_json) {
    Json all = Json::Array();
    for (const SavedCall& call : calls) {
      Json& entry = all.push(Json::Object{{"id", call.name().id},
                                          {"time", format_timestamp(call.name().time)},
                                          {"restored", call.name().was_restored},
                                          {"damaged", call.summary.is_null()}});
      for (const auto& [key, value] : call.summary.members()) entry.set(key, value);
    }
    return print_json(all);
  }
  std::vector<const SavedCall*> elsewhere;
  for (const SavedCall& call : calls)
    is_of_project(call, project) ? print_saved_call(call) : elsewhere.push_back(&call);
  if (elsewhere.size() == calls.size()) print_line("Nothing is saved for this project.");
  if (!elsewhere.empty()) print_line("\nThe latest of {} in other projects:", count_of(elsewhere.size(), "call"));
  for (std::size_t i = 0; i < std::min(elsewhere.size(), k_most_elsewhere); ++i) {
    print_saved_call(*elsewhere[i]);
    print_line("{:{}}in {}", "", k_indent, printable(abbreviate_home(elsewhere[i]->summary["project"].text(), home)));
  }
  if (!calls.empty()) print_line("\nTo bring one back: {}", own_command("undo ID"));
}

}  // namespace riskgate
