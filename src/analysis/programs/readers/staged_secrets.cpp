#include "analysis/programs/readers/staged_secrets.h"

#include <algorithm>
#include <utility>

#include "analysis/programs/git/ignore_lists.h"
#include "analysis/programs/readers/git_gate.h"
#include "analysis/programs/secrets/queried_fields.h"
#include "analysis/programs/secrets/secret_files.h"
#include "analysis/programs/secrets/tree_search.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/secret_words.h"
#include "world/git_tree.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_staged_secrets = 8;
constexpr std::size_t k_most_swept_pathspecs = 200;

// A file that git is about to take.
struct Swept {
  std::string path;
  bool is_new = true;
  bool is_forced = false;
};

class SecretSweep {
 public:
  SecretSweep(const Firing& call, const Sweep& sweep)
      : call_(call), context_(call.context), sweep_(sweep), repository_(repository_of(call)) {
    root_ = repository_ ? repository_->root : call.scope.cwd.text;
    if (repository_) tree_.emplace(context_.workspace, *repository_);
  }

  void add_pathspecs() {
    for (const Value& word : sweep_.pathspecs) read_pathspec(word);
    if (picked_.empty() && !excluded_.empty()) picked_.push_back(root_);
    if (picked_.empty() || picked_.size() > k_most_swept_pathspecs) return;
    context_.budget.spend(context_.drafts.contents.size() / 16);
    for (const auto& [path, content] : context_.drafts.contents) add_draft(path, content);
    if (!std::all_of(picked_.begin(), picked_.end(), [this](const std::string& path) { return is_plain_source(path); }))
      tree_ ? add_unsettled() : add_all_on_disk();
  }

  void add_index() {
    if (!tree_) return;
    const std::string listed =
        tree_->has_commit()
            ? tree_->ask({"diff-index", "--cached", "--name-status", "-z", "--diff-filter=AM", "HEAD"}).value_or("")
            : tree_->ask({"ls-files", "-z", "-t"}).value_or("");
    // Each letter ends with a NUL in the one, and with a space in the other.
    for (const char* at = listed.c_str(); at + 2 < listed.c_str() + listed.size();) {
      const std::string_view name(at + 2);
      if (++looked_at_ % 16 == 0) context_.budget.spend();
      add_if_secret({.path = join_path(root_, name), .is_new = *at != 'M'});
      at += name.size() + 3;
    }
  }

 private:
  void read_pathspec(const Value& word) {
    std::string_view text = word.text;
    if (consume_prefix(text, ":!") || consume_prefix(text, ":^") || consume_prefix(text, ":(exclude)")) {
      excluded_.emplace_back(text);
      return;
    }
    if (!text.starts_with(':')) {
      const Location place = context_.locator.locate(call_.scope, word);
      const bool is_seen = context_.workspace.status(place.path).value_or(FileStatus()).exists();
      const bool is_certain = is_seen && !context_.tree.is_written(place.path);
      // What is named is judged by its name alone, unless the disk knows better.
      if (place.facts.has(Fact::secret) && !(is_certain && is_harmless({place.path, !is_tracked(place.path)}, place)))
        add(place);
    }
    if (!word.known() || !call_.scope.cwd.known() || call_.scope.is_elsewhere()) return;
    const std::optional<std::string> real =
        repository_ ? real_pathspec(call_, word) : absolute_path(root_, text == ":/" ? "." : text);
    if (!real) return;
    // The shell's star passes over hidden names.
    if (word.pattern && file_name(*real).starts_with('*')) excluded_.emplace_back("/.*");
    picked_.push_back(*real);
  }

  bool is_tracked(const std::string& path) const { return is_tracked_file(context_.workspace, path); }

  // So `git add src/a.ts` runs no git.
  bool is_plain_source(const std::string& path) const {
    return !sweep_.takes_ignored && is_source_file(file_name(path)) &&
           context_.workspace.status(path).value_or(FileStatus()).kind != FileStatus::Kind::folder;
  }

  std::string_view relative(const std::string& path) const { return path_below(path, root_).value_or(path); }

  bool is_picked(const std::string& path) const {
    const auto picks = [&](const std::string& pathspec) {
      return is_within(path, pathspec) || glob_matches(pathspec, path);
    };
    const auto excludes = [&](const std::string& pathspec) { return pattern_picks(pathspec, relative(path)); };
    return std::any_of(picked_.begin(), picked_.end(), picks) &&
           std::none_of(excluded_.begin(), excluded_.end(), excludes);
  }

