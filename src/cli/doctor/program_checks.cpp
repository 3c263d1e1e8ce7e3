#include <fmt/core.h>

#include "base/text.h"
#include "cli/doctor/doctor.h"
#include "world/git_process.h"

namespace riskgate {
namespace {

constexpr std::chrono::seconds k_program_patience{30};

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
