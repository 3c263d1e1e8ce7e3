#include "analysis/files/locator.h"

#include <algorithm>

#include "analysis/files/path_classes.h"
#include "analysis/files/paths.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

// No disk takes a longer path. The cap keeps a long chain of `cd`s linear.
constexpr std::size_t k_longest_path = 4096;

std::optional<std::string_view> below_a_home(std::string_view path, std::string_view own_home) {
  for (const std::string_view home : {own_home, std::string_view("~"), std::string_view("/root")}) {
    if (const auto below = home == "/" ? std::nullopt : path_below(path, home)) return below;
  }
  if (path.size() > 2 && path[1] == ':') path.remove_prefix(2);
  if (!consume_prefix(path, "/home/") && !consume_prefix(path, "/users/")) return std::nullopt;
  take_until(path, '/');
  return path;
}

// Agents keep worktrees inside the project, and each is laid out like the project itself.
std::string_view below_inner_worktree(std::string_view relative) {
  std::string_view rest = relative;
  if (!consume_prefix(rest, ".claude/worktrees/") && !consume_prefix(rest, ".worktrees/")) return relative;
  take_until(rest, '/');
  return rest.empty() ? relative : rest;
}

// A pattern such as `.e*` or `id_*` hides the names that it matches.
bool may_match_a_secret(std::string_view name) {
  return name.find_first_not_of("*?") != std::string_view::npos && name.find_first_of("*?") != std::string_view::npos &&
         (glob_matches(name, ".env") || glob_matches(name, ".env.local") || glob_matches(name, "id_rsa"));
}

// A Windows share on another machine, as opposed to a device, a long path or WSL's files.
bool is_on_a_share(std::string_view path) {
  return consume_prefix(path, R"(\\)") && contains(path, '\\') &&
         !any_glob_matches("|.|localhost|127.0.0.1|wsl$|wsl.localhost", to_lower(path.substr(0, path.find('\\')))) &&
         !path.starts_with('?');
}

// The last `size` characters in the letter case that the user wrote.
std::string as_written(std::string_view path, std::size_t size) {
  return std::string(path.substr(path.size() - std::min(size, path.size())));
}

}  // namespace

Locator::Locator(const Action& action, const std::vector<std::string>& gate_paths, const Workspace& workspace)
    : workspace_(workspace),
      gate_paths_(gate_paths),
      home_(is_absolute(action.home) ? absolute_path("/", action.home) : "~") {
  const auto folder = [&](std::string_view text) {
    if (text.starts_with('~')) return absolute_path("/", home_ + std::string(text.substr(1)));
    // A record that names no folder still ran in a project.
    return absolute_path(join_path(home_, "project"), text);
  };
  cwd_ = folder(action.cwd.empty() ? action.project : action.cwd);
  project_ = action.project.empty() ? cwd_ : folder(action.project);
}

Value Locator::start() const { return Value::of(cwd_); }

Value Locator::home(const Scope& scope) const { return Value::of(scope.is_elsewhere() ? "~" : home_); }

Value Locator::absolute(const Scope& scope, const Value& path) const {
  if (path.text.size() + scope.cwd.text.size() > k_longest_path) return Value::unknown();
  if (path.starts_unknown()) return path;
  Value whole = path;
  const bool from_home = path.text == "~" || path.text.starts_with("~/") || path.text.starts_with("~\\");
  if (from_home) whole.text.replace(0, 1, home(scope).text);
  if (!from_home && !is_absolute(path.text)) {
    whole.known = path.known && scope.cwd.known;
    whole.pattern = path.pattern || scope.cwd.pattern;
    if (scope.cwd.starts_unknown()) return whole.with_text(join_path(scope.cwd.text, path.text));
  }
  whole.text = absolute_path(scope.cwd.text, whole.text);
  return whole;
}

Location Locator::locate(const Scope& scope, const Value& path, Links links) const {
  const Value whole = absolute(scope, path);
  Location place;
  if (whole.starts_unknown()) {
    place = {.shown = path.text, .facts = classify_relative_path(replace_all(whole.text, "\\", "/"))};
  } else if (scope.is_elsewhere()) {
    place = describe(whole.text, "", true);
    if (!is_absolute(path.text)) place.shown = path.text;
    place.path.clear();
  } else {
    const bool enters_link = path.text.ends_with('/') || path.text.ends_with("/.");
    place = links == Links::ignored ? describe(whole.text, project_, false)
                                    : describe_real(whole.text, enters_link ? Links::all : links);
  }
  if (is_on_a_share(path.text) && !place.facts.has(Fact::project)) {
    place.shown = path.text;
    place.facts.add(Fact::remote);
  }
  if (!whole.known) place.facts.add(Fact::unknown);
  if (whole.pattern) place.facts.add(Fact::wildcard);
  // All that is in a folder is as good as the folder.
  if (whole.pattern && !place.path.empty() && is_one_of(file_name(place.path), {"*", "**"})) {
    if (describe(std::string(parent_path(place.path)), project_, false).facts.has(Fact::root))
      place.facts.add(Fact::root);
  }
  if (whole.pattern && may_match_a_secret(to_lower(file_name(whole.text)))) place.facts.add(Fact::secret);
  return place;
}

