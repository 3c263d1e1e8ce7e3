#include "hook/hook.h"

#include <chrono>
#include <new>

#include "agents/payload.h"
#include "base/error.h"
#include "base/os/file.h"
#include "base/os/process.h"
#include "base/text.h"
#include "gate/consult.h"
#include "gate/own_command.h"
#include "gate/record.h"
#include "hook/filing.h"
#include "hook/input.h"
#include "hook/live_decision.h"
#include "store/log.h"
#include "store/once.h"

namespace riskgate {
namespace {

constexpr std::chrono::milliseconds k_input_time(3000);
// A helper that judges keeps its deadlines itself.
constexpr std::chrono::minutes k_judging_helper_time(10);

constexpr std::size_t k_small_payload = 32U << 10;
// Hands a helper what has been read of a large payload. Unlike an argument, other users cannot see it.
constexpr std::string_view k_start_variable = "RISKGATE_PAYLOAD_START=";

constexpr std::string_view k_unchecked_by_fault =
    "riskgate: an internal error kept this call from being checked against the never list.";

// What is known of this process, and all that a crash can rely on, since the heap may be broken.
struct HookProcess {
  const Agent* agent = nullptr;
  bool is_helper = false;
  const Config* config = nullptr;
  const Places* places = nullptr;
  const std::string* reply_to_crash = nullptr;
  bool denies_unchecked = false;
} g_hook;

// The summary is the decision in words, for someone who tries the hook in a terminal. From a helper, it also shows the
// hook that the helper was not killed.
void send_reply(std::string_view reply, std::string_view summary) {
  File::standard_output().write(reply);
  const File errors = File::standard_error();
  if ((g_hook.is_helper || errors.is_terminal()) && errors.write(summary)) errors.write("\n");
}

void reply_to_crash_with(const HookReply& reply) {
  static std::string text;
  text = g_hook.agent->write_reply(reply);
  g_hook.reply_to_crash = &text;
}

// What was not checked may be on the list.
void note_never_list() {
  if (g_hook.config->mode != Mode::controlled) return;
  g_hook.denies_unchecked = true;
  reply_to_crash_with({"deny", std::string(k_unchecked_by_fault)});
}

void tell_of_crash() try {
  send_reply(*g_hook.reply_to_crash, "riskgate: an internal error");
  if (g_hook.config == nullptr) return;
  const Failure crash{"internal", "the hook crashed", true};
  append_to_log(g_hook.places->state_folder,
                failure_record(*g_hook.config, {crash}, {.time = now(), .agent = g_hook.agent->id}));
} catch (...) {
  // The user has been told.
}

std::string start_from_hook() {
  for (std::string_view variable : current_environment()) {
    if (consume_prefix(variable, k_start_variable)) return std::string(variable);
  }
  return "";
}

class HookRun {
 public:
  HookRun(const Config& config, const Places& places, const std::vector<std::string>& flags)
      : config_(config), places_(places), flags_(flags) {}

  [[noreturn]] void run() {
    try {
      std::optional<Payload> payload = receive();
      // A thread that waits for a lost share can keep its whole process from ending.
      if (payload && !state_is_at_hand_ && !g_hook.is_helper && !is_large_) leave_to_helper();
      if (payload) judge(std::move(*payload));
    } catch (const std::bad_alloc&) {
      judge_without_memory();
    } catch (const std::exception& error) {
      stand_down({"internal", fmt::format("the call was not checked: {}", error.what()), true});
      if (!has_verdict_ && g_hook.denies_unchecked) forbid(std::string(k_unchecked_by_fault));
    }
    answer();
    if (g_hook.is_helper) release_standard_streams();
    if (consults_later_) consult_alone();
    exit_at_once();
  }

 private:
  std::optional<Payload> receive() try {
    const Deadline deadline(k_input_time);
    if (g_hook.is_helper) start_ = start_from_hook();
    std::optional<Json> document = receive_json(start_, k_small_payload, deadline);
    if (document) return payload_of(agent_, std::move(*document), places_.home);
    if (start_.size() <= k_small_payload) return parse_payload(agent_, start_, places_.home);

    is_large_ = true;
    if (!g_hook.is_helper && !contains(start_, '\0')) leave_to_helper();
    std::string whole = start_;
    document = receive_json(whole, k_payload_limit, deadline);
    return document ? payload_of(agent_, std::move(*document), places_.home)
                    : parse_payload(agent_, whole, places_.home);
  } catch (const Error& error) {
    answer_bad_payload(error.what());
    return std::nullopt;
  }

