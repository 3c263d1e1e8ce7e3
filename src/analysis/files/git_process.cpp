#include "analysis/files/git_process.h"

#include <fmt/core.h>

#include <utility>

#include "analysis/files/paths.h"
#include "base/error.h"
#include "base/files.h"
#include "base/process.h"
#include "base/text.h"

namespace riskgate {
namespace {

using Settings = std::vector<std::pair<std::string, std::string>>;

std::optional<std::string> find_git(const Repository& repository, const std::string& project) {
  const std::string real_project = real_path(project).value_or(project);
  for (const std::string& candidate : find_on_path("git")) {
    const std::string real = real_path(candidate).value_or(candidate);
    const auto holds_it = [&](const std::string& folder) {
      return folder != "/" && (is_within(candidate, folder) || is_within(real, folder));
    };
    if (!holds_it(project) && !holds_it(real_project) && !holds_it(repository.root)) return candidate;
  }
  return std::nullopt;
}

// Our own environment is not passed on, since a project can set it.
std::vector<std::string> git_environment(const Settings& settings) {
  std::vector<std::string> environment{"PATH=/usr/bin:/bin", "LC_ALL=C", "GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1",
                                       "GIT_ALLOW_PROTOCOL=none"};
  for (const char* name : {"HOME", "XDG_CONFIG_HOME"}) {
    if (const auto value = environment_variable(name)) environment.push_back(fmt::format("{}={}", name, *value));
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
    const std::string config = to_lower(read_file(join_path(repository.common_folder, "config"), 1U << 20));
    return contains(config, "[filter") || contains(config, "[include") || contains(config, "[lfs") ||
           contains(config, "worktreeconfig");
  } catch (const Error&) {
    return true;
  }
}

}  // namespace

std::optional<std::string> run_git(const Repository& repository, const std::vector<std::string>& arguments,
                                   const std::string& project, const Deadline& deadline) {
  const std::optional<std::string> git = find_git(repository, project);
  if (!git) return std::nullopt;
  Settings settings;
  const auto run = [&](const std::vector<std::string>& words) -> std::optional<std::string> {
    ProcessRequest request{{*git, "--no-pager", "-C", repository.root, "--work-tree=.", "-c", "core.fsmonitor=", "-c",
                            "core.hooksPath=/dev/null", "-c", "core.quotePath=false"},
                           git_environment(settings)};
    request.arguments.insert(request.arguments.end(), words.begin(), words.end());
    std::optional<ProcessResult> result = run_process(request, deadline);
    if (!result || result->exit_code != 0) return std::nullopt;
    return std::move(result->output);
  };
  if (may_name_filters(repository)) {
    const std::optional<std::string> keys = run({"config", "--list", "--name-only", "-z"});
    if (!keys) return std::nullopt;
    for (const std::string_view key : split(*keys, '\0')) {
      if (key.starts_with("filter.")) settings.emplace_back(key, key.ends_with(".required") ? "false" : "");
    }
  }
  return run(arguments);
}

}  // namespace riskgate