bool Locator::holds_gate(const Location& place) const {
  if (place.path.empty() || place.facts.has(Fact::root)) return false;
  const std::string pattern = join_path(comparable_path(place.path), "**");
  const auto is_held = [&](const std::string& gate) { return path_glob_matches(pattern, comparable_path(gate)); };
  return std::any_of(gate_paths_.begin(), gate_paths_.end(), is_held) ||
         is_held(join_path(home_, ".claude/settings.json"));
}

Location Locator::describe(const std::string& path, std::string_view project, bool elsewhere) const {
  const std::string comparable = comparable_path(path);
  const std::string comparable_project = project.empty() ? "" : comparable_path(project);
  const std::string comparable_home = comparable_path(home_);
  const auto below_home = below_a_home(comparable, comparable_home);
  const auto below_project = path_below(comparable, comparable_project);
  const std::string_view relative =
      below_project ? below_inner_worktree(*below_project) : below_home.value_or(comparable);

  Location place{path, path, classify_path({comparable, relative, below_home})};
  Facts& facts = place.facts;
  // An agent started in the home folder, the root or /tmp does not own all that is there.
  const bool owns = below_project && comparable_project.size() > 3 && comparable_project != "/tmp" &&
                    below_a_home(comparable_project, comparable_home) != "";
  // Containers and tests keep home folders among the temp files.
  if (facts.has(Fact::temp) && home_ != "/tmp" && is_within(comparable, comparable_home) &&
      classify_path({comparable_home}).has(Fact::temp)) {
    facts.remove({Fact::temp});
  }
  if (owns) {
    facts.remove({Fact::temp, Fact::system, Fact::root, Fact::cache});
    facts.add(Fact::project);
    place.shown = below_project->empty() ? "." : as_written(path, below_project->size());
  } else if (facts.has_any({Fact::temp, Fact::device})) {
    facts.remove({Fact::system});
  } else if (below_home) {
    facts.remove({Fact::system});
    facts.add(Fact::home);
    if (is_within(path, home_)) place.shown = "~" + path.substr(home_.size());
  } else if (!facts.has(Fact::system)) {
    facts.add(Fact::outside);
  }
  if (is_within(comparable_project, comparable) || (below_home && below_home->empty())) facts.add(Fact::root);
  const auto is_gate = [&](const std::string& gate) { return is_within(comparable, comparable_path(gate)); };
  if (!elsewhere && std::any_of(gate_paths_.begin(), gate_paths_.end(), is_gate)) facts.add(Fact::gate);
  if (elsewhere) facts.remove({Fact::gate});
  return place;
}

Location Locator::describe_real(const std::string& path, Links links) const {
  std::string_view folder = links == Links::all ? std::string_view(path) : parent_path(path);
  std::optional<std::string> real;
  // What does not exist yet is placed by the nearest folder that does.
  while (folder.size() > 1 && !(real = workspace_.resolve_links(std::string(folder)))) folder = parent_path(folder);
  const std::string resolved = real ? *real + path.substr(folder.size()) : path;

  Location place = describe(resolved, project_holding(resolved), false);
  if (resolved == path) return place;
  // A link named .env or .bashrc still is that file to the programs that read it.
  Facts by_name = describe(path, project_, false).facts;
  by_name.remove({Fact::project, Fact::temp, Fact::home, Fact::system, Fact::outside, Fact::root, Fact::generated,
                  Fact::cache, Fact::agent_notes});
  place.facts.add(by_name);
  return place;
}

std::string Locator::project_holding(const std::string& path) const {
  if (is_within(path, project_)) return project_;
  const std::string real_project = workspace_.resolve_links(project_).value_or(project_);
  if (is_within(path, real_project)) return real_project;
  const std::optional<Repository> ours = workspace_.repository(real_project);
  const std::optional<Repository> theirs = ours ? workspace_.repository(path) : std::nullopt;
  const bool is_worktree = theirs && theirs->common_folder == ours->common_folder && theirs->root != ours->root;
  return is_worktree ? theirs->root : real_project;
}

}  // namespace riskgate
