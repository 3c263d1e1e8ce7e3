#include "analysis/programs/git/git_state.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr std::string_view k_tracking_prefix = "refs/remotes/";

// A bare repository, or the .git of another.
bool is_git_folder(const Workspace& workspace, const std::string& folder) {
  const std::optional<FileStatus> objects = workspace.status(join_path(folder, "objects"));
  return objects && objects->kind == FileStatus::Kind::folder && workspace.read(join_path(folder, "HEAD"));
}

std::optional<Repository> repository_for(const GitCall& call) {
  const Workspace& workspace = call.context.workspace;
  const Values named = call.values_of({"$GIT_DIR", "--git-dir"});
  const Value folder = named.empty() ? call.scope.cwd : call.context.locator.absolute(call.scope, named.back());
  if (!folder.known() || call.scope.is_elsewhere()) return std::nullopt;
  for (const auto& [worktree, repository] : call.context.drafts.git.worktrees) {
    call.context.budget.spend();
    if (is_within(folder.text, worktree)) return repository;
  }
  const std::string real = workspace.resolve_links(folder.text).value_or(folder.text);
  if (is_git_folder(workspace, real)) return Repository{real, real, real};
  return named.empty() || file_name(real) == ".git" ? workspace.repository(real) : std::nullopt;
}

// Only a subsection keeps its case.
std::string canonical_key(std::string_view key) {
  const std::size_t first = key.find('.');
  const std::size_t last = key.rfind('.');
  if (first == last) return to_lower(key);
  return to_lower(key.substr(0, first)) + std::string(key.substr(first, last - first)) + to_lower(key.substr(last));
}

// A key with no value is true.
GitSetting added_setting(std::string_view text, char separator) {
  const bool has_value = contains(text, separator);
  const std::string key(take_until(text, separator));
  return {key, std::string(has_value ? text : "true"), true};
}

// From the command's variables, then from -c and --config-env.
std::vector<GitSetting> own_settings(const GitCall& call) {
  std::vector<GitSetting> settings;
  const long long count = parse_integer(call.text("$GIT_CONFIG_COUNT")).value_or(0);
  for (long long i = 0; i < count; ++i) {
    const Values key = call.variable(fmt::format("GIT_CONFIG_KEY_{}", i));
    if (key.empty()) break;
    settings.push_back({key.back().text, join_values(call.variable(fmt::format("GIT_CONFIG_VALUE_{}", i))).text, true});
  }
  for (const CommandLine::GivenFlag& given : call.arguments.flags) {
    const bool names_variable = GitCall::is(given, "--config-env");
    if (!names_variable && !GitCall::is(given, "-c")) continue;
    GitSetting& setting = settings.emplace_back(added_setting(given.value.text, '='));
    if (names_variable) setting.value = join_values(call.variable(*setting.value)).text;
  }
  return settings;
}

}  // namespace

GitState::GitState(const GitCall& call) : call_(call), repository_(repository_for(call).value_or(Repository())) {}

RepositoryDraft& GitState::draft() const { return call_.context.drafts.git.repositories[repository_.common_folder]; }

Values& GitState::switches() const { return call_.context.drafts.git.switches[repository_.git_folder]; }

void GitState::add_worktree(const std::string& folder, const Value& branch) const {
  GitDrafts& drafts = call_.context.drafts.git;
  const std::string git_folder = join_path(folder, ".git");
  drafts.worktrees[folder] = {repository_.root, git_folder, repository_.common_folder};
  drafts.switches[git_folder] = {branch};
}

std::optional<std::vector<std::string>> GitState::ask_git(const std::vector<std::string>& arguments) const {
  const std::optional<std::string> output =
      is_on_disk() ? call_.context.workspace.git(repository_, arguments) : std::nullopt;
  if (!output) return std::nullopt;
  call_.context.budget.spend_bytes(output->size());
  const bool ends_with_nul = arguments.back() == "-z";
  const std::vector<std::string_view> lines = ends_with_nul ? split(*output, '\0') : split_lines(*output);
  return std::vector<std::string>(lines.begin(), lines.end());
}

// Empty when there is none, or it cannot be told.
std::string GitState::branch_named(const std::string& drafted) const {
  const auto first_line = [this](const std::vector<std::string>& arguments) {
    return join(ask_git(arguments).value_or(std::vector<std::string>()), "");
  };
  if (drafted == "@{-1}") return first_line({"rev-parse", "--revs-only", "--abbrev-ref", drafted});
  if (drafted != "HEAD") return drafted;
  const FileText head = call_.context.workspace.read(join_path(repository_.git_folder, "HEAD")).value_or(FileText());
  std::string_view name = trim(head.text);
  if (!consume_prefix(name, "ref: refs/heads/")) return "";
  // A reftable holds the real HEAD, and leaves this name in the file.
  return name == ".invalid" ? first_line({"branch", "--show-current"}) : std::string(name);
}

std::string GitState::drafted_branch() const { return switches().empty() ? "HEAD" : switches().back().text; }

Value GitState::current_branch() const {
  if (!switches().empty() && !switches().back().known()) return switches().back();
  const std::string name = branch_named(drafted_branch());
  return name.empty() ? Value::unknown("the current branch") : Value::of(name);
}

