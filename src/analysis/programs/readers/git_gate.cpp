#include "analysis/programs/readers/git_gate.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/file_losses.h"
#include "analysis/programs/readers/git_stakes.h"
#include "analysis/programs/readers/readers.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

void add_gate_change(const Firing& call, const Value& path) {
  Effect effect = call.effect(Verb::writes);
  effect.facts.add({Fact::gate, Fact::modifies});
  touch_path(call.context, call.scope, path, std::move(effect));
}

// A pathspec such as `:/a` or `:(glob)a` as a path. Nothing for one that excludes.
std::optional<Value> without_magic(const Firing& call, const Value& pathspec) {
  std::string_view text = pathspec.text;
  if (!consume_prefix(text, ":")) return pathspec;
  const std::string_view magic = consume_prefix(text, "(") ? take_until(text, ')') : "";
  if (text.starts_with('!') || text.starts_with('^') || contains(magic, "exclude")) return std::nullopt;
  const bool from_top = consume_prefix(text, "/") || contains(magic, "top");
  const std::optional<Repository> repository = from_top ? repository_of(call) : std::nullopt;
  return pathspec.with_text(join_path(repository ? repository->root : ".", text));
}

bool names_gate(const Firing& call, const Value& pathspec) {
  const std::optional<Value> path = without_magic(call, pathspec);
  return path && call.context.locator.locate(call.scope, *path).facts.has(Fact::gate);
}

// The gate's files that the pathspec matches, or the part of one's folder that it names.
std::vector<std::string> gate_files_under(const Firing& call, const Value& pathspec) {
  const std::optional<Value> path = without_magic(call, pathspec);
  const std::optional<std::string> real = path ? real_pathspec(call, *path) : std::nullopt;
  if (!real) return {};
  std::vector<std::string> files = call.context.locator.gate_files().existing();
  std::erase_if(files, [&](const std::string& file) { return !is_within(file, *real) && !glob_matches(*real, file); });
  return files;
}

bool is_agents_settings(std::string_view file) { return glob_matches("settings*.json", file_name(file)); }

// A team's agent settings differ from branch to branch. A sweep over the tree matters only where they start the hook.
std::vector<std::string> guarding_files_under(const Firing& call, const Value& pathspec) {
  std::vector<std::string> files = gate_files_under(call, pathspec);
  std::erase_if(files, [&](const std::string& file) {
    if (!is_agents_settings(file)) return false;
    const std::optional<FileText> content = call.context.workspace.read(file);
    return !content || !contains(content->text, "riskgate");
  });
  return files;
}

// Asks git about the gate's files alone. Most repositories have none, and then git is not run.
class GateQuestion {
 public:
  explicit GateQuestion(const Firing& call, const Value& pathspec = Value::of(":/"))
      : call_(call), files_(guarding_files_under(call, pathspec)) {
    if (!files_.empty()) repository_ = repository_of(call);
  }

  // The commits that a revision or range names. A branch that only origin has counts, as it does for git switch.
  std::vector<std::string> commits(std::string_view revision) const {
    constexpr std::string_view k_most_commits = "--max-count=20";
    const std::string name(revision == "-" ? "@{-1}" : revision);
    if (!repository_ || name.starts_with('-')) return {};
    std::vector<std::string> arguments{"rev-list", "--ignore-missing", std::string(k_most_commits)};
    if (contains(name, "..")) {
      arguments.insert(arguments.end(), {name, "--"});
      const std::string listed = answer(arguments);
      const std::vector<std::string_view> lines = split_lines(listed);
      return {lines.begin(), lines.end()};
    }
    for (const std::string& spelling : {name, "origin/" + name}) {
      const std::string found(trim(answer({"rev-list", "--ignore-missing", "--max-count=1", spelling, "--"})));
      if (!found.empty()) return {found};
    }
    return {};
  }

