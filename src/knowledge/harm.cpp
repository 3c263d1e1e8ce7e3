#include "knowledge/harm.h"

#include <algorithm>
#include <array>

namespace riskgate {
namespace {

// These two list what is harmless, so that a new verb or reader starts on the careful side.
bool is_harmless(Verb verb) {
  using enum Verb;
  constexpr std::array k_harmless{inspects, works,  starts,  runs_code, changes_shell,
                                  reads,    prints, creates, fetches,   sets_property};
  return std::find(k_harmless.begin(), k_harmless.end(), verb) != k_harmless.end();
}

bool is_harmless(Reader reader) {
  using enum Reader;
  constexpr std::array k_harmless{
      columns,       filters,         first_lines,   git_addresses,  git_history,     git_settings,    last_lines,
      mcp_servers,   changes_folder,  derive_object, echo,           finds_processes, formats,         get_child_item,
      get_content,   get_item,        get_location,  get_process,    git_branch_name, git_diff,        git_show,
      git_top,       join_path_items, lists,         opaque,         pop_location,    pops_folder,     prints_absolute,
      prints_folder, prints_name,     push_location, pushes_folder,  query,           reads_variables, search,
      select_object, select_string,   set_location,  sets_arguments, sets_options,    split_path,      temp_path,
      where_object,  write_host,      write_output,  git_message,    compose_settings};
  return std::find(k_harmless.begin(), k_harmless.end(), reader) != k_harmless.end();
}

bool only_replaces_output(const ProgramRule& rule) {
  const auto is_flag = [](std::string_view subject) { return subject.starts_with('-'); };
  const bool replaces = rule.verb == Verb::writes || rule.verb == Verb::deletes;
  return replaces && std::all_of(rule.subjects.begin(), rule.subjects.end(), is_flag);
}

}  // namespace

bool can_do_harm(const Program& entry) {
  return std::any_of(entry.rules.begin(), entry.rules.end(), [](const ProgramRule& rule) {
    return rule.verb ? !is_harmless(*rule.verb) && !only_replaces_output(rule) : !is_harmless(rule.reader.value());
  });
}

}  // namespace riskgate
