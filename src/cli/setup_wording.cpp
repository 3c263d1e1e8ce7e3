#include "cli/setup_wording.h"

#include <fmt/core.h>

#include "undo/store.h"

#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {

std::string_view describe_mode(Mode mode) {
  if (mode == Mode::off) return "The mode is off: no call is checked or logged.";
  if (mode == Mode::controlled) return "The mode is controlled: a risky call waits for your approval.";
  return "The mode is shadow: it logs what it would ask, and stops nothing.";
}

std::string describe_traffic(const Gate& gate) {
  if (gate.config().judge == Judge::local) return "Nothing leaves this machine: the judge is local.";
  if (!names_a_model(gate.config().model)) return "Nothing leaves this machine: your config names no model.";
  const Endpoint& endpoint = gate.model().endpoint;
  if (gate.model().failure) {
    return printable(fmt::format("Nothing leaves this machine unless the agent has a key in {}.",
                                 endpoint.key_source.empty() ? "its environment" : endpoint.key_source));
  }
  if (endpoint.loopback) return printable("Nothing leaves this machine: the model is at " + endpoint.base_url);
  std::vector<std::string_view> fields;
  for (const StateField& field : gate.spec().fields) fields.emplace_back(field.name);
  return printable(
      fmt::format("{} are sent to {}, in shadow mode too: their {}, with secrets redacted. The local judge (--judge "
                  "local) sends nothing.",
                  gate.config().judge == Judge::model ? "Commands and edits that do more than read"
                                                      : "Calls that the local judge cannot settle",
                  endpoint.base_url, join(fields, ", ")));
}

std::string describe_undo(const Gate& gate) {
  const UndoSettings& undo = gate.config().undo;
  if (!undo.enabled || gate.config().mode == Mode::off) return "Nothing is saved for riskgate undo.";
  const std::string folder = abbreviate_home(UndoStore(gate.places().state_folder, undo).folder(), gate.places().home);
  return fmt::format(
      "What a call is about to destroy is saved first, in any mode but off, and riskgate undo brings it back. The "
      "copies go to {}, take at most {} MB, and last {}.",
      folder, undo.max_mb, count_of(static_cast<std::size_t>(undo.days), "day"));
}

}  // namespace riskgate
