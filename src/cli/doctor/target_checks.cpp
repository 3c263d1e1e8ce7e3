#include <fmt/core.h>

#include "base/text.h"
#include "cli/doctor/doctor.h"
#include "gate/gate.h"
#include "gate/named_targets.h"

namespace riskgate {
namespace {

struct TargetSample {
  std::string_view kind;
  std::string_view command;  // It is only analysed.
};

constexpr TargetSample k_target_samples[] = {
    {"Kubernetes", "kubectl delete pod a"},
    {"Docker", "docker restart a"},
    {"AWS", "aws ec2 terminate-instances --instance-ids a"},
    {"Google Cloud", "gcloud compute instances delete a"},
    {"Azure", "az group delete --name a"},
    {"Terraform", "terraform apply"},
    {"The project's database", "knex migrate:latest"},
};

std::string_view class_of(const Effect& effect) {
  if (!effect.targets.empty() && effect.targets.back().via == k_target_lists) return "production, by [targets]";
  if (effect.facts.has(Fact::test)) return "a test one";
  if (effect.facts.has(Fact::local)) return "local";
  const bool is_database = effect.verb == Verb::migrates;
  return is_database && !effect.facts.has(Fact::shared) ? "taken for a container" : "shared";
}

}  // namespace

void examine_targets(const Wiring& wiring, std::vector<Diagnosis>& found) {
  Config config = wiring.config_in_force();
  config.judge = Judge::local;
  const Gate gate(std::move(config), wiring.places());
  const DiskWorkspace workspace(wiring.project(), Deadline(std::chrono::seconds(3)));
  std::vector<std::string> lines;
  for (const auto& [kind, command] : k_target_samples) {
    const Action action{.tool = "Bash",
                        .command = std::string(command),
                        .cwd = real_path(".").value_or(wiring.project()),
                        .project = wiring.project(),
                        .home = wiring.places().home};
    const Decision decision = gate.decide({action}, workspace);
    for (const Effect& effect : decision.analysis.effects) {
      if (effect.targets.empty()) continue;
      std::vector<std::string> names;
      for (const Target& target : effect.targets) {
        if (target.via != k_target_lists) names.push_back(target.name);
      }
      lines.push_back(
          fmt::format("{}: {} ({}), from {}", kind, join(names, ", "), class_of(effect), effect.targets.front().via));
      break;
    }
  }
  if (lines.empty()) lines.emplace_back("Found no current cluster, cloud account or project database.");
  lines.emplace_back("[targets] in the config says which are production or disposable.");
  found.push_back({Diagnosis::Status::ok, "targets", join(lines, "\n")});
}

}  // namespace riskgate
