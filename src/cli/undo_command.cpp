#include <algorithm>

#include "agents/environment.h"
#include "base/error.h"
#include "base/os/file.h"
#include "base/os/inode.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "cli/changes.h"
#include "cli/terminal.h"
#include "cli/undo_list.h"
#include "gate/ask.h"
#include "gate/own_command.h"
#include "undo/git_objects.h"
#include "undo/restoring.h"
#include "undo/saving.h"

namespace riskgate {
namespace {

using StepState = RestoreStep::State;

constexpr Flag k_undo_flags[] = {
    {"list", "", "", "show what is saved, in this project and in others"},
    {"to", "FOLDER", "", "put the files there, and leave the originals' places alone"},
    {"purge", "", "", "remove every saved copy, of all projects"},
    {"yes", "", "", "replace files that differ, or purge, without asking"},
    k_json_flag,
};

bool has_step(const Restoration& restoration, StepState state) {
  return std::any_of(restoration.steps().begin(), restoration.steps().end(),
                     [&](const RestoreStep& step) { return step.state == state; });
}

bool has_work(const Restoration& restoration) {
  return has_step(restoration, StepState::absent) || has_step(restoration, StepState::differs);
}

bool lacks_a_file(const Restoration& restoration) {
  return std::any_of(restoration.steps().begin(), restoration.steps().end(), [](const RestoreStep& step) {
    const bool is_lost = step.state == StepState::not_saved && !step.entry.path.empty() && !inode_of(step.entry.path);
    return is_lost || step.state == StepState::absent;
  });
}

// It names only what is missing, since git would overwrite the files that have just come back.
std::string command_to_restore(const LeftToGit& left) {
  constexpr std::size_t k_most_named = 5;
  const bool names_all = left.files.size() <= k_most_named;
  std::string paths;
  for (const std::string& path : names_all ? left.files : left.pathspecs) paths += ' ' + shell_word(path);
  const std::string start = real_path(".") == left.root ? "" : fmt::format("cd {} && ", shell_word(left.root));
  if (names_all)
    return start + (left.is_deletion_staged ? "git restore --staged --worktree --" : "git restore --") + paths;
  return fmt::format("{}{}git ls-files -dz --{} | xargs -0 git restore --", start,
                     left.is_deletion_staged ? fmt::format("git reset -q --{} && ", paths) : "", paths);
}

struct LatestCall {
  const SavedCall* call = nullptr;
  const SavedCall* precaution = nullptr;  // The latest that was passed over for being one.
};

class Undo {
 public:
  explicit Undo(const Arguments& arguments) : arguments_(arguments) {}

  int run() {
    const int actions = static_cast<int>(arguments_.has("list")) + static_cast<int>(arguments_.has("purge")) +
                        static_cast<int>(arguments_.has("to") || !arguments_.operands().empty());
    if (actions > 1) fail("--list and --purge each go alone, without an ID or --to");
    for (const Failure& failure : config_.failures) print_warning(failure.message);
    if (arguments_.has("purge")) return purge();
    // A broken config may have lost the user's own limits.
    if (config_.failures.empty()) sweep();
    const std::vector<SavedCall> calls = saved_calls(store_);
    if (arguments_.has("list")) {
      print_saved_calls(calls, project_, places_.home, arguments_.has("json"));
      return k_exit_done;
    }
    return arguments_.operands().empty() ? restore_latest(calls) : restore(named_among(calls), calls);
  }

 private:
  // A full disk must not keep anything from being restored elsewhere.
  void sweep() const try { store_.sweep(); } catch (const Error& error) {
    print_warning(error.what());
  }

  int purge() const {
    const std::size_t count = saved_calls(store_).size();
    const std::string question = fmt::format("Remove the copies of {}, from all projects? They cannot be brought back.",
                                             count_of(count, "call"));
    if (count > 0 && !confirm(question, arguments_)) {
      print_line("Nothing was removed.");
      return k_exit_check_failed;
    }
    const std::size_t freed = store_.purge();
    if (count > 0) log_change(places_, "purge", {{"calls", count}});
    if (arguments_.has("json")) {
      print_json(Json::Object{{"purged", count}, {"bytes", freed}});
    } else {
      print_line("Removed the copies of {} ({}).", count_of(count, "call"), size_text(freed));
    }
    return k_exit_done;
  }

