#pragma once

#include <string>

namespace riskgate {

// Where an administrator keeps riskgate's policy for all users. No variable moves it, since a user can set those.
std::string machine_policy_folder();

}  // namespace riskgate
