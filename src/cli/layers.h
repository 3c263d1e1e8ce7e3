#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gate/config.h"

// Tells people which layer of the config a setting or an entry came from.
namespace riskgate {

constexpr std::string_view k_while_policy_is_broken =
    "until the machine's policy is mended, risky calls are denied, and any other that does more than read asks";

// The value that counts for each key that is set, and the defaults of the main ones.
std::vector<Setting> settings_in_force(const Config& config);
// `mode = controlled (machine)`
std::string describe(const Setting& setting);
// `never: command "terraform destroy *" (machine)`
std::string describe_listed(std::string_view list, const Entry& entry);

void warn_of_beaten_flags(const Config& config);
// Throws Error when the machine's policy sets the key.
void refuse_if_fixed(const Config& config, std::string_view key);

}  // namespace riskgate