  const SavedCall& named_among(const std::vector<SavedCall>& calls) const {
    const std::string id = to_lower(trim(without_lookalikes(arguments_.operands().front())));
    const auto found =
        std::find_if(calls.begin(), calls.end(), [&](const SavedCall& call) { return call.name().id == id; });
    if (found == calls.end())
      fail("nothing is saved under the id \"{}\". It may have expired; see: {}", id, own_command("undo --list"));
    return *found;
  }

  // What differs from a precaution's copy is mostly newer work, so it needs its id. But what is missing after a delete
  // is most likely what that took.
  bool is_idle_precaution(const SavedCall& call) const {
    if (!call.summary["precaution"].is_true()) return false;
    if (call.name().pool != RecordName::Pool::deletes) return true;
    return !call.name().was_restored && !lacks_a_file(Restoration(store_, call));
  }

  // A call that was refused left all as it was, and is passed over. One that was undone is not, so that a second
  // `undo` cannot bring back what was deleted on purpose before it.
  LatestCall latest_of(const std::vector<SavedCall>& calls) const {
    LatestCall latest;
    for (const SavedCall& call : calls) {
      if (!is_of_project(call, project_) || call.name().pool == RecordName::Pool::undone) continue;
      if (is_idle_precaution(call)) {
        if (latest.precaution == nullptr) latest.precaution = &call;
        continue;
      }
      if (call.name().was_restored || arguments_.has("to")) return {&call, latest.precaution};
      const Restoration restoration(store_, call);
      if (has_work(restoration) || has_step(restoration, StepState::blocked) ||
          has_step(restoration, StepState::not_saved))
        return {&call, latest.precaution};
      if (latest.call == nullptr) latest.call = &call;
    }
    return latest;
  }

  int restore_latest(const std::vector<SavedCall>& calls) {
    const auto [call, precaution] = latest_of(calls);
    if (precaution != nullptr && !arguments_.has("json"))
      print_wrapped(
          fmt::format("Passed over, since it was saved only as a precaution:\n{}\n", heading_of(*precaution)));
    if (call != nullptr) return restore(*call, calls);
    if (precaution != nullptr)
      fail("this project has only copies that were saved as a precaution. To bring one back, give its id.");
    const std::string hint = calls.empty() ? "" : " For other projects, see: " + own_command("undo --list");
    fail("nothing is saved for this project.{}",
         config_.undo.enabled ? hint : " Your config has [undo] enabled = false.");
  }

  // Where to go on from a call that has nothing more to give.
  const SavedCall* earlier_than(const SavedCall& call, const std::vector<SavedCall>& calls) const {
    for (const SavedCall& earlier : calls) {
      if (&earlier <= &call || !is_of_project(earlier, project_)) continue;
      if (earlier.name().pool == RecordName::Pool::undone || earlier.name().was_restored) continue;
      if (is_idle_precaution(earlier)) continue;
      if (has_work(Restoration(store_, earlier))) return &earlier;
    }
    return nullptr;
  }

  std::string shown(const RestoreStep& step) const {
    return step.path.empty() ? step.note : shown_path(step.path, project_, places_.home);
  }

  void note(std::string_view list, const std::string& name, const std::string& remark = "") {
    constexpr std::size_t k_most_lines = 20;
    Json* entries = outcome_.find(list);
    Json& entry = entries->push(Json::Object());
    entry.set("name", name);
    if (!remark.empty()) entry.set("note", remark);
    if (arguments_.has("json") || entries->items().size() > k_most_lines + 1) return;
    const std::string line = entries->items().size() > k_most_lines
                                 ? "… and more"
                                 : printable(name + (remark.empty() || name.empty() ? "" : ": ") + remark);
    print_wrapped(line, "  " + pad_right(replace_all(list, "_", " "), 11));
  }

