#include "gate/matching.h"

#include <algorithm>

#include "base/files.h"
#include "base/glob.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gate/command_pattern.h"
#include "gate/places.h"

namespace riskgate {
namespace {

std::string with_slashes(std::string_view path) { return replace_all(path, "\\", "/"); }

std::optional<std::string> rest_below(std::string_view folder, std::string_view path) {
  const std::optional<std::string_view> rest = Path(path).below(folder);
  return rest ? std::optional<std::string>(*rest) : std::nullopt;
}

// Worktrees come first, because an agent may keep them inside the project.
std::optional<std::string> in_project(const std::string& path, const Action& action) {
  const std::string moved = Path(in_main_worktree(Path(path).parent().string())) / Path(path).name();
  if (auto relative = rest_below(in_main_worktree(action.project), moved)) return relative;
  if (auto relative = rest_below(canonical_project(action.project), moved)) return relative;
  return rest_below(with_slashes(action.project), path);
}

bool has_wildcard(std::string_view text) { return text.find_first_of("*?") != std::string_view::npos; }

// Whether the folder holds the part of the pattern that comes before its first wildcard.
bool holds_pattern(const std::string& folder, std::string_view pattern) {
  return folder.empty() || pattern.substr(0, pattern.find_first_of("*?")).starts_with(folder + '/');
}

bool matches_path(const std::string& written, const Action& action, const Effect& effect, Breadth breadth) {
  const auto folded = [breadth](const std::string& text) { return breadth == Breadth::wide ? to_lower(text) : text; };
  std::string pattern = folded(with_slashes(Path(expand_home(written, action.home)).spelled_here()));
  const bool relative = !Path(pattern).is_absolute();
  if (!contains(pattern, '/') && has_wildcard(pattern)) pattern.insert(0, "**/");
  if (pattern.starts_with("./")) pattern.erase(0, 2);
  const std::string with_content = Path(pattern) / "**";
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

// A character that looks like a space, a quote or a dash was most likely pasted for one, but a file's name may hold it.
std::vector<std::string> readings_of(const Entry& entry) {
  std::vector<std::string> readings{entry.pattern};
  const bool is_from_ask = entry.context || !entry.acts.empty();
  if (std::string plain = plain_pattern(entry); !is_from_ask && plain != entry.pattern)
    readings.push_back(std::move(plain));
  return readings;
}

template <typename Matches>
bool any_reading(const Entry& entry, Matches matches) {
  const std::vector<std::string> readings = readings_of(entry);
  return std::any_of(readings.begin(), readings.end(), matches);
}

// Those that are not understood well enough to say that they do not run their arguments.
std::vector<bool> possible_wrappers(const Analysis& analysis) {
  std::vector<bool> wrappers(analysis.commands.size());
  for (const Gap& gap : analysis.gaps) {
    const bool is_unknown = gap.kind == Gap::Kind::unknown_program || gap.kind == Gap::Kind::unknown_subcommand;
    if (is_unknown && gap.command != k_no_command) wrappers.at(gap.command) = true;
  }
  return wrappers;
}

bool is_project(const std::string& project, const Action& action) {
  if (project.empty() || project == action.project) return true;
  const std::string wanted = canonical_project(project);
  return wanted == canonical_project(action.project) || wanted == canonical_project(project_of(action.project));
}

}  // namespace

std::string conversation_of(const Action& action) {
  return action.conversation.empty() ? "unnamed" : action.conversation;
}

std::string canonical_project(const std::string& folder) {
  return without_last_slashes(in_main_worktree(real_path(folder).value_or(folder)));
}

bool applies(const Entry& entry, const Action& action) {
  if (entry.expired(now())) return false;
  if (!entry.conversation.empty() && entry.conversation != conversation_of(action)) return false;
  if (is_project(expand_home(entry.project, action.home), action)) return true;
  const std::string plain = plain_pattern({.kind = Entry::Kind::path, .pattern = entry.project});
  return plain != entry.project && is_project(expand_home(plain, action.home), action);
}

std::vector<int> matching_commands(const Entry& entry, const Action& action, const Analysis& analysis, Breadth breadth,
                                   const Library* library) {
  std::vector<int> found;
  if (entry.kind != Entry::Kind::command || analysis.commands.empty()) return found;
  const bool widely = breadth == Breadth::wide;
  const CommandPattern::Options options{action.home, action.shell == Shell::powershell, widely, library};
  const std::vector<bool> wrappers = possible_wrappers(analysis);
  for (const std::string& reading : readings_of(entry)) {
    const CommandPattern pattern(reading);
    for (std::size_t i = 0; i < analysis.commands.size(); ++i) {
      const ParsedCommand& command = analysis.commands[i];
      const bool may_wrap_it = widely && wrappers[i] && pattern.matches_arguments(command, options);
      if (may_wrap_it || pattern.matches(command, options)) found.push_back(static_cast<int>(i));
    }
  }
  return found;
}

bool matches_effect(const Entry& entry, const Action& action, const Effect& effect, Breadth breadth) {
  if (entry.kind == Entry::Kind::rule) {
    return any_reading(entry, [&effect](const std::string& glob) { return glob_matches(glob, effect.rule); });
  }
  if (entry.kind != Entry::Kind::path || effect.path.empty()) return false;
  // Leave to touch a file is no leave to send it away, and a guarded file may still be read.
  if (breadth == Breadth::narrow ? effect.verb == Verb::sends : only_looks(effect.verb)) return false;
  return any_reading(entry, [&](const std::string& glob) { return matches_path(glob, action, effect, breadth); });
}

bool matches_whole_call(const Entry& entry, const Action& action) {
  return entry.kind == Entry::Kind::tool &&
         any_reading(entry, [&action](const std::string& glob) { return glob_matches(glob, action.tool); });
}

std::string path_pattern_for(const std::string& path, const Action& action) {
  const std::optional<std::string> relative = in_project(with_slashes(path), action);
  if (!relative) return abbreviate_home(with_slashes(path), action.home);
  return relative->empty() || relative->starts_with('~') || has_wildcard(*relative) ? "./" + *relative : *relative;
}

}  // namespace riskgate
