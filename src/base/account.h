#pragma once

#include <string>

namespace riskgate {

// The home folder that the system lists for this user, whatever HOME says. Empty when it lists none.
std::string account_home();

}  // namespace riskgate