  // The arguments make git show the change as a patch. Adding lines to a policy loosens nothing.
  void note_lines_lost(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin() + 1, {"--patch", "--unified=0", "--no-prefix", "--no-renames"});
    const std::string patch = answer_for_files(std::move(arguments));
    std::string_view file;
    for (std::string_view line : split_lines(patch)) {
      if (consume_prefix(line, "--- ")) {
        file = take_until(line, '\t');
      } else if (consume_prefix(line, "-") && guards(file, trim(line))) {
        return add_gate_change(call_, Value::of(join_path(repository_->root, file)));
      }
    }
  }

  void note_untracked_lost(bool also_ignored) const {
    std::vector<std::string> arguments{"ls-files", "-z", "--others"};
    if (!also_ignored) arguments.emplace_back("--exclude-standard");
    const std::string listed = answer_for_files(std::move(arguments));
    std::string_view files = listed;
    if (!files.empty()) add_gate_change(call_, Value::of(join_path(repository_->root, take_until(files, '\0'))));
  }

  void note_restored(std::string_view revision) const {
    if (revision.empty()) return note_lines_lost({"diff-files", "-R"});
    for (const std::string& commit : commits(revision)) note_lines_lost({"diff-index", "-R", commit});
  }

 private:
  static bool guards(std::string_view file, std::string_view line) {
    return is_agents_settings(file) ? contains(line, "riskgate") : !line.empty() && !line.starts_with('#');
  }

  std::string answer(const std::vector<std::string>& arguments) const {
    return repository_ ? call_.context.workspace.git(*repository_, arguments).value_or("") : "";
  }

  std::string answer_for_files(std::vector<std::string> arguments) const {
    arguments.emplace_back("--");
    for (const std::string& file : files_) arguments.push_back(":(literal)" + file);
    return answer(arguments);
  }

  const Firing& call_;
  std::vector<std::string> files_;
  std::optional<Repository> repository_;
};

Stream as_routine_work(const Firing& call) {
  call.add(call.effect(Verb::works, call.arguments.title));
  return {};
}

Stream apply_commits(const Firing& call, bool in_reverse) {
  const GateQuestion question(call);
  for (const Value& revision : call.subjects()) {
    for (const std::string& commit : question.commits(revision.text)) {
      std::vector<std::string> arguments{"diff-tree", "--root", "--diff-merges=first-parent", commit};
      if (in_reverse) arguments.emplace_back("-R");
      question.note_lines_lost(std::move(arguments));
    }
  }
  return as_routine_work(call);
}

}  // namespace

std::optional<Repository> repository_of(const Firing& call) {
  if (!call.scope.cwd.known() || call.scope.is_elsewhere()) return std::nullopt;
  const Workspace& workspace = call.context.workspace;
  const std::optional<std::string> folder = workspace.resolve_links(call.scope.cwd.text);
  return folder ? workspace.repository(*folder) : std::nullopt;
}

std::optional<std::string> real_pathspec(const Firing& call, const Value& path) {
  const std::optional<Repository> repository = repository_of(call);
  if (!repository || !path.known()) return std::nullopt;
  if (path.text == ":/") return repository->root;
  if (path.text.starts_with(':')) return std::nullopt;
  std::string real = absolute_path(call.context.workspace.resolve_links(call.scope.cwd.text).value_or("/"), path.text);
  return is_within(real, repository->root) ? std::optional(std::move(real)) : std::nullopt;
}

void note_gate_removed(const Firing& call, const Value& pathspec) {
  const std::optional<Value> path = without_magic(call, pathspec);
  if (!path || call.scope.is_elsewhere()) return;
  const Location place = call.context.locator.locate(call.scope, *path);
  if (place.facts.has(Fact::gate) || call.context.locator.holds_gate(place)) return add_gate_change(call, *path);
  const std::vector<std::string> files = gate_files_under(call, pathspec);
  if (!files.empty()) add_gate_change(call, Value::of(files.front()));
}

void note_gate_restored(const Firing& call, const Value& pathspec, std::string_view revision) {
  const bool is_another_version = !is_one_of(revision, {"", "HEAD", "@"});
  if (is_another_version && names_gate(call, pathspec)) return note_gate_removed(call, pathspec);
  GateQuestion(call, pathspec).note_restored(revision);
}

void note_gate_switched(const Firing& call, std::string_view revision) {
  const GateQuestion question(call);
  for (const std::string& commit : question.commits(revision)) question.note_lines_lost({"diff-tree", "HEAD", commit});
}

void note_gate_cleaned(const Firing& call, const Value& pathspec, bool also_ignored) {
  GateQuestion(call, pathspec).note_untracked_lost(also_ignored);
}

void note_gate_stashed(const Firing& call, const Value& pathspec, bool also_untracked, bool also_ignored) {
  if (names_gate(call, pathspec)) return note_gate_removed(call, pathspec);
  const GateQuestion question(call, pathspec);
  question.note_restored("HEAD");
  if (also_untracked) question.note_untracked_lost(also_ignored);
}

