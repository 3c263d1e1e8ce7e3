// Git keeps no record of a remote's tags. A tag counts as unsent when its commit is about to be sent, or when the user
// has put it on one of the remote's commits since the last push or the clone.
#include "analysis/programs/git/push_plan.h"
#include "base/text.h"

namespace riskgate {
namespace {

struct AnnotatedTag {
  std::string name;
  std::string commit;
  long long time = 0;
  std::string tagger;  // An e-mail address in angle brackets.
};

std::vector<std::string> lines_from(const GitState& git, const std::vector<std::string>& arguments) {
  return git.ask_git(arguments).value_or(std::vector<std::string>());
}

std::vector<AnnotatedTag> annotated_tags(const GitState& git) {
  const std::string format = "--format=%(refname:lstrip=2) %(*objectname) %(taggerdate:unix) %(taggeremail)";
  std::vector<AnnotatedTag> tags;
  for (std::string_view line : lines_from(git, {"for-each-ref", format, "refs/tags"})) {
    AnnotatedTag tag;
    tag.name = take_until(line, ' ');
    tag.commit = take_until(line, ' ');
    tag.time = parse_integer(take_until(line, ' ')).value_or(0);
    tag.tagger = line;
    if (!tag.commit.empty()) tags.push_back(std::move(tag));
  }
  return tags;
}

// Those that the revisions reach, and the remote's branches do not.
RefNames commits_ahead(const GitState& git, const RefNames& revisions, const std::string& remote_branches) {
  std::vector<std::string> arguments{"rev-list"};
  arguments.insert(arguments.end(), revisions.begin(), revisions.end());
  arguments.insert(arguments.end(), {"--not", remote_branches, "--"});
  const std::vector<std::string> commits = lines_from(git, arguments);
  return {commits.begin(), commits.end()};
}

// In seconds, from a line such as origin/main@{1700000000}. Zero when the reflogs show none.
long long time_of_last_push(const GitState& git, const std::string& remote_branches) {
  const std::string line =
      join(lines_from(git, {"log", "--walk-reflogs", "--no-show-signature", "-1", "--format=%gd", "--date=unix",
                            "--grep-reflog=update by push", "--grep-reflog=clone: from", remote_branches, "--"}),
           "");
  std::string_view time = std::string_view(line).substr(line.rfind('{') + 1);
  return parse_integer(take_until(time, '}')).value_or(0);
}

}  // namespace

std::vector<std::string> unsent_tags(GitState& git, const std::string& remote, const std::vector<RefUpdate>& updates) {
  std::vector<std::string> names;
  for (const TagDraft& tag : git.draft().tags) {
    if (tag.annotated) names.push_back(tag.name);
  }
  const std::vector<AnnotatedTag> tags = annotated_tags(git);
  if (tags.empty()) return names;

  RefNames sources;
  for (const RefUpdate& update : updates) {
    if (!update.deletes) sources.insert(git.revision_of(update.source));
  }
  const bool is_named = !git.setting("remote." + remote + ".url").empty();
  const std::string remote_branches = is_named ? "--remotes=" + remote : "--remotes";
  const RefNames sent_now = commits_ahead(git, sources, remote_branches);
  const RefNames not_on_remote = commits_ahead(git, {"--tags"}, remote_branches);
  const long long last_push = time_of_last_push(git, remote_branches);
  const std::string user = git.setting("user.email");
  for (const AnnotatedTag& tag : tags) {
    const bool is_users = user.empty() || equals_ignoring_case(tag.tagger, "<" + user + ">");
    const bool was_added_since = is_users && tag.time >= last_push && !not_on_remote.contains(tag.commit);
    if (was_added_since || sent_now.contains(tag.commit)) names.push_back(tag.name);
  }
  return names;
}

}  // namespace riskgate
