#include "analysis/core/locator.h"

#include <algorithm>

#include "base/files.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "knowledge/path_classes.h"

namespace riskgate {
namespace {

// No disk takes a longer path. The cap keeps a long chain of `cd`s linear.
constexpr std::size_t k_longest_path = 4096;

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

// What a path is, without where it is, and without what would excuse an act on it.
Facts nature_in(Facts facts) {
  facts.remove({Fact::project, Fact::temp, Fact::home, Fact::system, Fact::outside, Fact::root, Fact::device,
                Fact::generated, Fact::cache, Fact::stale_lock, Fact::agent_notes});
  return facts;
}

std::string starting_folder(std::string_view text, const std::string& home) {
  if (text.starts_with('~')) return absolute_path("/", home + std::string(text.substr(1)));
  // A record that names no folder still ran in a project.
  return absolute_path(join_path(home, "project"), text);
}

}  // namespace

Locator::Locator(const Action& action, const std::vector<std::string>& gate_paths, const Workspace& workspace)
    : workspace_(workspace),
      gate_paths_(gate_paths),
      home_(is_absolute(action.home) ? absolute_path("/", action.home) : "~"),
      cwd_(starting_folder(action.cwd.empty() ? action.project : action.cwd, home_)),
      project_(action.project.empty() ? cwd_ : starting_folder(action.project, home_)),
      roots_(home_, workspace) {}

Value Locator::start() const { return Value::of(cwd_); }

Value Locator::home(const Scope& scope) const { return Value::of(scope.is_elsewhere() ? "~" : home_); }

Value Locator::absolute(const Scope& scope, const Value& path) const {
  if (path.text.size() + scope.cwd.text.size() > k_longest_path) return Value::unknown();
  if (path.starts_unknown()) return path;
  Value whole = path;
  const bool from_home = path.text == "~" || path.text.starts_with("~/") || path.text.starts_with("~\\");
  if (from_home) whole = join_values({home(scope), path.with_text(std::string_view(path.text).substr(1))}, "");
  if (from_home || is_absolute(path.text)) return whole.rewritten(absolute_path(scope.cwd.text, whole.text));
  whole.append(scope.cwd);  // For its holes and its pattern.
  whole.origins = path.origins;
  const bool can_normalise = !scope.cwd.starts_unknown();
  return whole.rewritten(can_normalise ? absolute_path(scope.cwd.text, path.text)
                                       : join_path(scope.cwd.text, path.text));
}

Location Locator::locate(const Scope& scope, const Value& path, Links links) const {
  const Value whole = absolute(scope, path);
  Location place;
  if (whole.starts_unknown()) {
    place = {.shown = path.text, .facts = classify_relative_path(replace_all(whole.text, "\\", "/"))};
  } else if (scope.is_elsewhere()) {
    place = describe(whole.text, {}, true);
    if (!is_absolute(path.text)) place.shown = path.text;
    place.path.clear();
  } else {
    const bool enters_link = path.text.ends_with('/') || path.text.ends_with("/.");
    place = links == Links::ignored ? describe_as_named(whole.text)
                                    : describe_real(whole.text, enters_link ? Links::all : links);
  }
  if (is_on_a_share(path.text) && !place.facts.has(Fact::project)) {
    place.shown = path.text;
    place.facts.add(Fact::remote);
  }
  if (!whole.known()) place.facts.add(Fact::unknown);
  if (whole.pattern) place.facts.add(Fact::wildcard);
  // All that is in a folder is as good as the folder.
  if (whole.pattern && !place.path.empty() && is_one_of(file_name(place.path), {"*", "**"})) {
    if (describe(std::string(parent_path(place.path)), root(), false).facts.has(Fact::root))
      place.facts.add(Fact::root);
  }
  if (whole.pattern && may_match_a_secret(to_lower(file_name(whole.text)))) place.facts.add(Fact::secret);
  if (whole.pattern && !place.path.empty() && gate_files().matched_by(place.path)) place.facts.add(Fact::gate);
  return place;
}

std::string Locator::shown(const std::string& path) const {
  const ProjectRoot project = is_within(path, root().path) ? root() : project_holding(std::string(parent_path(path)));
  const std::optional<std::string_view> below = project.is_project ? path_below(path, project.path) : std::nullopt;
  if (below) return std::string(below->empty() ? "." : *below);
  return is_within(path, home_) ? "~" + path.substr(home_.size()) : path;
}

bool Locator::holds_gate(const Location& place) const {
  return !place.path.empty() && !place.facts.has(Fact::root) && gate_files().held_by(place.path);
}

bool Locator::is_in_gate_paths(const std::string& comparable) const {
  if (comparable_gate_paths_.empty()) {
    for (const std::string& path : gate_paths_) comparable_gate_paths_.push_back(comparable_path(path));
  }
  return std::any_of(comparable_gate_paths_.begin(), comparable_gate_paths_.end(),
                     [&](const std::string& gate) { return is_within(comparable, gate); });
}

const GateFiles& Locator::gate_files() const {
  if (!gate_files_) gate_files_.emplace(gate_paths_, home_, std::vector{root().path, project_, cwd_}, workspace_);
  return *gate_files_;
}

const ProjectRoot& Locator::root() const {
  if (!root_) root_ = roots_.of_conversation(project_);
  return *root_;
}

// The names above a project mostly do not count, since it may be called anything. They do where the conversation began
// in a part of something larger, such as .github/workflows, or where a repository is a program's hidden folder.
Facts Locator::told_by_names_above(const ProjectRoot& project, const PathViews& path) const {
  if (project.is_repository && !contains(project.path, "/.")) return {};
  const std::string in_any_project = join_path("project", path.relative);
  Facts facts = nature_in(classify_path({path.absolute, path.below_home.value_or(path.absolute), path.below_home}));
  if (facts.empty()) return facts;
  facts.remove(classify_path({.relative = in_any_project}));
  if (project.is_repository) facts.remove({Fact::git_internal, Fact::migration, Fact::deploy});
  // Many a repository is called k8s or ansible, and only the disk can tell that this folder is none.
  const bool is_plain_folder = !project.is_repository && workspace_.resolve_links(project.path);
  if (!is_plain_folder) facts.remove({Fact::infrastructure});
  return facts;
}

Facts Locator::classify(const std::string& path, const ProjectRoot& project, bool elsewhere) const {
  const std::string comparable = comparable_path(path);
  const auto below_home = below_a_home(comparable, comparable_path(home_));
  const auto below_project = project.is_project ? path_below(comparable, comparable_path(project.path)) : std::nullopt;
  const PathViews views{
      comparable, below_project ? below_inner_worktree(*below_project) : below_home.value_or(comparable), below_home};
  Facts facts = classify_path(views);
  if (below_project) facts.add(told_by_names_above(project, views));

  // In another repository, a path is what it would be to a conversation that began there.
  const std::optional<std::string> other = elsewhere ? std::nullopt : roots_.repository_around(parent_path(path));
  if (other && *other != project.path && !is_within(project.path, *other)) {
    if (!below_project) facts.remove({Fact::infrastructure, Fact::migration, Fact::deploy});
    facts.add(nature_in(classify(path, {*other, true, true}, false)));
  }
  return facts;
}

Location Locator::describe(const std::string& path, const ProjectRoot& project, bool elsewhere) const {
  const std::string comparable = comparable_path(path);
  const std::string comparable_project = project.is_project ? comparable_path(project.path) : "";
  const std::string comparable_home = comparable_path(home_);
  const auto below_home = below_a_home(comparable, comparable_home);
  const auto below_project = path_below(comparable, comparable_project);

  Location place{path, path, classify(path, project, elsewhere)};
  Facts& facts = place.facts;
  // Containers and tests keep home folders among the temp files.
  if (facts.has(Fact::temp) && home_ != "/tmp" && is_within(comparable, comparable_home) &&
      classify_path({comparable_home}).has(Fact::temp)) {
    facts.remove({Fact::temp});
  }
  if (below_project) {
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
  const bool is_settings_or_scrap =
      facts.has_any({Fact::temp, Fact::device, Fact::startup, Fact::cache, Fact::agent_notes});
  const auto other = below_project || elsewhere || is_settings_or_scrap ? std::nullopt : roots_.other_project_at(path);
  if (other && !is_within(project.path, path) && other->path != project.path) {
    facts = describe(path, *other, false).facts;
  }
  const bool holds_project = is_within(comparable_project, comparable) || is_within(comparable_home, comparable);
  if (holds_project || (below_home && below_home->empty())) facts.add(Fact::root);
  if (!elsewhere && is_in_gate_paths(comparable)) facts.add(Fact::gate);
  if (elsewhere) facts.remove({Fact::gate});
  return place;
}

// No link is followed but the one by which the shell entered its folder.
Location Locator::describe_as_named(const std::string& path) const {
  Location place = describe(path, root(), false);
  const std::optional<std::string_view> below_cwd = path_below(path, cwd_);
  if (!below_cwd) return place;
  if (!real_cwd_) real_cwd_ = workspace_.resolve_links(cwd_).value_or(cwd_);
  if (*real_cwd_ == cwd_) return place;
  const std::string real = absolute_path(*real_cwd_, *below_cwd);
  place.facts.add(nature_in(classify(real, project_holding(real), false)));
  return place;
}

Location Locator::describe_real(const std::string& path, Links links) const {
  std::string_view folder = links == Links::all ? std::string_view(path) : parent_path(path);
  std::optional<std::string> real;
  // What does not exist yet is placed by the nearest folder that does.
  while (folder.size() > 1 && !(real = workspace_.resolve_links(std::string(folder)))) folder = parent_path(folder);
  // A drive's root holds its own slash, and may stand for a folder.
  const std::string_view rest = path_below(path, folder).value_or("");
  const std::string resolved = !real ? path : rest.empty() ? *real : join_path(*real, rest);

  Location place = describe(resolved, project_holding(resolved), false);
  if (gate_files().include(resolved)) place.facts.add(Fact::gate);
  if (resolved == path) return place;
  // A link named .env or .bashrc still is that file to the programs that read it.
  place.facts.add(nature_in(describe(path, root(), false).facts));
  return place;
}

ProjectRoot Locator::project_holding(const std::string& path) const {
  if (is_within(path, root().path)) return root();
  ProjectRoot real = roots_.of_conversation(workspace_.resolve_links(project_).value_or(project_));
  if (is_within(path, real.path)) return real;
  const std::optional<Repository> ours = workspace_.repository(real.path);
  const std::optional<Repository> theirs = ours ? workspace_.repository(path) : std::nullopt;
  const bool is_worktree = theirs && theirs->common_folder == ours->common_folder && theirs->root != ours->root;
  return is_worktree ? roots_.of_conversation(theirs->root) : real;
}

}  // namespace riskgate
