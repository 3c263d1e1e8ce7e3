
#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/files.h"
#include "base/os/platform.h"
#include "base/text.h"
#include "cli/doctor/doctor.h"
#include "gate/own_command.h"
#include "measure/activity/logged_call.h"
#include "store/log.h"

namespace riskgate {
namespace {

// A failure that this many calls have since gone without has passed.
constexpr std::size_t k_calls_to_recover = 50;

struct Recurrence {
  std::size_t count = 0;
  std::size_t last_call = 0;
  std::string message;
};

// The part of the log's path that stands in the hook's way. It creates nothing, lest `sudo` leave it to root.
std::optional<std::string> obstacle_to_logging(const std::string& state_folder) {
  const std::string file = current_log_file(state_folder);
  std::string path = file;
  while (!path_exists(path) && Path(path).is_absolute() && !Path(path).is_root()) path = Path(path).parent().string();
  const bool of_right_type = is_folder(path) != (path == file);
  if (of_right_type && can_write(path)) return std::nullopt;
  return path;
}

// Whether doctor has just tried what failed then, and found it well.
bool is_mended(std::string_view failure, const std::vector<Diagnosis>& found) {
  std::string_view subject;
  if (is_one_of(failure, {"bad_config", "bad_project_config", "bad_machine_config", "bad_knowledge"}))
    subject = "config";
  if (failure == "bad_spec") subject = "spec";
  if (is_one_of(failure, {"git_missing", "git_refused", "git_failed"})) subject = "git";
  if (failure == "bad_flag") subject = "hook";
  if (is_one_of(failure, {"model_no_key", "model_bad_settings", "model_bad_key", "model_no_credit", "model_unknown",
                          "model_bad_endpoint", "model_tls"})) {
    subject = "model";
  }
  return !subject.empty() && std::none_of(found.begin(), found.end(), [&](const Diagnosis& diagnosis) {
    return diagnosis.subject == subject && diagnosis.status == Diagnosis::Status::problem;
  });
}

Diagnosis diagnosis_of(const std::string& name, const Recurrence& seen, std::size_t calls, bool mended) {
  const std::string message =
      fmt::format("{} in {} of {} in the last day: {}", name, seen.count, count_of(calls, "call"), seen.message);
  if (name == "ignored_variable") return Diagnosis::warning("failures", message, "none is needed, unless it is yours");
  if (mended)
    return Diagnosis::warning("failures", message,
                              "that works from here now; if it recurs, restart the agent from this shell");
  const std::string fix =
      fmt::format("{}{} shows the calls", name == "model_timeout" ? "raise timeout_ms under [model]; " : "",
                  own_command("log --failures"));
  // The local judge answers for a request that the firewall blocks, and there is nothing to mend.
  const bool passed = calls - seen.last_call >= k_calls_to_recover || name == "model_blocked";
  return passed ? Diagnosis::warning("failures", message, fix) : Diagnosis::problem("failures", message, fix);
}

void check_failures(const std::string& state_folder, std::vector<Diagnosis>& found) {
  std::map<std::string, Recurrence> failures;
  std::size_t calls = 0;
  read_logged_calls(state_folder, {.since = now() - k_day}, [&](LoggedCall&& call) {
    ++calls;
    for (Failure& failure : call.failures()) {
      Recurrence& seen = failures[failure.name];
      seen = {seen.count + 1, calls, std::move(failure.message)};
    }
  });
  if (failures.empty())
    found.push_back(Diagnosis::fine("failures", fmt::format("none in the last day, in {}", count_of(calls, "call"))));
  for (const auto& [name, seen] : failures) found.push_back(diagnosis_of(name, seen, calls, is_mended(name, found)));
}

}  // namespace

void examine_log(const Wiring& wiring, std::vector<Diagnosis>& found) {
  const std::string& state_folder = wiring.places().state_folder;
  if (state_folder.empty())
    return found.push_back(
        Diagnosis::problem("log", "there is no place for it",
                           fmt::format("set {} or {}", k_platform.home_variable, k_platform.state.variable)));
  if (const std::optional<std::string> obstacle = obstacle_to_logging(state_folder)) {
    found.push_back(
        Diagnosis::problem("log", "it cannot be written, because of " + wiring.shown(*obstacle),
                           fmt::format("make that writable or move it away, or set {}", k_platform.state.variable)));
  } else {
    found.push_back(Diagnosis::fine("log", wiring.shown(log_folder(state_folder))));
  }
  try {
    check_failures(state_folder, found);
  } catch (const Error& error) {
    found.push_back(Diagnosis::problem("log", error.what(), "make that file readable, or move it away"));
  }
}

}  // namespace riskgate
