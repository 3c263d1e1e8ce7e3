#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/wiring.h"

// The checks of `doctor`. Each adds what it found.
namespace riskgate {

// What the agent's settings say. It runs nothing.
void examine_settings(const Wiring& wiring, std::vector<Diagnosis>& found);
// Runs the registered command on a sample.
void examine_by_sample(const Wiring& wiring, const Hookup& hookup, std::vector<Diagnosis>& found);
// The config, spec, mode and model. With a model it makes one small request, about nothing of the user's.
void examine_gate(const Wiring& wiring, std::vector<Diagnosis>& found);
// Which layer each setting and entry came from.
void examine_layers(const Wiring& wiring, const Config& config, std::vector<Diagnosis>& found);
// Whether the trust entries, alone or together, silence the gate in this project.
void examine_trust(const Wiring& wiring, std::vector<Diagnosis>& found);
// Whether git answers, when asked as the hook asks it.
void examine_git(const Wiring& wiring, std::vector<Diagnosis>& found);
// Where the current cluster, engine, cloud account and database are.
void examine_targets(const Wiring& wiring, std::vector<Diagnosis>& found);
// Whether copies can be saved, and how many there are.
void examine_undo(const Wiring& wiring, std::vector<Diagnosis>& found);
// Whether the log can be written, and its recent failures. It comes last, to tell which of those are mended.
void examine_log(const Wiring& wiring, std::vector<Diagnosis>& found);

// The file that the agent would start.
std::optional<std::string> executable_of(const Wiring& wiring, const Registration& registration);
// When a registered --mode overrides another in the config.
std::optional<Diagnosis> mode_conflict(const Wiring& wiring, const Hookup& hookup);
// The least `timeout` that lets the hook outlast its model and a stalled disk.
int seconds_needed(const Config& config);

}  // namespace riskgate
