#include "hook/live_decision.h"

#include <algorithm>
#include <memory>

#include "base/error.h"
#include "base/stall.h"
#include "base/text.h"
#include "gate/redactor.h"
#include "store/memory_file.h"
#include "undo/saving.h"

namespace riskgate {
namespace {

// With the model's 3 s and the 2 s of saving, this stays inside the 10 s that the agent is told to allow.
constexpr std::chrono::milliseconds k_git_time(3000);

// Nothing of the transcript is read twice.
class Transcript {
 public:
  Transcript(const Agent& agent, const Payload& payload) : reader_(agent.conversations), payload_(payload) {}

  Fate fate(const CallMark& call) const {
    return fate_of(
        reader_.outcome_after(reader_.transcript_of(payload_.transcript_path, call.subagent), call.offset, call.id));
  }

  // A message that is sent while the agent works keeps the turn's id. A subagent's place is in its own transcript.
  bool is_of_this_turn(const CallMark& call) const {
    if (call.turn != payload_.turn) return false;
    return call.subagent.empty() ? !reader_.may_have_spoken(payload_.transcript_path, call.offset) : !call.turn.empty();
  }

  std::optional<Timestamp> start() {
    if (!std::exchange(has_read_start_, true))
      start_ = payload_.began ? payload_.began : reader_.start(payload_.transcript_path);
    return start_;
  }

  bool has_named(std::string_view name) {
    if (!std::exchange(has_read_calls_, true))
      calls_ = reader_.other_calls(payload_.transcript_path, payload_.tool_use_id);
    const auto may_be_escaped = [](char c) { return !is_word_char(c) && !contains(" .-+", c); };
    return !calls_ || contains(*calls_, name) || std::any_of(name.begin(), name.end(), may_be_escaped);
  }

