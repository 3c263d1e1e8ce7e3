#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "cli/doctor/doctor.h"
#include "cli/layers.h"
#include "gate/own_command.h"
#include "gate/policies.h"

namespace riskgate {
namespace {

// A user may have hundreds.
constexpr std::size_t k_most_trust_lines = 10;

void add_stricter_entries(const Config& config, std::vector<std::string>& lines) {
  for (const Entry& entry : config.never) lines.push_back(describe_listed("never", entry));
  for (const Entry& entry : config.always_ask) lines.push_back(describe_listed("always_ask", entry));
}

void add_trust_entries(const Config& config, const Places& places, std::vector<std::string>& lines) {
  std::size_t own = 0;
  for (const Entry& entry : config.trust) {
    if (entry.layer == Layer::user && ++own > k_most_trust_lines) continue;
    lines.push_back(describe_listed("trust", entry));
  }
  if (own > k_most_trust_lines)
    lines.push_back(
        fmt::format("trust: {} more (user), which {} shows", own - k_most_trust_lines, own_command("trust --list")));
  const std::size_t written = config.user_trust ? own : load_user_config(places).trust.size();
  if (written > own) lines.push_back(fmt::format("trust: {} set aside (user)", written - own));
}

bool machine_lists_any(const std::vector<Entry>& entries) {
  return std::any_of(entries.begin(), entries.end(), [](const Entry& entry) { return entry.layer == Layer::machine; });
}

}  // namespace

void examine_layers(const Wiring& wiring, const Config& config, std::vector<Diagnosis>& found) {
  std::vector<std::string> lines;
  for (const Setting& setting : settings_in_force(config)) lines.push_back(describe(setting));
  add_stricter_entries(config, lines);
  for (const std::string& folder : policy_folders(wiring.project(), wiring.places().home)) {
    const Config project = load_project_config(folder);
    for (const Setting& setting : project.settings) lines.push_back(describe(setting));
    add_stricter_entries(project, lines);
  }
  add_trust_entries(config, wiring.places(), lines);
  found.push_back(Diagnosis::fine("layers", join(lines, "\n")));

  if (config.is_fixed("mode") || !(machine_lists_any(config.never) || machine_lists_any(config.always_ask))) return;
  found.push_back(Diagnosis::warning(
      "policy", "the machine's lists stop nothing in shadow mode or off, and any user can choose those",
      "put mode = \"controlled\" in " + machine_policy_file()));
}

}  // namespace riskgate