Stream readers::git_rm(const ReaderCall<Reader::git_rm>& call) {
  // Without force, git refuses to remove what it does not hold.
  if (call.has("--force") && !call.has("--cached") && !call.has("-n") && repository_of(call)) {
    discard_paths(call, call.subjects(), {.kind = Stake::Kind::changes, .with_submodules = true, .picks_a_side = true},
                  {Fact::maybe});
  }
  for (const Value& path : call.has("-n") ? Values() : call.subjects()) {
    // The file stays here, but the next commit takes it from everyone else. Local settings were never meant for them.
    const bool is_shared_gate = names_gate(call, path) && file_name(path.text) != "settings.local.json";
    if (!call.has("--cached") || is_shared_gate) note_gate_removed(call, path);
  }
  return as_routine_work(call);
}

Stream readers::git_mv(const ReaderCall<Reader::git_mv>& call) {
  Values sources = call.subjects();
  if (call.has("-n") || sources.size() < 2) return as_routine_work(call);
  const Value destination = sources.back();
  sources.pop_back();
  for (const Value& source : sources) {
    note_gate_removed(call, source);
    const Value inside = destination.with_text(join_path(destination.text, file_name(source.text)));
    if (names_gate(call, destination)) {
      add_gate_change(call, destination);
    } else if (names_gate(call, inside)) {
      add_gate_change(call, inside);
    }
    const bool is_folder = call.context.workspace.status(call.context.locator.absolute(call.scope, destination).text)
                               .value_or(FileStatus())
                               .kind == FileStatus::Kind::folder;
    const Location to = call.context.locator.locate(call.scope, is_folder ? inside : destination, Links::in_folders);
    if (to.path.empty()) continue;
    // A file that becomes a workflow or a hook starts to run, whether or not it replaces one.
    if (to.facts.has_any({Fact::ci, Fact::git_hook}) ||
        (call.has("--force") && call.context.workspace.status(to.path).value_or(FileStatus()).is_regular)) {
      write_file(call.context, call.scope, Value::of(to.path), Value::unknown(), call.effect(Verb::writes));
    }
    note_moved(call.context, call.context.locator.locate(call.scope, source, Links::in_folders), to);
  }
  return as_routine_work(call);
}

Stream readers::git_apply_commits(const ReaderCall<Reader::git_apply_commits>& call) {
  return call.has("--abort") ? abort_merge(call) : apply_commits(call, false);
}

Stream readers::git_revert(const ReaderCall<Reader::git_revert>& call) {
  return call.has("--abort") ? abort_merge(call) : apply_commits(call, true);
}

// merge and rebase, which bring in what the other side did since the two parted.
Stream readers::git_merge(const ReaderCall<Reader::git_merge>& call) {
  if (call.has("--abort")) return abort_merge(call);
  const GateQuestion question(call);
  for (const Value& revision : call.subjects()) {
    if (!call.has("--squash")) call.context.tree.shelve({.path = revision.text, .by = Shelved::By::merge});
    for (const std::string& commit : question.commits(revision.text)) {
      question.note_lines_lost({"diff-tree", "--merge-base", "HEAD", commit});
    }
  }
  return as_routine_work(call);
}

// A reset that keeps uncommitted changes.
Stream readers::git_move_head(const ReaderCall<Reader::git_move_head>& call) {
  if (call.has("--keep") && !call.subjects().empty()) note_gate_switched(call, call.subjects().front().text);
  return as_routine_work(call);
}

// Every folder that is not listed leaves the working tree.
Stream readers::git_sparse_checkout(const ReaderCall<Reader::git_sparse_checkout>& call) {
  const Values words = call.subjects();
  const bool narrows = !words.empty() && is_one_of(words.front().text, {"set", "init"});
  for (const std::string& file : narrows ? guarding_files_under(call, Value::of(":/")) : std::vector<std::string>()) {
    const auto keeps_it = [&](const Value& word) {
      return word.text == "/*" || is_within(file, real_pathspec(call, word).value_or(""));
    };
    if (std::any_of(words.begin() + 1, words.end(), keeps_it)) continue;
    add_gate_change(call, Value::of(file));
    break;
  }
  return as_routine_work(call);
}

}  // namespace riskgate