 private:
  const Conversations& reader_;
  const Payload& payload_;
  bool has_read_start_ = false;
  bool has_read_calls_ = false;
  std::optional<Timestamp> start_;
  std::optional<std::string> calls_;
};

// The disk has changed since, so they are analysed without it.
std::vector<Trace> traces_before(const Agent& agent, const Gate& gate, const Payload& payload, const Action& current,
                                 Timestamp end) {
  std::vector<Trace> traces;
  agent.conversations.calls_before(payload.transcript_path, end, [&](TranscriptCall call) {
    if (call.tool_use_id == payload.tool_use_id || fate_of(call.outcome) == Fate::refused) return;
    try {
      std::optional<Action> action =
          agent.action_of(call.tool, std::move(call.input), call.cwd.empty() ? current.cwd : call.cwd);
      if (!action || action->kind == Action::Kind::read) return;
      action->project = current.project;
      action->home = current.home;
      const std::vector<Trace> found = gate.traces_of(*action);
      traces.insert(traces.end(), found.begin(), found.end());
    } catch (const Error&) {
      // The agent refused a malformed call too.
    }
  });
  return traces;
}

SaveRequest request_to_save(const Gate& gate, const Decision& decision) {
  constexpr std::size_t k_longest_call = 240;
  const Action& action = decision.call.action;
  const Analysis& analysis = decision.analysis;
  const bool only_overwrites =
      std::all_of(analysis.endangered.begin(), analysis.endangered.end(), [&](const Endangered& one) {
        const Effect& effect = analysis.effects[one.effect];
        return effect.verb == Verb::writes || effect.facts.has(Fact::adds);
      });
  const auto is_precaution = [](const Endangered& one) { return one.is_precaution; };
  SaveRequest request{
      .endangered = analysis.endangered,
      .pool = only_overwrites && !decision.would_ask() ? RecordName::Pool::overwrites : RecordName::Pool::deletes,
      .with_secrets = gate.config().undo.secrets,
      .is_precaution =
          !decision.would_ask() && std::all_of(analysis.endangered.begin(), analysis.endangered.end(), is_precaution),
      .project = real_path(action.project).value_or(action.project),
      .home = gate.places().home};
  for (const Effect& effect : analysis.effects) {
    const bool deletes = effect.verb == Verb::deletes || effect.rule == "git.rm.remove";
    if (deletes && !effect.path.empty()) request.deleted.push_back(effect.path);
  }
  const bool is_command = action.kind == Action::Kind::command;
  request.call = Redactor(decision).excerpt(
      is_command ? action.command : action.tool + " " + shown_path(action.first_path(), request.project, request.home),
      k_longest_call);
  return request;
}

}  // namespace

Decision decide_on_disk(const Agent& agent, const Gate& gate, Payload& payload) {
  Transcript transcript(agent, payload);
  const Action folders{
      .cwd = payload.call.action.cwd, .project = payload.call.action.project, .home = payload.call.action.home};
  const Conversation conversation(
      {.memory = [&] { return read_memory(memory_file(gate.places().state_folder, payload.session_id)); },
       .fate_of = [&](const CallMark& call) { return transcript.fate(call); },
       .start = [&] { return transcript.start(); },
       .has_named = [&](std::string_view name) { return transcript.has_named(name); },
       .is_of_this_turn = [&](const CallMark& call) { return transcript.is_of_this_turn(call); },
       .traces_before = [&](Timestamp end) { return traces_before(agent, gate, payload, folders, end); },
       .running_approves = gate.config().mode == Mode::shadow});
  const KnownShares shares({folders.cwd, folders.project, folders.home, gate.places().config_folder,
                            gate.places().state_folder, Path(payload.transcript_path).spelled_here()});
  DiskWorkspace workspace(payload.call.action.project, Deadline(k_git_time));
  if (!payload.session_id.empty()) workspace.join(conversation);
  Decision decision = gate.decide(std::move(payload.call), workspace);
  std::vector<Trace>& traces = decision.analysis.traces;
  traces.insert(traces.begin(), conversation.recovered().begin(), conversation.recovered().end());
  return decision;
}

void save_first(const Gate& gate, Decision& decision) {
  if (decision.analysis.endangered.empty() || !gate.config().undo.enabled) return;
  if (decision.would_deny() && gate.config().mode == Mode::controlled) return;
  // A thread that a stalled disk keeps must own all that it touches.
  struct Job {
    UndoStore store;
    SaveRequest request;
    Saving saving;
    std::string failure;
  };
  const auto job =
      std::make_shared<Job>(Job{{gate.places().state_folder, gate.config().undo}, request_to_save(gate, decision)});
  const auto work = [job] { job->saving = save(job->store, job->request, job->failure); };
  const bool risks_nothing = !decision.would_ask() && !disk_is_stalled() && is_at_hand(job->store.ledger_path());
  if (risks_nothing) work();
  if (risks_nothing || ends_without_stalling(work, k_saving_time / 2 + std::chrono::milliseconds(300))) {
    if (!job->failure.empty())
      decision.failures.push_back({"undo_failed", "nothing could be saved: " + job->failure, true});
    return gate.add_saving(decision, std::move(job->saving));
  }
  Saving nothing{.missed = {"anything"}, .why_missed = "the disk of the state folder does not answer"};
  for (const Endangered& original : decision.analysis.endangered) nothing.effects_missed.insert(original.effect);
  decision.failures.push_back({"undo_failed", nothing.why_missed});
  gate.add_saving(decision, std::move(nothing));
}

std::string memory_of_call(const Agent& agent, const Payload& payload, const Decision& decision, Timestamp time,
                           bool is_held) {
  std::vector<Trace> traces = decision.analysis.traces;
  // A file's name may hold a token too.
  std::erase_if(traces, [](const Trace& trace) {
    const bool is_path =
        trace.kind == Trace::Kind::seen || trace.kind == Trace::Kind::made || trace.kind == Trace::Kind::replaced;
    return is_path && redacted_id(trace.subject) != trace.subject;
  });
  // Only these traces are ever looked up in the transcript.
  const bool needs_fate =
      std::any_of(traces.begin(), traces.end(), [](const Trace& trace) { return trace.kind != Trace::Kind::seen; });
  if (!needs_fate) return memory_lines({time}, traces);
  const std::size_t offset =
      status_of(agent.conversations.transcript_of(payload.transcript_path, payload.agent_id)).size;
  return memory_lines({time, redacted_id(payload.tool_use_id), redacted_id(payload.agent_id), redacted_id(payload.turn),
                       offset, is_held},
                      traces);
}

}  // namespace riskgate