  // It holds no call, unless its start names a tool that a never list may forbid.
  void answer_bad_payload(std::string_view fault) {
    Failure failure{
        "bad_payload",
        fmt::format("a call was not checked, since standard input is no {} payload: {}", agent_.event, fault), true};
    std::optional<Payload> start = payload_past_limit(agent_, start_, "it is cut off or malformed", places_.home);
    if (start && !start->call.action.tool.empty() &&
        Gate(config_, places_).decide(start->call, Workspace()).would_deny())
      return judge(std::move(*start), {std::move(failure)});
    if (start) filing_.conversation = occasion_.session_id = start->session_id;
    // Where nothing names the conversation, the hour stands for it.
    if (filing_.conversation.empty())
      filing_.conversation =
          environment_variable(agent_.conversation_variable).value_or(fmt::format("{}", now() / (k_day / 24)));
    stand_down(std::move(failure));
  }

  // Passes on the helper's reply, and exits. It returns only when no helper can be started.
  void leave_to_helper() const {
    // A variable of Windows holds only whole characters, and too few of them.
    const bool hands_over_start = is_large_ && !k_on_windows;
    ProcessRequest request{.arguments = {own_executable(), std::string(k_judging_helper)},
                           .environment = starting_environment(),
                           .input = hands_over_start ? "" : start_,
                           .reads_our_input = is_large_,
                           .may_outlive_us = true};
    request.arguments.insert(request.arguments.end(), flags_.begin(), flags_.end());
    // In front, so that it beats one that a project has set.
    request.environment.insert(request.environment.begin(),
                               std::string(k_start_variable) + (hands_over_start ? start_ : ""));
    const std::optional<ProcessResult> helper = run_process(request, Deadline(k_judging_helper_time));
    if (!helper) return;
    // Killing is how the system takes memory back.
    if (trim(helper->errors).empty()) throw std::bad_alloc();
    send_reply(helper->output, trim(helper->errors));
    exit_at_once();
  }

  void judge(Payload payload, const std::vector<Failure>& failures = {}) {
    caller_ = payload.agent;
    occasion_.agent = caller_->id;
    occasion_.session_id = filing_.conversation = payload.session_id;
    occasion_.tool_use_id = payload.tool_use_id;
    occasion_.agent_id = payload.agent_id;
    occasion_.transcript_path = payload.transcript_path;
    never_prompts_ = payload.never_prompts;
    is_unattended_ = payload.is_unattended;
    filing_.takes_over_notices = config_.mode == Mode::shadow && config_.judge != Judge::local;

    const Gate& gate = gate_.emplace(config_, places_);
    if (gate.has_never_list_over(payload.call.action)) note_never_list();
    Decision& decision = decision_.emplace(decide_on_disk(*caller_, gate, payload));
    decision.failures.insert(decision.failures.begin(), failures.begin(), failures.end());
    const auto consults_later = [&] {
      return decision.needs_model() && config_.mode == Mode::shadow && !gate.model().failure;
    };
    if (consults_later() && !g_hook.is_helper && !is_large_) leave_to_helper();
    save_first(gate, decision);
    if (consults_later()) {
      put_off_consulting(gate, decision);
    } else {
      if (decision.needs_model()) consult_model(gate, decision);
      conclude(gate, decision);
    }
    // What the agent's own prompt gets for an answer is no answer to an ask that was not made.
    if (occasion_.passed_once)
      std::erase_if(decision.analysis.traces, [](const Trace& trace) { return trace.kind == Trace::Kind::asked; });
    if (decision.analysis.traces.empty() && only_reads(decision.analysis)) return;
    filing_.memory = memory_of_call(*caller_, payload, decision, occasion_.time, !reply_.permission.empty());
    filing_.only_starts_memory = decision.analysis.traces.empty();
    filing_.undo = config_.undo;
  }