  bool is_ignored_meanwhile(const std::string& path, bool reads_disk) {
    return !sweep_.takes_ignored && is_on_ignore_list(context_, root_, path, reads_disk);
  }

  void add_unsettled() {
    std::vector<std::string> folders;
    for (const std::string& path : picked_) {
      const std::size_t wildcard = path.find_first_of("*?[");
      folders.push_back(wildcard == std::string::npos ? path : path.substr(0, path.rfind('/', wildcard)));
      tree_->expect(folders.back(), sweep_.takes_new_files);
    }
    for (const std::string& folder : folders) {
      for (const UnsettledPath& file :
           tree_->unsettled(folder, sweep_.takes_new_files).value_or(std::vector<UnsettledPath>())) {
        if (file.is_ignored()) {
          if (sweep_.takes_ignored) add_ignored(file.path);
        } else if (!file.is_unwatched()) {
          add_if_taken({.path = file.path, .is_new = file.is_untracked() || file.staged == 'A'}, file.is_untracked());
        }
      }
    }
  }

  // Git names an ignored folder, and not what is in it.
  void add_ignored(const std::string& path) {
    add_if_taken({.path = path, .is_forced = true}, true);
    for (const std::string& file : likely_secret_files(context_, call_.scope, path)) add_if_taken({file}, true);
  }

  // As after `git init` in the same call.
  void add_all_on_disk() {
    if (!sweep_.takes_new_files) return;
    for (const std::string& file : likely_secret_files(context_, call_.scope, root_)) add_if_taken({file}, true);
  }

  void add_if_taken(const Swept& file, bool is_untracked) {
    if (++looked_at_ % 16 == 0) context_.budget.spend();
    if (!may_be_secret(file) || !is_picked(file.path)) return;
    if (!is_untracked || !is_ignored_meanwhile(file.path, !tree_)) add_if_secret(file);
  }

  // `cp .env .env.example`
  void add_draft(const std::string& path, const Value& content) {
    const auto is_copied = [](const Origin& origin) {
      return origin.kind == Origin::Kind::secret && !origin.facts.has(Fact::names);
    };
    if (std::none_of(content.origins.begin(), content.origins.end(), is_copied)) return;
    const std::optional<RepositoryFile> file = in_repository(context_.workspace, path);
    const std::string& real = file ? file->path : path;
    const bool is_named = std::find(picked_.begin(), picked_.end(), real) != picked_.end();
    // Without a disk, nothing tells whether it is ignored.
    if (!is_named && !context_.workspace.resolve_links(root_)) return;
    if (!is_picked(real)) return;
    const bool is_taken = is_named || is_tracked(path) || (sweep_.takes_new_files && !is_ignored_meanwhile(real, true));
    if (is_taken) add(context_.locator.locate(call_.scope, Value::of(path)));
  }

  bool may_be_secret(const Swept& file) const {
    const Facts facts = classify_relative_path(relative(file.path));
    return file.is_forced || facts.has(Fact::secret) || is_token_config(file.path, facts) ||
           embedded::k_env_templates.matches(to_lower(file_name(file.path)));
  }

  void add_if_secret(const Swept& file) {
    if (context_.drafts.git.staged_secrets.size() >= k_most_staged_secrets || !may_be_secret(file)) return;
    const bool is_there = context_.workspace.status(file.path).value_or(FileStatus()).kind == FileStatus::Kind::file;
    if (!is_there || context_.tree.is_removed(file.path)) return;
    const Location place = context_.locator.locate(call_.scope, Value::of(file.path));
    if (place.facts.has(Fact::secret) ? !is_harmless(file, place) : gains_secret(file)) add(place);
  }

  // Of a file with a secret's name.
  bool is_harmless(const Swept& file, const Location& place) {
    if (!place.facts.has(Fact::env_file)) {
      // Keynote's slides are zip archives with the ending of a key.
      if (file.path.ends_with(".key") && context_.workspace.first_bytes(file.path, 4) == "PK\3\4") return true;
      const std::string text = context_.text_on_disk(file.path);
      const bool is_fit = embedded::k_publishable_contents.matches(text) || is_document_of_placeholders(text);
      return is_fit && find_stored_secrets(text, Storage::any_file).empty();
    }
    // These are where the real values will go.
    const bool is_personal = any_glob_matches(".env|*.local|.dev.vars", to_lower(file_name(file.path)));
    return !(is_personal && file.is_new) && holds_only_placeholders(context_, file.path);
  }

