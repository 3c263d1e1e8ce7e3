#include "claude/hook.h"

#include <fcntl.h>
#include <unistd.h>

#include <chrono>

#include "base/error.h"
#include "claude/hook_input.h"
#include "claude/notices.h"
#include "claude/transcript.h"
#include "gate/consult.h"
#include "gate/record.h"
#include "store/log.h"

namespace riskgate {
namespace {

// With the model's 3 s, these stay inside the 10 s that Claude Code is told to allow.
constexpr std::chrono::milliseconds k_input_time(3000);
constexpr std::chrono::milliseconds k_git_time(3000);

void detach_from_agent() {
  setsid();
  const int nothing = open("/dev/null", O_RDWR);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (dup2(nothing, stream) < 0) close(stream);
  }
}

std::string summary_of(const Decision& decision, const std::optional<Ask>& ask, Mode mode) {
  const std::string_view who = name_of(decision.answered_by);
  if (!ask) return fmt::format("riskgate: no objection (answered by: {})", who);
  return mode == Mode::shadow ? "Shadow mode: this would have been an ask.\n" + ask->reason : ask->reason;
}

class HookRun {
 public:
  HookRun(const Config& config, const Places& places) : config_(config), places_(places) {}

  const HookResult& run(int input) {
    try {
      if (std::optional<Payload> payload = receive(input)) judge(std::move(*payload));
    } catch (const std::exception& error) {
      stand_down({"internal", fmt::format("the call was not checked: {}", error.what()), true});
    }
    return result_;
  }

 private:
  std::optional<Payload> receive(int input) {
    try {
      result_.summary = "riskgate: no objection (this event, agent or tool is not judged)";
      return receive_payload(input, Deadline(k_input_time), places_.home);
    } catch (const Error& error) {
      stand_down({"bad_payload", fmt::format("standard input is no PreToolUse payload: {}", error.what())});
      return std::nullopt;
    }
  }

  void judge(Payload payload) {
    occasion_.session_id = std::move(payload.session_id);
    occasion_.tool_use_id = std::move(payload.tool_use_id);
    occasion_.agent_id = std::move(payload.agent_id);
    occasion_.transcript_path = std::move(payload.transcript_path);
    const Gate& gate = gate_.emplace(config_, places_);
    Decision& decision = decision_.emplace(decide_on_disk(gate, std::move(payload.call), occasion_.transcript_path));
    const bool shadow = config_.mode == Mode::shadow;
    if (decision.needs_model() && shadow && !gate.model().failure) {
      leave_to_child(gate, decision);
    } else {
      if (decision.needs_model()) consult_model(gate, decision);
      conclude(gate, decision, payload.never_prompts);
    }
    if (shadow && config_.judge != Judge::local) notices_.take_over(places_.state_folder);
    result_.reply.notice = notices_.unseen(places_.state_folder, occasion_.session_id);
  }

  void conclude(const Gate& gate, const Decision& decision, bool never_prompts) {
    const std::optional<Ask> ask = decision.would_ask() ? std::optional(explain_ask(decision)) : std::nullopt;
    if (ask && config_.mode == Mode::controlled) {
      result_.reply.hold(ask->reason, never_prompts || config_.on_ask == OnAsk::deny);
      occasion_.output = result_.reply.permission;
    }
    result_.summary = summary_of(decision, ask, config_.mode);
    notices_.add(failures_of(gate, decision), decision.warnings);
    // Reads are most of an agent's calls, and quiet ones would crowd out the rest.
    if (decision.call.action.kind == Action::Kind::read && !ask && decision.failures.empty()) return;
    log(log_record(gate, decision, ask, timed()));
  }

  void leave_to_child(const Gate& gate, Decision& decision) {
    waited_ms_ = elapsed_ms();
    const pid_t child = fork();
    if (child == 0) finish_as_child(gate, decision);
    if (child < 0) {
      finish_with_failure(gate, decision, {ModelFailure::Kind::unreachable, "no process could be started to ask it"});
      return conclude(gate, decision, false);
    }
    notices_.add(failures_of(gate, decision), decision.warnings);
    result_.summary = "Shadow mode: the model is being asked, and riskgate log will have its answer.";
  }

  [[noreturn]] void finish_as_child(const Gate& gate, Decision& decision) {
    detach_from_agent();
    // The request has its own deadline. This ends a child that is stuck anywhere else.
    alarm(static_cast<unsigned>(gate.model().endpoint.timeout_ms / 1000 + 5));
    try {
      consult_model(gate, decision);
      conclude(gate, decision, false);
    } catch (const std::exception& error) {
      stand_down({"internal", error.what()});
    }
    notices_.hand_over(places_.state_folder);
    _exit(0);
  }

  void stand_down(Failure failure) {
    result_.summary = "riskgate: " + failure.message;
    std::vector<Failure> failures{std::move(failure)};
    failures.insert(failures.end(), config_.failures.begin(), config_.failures.end());
    notices_.add(failures, {});
    log(failure_record(config_, failures, timed()));
    result_.reply.notice = notices_.unseen(places_.state_folder, occasion_.session_id);
  }

  void log(const Json& record) {
    try {
      append_to_log(places_.state_folder, record);
    } catch (const Error& error) {
      notices_.add({{"log_unwritable", error.what(), true}}, {});
    }
  }

  double elapsed_ms() const {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_).count();
  }

  const Occasion& timed() {
    occasion_.elapsed_ms = elapsed_ms();
    occasion_.waited_ms = waited_ms_.value_or(occasion_.elapsed_ms);
    return occasion_;
  }

  const Config& config_;
  const Places& places_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<double> waited_ms_;
  Occasion occasion_{.time = now()};
  std::optional<Gate> gate_;
  std::optional<Decision> decision_;
  Notices notices_;
  HookResult result_;
};

}  // namespace

Decision decide_on_disk(const Gate& gate, Call call, const std::string& transcript_path) {
  const DiskWorkspace workspace(call.action.project, Deadline(k_git_time),
                                [&transcript_path] { return conversation_start(transcript_path); });
  return gate.decide(std::move(call), workspace);
}

void run_hook(const Config& config, const Places& places, int input, void (*deliver)(const HookResult&)) {
  deliver(config.mode == Mode::off ? HookResult{.summary = "riskgate: the mode is off"}
                                   : HookRun(config, places).run(input));
}

void log_crash(const Config& config, const Places& places) {
  const Failure crash{"internal", "the call was not checked: the hook crashed", true};
  append_to_log(places.state_folder, failure_record(config, {crash}, {.time = now()}));
}

}  // namespace riskgate
