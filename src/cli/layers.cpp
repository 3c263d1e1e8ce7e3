#include "cli/layers.h"

#include <algorithm>

#include "base/error.h"
#include "cli/terminal.h"

namespace riskgate {

std::vector<Setting> settings_in_force(const Config& config) {
  std::vector<Setting> in_force{{"mode", std::string(name_of(config.mode))},
                                {"spec", config.spec},
                                {"judge", std::string(name_of(config.judge))},
                                {"on_ask", config.on_ask == OnAsk::deny ? "deny" : "ask"}};
  for (const Setting& setting : config.settings) {
    if (setting.key == "targets.disposable" && setting.layer == Layer::user && !config.user_trust) continue;
    const auto earlier =
        std::find_if(in_force.begin(), in_force.end(), [&](const Setting& one) { return one.key == setting.key; });
    if (earlier == in_force.end() || setting.key.starts_with("targets.")) {
      in_force.push_back(setting);
    } else {
      *earlier = setting;
    }
  }
  return in_force;
}

std::string describe(const Setting& setting) {
  return fmt::format("{} = {} ({})", setting.key, setting.value, name_of(setting.layer));
}

std::string describe_listed(std::string_view list, const Entry& entry) {
  return fmt::format("{}: {} \"{}\" ({})", list, name_of(entry.kind), entry.pattern, name_of(entry.layer));
}

void warn_of_beaten_flags(const Config& config) {
  for (const Setting& setting : settings_in_force(config)) {
    const auto is_beaten = [&setting](const Setting& flag) {
      return flag.layer == Layer::flag && flag.key == setting.key && flag.value != setting.value;
    };
    if (setting.layer != Layer::machine || std::none_of(config.settings.begin(), config.settings.end(), is_beaten))
      continue;
    print_warning(
        fmt::format("{} sets {} = {}, which beats the flag", machine_policy_file(), setting.key, setting.value));
  }
}

void refuse_if_fixed(const Config& config, std::string_view key) {
  if (!config.is_fixed(key)) return;
  fail("this machine's policy fixes {}, so only its administrator can change that, in {}", key, machine_policy_file());
}

}  // namespace riskgate
