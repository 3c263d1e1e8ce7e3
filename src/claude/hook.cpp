#include "claude/hook.h"

#include <fcntl.h>
#include <unistd.h>

#include <chrono>
#include <new>

#include "base/error.h"
#include "base/stall.h"
#include "base/text.h"
#include "base/worker.h"
#include "claude/hook_input.h"
#include "claude/notices.h"
#include "claude/transcript.h"
#include "gate/consult.h"
#include "gate/record.h"
#include "store/log.h"
#include "store/notices.h"

namespace riskgate {
namespace {

// With the model's 3 s, these stay inside the 10 s that Claude Code is told to allow.
constexpr std::chrono::milliseconds k_input_time(3000);
constexpr std::chrono::milliseconds k_git_time(3000);
constexpr std::chrono::milliseconds k_state_time(1500);
// After the answer store has already been waited for in vain.
constexpr std::chrono::milliseconds k_stalled_state_time(500);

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

// A result as a worker reports it. Only the summary can hold a NUL.
std::string packed(const HookResult& result) {
  const HookReply& reply = result.reply;
  return reply.permission + '\0' + reply.reason + '\0' + reply.notice + '\0' + result.summary;
}

HookResult unpacked(std::string_view report) {
  HookResult result;
  for (std::string* part : {&result.reply.permission, &result.reply.reason, &result.reply.notice}) {
    *part = take_until(report, '\0');
  }
  result.summary = report;
  return result;
}

// What the worker does. It reports the verdict before it touches the state folder, and again with its notices.
class HookRun {
 public:
  HookRun(const Config& config, const Places& places) : config_(config), places_(places) {}

  void run(int input, const std::string& start, const Deadline& deadline, Reporter& reporter) {
    reporter_ = &reporter;
    try {
      if (std::optional<Payload> payload = receive(input, start, deadline)) judge(std::move(*payload));
    } catch (const std::bad_alloc&) {
      throw;
    } catch (const std::exception& error) {
      stand_down({"internal", fmt::format("the call was not checked: {}", error.what()), true});
    }
    finish();
  }

  // In the place of a run that memory did not suffice for. A verdict that it had reached stands.
  void run_starved(const std::string& start, std::string_view earlier_report, Reporter& reporter) {
    reporter_ = &reporter;
    std::optional<Payload> payload = payload_past_limit(start, std::string(k_too_little_memory), places_.home);
    if (payload && earlier_report.empty()) {
      judge(std::move(*payload), {out_of_memory()});
    } else if (payload) {
      take_occasion(*payload);
      result_ = unpacked(earlier_report);
      occasion_.output = result_.reply.permission;
      stand_down(out_of_memory());
    }
    finish();
  }

 private:
  std::optional<Payload> receive(int input, const std::string& start, const Deadline& deadline) {
    try {
      result_.summary = "riskgate: no objection (this event, agent or tool is not judged)";
      return receive_payload(input, start, deadline, places_.home);
    } catch (const Error& error) {
      stand_down({"bad_payload", fmt::format("standard input is no PreToolUse payload: {}", error.what())});
      return std::nullopt;
    }
  }

  void take_occasion(Payload& payload) {
    occasion_.session_id = std::move(payload.session_id);
    occasion_.tool_use_id = std::move(payload.tool_use_id);
    occasion_.agent_id = std::move(payload.agent_id);
    occasion_.transcript_path = std::move(payload.transcript_path);
  }

  void judge(Payload payload, const std::vector<Failure>& failures = {}) {
    take_occasion(payload);
    const Gate& gate = gate_.emplace(config_, places_);
    Decision& decision = decision_.emplace(decide_on_disk(gate, std::move(payload.call), occasion_.transcript_path));
    decision.failures.insert(decision.failures.begin(), failures.begin(), failures.end());
    if (decision.needs_model() && config_.mode == Mode::shadow && !gate.model().failure) {
      leave_to_child(gate, decision);
    } else {
      if (decision.needs_model()) consult_model(gate, decision);
      conclude(gate, decision, payload.never_prompts);
    }
  }

  void conclude(const Gate& gate, const Decision& decision, bool never_prompts) {
    const std::optional<Ask> ask = decision.would_ask() ? std::optional(explain_ask(decision)) : std::nullopt;
    if (ask && config_.mode == Mode::controlled) {
      result_.reply.hold(ask->reason, never_prompts || config_.on_ask == OnAsk::deny);
      occasion_.output = result_.reply.permission;
    }
    result_.summary = summary_of(decision, ask, config_.mode);
    reporter_->report(packed(result_));
    notices_.add(failures_of(gate, decision), decision.warnings);
    // Reads are most of an agent's calls, and quiet ones would crowd out the rest.
    unlogged_read_ = decision.call.action.kind == Action::Kind::read && !ask && decision.failures.empty();
    if (!unlogged_read_) record_ = log_record(gate, decision, ask, timed());
  }

