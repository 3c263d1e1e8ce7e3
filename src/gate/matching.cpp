#include "gate/matching.h"

#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "gate/command_pattern.h"
#include "gate/places.h"

namespace riskgate {
namespace {

std::string with_slashes(std::string_view path) { return replace_all(path, "\\", "/"); }

std::optional<std::string> path_below(std::string_view folder, std::string_view path) {
  if (folder.empty() || !consume_prefix(path, folder)) return std::nullopt;
  if (!path.empty() && !folder.ends_with('/') && !consume_prefix(path, "/")) return std::nullopt;
  return std::string(path);
}

// Worktrees come first, because Claude Code keeps them inside the project.
std::optional<std::string> in_project(const std::string& path, const Action& action) {
  const std::string moved = join_path(in_main_worktree(std::string(parent_path(path))), file_name(path));
  if (auto relative = path_below(in_main_worktree(action.project), moved)) return relative;
  if (auto relative = path_below(canonical_project(action.project), moved)) return relative;
  return path_below(with_slashes(action.project), path);
}

bool is_absolute(std::string_view path) { return path.starts_with('/') || (path.size() > 1 && path[1] == ':'); }
bool has_wildcard(std::string_view text) { return text.find_first_of("*?") != std::string_view::npos; }

// Whether the folder holds the part of the pattern that comes before its first wildcard.
bool holds_pattern(const std::string& folder, std::string_view pattern) {
  return folder.empty() || pattern.substr(0, pattern.find_first_of("*?")).starts_with(folder + '/');
}

bool matches_path(const Entry& entry, const Action& action, const Effect& effect, Breadth breadth) {
  const auto folded = [breadth](const std::string& text) { return breadth == Breadth::wide ? to_lower(text) : text; };
  std::string pattern = folded(with_slashes(expand_home(entry.pattern, action.home)));
  const bool relative = !is_absolute(pattern);
  if (!contains(pattern, '/') && has_wildcard(pattern)) pattern.insert(0, "**/");
  if (pattern.starts_with("./")) pattern.erase(0, 2);
  const std::string with_content = join_path(pattern, "**");
  const bool may_hold_it = breadth == Breadth::wide && effect.verb == Verb::deletes;
  std::optional<std::string> path = with_slashes(effect.path);
  // Finding the worktree costs system calls, so first see whether any part of the path could match.
  if (relative && !may_hold_it && !path_glob_matches("**/" + with_content, folded(*path))) return false;
  if (relative) path = in_project(*path, action);
  if (!path) return false;
  return path_glob_matches(with_content, folded(*path)) || (may_hold_it && holds_pattern(folded(*path), pattern));
}

bool only_looks(Verb verb) {
  return verb == Verb::inspects || verb == Verb::works || verb == Verb::reads || verb == Verb::prints;
}

}  // namespace

std::string canonical_project(const std::string& folder) {
  std::string path = in_main_worktree(real_path(folder).value_or(folder));
  while (path.size() > 1 && path.ends_with('/')) path.pop_back();
  return path;
}

bool applies(const Entry& entry, const Action& action) {
  if (entry.expired(now())) return false;
  const std::string project = expand_home(entry.project, action.home);
  if (project.empty() || project == action.project) return true;
  const std::string wanted = canonical_project(project);
  return wanted == canonical_project(action.project) || wanted == canonical_project(project_of(action.project));
}

std::vector<int> matching_commands(const Entry& entry, const Action& action, const Analysis& analysis,
                                   Breadth breadth) {
  std::vector<int> found;
  if (entry.kind != Entry::Kind::command || analysis.commands.empty()) return found;
  const CommandPattern pattern(entry.pattern);
  const CommandPattern::Options options{action.home, action.shell == Shell::powershell, breadth == Breadth::wide};
  for (std::size_t i = 0; i < analysis.commands.size(); ++i) {
    if (pattern.matches(analysis.commands[i], options)) found.push_back(static_cast<int>(i));
  }
  return found;
}

bool matches_effect(const Entry& entry, const Action& action, const Effect& effect, Breadth breadth) {
  if (entry.kind == Entry::Kind::rule) return glob_matches(entry.pattern, effect.rule);
  if (entry.kind != Entry::Kind::path || effect.path.empty()) return false;
  // Leave to touch a file is no leave to send it away, and a guarded file may still be read.
  if (breadth == Breadth::narrow ? effect.verb == Verb::sends : only_looks(effect.verb)) return false;
  return matches_path(entry, action, effect, breadth);
}

bool matches_whole_call(const Entry& entry, const Action& action) {
  return entry.kind == Entry::Kind::tool && glob_matches(entry.pattern, action.tool);
}

std::string path_pattern_for(const std::string& path, const Action& action) {
  const std::optional<std::string> relative = in_project(with_slashes(path), action);
  if (!relative) return abbreviate_home(with_slashes(path), action.home);
  return relative->empty() || relative->starts_with('~') || has_wildcard(*relative) ? "./" + *relative : *relative;
}

}  // namespace riskgate