  // Of any other file: it holds a literal secret that git does not have there yet.
  bool gains_secret(const Swept& file) {
    // The folders that excuse a key, such as fixtures/, excuse this file.
    const bool is_fixture = !classify_relative_path(std::string(relative(file.path)) + "/a.key").has(Fact::secret);
    if (is_fixture || context_.drafts.content_at(file.path) != nullptr) return false;
    std::optional<std::string> committed;
    for (const SeenLine& line : lines_on_disk(context_, file.path, Storage::any_file)) {
      if (line.secrets.empty()) continue;
      if (file.is_new) return true;
      if (!committed)
        committed = tree_->ask({"cat-file", "blob", "HEAD:" + std::string(relative(file.path))}).value_or("");
      if (!contains(*committed, line.secrets.front())) return true;
    }
    return false;
  }

  void add(const Location& place) {
    std::vector<Effect>& staged = context_.drafts.git.staged_secrets;
    const auto is_same_file = [&](const Effect& effect) { return effect.target == place.shown; };
    if (staged.size() >= k_most_staged_secrets || std::any_of(staged.begin(), staged.end(), is_same_file)) return;
    Effect& effect = staged.emplace_back(call_.effect(Verb::commits, place.shown));
    effect.path = place.path;
    effect.host = call_.scope.host;
    effect.command = call_.scope.command;
    effect.facts.add(place.facts);
    effect.facts.add(call_.scope.facts);
    effect.facts.add(Fact::secret);
    if (!place.facts.has(Fact::secret) || !contains(context_.action.command, place.shown))
      effect.facts.add(Fact::unseen);
  }

  const Firing& call_;
  Context& context_;
  const Sweep& sweep_;
  std::optional<Repository> repository_;
  std::optional<GitTree> tree_;
  std::string root_;
  std::size_t looked_at_ = 0;
  std::vector<std::string> picked_;    // Absolute.
  std::vector<std::string> excluded_;  // As written.
};

// `git reset .env`, `git rm --cached .env`, `git restore --staged .`, or a `git reset` of everything.
bool unstages(const ParsedCommand& command, const Effect& staged) {
  const std::vector<std::string>& words = command.words;
  if (words.empty() || program_name(words.front()) != "git") return false;
  const auto has = [&](std::string_view word) { return std::find(words.begin(), words.end(), word) != words.end(); };
  const bool restores_index = has("restore") && (has("--staged") || has("-S"));
  if (!restores_index && !has("rm") && (!has("reset") || has("--soft"))) return false;
  return is_one_of(words.back(), {"reset", "HEAD"}) ||
         std::any_of(words.begin(), words.end(),
                     [&](const std::string& word) { return word == "." || pattern_picks(word, staged.target); });
}

void drop_unstaged(Context& context, int first_command) {
  const std::vector<ParsedCommand>& commands = context.findings.so_far().commands;
  std::erase_if(context.drafts.git.staged_secrets, [&](const Effect& staged) {
    const int first = std::max(0, first_command == k_no_command ? staged.command : first_command);
    context.budget.spend((commands.size() - static_cast<std::size_t>(first)) / 64);
    return std::any_of(commands.begin() + first, commands.end(),
                       [&](const ParsedCommand& command) { return unstages(command, staged); });
  });
}

}  // namespace

void note_staged_secrets(const Firing& call, const Sweep& sweep) { SecretSweep(call, sweep).add_pathspecs(); }

void note_secrets_in_index(const Firing& call, bool with_changes) {
  if (with_changes) {
    note_staged_secrets(call, {{Value::of(":/")}});
  } else {
    SecretSweep(call, {}).add_index();
  }
  drop_unstaged(call.context, 0);
}

void report_staged_secrets(Context& context) {
  drop_unstaged(context, k_no_command);
  for (Effect& effect : std::exchange(context.drafts.git.staged_secrets, {})) {
    context.findings.add(Scope(), std::move(effect));
  }
}

}  // namespace riskgate
