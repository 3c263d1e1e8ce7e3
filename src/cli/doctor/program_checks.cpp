#include <fmt/core.h>

#include <algorithm>

#include "base/files.h"
#include "base/process.h"
#include "base/text.h"
#include "claude/client_version.h"
#include "cli/doctor/doctor.h"
#include "cli/environment.h"
#include "world/git_process.h"

namespace riskgate {
namespace {

constexpr std::chrono::seconds k_program_patience{30};

// The `claude` that a shell would start, else the one that its installer leaves. Never a project's own.
std::optional<std::string> find_client(const Wiring& wiring) {
  const std::string& home = wiring.places().home;
  std::vector<std::string> candidates = find_on_path("claude");
  for (const char* usual : {".local/bin/claude", ".claude/local/claude"}) {
    if (!home.empty() && path_exists(join_path(home, usual))) candidates.push_back(join_path(home, usual));
  }
  const auto usable = std::find_if_not(candidates.begin(), candidates.end(), lies_in_project);
  return usable == candidates.end() ? std::nullopt : std::optional(*usable);
}

Diagnosis version_diagnosis(const Wiring& wiring, const ClientVersion& version, const std::string& which) {
  const std::string client = fmt::format("Claude Code {} ({})", version.text(), which);
  const std::string update = fmt::format("update it to {} or later: claude update", k_first_to_ask_in_auto_mode.text());
  const auto has_args = [](const Hookup& hookup) { return !hookup.registration.through_shell; };
  if (version < k_first_with_args && std::any_of(wiring.hookups().begin(), wiring.hookups().end(), has_args)) {
    return Diagnosis::problem("client", client + " drops the hook's args, and its auto mode can overrule an ask",
                              update);
  }
  if (version < k_first_to_ask_in_auto_mode && wiring.config_in_force().on_ask == OnAsk::ask) {
    return Diagnosis::problem("client", client + " lets auto mode overrule an ask", update);
  }
  return Diagnosis::fine("client", client);
}

// With no repository, git is only asked whether it runs.
GitResult try_git(const std::optional<Repository>& repository, const std::string& project) {
  const Deadline deadline(k_program_patience);
  const Repository place = repository.value_or(Repository{"/", "/", "/"});
  GitResult version = run_git(place, {"version"}, repository ? project : "/", deadline);
  if (!version.failure && !version.output.starts_with("git version ")) {
    version.failure = GitFailure{"git_failed", "the git on PATH does not answer as git does"};
  }
  if (version.failure || !repository) return version;
  version.failure = run_git(place, {"status", "--porcelain", "--untracked-files=no"}, project, deadline).failure;
  return version;
}

}  // namespace

void examine_client(const Wiring& wiring, std::vector<Diagnosis>& found) {
  const std::optional<ClientVersion> running = running_version();
  if (running) found.push_back(version_diagnosis(wiring, *running, "this conversation's"));
  const std::string by_hand = fmt::format("see that yours is {} or later", k_first_to_ask_in_auto_mode.text());
  const std::optional<std::string> program = find_client(wiring);
  if (!program) {
    if (!running)
      found.push_back(Diagnosis::warning("client", "claude is not on PATH, so its version is unknown", by_hand));
    return;
  }
  const auto result = run_process({{*program, "--version"}, current_environment()}, Deadline(k_program_patience));
  const std::optional<ClientVersion> version = result ? printed_version(result->output) : std::nullopt;
  if (!version) {
    found.push_back(Diagnosis::doubt("client", wiring.shown(*program) + " does not tell its version", by_hand));
  } else if (version != running) {
    found.push_back(version_diagnosis(wiring, *version, wiring.shown(*program)));
  }
}

void examine_git(const Wiring& wiring, std::vector<Diagnosis>& found) {
  const std::optional<Repository> repository = find_repository(wiring.project());
  const GitResult result = try_git(repository, wiring.project());
  if (!result.failure) {
    found.push_back(
        Diagnosis::fine("git", fmt::format("{}{}", trim(result.output), repository ? " reads this repository" : "")));
    return;
  }
  // The message of a failure that the user must fix says how, after its last semicolon.
  const std::string& message = result.failure->message;
  const std::size_t cut = result.failure->must_fix ? message.rfind("; ") : std::string::npos;
  const std::string fix = cut == std::string::npos ? "make git status work here; until then unsaved work is not seen"
                                                   : message.substr(cut + 2);
  found.push_back(Diagnosis::problem("git", message.substr(0, cut), fix));
}

}  // namespace riskgate