  void carry_out(const Restoration& restoration, const RestoreStep& step, std::string_view list) try {
    const std::string remark = restoration.carry_out(step);
    note(list, step.path.empty() ? remark : shown(step), step.path.empty() ? "" : remark);
  } catch (const Error& error) {
    note("failed", shown(step), error.what());
  }

  void replace_differing(const Restoration& restoration, const SavedCall& call) {
    std::vector<const RestoreStep*> differing;
    SaveRequest request{.pool = RecordName::Pool::undone,
                        .call = "riskgate undo " + call.name().id,
                        .project = project_,
                        .home = places_.home};
    for (const RestoreStep& step : restoration.steps()) {
      if (step.state != StepState::differs) continue;
      request.endangered.push_back({.path = step.path, .is_secret = step.is_secret, .effect = differing.size()});
      differing.push_back(&step);
    }
    if (differing.empty()) return;
    if (!arguments_.has("yes")) {
      for (const RestoreStep* step : differing) note("differs", shown(*step), step->caution);
      const bool can_ask = File::standard_input().is_terminal() && !arguments_.has("json");
      const std::string question = fmt::format("Replace {} with the saved copy? What is there now is saved first.",
                                               differing.size() == 1 ? "it" : "each");
      if (!can_ask || !confirm(question, arguments_)) return;
      outcome_.set("differs", Json::Array());
    }
    std::string failure;
    const Saving saving = save(store_, request, failure);
    if (!saving.id.empty()) outcome_.set("reverse", saving.id);
    for (std::size_t i = 0; i < differing.size(); ++i) {
      if (saving.effects_missed.contains(i)) {
        note("failed", shown(*differing[i]), "what is there now cannot be saved: " + saving.why_missed);
      } else {
        carry_out(restoration, *differing[i], "replaced");
      }
    }
  }

  std::string extraction_folder() const {
    const std::optional<std::string> given = arguments_.value("to");
    if (!given) return "";
    const std::string folder = Path(expand_home(*given, places_.home)).normalised(real_path(".").value_or("/"));
    make_folders(folder, ReadableBy::owner);
    return real_path(folder).value_or(folder);
  }

  std::size_t count(std::string_view list) const { return outcome_[list].items().size(); }
  std::size_t done() const { return count("restored") + count("replaced"); }
  std::size_t left() const { return count("differs") + count("failed") + count("not_saved"); }

  void take_steps(const Restoration& restoration, const SavedCall& call) {
    restoration.prepare_folders();
    for (const RestoreStep& step : restoration.steps()) {
      if (step.state == StepState::absent) carry_out(restoration, step, "restored");
      if (step.state == StepState::blocked) note("failed", step.path.empty() ? "" : shown(step), step.note);
      if (step.state == StepState::not_saved) note("not_saved", step.note, step.why_not_saved);
      if (step.state == StepState::same) ++in_place_;
    }
    if (!call.summary["precaution"].is_true() || !arguments_.operands().empty()) replace_differing(restoration, call);
    try {
      restoration.finish_folders();
    } catch (const Error& error) {
      note("failed", "", error.what());
    }
  }

  void look_for_committed(const Restoration& restoration, const SavedCall& call) try {
    if (arguments_.has("to") || restoration.deleted().empty()) return;
    const LeftToGit held = left_to_git(call.summary["project"].text(), restoration.deleted());
    if (held.files.empty()) return;
    outcome_.set("left_to_git", Json::Object{{"files", held.files.size()}, {"command", command_to_restore(held)}});
  } catch (const Error&) {
    // Without git, or without a commit, there is nothing to advise.
  }

