#include <fmt/core.h>

#include <algorithm>

#include "agents/environment.h"
#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "cli/doctor/doctor.h"

namespace riskgate {
namespace {

// One of the gate's own rules asks about this, whatever the spec, judge and trust entries, and with no network.
constexpr std::string_view k_sample = "riskgate uninstall";
constexpr std::chrono::seconds k_sample_patience{30};

std::optional<ProcessResult> run_sample(const Wiring& wiring, const Registration& registration,
                                        const std::string& program) {
  ProcessRequest request{wiring.words_of(registration), current_environment()};
  request.arguments.front() = program;
  request.arguments.insert(request.arguments.end(), {"--mode", "controlled"});
  const std::string_view places[] = {k_platform.state.variable, k_platform.temp_variable};
  std::erase_if(request.environment, [&](std::string_view variable) {
    return is_one_of(take_until(variable, '='), {places[0], places[1], default_agent().plugin_data_variable});
  });
  // Nothing can be made there, so the sample is in no report and leaves nothing, even if we are killed.
  for (const std::string_view name : places)
    request.environment.push_back(fmt::format("{}={}", name, k_platform.no_folder));
  request.input = wiring.agent().payload_for(k_sample, wiring.project()).dump();
  return run_process(request, Deadline(k_sample_patience));
}

// Nothing when the hook asked.
std::optional<std::string> fault_in(const Agent& agent, const std::optional<ProcessResult>& result) {
  if (!result) return "the registered command did not start, or did not finish";
  if (result->exit_code != 0) return fmt::format("the registered command exited with {}", result->exit_code);
  const HookReply reply = agent.read_reply(result->output);
  if (is_one_of(reply.permission, {"ask", "deny"})) return std::nullopt;
  if (!reply.notice.empty()) return "the registered command said: " + reply.notice;
  return "the registered command did not ask about a risky sample";
}

bool is_users_own(const std::string& program) {
  const std::vector<std::string> on_path = find_on_path("riskgate");
  const bool is_on_path = std::find(on_path.begin(), on_path.end(), program) != on_path.end();
  return real_path(program) == own_executable() || (is_on_path && !lies_in_project(program));
}

}  // namespace

void examine_by_sample(const Wiring& wiring, const Hookup& hookup, std::vector<Diagnosis>& found) {
  const std::optional<std::string> program = executable_of(wiring, hookup.registration);
  if (!program) return;
  if (hookup.from_project() && !is_users_own(*program)) {
    found.push_back(Diagnosis::problem(
        "sample", fmt::format("{} was not run, since the project chose that program", wiring.shown(*program)),
        wiring.command_to_reinstall(hookup)));
  } else if (const std::optional<std::string> fault =
                 fault_in(wiring.agent(), run_sample(wiring, hookup.registration, *program))) {
    found.push_back(Diagnosis::problem(
        "sample", *fault, hookup.by_plugin ? "put riskgate on PATH" : wiring.command_to_reinstall(hookup)));
  } else {
    found.push_back(Diagnosis::fine("sample", "the registered command ran, and asked about a risky sample"));
  }
}

}  // namespace riskgate
