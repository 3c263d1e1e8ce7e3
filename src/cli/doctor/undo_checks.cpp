#include <algorithm>

#include "base/error.h"
#include "base/os/inode.h"
#include "base/os/platform.h"
#include "base/text.h"
#include "cli/doctor/doctor.h"
#include "cli/undo_list.h"
#include "gate/own_command.h"

namespace riskgate {

void examine_undo(const Wiring& wiring, std::vector<Diagnosis>& found) {
  const Config config = wiring.config_in_force();
  const UndoStore store(wiring.places().state_folder, config.undo);
  const std::string folder = wiring.shown(store.folder());
  const auto add = [&found](Diagnosis::Status status, std::string message, std::string fix = "") {
    found.push_back({status, "undo", std::move(message), std::move(fix)});
  };
  if (!config.undo.enabled)
    return add(Diagnosis::Status::ok, "It is off, so nothing is saved before a call destroys it.");
  try {
    // As a hook would, but with nothing to save. That sweeps the store too.
    if (config.failures.empty()) store.sweep();
    store.book({.time = now(), .id = "doctor", .size = 1}, Deadline(UndoStore::k_patience));
  } catch (const Error& error) {
    return add(Diagnosis::Status::problem, fmt::format("Nothing can be saved: {}", error.what()),
               "Make that folder writable, or free some space.");
  }
  const std::vector<SavedCall> calls = saved_calls(store);
  std::size_t bytes = 0;
  for (const RecordName& name : store.records()) bytes += name.size;
  add(Diagnosis::Status::ok, fmt::format("{} holds the copies of {}: {} of at most {} MB.", folder,
                                         count_of(calls.size(), "call"), size_text(bytes), config.undo.max_mb));
  const auto damaged = static_cast<std::size_t>(
      std::count_if(calls.begin(), calls.end(), [](const SavedCall& call) { return call.summary.is_null(); }));
  if (damaged > 0)
    add(Diagnosis::Status::warning, fmt::format("The copies of {} are damaged.", count_of(damaged, "call")),
        own_command("undo ID") + " brings back what is left of one.");
  if ((inode_of(real_path(store.folder()).value_or("")).value_or(Inode()).status.permissions & 077U) != 0)
    add(Diagnosis::Status::warning, "Other users can list the store.",
        k_on_windows ? "Remove that folder, and it is made anew." : "chmod 700 " + folder);
  if (store.room_on_disk() < store.largest_record()) {
    add(Diagnosis::Status::warning,
        fmt::format("Its disk is nearly full, so a call saves at most {}.", size_text(store.room_on_disk())),
        "Free some space.");
  }
}

}  // namespace riskgate
