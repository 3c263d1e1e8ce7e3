#include <algorithm>

#include "agents/environment.h"
#include "base/error.h"
#include "base/os/file.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "cli/terminal.h"
#include "cli/undo_list.h"
#include "gate/ask.h"
#include "store/restores.h"
#include "undo/restoring.h"
#include "undo/saving.h"

namespace riskgate {
namespace {

using StepState = RestoreStep::State;

constexpr Flag k_undo_flags[] = {
    {"list", "", "", "show what is saved, in this project and in others"},
    {"to", "FOLDER", "", "put the files there, and leave the originals' places alone"},
    {"purge", "", "", "remove every saved copy"},
    {"yes", "", "", "replace files that differ, without asking"},
    k_json_flag,
};

bool has_step(const Restoration& restoration, StepState state) {
  return std::any_of(restoration.steps().begin(), restoration.steps().end(),
                     [&](const RestoreStep& step) { return step.state == state; });
}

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
    return restore(arguments_.operands().empty() ? latest_of(calls) : named_among(calls));
  }

 private:
  // A full disk must not keep anything from being restored elsewhere.
  void sweep() const try { store_.sweep(); } catch (const Error& error) {
    print_warning(error.what());
  }

  int purge() const {
    const std::size_t count = saved_calls(store_).size();
    const std::size_t freed = store_.purge();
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
      fail("nothing is saved under the id \"{}\". It may have expired; see: riskgate undo --list", id);
    return *found;
  }

  // A call that was refused left all as it was, and is passed over. One that was undone is not, so that a second
  // `undo` cannot bring back what was deleted on purpose before it.
  const SavedCall& latest_of(const std::vector<SavedCall>& calls) const {
    const SavedCall* first = nullptr;
    for (const SavedCall& call : calls) {
      if (!is_of_project(call, project_) || call.name().pool == RecordName::Pool::undone) continue;
      if (call.name().was_restored || arguments_.has("to")) return call;
      const Restoration restoration(store_, call);
      if (has_step(restoration, StepState::absent) || has_step(restoration, StepState::differs) ||
          has_step(restoration, StepState::blocked))
        return call;
      if (first == nullptr) first = &call;
    }
    if (first != nullptr) return *first;
    const std::string_view hint = calls.empty() ? "" : " For other projects, see: riskgate undo --list";
    fail("nothing is saved for this project.{}",
         config_.undo.enabled ? hint : " Your config has [undo] enabled = false.");
  }

  std::string shown(const RestoreStep& step) const {
    return step.path.empty() ? step.note : shown_path(step.path, project_, places_.home);
  }

  void note(std::string_view list, const std::string& name, const std::string& remark = "") {
    constexpr std::size_t k_most_lines = 20;
    Json* entries = outcome_.find(list);
    entries->push(remark.empty() ? Json(Json::Object{{"name", name}})
                                 : Json(Json::Object{{"name", name}, {"note", remark}}));
    if (arguments_.has("json") || entries->items().size() > k_most_lines + 1) return;
    const std::string line = entries->items().size() > k_most_lines
                                 ? "… and more"
                                 : printable(name + (remark.empty() || name.empty() ? "" : ": ") + remark);
    print_wrapped(line, "  " + pad_right(list, 10));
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
      for (const RestoreStep* step : differing) note("differs", shown(*step));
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

  int restore(const SavedCall& call) {
    outcome_.set("id", call.name().id);
    for (const std::string_view list : {"restored", "replaced", "differs", "failed"}) outcome_.set(list, Json::Array());
    if (!arguments_.has("json")) print_line("{}", heading_of(call));
    const Restoration restoration(store_, call, extraction_folder());
    for (const RestoreStep& step : restoration.steps()) {
      if (step.state == StepState::absent) carry_out(restoration, step, "restored");
      if (step.state == StepState::blocked) note("failed", step.path.empty() ? "" : shown(step), step.note);
    }
    replace_differing(restoration, call);
    restoration.restore_folders();
    const std::size_t done = outcome_["restored"].items().size() + outcome_["replaced"].items().size();
    if (done > 0) record_restore(call);
    arguments_.has("json") ? print_json(outcome_) : print_conclusion(call, done, restoration.steps().size());
    return outcome_["differs"].items().empty() && outcome_["failed"].items().empty() ? k_exit_done
                                                                                     : k_exit_check_failed;
  }

  void record_restore(const SavedCall& call) const try {
    for (const RecordName& name : arguments_.has("to") ? std::vector<RecordName>() : call.records)
      store_.mark_restored(name);
    note_restore(
        places_.state_folder,
        Json::Object{{"time", format_timestamp(now())}, {"id", call.name().id}, {"project", call.summary["project"]}});
  } catch (const Error& error) {
    print_warning(error.what());
  }

  void print_conclusion(const SavedCall& call, std::size_t done, std::size_t total) const {
    const std::size_t differing = outcome_["differs"].items().size();
    if (done > 0) print_line("Brought back {} of {}.", done, count_of(total, "saved item"));
    if (done == 0 && differing == 0 && outcome_["failed"].items().empty())
      print_line("All that was saved is in its place, so nothing changed.");
    if (differing > 0) {
      print_wrapped(
          fmt::format("What differs from its copy may be newer work, and was left alone. To replace it:\n  riskgate "
                      "undo {0} --yes\nTo compare first:\n  riskgate undo {0} --to FOLDER",
                      call.name().id));
    }
    if (outcome_["reverse"].is_string()) print_line("To reverse this: riskgate undo {}", outcome_["reverse"].text());
    if (const double missed = call.summary["not_saved"].number(); missed > 0) {
      print_wrapped(fmt::format("Not saved at the time: {}{}.", printable(call.summary["first_not_saved"].text()),
                                missed > 1 ? fmt::format(" and {} more", missed - 1) : ""));
    }
    if (done > 0 && call.summary["left_to_git"].is_true())
      print_wrapped("Files that git holds were not saved. git status lists those that are still missing.");
  }

  const Arguments& arguments_;
  const Places places_ = current_places();
  const Config config_ = load_config(places_);
  const UndoStore store_{places_.state_folder, config_.undo};
  const std::string project_ = real_path(current_project()).value_or(current_project());
  Json outcome_;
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