  void put_off_consulting(const Gate& gate, Decision& decision) {
    if (g_hook.is_helper) {
      consults_later_ = true;
      filing_.add_notices(failures_of(gate, decision), decision.warnings);
      summary_ = "Shadow mode: the model is being asked, and riskgate log will have its answer.";
      return;
    }
    finish_with_failure(gate, decision, {ModelFailure::Kind::unreachable, "no process could be started to ask it"});
    conclude(gate, decision);
  }

  void conclude(const Gate& gate, Decision& decision) {
    // The ask must not promise what will not be remembered.
    if (!decision.recall.covers.empty() && (!caller_->proves_yes || denies())) decision.recall.covers.clear();
    const std::optional<Ask> ask = decision.would_ask() ? std::optional(explain_ask(decision)) : std::nullopt;
    if (!ask) {
      summary_ = fmt::format("riskgate: no objection (answered by: {})", name_of(decision.answered_by));
      if (const auto notice = config_.mode == Mode::controlled ? explain_notice(decision) : std::nullopt) tell(*notice);
    } else if (config_.mode == Mode::shadow) {
      summary_ = "Shadow mode: this would have been an ask.\n" + ask->reason;
    } else if (decision.would_deny()) {
      forbid(ask->reason);
    } else {
      hold(ask->reason, ask->id);
      occasion_.fingerprint = fingerprint_of_call(decision, *ask);
      const std::string id = caller_->tells_call_id ? occasion_.tool_use_id : "";
      if (use_single_yes(places_.state_folder, {occasion_.fingerprint, occasion_.session_id, id})) pass_once();
    }
    has_verdict_ = true;
    filing_.add_notices(failures_of(gate, decision), decision.warnings);
    if (ask) note_outdated_matcher(decision.call.action.project);
    // Reads are most of an agent's calls, and quiet ones would crowd out the rest.
    filing_.is_unlogged_read = decision.call.action.kind == Action::Kind::read && !ask && decision.failures.empty();
    if (!filing_.is_unlogged_read) filing_.record = log_record(gate, decision, ask, timed());
  }

  // Only a call that would ask pays for reading the agent's settings.
  void note_outdated_matcher(const std::string& project) {
    if (caller_->outdated_scope == nullptr) return;
    const std::optional<SettingsScope> scope = caller_->outdated_scope(project);
    if (!scope) return;
    const std::string_view flag = *scope == SettingsScope::project ? " --project" : "";
    filing_.notices.push_back({"old_matcher", fmt::format("an earlier version registered the hook, so it misses some "
                                                          "tools. Run {}{} again, with the same flags.",
                                                          own_command("install"), flag)});
  }

  void tell(const Notice& notice) {
    occasion_.output = "notice";
    reply_.notice = summary_ = notice.to_person;
    reply_.context = notice.to_agent;
  }

  bool denies() const { return config_.on_ask == OnAsk::deny || never_prompts_ || !caller_->can_ask(); }

  // Where nobody may be asked, the agent reads the reason as a refusal, and is told what to do.
  void hold(const std::string& reason, const std::string& ask_id = "") {
    reply_.permission = occasion_.output = denies() ? "deny" : "ask";
    reply_.reason = summary_ = reason;
    if (reply_.permission == "deny" || is_unattended_) {
      if (!ask_id.empty())
        reply_.reason +=
            fmt::format("\nTo let this call through once: ! {} {} --for once", own_command("trust"), ask_id);
      reply_.reason +=
          "\nTo the agent: this needs a person's approval. Report back to the user, and do not try another way.";
    }
    reply_to_crash_with({reply_.permission, reply_.reason, "riskgate: an internal error kept this call from the log."});
  }

  void pass_once() {
    reply_ = {};
    reply_to_crash_with({.notice = "riskgate: an internal error kept this call from the log."});
    occasion_.output.clear();
    occasion_.passed_once = true;
    summary_ = "riskgate: no objection (you have let this call through once)";
  }

