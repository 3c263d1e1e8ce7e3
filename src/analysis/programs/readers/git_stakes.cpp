#include "analysis/programs/readers/git_stakes.h"

#include <algorithm>

#include "analysis/programs/readers/git_gate.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

// As gitglossary(7) has it: `:!a`, `:/a`, `:(top,exclude)a`.
struct Pathspec {
  Value path;
  bool excludes = false;
  bool from_top = false;
  bool is_vague = false;  // It may pick more than its path does.
};

Pathspec parse_pathspec(const Value& word) {
  std::string_view text = word.text;
  Pathspec pathspec{word, false, false, !word.known()};
  if (!consume_prefix(text, ":")) return pathspec;
  std::string_view magic = text.substr(0, text.find_first_not_of("/!^"));
  text.remove_prefix(magic.size());
  if (magic.empty() && consume_prefix(text, "(")) magic = take_until(text, ')');
  consume_prefix(text, ":");
  pathspec.excludes = contains(magic, '!') || contains(magic, '^') || contains(magic, "exclude");
  pathspec.from_top = contains(magic, '/') || contains(magic, "top");
  pathspec.is_vague = pathspec.is_vague || contains(magic, "icase") || contains(magic, "attr");
  pathspec.path = word.with_text(text.empty() ? "." : text);
  return pathspec;
}

std::optional<std::string> real_path_of(const Firing& call, const Pathspec& pathspec) {
  const std::optional<Repository> repository = repository_of(call);
  if (!repository) return std::nullopt;
  if (pathspec.is_vague) return repository->root;
  // Git's own stars cross slashes.
  const std::string path = replace_all(pathspec.path.text, "**/", "*");
  return real_pathspec(call, Value::of(pathspec.from_top ? join_path(repository->root, path) : path));
}

void add_discard(const Firing& call, const Pathspec& pathspec, Stake stake, const Facts& facts) {
  const Value& path = pathspec.path;
  const bool is_all = is_one_of(path.text, {".", "./", "*"});
  const Location place = is_all && pathspec.from_top
                             ? top_of_tree(call)
                             : call.context.locator.locate(call.scope, is_all ? Value::of(".") : path);
  const FileStatus status = call.context.workspace.status(place.path).value_or(FileStatus());
  const bool has_files_name = looks_like_file(path.text) || (!is_all && file_name(path.text).starts_with('.'));
  Effect effect = call.effect(Verb::discards, place.shown == "." ? "the working tree" : place.shown);
  effect.path = place.path;
  effect.facts.add(place.facts);
  effect.facts.add(facts);
  const bool is_tree = status.exists() ? status.kind == FileStatus::Kind::folder : !has_files_name;
  if (is_tree && !facts.has(Fact::maybe)) effect.facts.add(Fact::tree);
  const std::size_t added = call.context.findings.add(call.scope, std::move(effect));
  stake.path = real_path_of(call, pathspec).value_or("");
  call.context.tree.put_at_stake(added, std::move(stake));
}

}  // namespace

Location top_of_tree(const Firing& call) {
  const std::optional<Repository> repository = repository_of(call);
  return call.context.locator.locate(call.scope, Value::of(repository ? repository->root : "."));
}

void discard_paths(const Firing& call, const Values& pathspecs, Stake stake, const Facts& facts) {
  std::vector<Pathspec> picking;
  for (const Value& word : pathspecs) {
    Pathspec pathspec = parse_pathspec(word);
    if (!pathspec.excludes) {
      picking.push_back(std::move(pathspec));
    } else if (const auto real = pathspec.is_vague ? std::nullopt : real_path_of(call, pathspec)) {
      stake.excluded.push_back(*real);
    }
  }
  if (picking.empty() && !pathspecs.empty()) picking.push_back({Value::of(".")});
  for (const Pathspec& pathspec : picking) add_discard(call, pathspec, stake, facts);
}

std::vector<std::string> plain_pathspecs(const Firing& call, const Values& pathspecs) {
  std::vector<std::string> paths;
  for (const Value& word : pathspecs) {
    const Pathspec pathspec = parse_pathspec(word);
    if (pathspec.excludes) return {};
    if (const auto real = pathspec.is_vague ? std::nullopt : real_path_of(call, pathspec)) paths.push_back(*real);
  }
  return paths;
}

bool pathspecs_pick(const Firing& call, const GitTree& tree, const Values& pathspecs, const std::string& file) {
  std::optional<bool> is_picked;
  for (const Value& word : pathspecs) {
    const Pathspec pathspec = parse_pathspec(word);
    const std::optional<std::string> real = pathspec.is_vague ? std::nullopt : real_path_of(call, pathspec);
    const bool matches = real && tree.matches(*real, file);
    if (pathspec.excludes && matches) return false;
    if (!pathspec.excludes) is_picked = is_picked.value_or(false) || matches;
  }
  return is_picked.value_or(true);
}

Stream abort_merge(const Firing& call) {
  const std::size_t added = call.context.findings.add(call.scope, call.effect(Verb::works, call.arguments.title));
  if (const std::optional<Repository> repository = repository_of(call)) {
    call.context.tree.put_at_stake(added,
                                   {.kind = Stake::Kind::changes, .path = repository->root, .is_for_saving = true});
  }
  return {};
}

void drop_branches(const Firing& call, const Values& names, const std::string& moves_to) {
  const std::optional<Repository> repository = repository_of(call);
  if (!repository && !moves_to.empty()) return;
  const bool are_known =
      std::all_of(names.begin(), names.end(), [](const Value& name) { return name.known() && !name.pattern; });
  std::string shown = are_known ? join_values(names).text : "the branches that it picks";
  if (names.empty()) shown = call.arguments.title;
  const std::size_t added = call.context.findings.add(call.scope, call.effect(Verb::drops_ref, shown));
  if (!repository) return;
  Stake stake{.kind = Stake::Kind::branches, .path = repository->root, .source = moves_to};
  for (const Value& name : are_known ? names : Values()) stake.words.push_back(name.text);
  call.context.tree.put_at_stake(added, std::move(stake));
}

}  // namespace riskgate