void GitState::load_refs() {
  if (std::exchange(refs_are_loaded_, true)) return;
  const auto lines =
      ask_git({"for-each-ref", "--format=%(refname) %(symref)", "refs/heads", "refs/tags", "refs/remotes/**/HEAD"});
  refs_are_known_ = lines.has_value();
  for (std::string_view line : lines.value_or(std::vector<std::string>())) {
    std::string_view name = take_until(line, ' ');
    if (!name.starts_with(k_tracking_prefix)) {
      stored_refs_.emplace(name);
      continue;
    }
    name.remove_suffix(std::string_view("HEAD").size());
    if (consume_prefix(line, name)) {
      default_branches_[std::string(
          name.substr(k_tracking_prefix.size(), name.size() - k_tracking_prefix.size() - 1))] = line;
    }
  }
  refs_ = stored_refs_;
  call_.context.budget.spend(draft().branches.size() + draft().tags.size());
  for (const BranchDraft& branch : draft().branches)
    refs_.insert(std::string(k_branch_prefix) + branch_named(branch.name));
  for (const TagDraft& tag : draft().tags) refs_.insert(std::string(k_tag_prefix) + tag.name);
}

bool GitState::is_known() {
  load_refs();
  return refs_are_known_;
}

const RefNames& GitState::local_refs() {
  load_refs();
  return refs_;
}

RefNames GitState::branches_of(const std::string& remote) const {
  const std::string prefix = fmt::format("{}{}/", k_tracking_prefix, remote);
  RefNames branches;
  for (std::string_view name :
       ask_git({"for-each-ref", "--format=%(refname)", prefix}).value_or(std::vector<std::string>())) {
    if (consume_prefix(name, prefix)) branches.emplace(name);
  }
  return branches;
}

bool GitState::is_default_branch(const std::string& remote, std::string_view branch) {
  load_refs();
  if (const auto own = default_branches_.find(remote); own != default_branches_.end()) return own->second == branch;
  return std::any_of(default_branches_.begin(), default_branches_.end(),
                     [&](const auto& other) { return other.second == branch; });
}

std::string GitState::revision_of(const std::string& ref) {
  load_refs();
  if (stored_refs_.contains(ref)) return ref;
  for (const BranchDraft& branch : draft().branches) {
    const std::string start = std::string(k_branch_prefix) + branch.start;
    if (std::string(k_branch_prefix) + branch.name == ref && stored_refs_.contains(start)) return start;
  }
  return "HEAD";
}

void GitState::apply(const GitSetting& change) {
  call_.context.budget.spend();
  std::vector<std::string>& values = (*config_)[canonical_key(change.key)];
  if (!change.appends) values.clear();
  if (change.value) values.push_back(*change.value);
}

// Only an upstream on a remote matters to a push.
void GitState::set_upstream(const BranchDraft& branch) {
  using Tracking = BranchDraft::Tracking;
  const std::string name = branch_named(branch.name);
  const std::string start = branch_named(branch.start);
  const std::string mode = branch.tracking == Tracking::by_config ? to_lower(setting("branch.autosetupmerge")) : "";
  const auto track = [&](const std::string& remote, const std::string& ref) {
    apply({fmt::format("branch.{}.remote", name), remote});
    apply({fmt::format("branch.{}.merge", name), ref});
  };
  if (branch.tracking == Tracking::inherit || mode == "inherit") {
    return track(setting(fmt::format("branch.{}.remote", start)), setting(fmt::format("branch.{}.merge", start)));
  }
  // Under `simple` the upstream has the branch's own name, which is where a push goes anyway.
  const bool is_ruled_out = !mode.empty() && mode != "always" && !is_enabled("branch.autosetupmerge");
  if (branch.tracking == Tracking::none || is_ruled_out) return;
  for (const std::string& remote : is_known() ? remotes() : std::vector<std::string>{"origin"}) {
    std::string_view upstream = start;
    consume_prefix(upstream, "refs/");
    consume_prefix(upstream, "remotes/");
    if (consume_prefix(upstream, remote + "/")) return track(remote, fmt::format("{}{}", k_branch_prefix, upstream));
  }
}

void GitState::load_config() {
  if (config_) return;
  config_.emplace();
  // In a repository that git refuses, it would list the user's config alone, and not say so.
  const auto entries = is_known() ? ask_git({"config", "--list", "-z"}) : std::nullopt;
  if (!entries && is_on_disk()) call_.add_gap(Gap::Kind::opaque, "git's config");
  for (const std::string& entry : entries.value_or(std::vector<std::string>())) apply(added_setting(entry, '\n'));
  for (const GitSetting& change : draft().settings) apply(change);
  for (const BranchDraft& branch : draft().branches) set_upstream(branch);
  for (const GitSetting& change : own_settings(call_)) apply(change);
}

const std::vector<std::string>& GitState::settings(const std::string& key) {
  load_config();
  return (*config_)[key];
}

std::string GitState::setting(const std::string& key) {
  const std::vector<std::string>& values = settings(key);
  return values.empty() ? "" : values.back();
}

bool GitState::is_enabled(const std::string& key) {
  const std::string value = to_lower(setting(key));
  return is_one_of(value, {"true", "yes", "on"}) || parse_integer(value).value_or(0) != 0;
}

std::vector<std::string> GitState::remotes() {
  load_config();
  std::vector<std::string> names;
  for (auto next = config_->lower_bound("remote."); next != config_->end(); ++next) {
    std::string_view name = next->first;
    if (!consume_prefix(name, "remote.")) break;
    if (name.ends_with(".url") && !next->second.empty()) names.emplace_back(name.substr(0, name.rfind('.')));
  }
  return names;
}

}  // namespace riskgate