  void forbid(const std::string& reason) {
    reply_.permission = occasion_.output = "deny";
    summary_ = reason;
    reply_.reason =
        reason + "\nTo the agent: a policy forbids this. Report back to the user, and do not try another way.";
    reply_to_crash_with({reply_.permission, reply_.reason, "riskgate: an internal error kept this call from the log."});
  }

  // A verdict that had been reached stands. Otherwise the start of the payload is judged, as a call past a limit.
  void judge_without_memory() try {
    decision_.reset();
    if (has_verdict_) return stand_down(out_of_memory());
    std::optional<Payload> payload = payload_past_limit(agent_, start_, std::string(k_too_little_memory), places_.home);
    if (payload) judge(std::move(*payload), {out_of_memory()});
  } catch (const std::bad_alloc&) {
    reply_.notice = summary_ = "riskgate: there is not enough memory to check this call.";
    if (has_verdict_ || config_.mode != Mode::controlled) return;
    g_hook.denies_unchecked ? forbid(reply_.notice) : hold(reply_.notice);
  }

  void stand_down(Failure failure) {
    summary_ = "riskgate: " + failure.message;
    std::vector<Failure> failures{std::move(failure)};
    failures.insert(failures.end(), config_.failures.begin(), config_.failures.end());
    filing_.add_notices(failures);
    filing_.record = failure_record(config_, failures, timed());
  }

  // The log comes first, because the reply says when it cannot be written.
  void answer() {
    // A hook that has died has no use for its helper.
    if (g_hook.is_helper && !File::standard_error().write("\n")) exit_at_once();
    std::string notices =
        file_away(std::exchange(filing_, {places_.state_folder}), !reply_.permission.empty(), state_is_at_hand_);
    if (!notices.empty()) reply_.notice = occasion_.output == "notice" ? notices + '\n' + reply_.notice : notices;
    send_reply(agent_.write_reply(reply_), summary_);
  }

  void consult_alone() {
    waited_ms_ = timed().elapsed_ms;
    // The request has its own deadline. This ends a helper that is stuck anywhere else.
    limit_lifetime(std::chrono::seconds(gate_->model().endpoint.timeout_ms / 1000 + 5));
    try {
      consult_model(*gate_, *decision_);
      conclude(*gate_, *decision_);
    } catch (const std::bad_alloc&) {
      stand_down(out_of_memory());
    } catch (const std::exception& error) {
      stand_down({"internal", error.what()});
    }
    file_untold(std::move(filing_));
  }

  const Occasion& timed() {
    occasion_.elapsed_ms = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began_).count();
    occasion_.waited_ms = waited_ms_.value_or(occasion_.elapsed_ms);
    return occasion_;
  }

  const Agent& agent_ = *g_hook.agent;  // The one whose hook this is, and in whose format it replies.
  const Agent* caller_ = &agent_;       // The one that makes the call.
  const Config& config_;
  const Places& places_;
  const std::vector<std::string>& flags_;
  const std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::optional<double> waited_ms_;
  Occasion occasion_{.time = now(), .agent = agent_.id};

  const bool state_is_at_hand_ = is_at_hand(current_log_file(places_.state_folder));
  std::string start_;  // Of the payload. All of it, unless it is large.
  bool is_large_ = false;
  bool never_prompts_ = false;
  bool is_unattended_ = false;

  std::optional<Gate> gate_;
  std::optional<Decision> decision_;
  bool has_verdict_ = false;
  bool consults_later_ = false;
  Filing filing_{places_.state_folder};
  HookReply reply_;
  std::string summary_ = "riskgate: no objection (this event, agent or tool is not judged)";
};

}  // namespace

void prepare_hook(const Agent& agent, bool is_helper) {
  g_hook = {&agent, is_helper};
  reply_to_crash_with({.notice = "riskgate: an internal error left this call unchecked."});
  survive_signals(tell_of_crash);
}

void run_hook(const Config& config, const Places& places, const std::vector<std::string>& flags) {
  g_hook.config = &config;
  g_hook.places = &places;
  if (!config.never.empty()) note_never_list();
  if (config.mode != Mode::off) HookRun(config, places, flags).run();
  send_reply("", "riskgate: the mode is off");
  exit_at_once();
}

}  // namespace riskgate