  int restore(const SavedCall& call, const std::vector<SavedCall>& calls) {
    outcome_.set("id", call.name().id);
    for (const std::string_view list : {"restored", "replaced", "differs", "failed", "not_saved"})
      outcome_.set(list, Json::Array());
    if (!arguments_.has("json")) print_line("{}", heading_of(call));
    const Restoration restoration(store_, call, extraction_folder());
    take_steps(restoration, call);
    if (done() > 0) record_restore(call);
    look_for_committed(restoration, call);
    const bool is_dead_end =
        done() == 0 && count("differs") == 0 && arguments_.operands().empty() && !arguments_.has("to");
    const SavedCall* earlier = is_dead_end ? earlier_than(call, calls) : nullptr;
    if (earlier != nullptr) outcome_.set("earlier", earlier->name().id);
    if (arguments_.has("json")) {
      print_json(outcome_);
    } else {
      print_wrapped(conclusion());
      print_next_steps(call, earlier);
    }
    return left() == 0 ? k_exit_done : k_exit_check_failed;
  }

  void record_restore(const SavedCall& call) const try {
    log_change(places_, "undo",
               {{"id", call.name().id},
                {"project", call.summary["project"]},
                {"call", call.summary["call"]},
                {"restored", count("restored")},
                {"replaced", count("replaced")}});
    for (const RecordName& name : arguments_.has("to") ? std::vector<RecordName>() : call.records)
      store_.mark_restored(name);
  } catch (const Error& error) {
    print_warning(error.what());
  }

  std::string conclusion() const {
    const std::string place =
        arguments_.has("to") ? "in " + printable(arguments_.value("to").value_or("")) : "in place";
    if (done() + left() == 0) return fmt::format("All that this call saved is already {}, so nothing changed.", place);
    if (done() + in_place_ == 0 && left() == count("not_saved"))
      return "What this call destroyed could not be saved, so riskgate cannot bring it back.";
    std::string text = "Brought back " + count_of(done(), "item");
    if (left() > 0) text = done() == 0 ? "Brought back nothing" : text + ", but not all";
    if (in_place_ == 0) return text + '.';
    return fmt::format("{}. {} already {}.", text, count_of(in_place_, "other") + (in_place_ == 1 ? " was" : " were"),
                       place);
  }

  void print_next_steps(const SavedCall& call, const SavedCall* earlier) const {
    if (count("differs") > 0) {
      print_wrapped(
          fmt::format("What differs from its copy may be newer work, and was left alone. To replace it:\n"
                      "  {0} --yes\nTo compare first:\n  {0} --to FOLDER",
                      own_command("undo " + call.name().id)));
    }
    if (outcome_["reverse"].is_string())
      print_line("To reverse this: {} {}", own_command("undo"), outcome_["reverse"].text());
    if (const Json& held = outcome_["left_to_git"]; held.is_object()) {
      print_line("Still missing: {} that git holds. To bring back:\n  {}",
                 count_of(static_cast<std::size_t>(held["files"].number()), "committed file"),
                 printable(held["command"].text()));
    }
    if (earlier != nullptr) {
      print_line("\nAn earlier call has something to bring back:\n{}\n  {}", heading_of(*earlier),
                 own_command("undo " + earlier->name().id));
    }
  }

  const Arguments& arguments_;
  const Places places_ = current_places();
  const Config config_ = load_config(places_);
  const UndoStore store_{places_.state_folder, config_.undo};
  const std::string project_ = real_path(current_project()).value_or(current_project());
  Json outcome_;
  std::size_t in_place_ = 0;
};

}  // namespace

extern const Command k_undo_command{
    .name = "undo",
    .operands = "[ID]",
    .max_operands = 1,
    .summary = "bring back what a call destroyed",
    .help =
        "Brings back what the latest saved call in this project destroyed, or the call with that ID: files, dropped "
        "stashes and deleted branches. What is absent returns at once. A file that differs from its copy is replaced "
        "only after a yes, and is saved first. Nothing is ever deleted. It exits 1 when something was not brought "
        "back.\n"
        "  riskgate undo\n"
        "  riskgate undo --list\n"
        "  riskgate undo 3fa91c --to /tmp/before",
    .flags = k_undo_flags,
    .run = [](const Arguments& arguments) { return Undo(arguments).run(); },
};

}  // namespace riskgate