  // All that is left is work on the state folder, which is waited for only so long.
  void finish() {
    reporter_->report(packed(result_), disk_is_stalled() ? k_stalled_state_time : k_state_time);
    log();
    if (unlogged_read_) note_unlogged_read(places_.state_folder, occasion_.session_id);
    if (gate_ && config_.mode == Mode::shadow && config_.judge != Judge::local) {
      notices_.take_over(places_.state_folder);
    }
    if (notices_.empty()) return;
    // This ends an abandoned worker, whose notices would count as seen without being shown.
    reporter_->report(packed(result_));
    result_.reply.notice = notices_.unseen(places_.state_folder, occasion_.session_id);
    reporter_->report(packed(result_));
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
    reporter_->hang_up();
    // The request has its own deadline. This ends a child that is stuck anywhere else.
    alarm(static_cast<unsigned>(gate.model().endpoint.timeout_ms / 1000 + 5));
    try {
      consult_model(gate, decision);
      conclude(gate, decision, false);
    } catch (const std::bad_alloc&) {
      stand_down(out_of_memory());
    } catch (const std::exception& error) {
      stand_down({"internal", error.what()});
    }
    log();
    notices_.hand_over(places_.state_folder);
    _exit(0);
  }

  void stand_down(Failure failure) {
    result_.summary = "riskgate: " + failure.message;
    std::vector<Failure> failures{std::move(failure)};
    failures.insert(failures.end(), config_.failures.begin(), config_.failures.end());
    notices_.add(failures, {});
    record_ = failure_record(config_, failures, timed());
  }

  void log() {
    try {
      if (!record_.is_null()) append_to_log(places_.state_folder, record_);
    } catch (const Error& error) {
      notices_.add({{std::string(k_log_unwritable), error.what(), true}}, {});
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
  Json record_;  // For the log. Null when there is nothing to log.
  bool unlogged_read_ = false;
  HookResult result_;
  Reporter* reporter_ = nullptr;
};

// When not even the start of the payload could be judged.
HookResult result_without_memory(const Config& config) {
  HookResult result{.summary = "riskgate: there is not enough memory to check this call."};
  result.reply.notice = result.summary;
  if (config.mode == Mode::controlled) result.reply.hold(result.summary, config.on_ask == OnAsk::deny);
  return result;
}

HookResult result_of(const WorkerOutcome& outcome, const Config& config) {
  using Ending = WorkerOutcome::Ending;
  const bool has_verdict = !outcome.report.empty();
  if (!has_verdict && outcome.ending == Ending::out_of_memory) return result_without_memory(config);
  HookResult result = unpacked(outcome.report);
  if (outcome.ending == Ending::crashed) {
    result.reply.notice = has_verdict ? "riskgate: an internal error kept this call from the log." : k_crash_notice;
  }
  // Remembering that this was told would take the same disk.
  if (outcome.ending == Ending::abandoned && result.reply.notice.empty()) {
    result.reply.notice = "riskgate: the disk of its state folder does not answer, so this call may not be logged.";
  }
  return result;
}

}  // namespace

Decision decide_on_disk(const Gate& gate, Call call, const std::string& transcript_path) {
  const DiskWorkspace workspace(call.action.project, Deadline(k_git_time),
                                [&transcript_path] { return conversation_start(transcript_path); });
  return gate.decide(std::move(call), workspace);
}

HookResult run_hook(const Config& config, const Places& places, int input) {
  if (config.mode == Mode::off) return {.summary = "riskgate: the mode is off"};
  // It lives here, so that the worker exits without the work of freeing it.
  std::optional<HookRun> run(std::in_place, config, places);
  const Deadline deadline(k_input_time);
  const std::string start = receive_start(input, deadline);
  const WorkerOutcome first = run_worker([&](Reporter& reporter) { run->run(input, start, deadline, reporter); });
  if (first.ending != WorkerOutcome::Ending::out_of_memory) return result_of(first, config);
  run.emplace(config, places);
  const WorkerOutcome second = run_worker([&](Reporter& reporter) { run->run_starved(start, first.report, reporter); });
  return result_of(second.report.empty() ? first : second, config);
}

void log_crash(const Config& config, const Places& places) {
  const Failure crash{"internal", "the call was not checked: the hook crashed", true};
  append_to_log(places.state_folder, failure_record(config, {crash}, {.time = now()}));
}

}  // namespace riskgate
