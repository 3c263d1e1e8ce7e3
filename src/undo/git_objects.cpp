#include "undo/git_objects.h"

#include "base/error.h"
#include "base/text.h"
#include "world/git_process.h"

namespace riskgate {
namespace {

constexpr std::chrono::seconds k_restoring_time(60);

class Git {
 public:
  Git(const std::string& root, std::string project, const Deadline& deadline)
      : project_(std::move(project)), deadline_(deadline) {
    const std::optional<Repository> found = find_repository(root);
    if (!found || found->root != root) fail("{} is no repository any more", root);
    repository_ = *found;
  }
  explicit Git(const RecordEntry& entry) : Git(entry.path, entry.path, Deadline(k_restoring_time)) {}

  std::string run(const std::vector<std::string>& arguments, std::string_view input = {}) const {
    GitResult result = run_git(repository_, arguments, project_, deadline_, input);
    if (result.failure) fail("{}", result.failure->message);
    return std::move(result.output);
  }

  // Empty when there is no such branch.
  std::string tip_of(const std::string& branch) const {
    return std::string(trim(run({"rev-list", "--ignore-missing", "--max-count=1", "refs/heads/" + branch, "--"})));
  }

 private:
  Repository repository_;
  std::string project_;
  Deadline deadline_;
};

// Git drops a branch's upstream and description with it.
Json config_of_branch(const Git& git, const std::string& branch) {
  const std::string all = git.run({"config", "--local", "--list", "-z"});
  Json settings = Json::Object();
  for (std::string_view value : split(all, '\0')) {
    std::string_view key = take_until(value, '\n');
    if (consume_prefix(key, "branch." + branch + ".") && !contains(key, '.')) settings.set(key, value);
  }
  return settings;
}

std::string spare_name(const Json& saved) {
  return fmt::format("{}-restored-{}", saved["name"].text(), saved["id"].text().substr(0, 7));
}

}  // namespace

std::vector<std::pair<RecordEntry, std::string>> entries_of_git_object(const Endangered& original,
                                                                       const std::string& project,
                                                                       const Deadline& deadline) {
  const Git git(original.path, project, deadline);
  if (original.kind == Endangered::Kind::staged) {
    const std::string listed = git.run({"ls-files", "--stage", "--", ":(literal)" + original.name});
    std::string_view fields = listed;
    const unsigned permissions = take_word(fields) == "100755" ? 0755 : 0644;
    const RecordEntry entry{RecordEntry::Kind::staged, Path(original.path) / original.name,
                            original.is_secret ? 0600 : permissions, now() * 1'000'000,
                            inode_of(original.path).value_or(Inode()).owner};
    return {{entry, git.run({"cat-file", "blob", std::string(take_word(fields))})}};
  }
  std::string revisions = original.id + '\n';
  for (const std::string& base : original.bases) revisions += '^' + base + '\n';
  Json ref = Json::Object{{"name", original.name}, {"id", original.id}};
  const bool is_branch = original.kind == Endangered::Kind::branch;
  if (is_branch) ref.set("config", config_of_branch(git, original.name));
  // A linked worktree may be gone by then.
  const std::string root = in_main_worktree(original.path);
  const std::string home = find_repository(root).value_or(Repository()).root == root ? root : original.path;
  return {{{RecordEntry::Kind::pack, home},
           git.run({"pack-objects", "--revs", "--stdout", "--quiet", "--window=0"}, revisions)},
          {{is_branch ? RecordEntry::Kind::branch : RecordEntry::Kind::stash, home}, ref.dump()}};
}

bool has_git_ref(const RecordEntry& entry, const Json& saved) {
  const Git git(entry);
  const std::string& id = saved["id"].text();
  if (entry.kind == RecordEntry::Kind::stash)
    return contains(git.run({"rev-list", "--walk-reflogs", "--ignore-missing", "refs/stash", "--"}), id);
  const bool exists = !git.run({"rev-list", "--ignore-missing", "--max-count=1", id, "--"}).empty();
  return exists && git.run({"rev-list", "--max-count=1", id, "--not", "--branches", "--"}).empty();
}

void unpack_git_objects(const RecordEntry& entry, std::string_view pack) {
  Git(entry).run({"unpack-objects", "-q"}, pack);
}

std::string restore_git_ref(const RecordEntry& entry, const Json& saved) {
  const Git git(entry);
  const std::string& id = saved["id"].text();
  std::string name = saved["name"].text();
  if (entry.kind == RecordEntry::Kind::stash) {
    git.run({"update-ref", "--create-reflog", "-m", name.empty() ? "restored" : name, "refs/stash", id});
    return fmt::format("the stash \"{}\"", name);
  }
  const bool is_taken = !git.tip_of(name).empty();
  if (is_taken) name = spare_name(saved);
  git.run({"update-ref", "-m", "riskgate undo", "refs/heads/" + name, id, ""});
  for (const auto& [key, value] : is_taken ? Json::Object() : saved["config"].members()) {
    git.run({"config", "--local", fmt::format("branch.{}.{}", name, key), value.text()});
  }
  return is_taken ? fmt::format("the commits of {}, as the branch {}", saved["name"].text(), name)
                  : "the branch " + name;
}

LeftToGit left_to_git(const std::string& project, const std::vector<std::string>& deleted) {
  LeftToGit left{.root = find_repository(project).value_or(Repository()).root};
  if (left.root.empty()) return left;
  const Git git(left.root, project, Deadline(k_restoring_time));
  for (const std::string& path : deleted) {
    const std::optional<std::string_view> below = Path(path).below(left.root);
    if (below) left.pathspecs.emplace_back(below->empty() ? "." : *below);
  }
  if (left.pathspecs.empty()) return left;
  const auto list = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--name-only", "-z", "--diff-filter=D", "HEAD", "--"});
    arguments.insert(arguments.end(), left.pathspecs.begin(), left.pathspecs.end());
    return git.run(arguments);
  };
  const std::string missing = list({"diff-index"});
  for (const std::string_view file : split(missing, '\0')) {
    if (!file.empty() && !inode_of(Path(left.root) / file)) left.files.emplace_back(file);
  }
  left.is_deletion_staged = !left.files.empty() && !list({"diff-index", "--cached"}).empty();
  return left;
}

}  // namespace riskgate
