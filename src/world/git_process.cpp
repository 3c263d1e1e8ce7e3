#include "world/git_process.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "base/os/process.h"
#include "base/path.h"
#include "base/text.h"

namespace riskgate {
namespace {

using Settings = std::vector<std::pair<std::string, std::string>>;

bool is_in_any(const std::vector<std::string>& folders, const std::string& path) {
  const std::string real = real_path(path).value_or(path);
  return std::any_of(folders.begin(), folders.end(), [&](const std::string& folder) {
    return !Path(folder).is_root() && (Path(path).is_within(folder) || Path(real).is_within(folder));
  });
}

// Our own environment is not passed on, since a project can set it.
std::vector<std::string> git_environment(const FoundGit& git, const Settings& settings) {
  std::vector<std::string> environment{"PATH=" + git.path_variable, "LC_ALL=C", "GIT_OPTIONAL_LOCKS=0",
                                       "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none"};
  const auto pass_on = [&](const char* name) {
    if (const auto value = environment_variable(name)) environment.push_back(fmt::format("{}={}", name, *value));
  };
  for (const char* name : {"HOME", "XDG_CONFIG_HOME"}) pass_on(name);
  if (k_on_windows) {
    pass_on(k_platform.home_variable);
    for (const char* name : k_gits_windows_variables) pass_on(name);
  }
  environment.push_back(fmt::format("GIT_CONFIG_COUNT={}", settings.size()));
  for (std::size_t i = 0; i < settings.size(); ++i) {
    environment.push_back(fmt::format("GIT_CONFIG_KEY_{}={}", i, settings[i].first));
    environment.push_back(fmt::format("GIT_CONFIG_VALUE_{}={}", i, settings[i].second));
  }
  return environment;
}

// Most repositories cannot, which saves asking git for its configuration.
bool may_name_filters(const Repository& repository) {
  try {
    const std::string config = to_lower(read_file(Path(repository.common_folder) / "config", 1U << 20));
    return contains(config, "[filter") || contains(config, "[include") || contains(config, "[lfs") ||
           contains(config, "worktreeconfig");
  } catch (const Error&) {
    return true;
  }
}

// Warnings may come before the reason, and advice after it.
std::string_view reason_in(std::string_view errors) {
  const std::size_t fatal = errors.find("fatal: ");
  errors = trim(errors.substr(fatal == std::string_view::npos ? 0 : fatal));
  return take_until(errors, '\n');
}

GitResult result_of(std::optional<ProcessResult> ended, std::string_view command, const Repository& repository,
                    const Deadline& deadline) {
  if (ended && ended->exit_code == 0) return {std::move(ended->output)};
  const std::string run = fmt::format("git {} in {}", command, repository.root);
  if (!ended && deadline.passed()) return {.failure = GitFailure{"git_timeout", run + " did not finish in time"}};
  if (!ended) return {.failure = GitFailure{"git_failed", run + " could not start, or printed too much"}};
  if (contains(ended->errors, "safe.directory")) {
    const std::string message = fmt::format(
        "git refuses {}, which another user owns, so every file there counts as the only copy; if you trust it, add "
        "it to safe.directory in your global git config",
        repository.root);
    return {.failure = GitFailure{"git_refused", message, true}};
  }
  const std::string_view reason = reason_in(ended->errors);
  return {.failure = GitFailure{"git_failed", fmt::format("{} exited with {}{}{}", run, ended->exit_code,
                                                          reason.empty() ? "" : ": ", reason)}};
}

}  // namespace

std::optional<FoundGit> find_git(const std::vector<std::string>& shunned, const Platform& platform) {
  std::vector<std::string> candidates = find_on_path("git");
  for (std::string& usual : find_in_folders(platform.git_folders, "git")) candidates.push_back(std::move(usual));
  const auto git = std::find_if(candidates.begin(), candidates.end(), [&](const std::string& candidate) {
    return (platform.git_stub.empty() || !same_file(candidate, platform.git_stub)) && !is_in_any(shunned, candidate);
  });
  if (git == candidates.end()) return std::nullopt;
  // The user's own filters, such as git-lfs, lie beside git or where the system's package manager puts programs.
  FoundGit found{*git, Path(*git).parent().string()};
  for (const std::string_view folder : split(platform.system_path, platform.path_separator)) {
    const auto holds_it = [&](const std::string& one) { return !Path(one).is_root() && Path(folder).is_within(one); };
    if (std::none_of(shunned.begin(), shunned.end(), holds_it))
      (found.path_variable += platform.path_separator) += folder;
  }
  return found;
}

GitResult run_git(const Repository& repository, const std::vector<std::string>& arguments, const std::string& project,
                  const Deadline& deadline, std::string_view input) {
  const std::optional<FoundGit> git = find_git({project, real_path(project).value_or(project), repository.root});
  if (!git) {
    return {.failure = GitFailure{"git_missing",
                                  "found no git outside the project, so every file counts as the only copy; install "
                                  "git, or put it on the agent's PATH",
                                  true}};
  }
  Settings settings;
  const auto run = [&](const std::vector<std::string>& words) {
    ProcessRequest request{
        {git->program, "--no-pager", "-C", repository.root, "--work-tree=.", "-c", "core.fsmonitor=", "-c",
         "core.hooksPath=/dev/null", "-c", "core.quotePath=false", "-c", "diff.autoRefreshIndex=false"},
        git_environment(*git, settings),
        std::string(input)};
    request.arguments.insert(request.arguments.end(), words.begin(), words.end());
    return result_of(run_process(request, deadline), words.front(), repository, deadline);
  };
  if (may_name_filters(repository)) {
    GitResult keys = run({"config", "--list", "--name-only", "-z"});
    if (keys.failure) return keys;
    for (const std::string_view key : split(keys.output, '\0')) {
      if (key.starts_with("filter.")) settings.emplace_back(key, key.ends_with(".required") ? "false" : "");
    }
  }
  return run(arguments);
}

}  // namespace riskgate
