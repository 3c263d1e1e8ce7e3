#include "base/os/machine.h"

namespace riskgate {

std::string machine_policy_folder() { return "/etc/riskgate"; }

}  // namespace riskgate
