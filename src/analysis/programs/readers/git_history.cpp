// git diff, show, log and their kin: which secret files they print lines of.
#include <fmt/core.h>

#include <algorithm>

#include "analysis/programs/readers/git_gate.h"
#include "analysis/programs/readers/git_stakes.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/secrets/secret_files.h"
#include "analysis/programs/secrets/tree_search.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/secret_words.h"
#include "world/git_tree.h"

namespace riskgate {
namespace {

using HistoryCall = ReaderCall<Reader::git_history>;
using GitWords = std::vector<std::string>;

GitWords words_like(const Firing& call, std::string_view globs) {
  GitWords found;
  for (const Value& word : call.words) {
    if (any_glob_matches(globs, word.text)) found.push_back(word.text);
  }
  return found;
}

GitWords joined_words(std::initializer_list<GitWords> parts) {
  GitWords all;
  for (const GitWords& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

bool prints_lines(const Firing& call) {
  if (!words_like(call, "-p|-u|--patch|-U*|--patch-*").empty()) return true;
  return is_one_of(call.arguments.id, {"git.diff", "git.show", "git.blame", "git.annotate"}) &&
         words_like(call, "--stat*|--*stat|--name-only|--name-status|--quiet|-s|--no-patch|--*summary|--raw|--check")
             .empty();
}

// The part of the command's patch that concerns some files, from a git that is asked the same.
class PatchQuestion {
 public:
  PatchQuestion(const HistoryCall& call, const GitTree& tree) : call_(call), tree_(tree) {}

  std::string patch_of(std::vector<std::string> files) {
    if (!sort_operands()) return "";
    std::erase_if(files, [&](const std::string& file) { return !pathspecs_pick(call_, tree_, pathspecs_, file); });
    for (std::string& file : files) file = ":(literal)" + tree_.relative(file);
    const GitWords command = files.empty() ? GitWords() : command_for(files);
    if (command.empty()) return "";
    const GitWords plain{"--patch", "--no-color", "--no-ext-diff", "--no-textconv", "--no-renames", "--no-prefix"};
    GitWords context = words_like(call_, "-U?");
    std::erase_if(context, [](const std::string& flag) { return !is_digit(flag.back()); });
    return tree_.ask(joined_words({command, plain, context, {"--"}, files})).value_or("");
  }

 private:
  bool is(std::initializer_list<std::string_view> ids) const { return is_one_of(call_.arguments.id, ids); }

  bool is_revision(const std::string& word) const {
    return !word.starts_with('-') && !tree_.ask({"rev-parse", "--revs-only", word}).value_or("").empty();
  }

  // Into revisions and pathspecs. False when it cannot be told what they name, or one is a file's content.
  bool sort_operands() {
    constexpr std::size_t k_most_revisions = 4;
    const Values words = call_.subjects();
    for (std::size_t i = 0; i < words.size(); ++i) {
      const Value& word = words[i];
      const bool is_path = i >= call_.arguments.before_separator || word.text.starts_with(':') || !pathspecs_.empty();
      const bool is_range = contains(replace_all(word.text, Value::unknown().text, ""), "..");
      // As in `git diff "$base"`. Whichever commit that is, what has not been committed shows.
      if (!is_path && !word.known() && is({"git.diff"}) && !is_range && revisions_.empty() &&
          i + 1 == std::min(words.size(), call_.arguments.before_separator)) {
        revisions_.emplace_back("HEAD");
        continue;
      }
      if (!is_path && (!word.known() || contains(word.text, ':') || i == k_most_revisions)) return false;
      const std::string name =
          is({"git.stash.show"}) && parse_integer(word.text) ? "stash@{" + word.text + "}" : word.text;
      if (!is_path && is_revision(name)) {
        revisions_.push_back(name);
      } else {
        pathspecs_.push_back(word);
      }
    }
    return true;
  }

  // Empty when there is nothing to show.
  GitWords command_for(const GitWords& files) const {
    if (is({"git.diff", "git.diff-files", "git.diff-index"}))
      return joined_words({{"diff"}, words_like(call_, "--cached|--staged|--merge-base"), revisions_});
    if (is({"git.stash.show"})) {
      const std::string stash = revisions_.empty() ? "stash" : revisions_.front();
      return is_revision(stash) ? GitWords{"diff", stash + "^", stash} : GitWords();
    }
    const GitWords commits = commits_shown(files);
    if (commits.empty()) return {};
    GitWords command{is({"git.show"}) ? "show" : "log", "--no-walk", "--no-show-signature", "--format="};
    for (const Value& text : call_.values("-S")) command.push_back("-S" + text.text);
    for (const Value& pattern : call_.values("-G")) command.push_back("-G" + pattern.text);
    return joined_words({command, commits});
  }

  GitWords commits_shown(const GitWords& files) const {
    constexpr long long k_most_commits = 100;
    std::optional<long long> count = parse_integer(call_.text("--max-count"));
    for (const std::string& flag : words_like(call_, "-*")) {
      if (parse_integer(flag)) count = parse_integer(flag.substr(1));
    }
    // The count is of the commits that these find, which may lie anywhere.
    if (call_.has("-S") || call_.has("-G")) count.reset();
    GitWords arguments{
        "rev-list", "--ignore-missing",
        fmt::format("--max-count={}", count && *count >= 0 ? std::min(*count, k_most_commits) : k_most_commits)};
    for (const auto flag : HistoryCall::Names{"--skip", "--author", "--grep", "--since", "--until"}) {
      for (const Value& value : call_.values(flag)) arguments.push_back(fmt::format("{}={}", flag.text, value.text));
    }
    const bool walks = !is({"git.show", "git.diff-tree"}) || count;
    const GitWords starts = joined_words({words_like(call_, "--all|--branches|--remotes"), revisions_});
    // With a count, the commits that leave the files alone use it up too.
    const GitWords paths = !walks ? GitWords() : count ? plain_pathspecs(call_, pathspecs_) : files;
    const std::string listed = tree_
                                   .ask(joined_words({arguments,
                                                      walks ? GitWords() : GitWords{"--no-walk"},
                                                      starts.empty() ? GitWords{"HEAD"} : starts,
                                                      {"--"},
                                                      paths}))
                                   .value_or("");
    const std::vector<std::string_view> lines = split_lines(listed);
    return {lines.begin(), lines.end()};
  }

  const HistoryCall& call_;
  const GitTree& tree_;
  GitWords revisions_;
  Values pathspecs_;
};

// The lines of the file's hunks, each with its sign.
SeenLines lines_in_patch(std::string_view patch, const std::string& name, Storage storage) {
  std::string text;
  std::string signs;
  bool is_its = false;
  std::size_t columns = 0;  // A merge has one for each parent. None in a file's heading.
  for (const std::string_view line : split_lines(patch)) {
    if (line.starts_with("diff --")) {
      is_its = line.ends_with(" " + name);
      columns = 0;
    } else if (line.starts_with("@@")) {
      columns = line.find_first_not_of('@') - 1;
    } else if (is_its && columns > 0 && line.size() > columns) {
      signs += line.front();
      text.append(line.substr(columns)).append("\n");
    }
  }
  SeenLines lines = seen_lines_of(text, storage);
  for (std::size_t i = 0; i < std::min(lines.size(), signs.size()); ++i) lines[i].text.insert(0, 1, signs[i]);
  return lines;
}

// Git is asked only where its index lists a secret file.
Stream secrets_in_patch(const HistoryCall& call, const std::string& rule) {
  Context& context = call.context;
  const std::optional<Repository> repository = repository_of(call);
  if (!repository) return {};
  const GitTree tree(context.workspace, *repository);
  const std::vector<std::string> files = tracked_secret_files(context, tree);
  const std::string patch = files.empty() ? "" : PatchQuestion(call, tree).patch_of(files);
  Stream output;
  for (const std::string& file : patch.empty() ? std::vector<std::string>() : files) {
    context.budget.spend_bytes(patch.size());
    const bool is_encrypted = embedded::k_publishable_contents.matches(context.text_on_disk(file));
    SeenLines lines = lines_in_patch(patch, tree.relative(file), is_encrypted ? Storage::any_file : Storage::secrets);
    hide_if_spelled(context, lines);
    if (!shows_secret(lines)) continue;
    const Location place = context.locator.locate(call.scope, Value::of(file));
    call.add({.verb = Verb::reads, .target = place.shown, .facts = place.facts, .rule = rule, .path = place.path});
    Origin origin = seen_secret(call.scope, place.shown, rule, std::move(lines));
    origin.facts.add(Fact::file);
    output.append(Stream::from(std::move(origin)));
  }
  return output;
}

}  // namespace

// The subjects are revisions and paths, of which it prints changes or lines.
Stream readers::git_history(const ReaderCall<Reader::git_history>& call) {
  Stream output;
  if (!prints_lines(call)) return output;
  const std::string rule = call.effect(Verb::reads).rule;
  for (const Value& path : call.subjects()) {
    const Location place = contains(path.text, ':') ? Location() : call.context.locator.locate(call.scope, path);
    if (!place.facts.has(Fact::secret) || !path.known()) continue;
    if (!secret_in_file(call.context, call.scope, place, rule)) continue;
    call.add({.verb = Verb::reads, .target = place.shown, .facts = place.facts, .rule = rule, .path = place.path});
    output.append(Stream::from(secret_by_name(call.scope, place, rule)));
  }
  const bool is_patch =
      !is_one_of(call.arguments.id, {"git.blame", "git.annotate", "git.cat-file", "git.range-diff"}) &&
      words_like(call, "--no-index").empty();
  return output.connected || !is_patch ? output : secrets_in_patch(call, rule);
}

}  // namespace riskgate
