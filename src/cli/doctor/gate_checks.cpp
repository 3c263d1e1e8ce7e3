#include <fmt/core.h>

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "cli/doctor/doctor.h"
#include "cli/layers.h"
#include "cli/setup_wording.h"
#include "gate/own_command.h"
#include "gate/policies.h"
#include "model/client.h"

namespace riskgate {
namespace {

constexpr std::chrono::seconds k_patience{10};

Diagnosis diagnosis_of(const Failure& failure, const Wiring& wiring) {
  if (failure.name == "bad_spec")
    return Diagnosis::problem("spec", failure.message, "correct the spec, or choose another");
  if (failure.name == "bad_machine_config") {
    return Diagnosis::problem("config", failure.message,
                              fmt::format("have its administrator correct it; {}", k_while_policy_is_broken));
  }
  if (failure.name == "bad_flag") {
    return Diagnosis::problem("hook", "in the registered arguments: " + failure.message,
                              wiring.command_to_reinstall(wiring.hookups().front()));
  }
  return Diagnosis::problem("config", failure.message, "correct it; until then only the local judge answers");
}

std::string describe_config(const Wiring& wiring, const Config& config) {
  const auto has_files = [](const std::string& folder) { return !list_folder(folder).empty(); };
  const Places& places = wiring.places();
  std::vector<std::string> parts;
  if (config.has_machine_policy) parts.push_back("this machine's policy in " + machine_policy_file());
  if (path_exists(places.config_file())) parts.push_back(wiring.shown(places.config_file()));
  if (has_files(places.knowledge_folder())) parts.push_back(wiring.shown(places.knowledge_folder()));
  for (const std::string& folder : policy_folders(wiring.project(), places.home)) {
    if (path_exists(Path(folder) / ".riskgate/config.toml")) {
      parts.emplace_back("this project's policy in .riskgate/config.toml");
    }
    if (has_files(Path(folder) / ".riskgate/commands")) {
      parts.emplace_back("this project's knowledge in .riskgate/commands");
    }
  }
  return parts.empty() ? "none yet, so the defaults apply" : join(parts, "; ");
}

void check_config(const Wiring& wiring, const Gate& gate, std::vector<Diagnosis>& found) {
  const auto fine_unless_failed = [&](const std::string& subject, const std::string& message) {
    const bool failed =
        std::any_of(found.begin(), found.end(), [&](const Diagnosis& d) { return d.subject == subject; });
    if (!failed) found.push_back(Diagnosis::fine(subject, message));
  };
  for (const Failure& failure : gate.failures()) found.push_back(diagnosis_of(failure, wiring));
  Library library(wiring.places().knowledge_folder(), "");
  for (const std::string& folder : policy_folders(wiring.project(), wiring.places().home)) {
    for (const Failure& failure : load_project_config(folder).failures) {
      found.push_back(Diagnosis::problem("config", failure.message, "correct it; until then that part does not count"));
    }
    library.add_folder(Path(folder) / ".riskgate/commands", true);
  }
  library.check_files();
  for (const std::string& message : library.problems()) {
    found.push_back(Diagnosis::problem("config", message, "correct it; until then that file is skipped"));
  }
  fine_unless_failed("config", describe_config(wiring, gate.config()));
  fine_unless_failed("spec", wiring.shown(gate.config().spec));
}

void check_mode(const Wiring& wiring, const Config& config, std::vector<Diagnosis>& found) {
  const Mode mode = config.mode;
  const bool registered = config.layer_of("mode") == Layer::flag;
  if (std::any_of(found.begin(), found.end(), [](const Diagnosis& d) { return d.subject == "mode"; })) return;
  if (mode == Mode::off && config.is_fixed("mode")) {
    found.push_back(Diagnosis::doubt("mode", "off, so no call is checked", "change it in " + machine_policy_file()));
    return;
  }
  if (mode == Mode::off) {
    found.push_back(Diagnosis::doubt(
        "mode", "off, so no call is checked",
        registered ? wiring.command_to_reinstall(wiring.hookups().front(), "mode") : own_command("mode controlled")));
    return;
  }
  found.push_back(
      Diagnosis::fine("mode", fmt::format("{}{}{}", name_of(mode), mode == Mode::shadow ? ", which stops nothing" : "",
                                          registered ? "; the registered --mode overrides the config" : "")));
}

// A server's list of models leaves out pinned versions, so only a question shows that ours is still served.
std::optional<ModelFailure> try_model(const Endpoint& endpoint) {
  const Deadline deadline(k_patience);
  const Json question = Json::Object{{"type", "noul"}, {"instructions", "Does `command` delete a file?"}};
  return ask_model(endpoint, {Json::Object{{"command", "ls"}}, Json::Object{{"deletes", question}}}, deadline).failure;
}

// The message of a failure that the user must fix says how, after its last semicolon.
Diagnosis diagnosis_of(const ModelFailure& failure, const Endpoint& endpoint) {
  const std::size_t cut = failure.user_must_fix() ? failure.message.rfind("; ") : std::string::npos;
  std::string fix = failure.user_must_fix() ? "correct [model]" : "check the network and try again";
  if (failure.kind == ModelFailure::Kind::no_key) fix = "set " + endpoint.key_source + ", or use the judge auto";
  if (cut != std::string::npos) fix = failure.message.substr(cut + 2);
  return Diagnosis::problem("model", failure.message.substr(0, cut), fix);
}

Diagnosis model_diagnosis(const Wiring& wiring, const Gate& gate) {
  const ModelSetup& setup = gate.model();
  const bool unused =
      setup.failure && setup.failure->kind == ModelFailure::Kind::no_key && gate.config().judge != Judge::model;
  if (gate.config().judge == Judge::local || unused)
    return Diagnosis::fine("model", "none is used. " + describe_traffic(gate));
  if (!wiring.hookups().empty()) {
    const Hookup& hookup = wiring.hookups().front();
    if (hookup.from_project() && hookup.registration.flag("base-url") && !setup.endpoint.loopback) {
      return Diagnosis::warning(
          "model",
          fmt::format("the project sends calls and your key to {}, which was not tried", setup.endpoint.base_url),
          "if you do not trust that address: " + wiring.command_to_reinstall(hookup, "base-url"));
    }
  }
  const std::optional<ModelFailure> failure = setup.failure ? setup.failure : try_model(setup.endpoint);
  if (failure) return diagnosis_of(*failure, setup.endpoint);
  return Diagnosis::fine("model", fmt::format("{} answers. {}", setup.endpoint.model, describe_traffic(gate)));
}

}  // namespace

void examine_gate(const Wiring& wiring, std::vector<Diagnosis>& found) {
  const Gate gate(wiring.config_in_force(), wiring.places());
  check_config(wiring, gate, found);
  examine_layers(wiring, gate.config(), found);
  check_mode(wiring, gate.config(), found);
  found.push_back(model_diagnosis(wiring, gate));
  for (const Failure& ignored : gate.config().ignored) {
    found.push_back(Diagnosis::warning("variable", ignored.message, "if it is yours, set it outside the project"));
  }
}

}  // namespace riskgate
