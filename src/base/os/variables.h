// For base/os/ alone.
#pragma once

#include <string>

namespace riskgate {

// In both, a variable that is not set is empty.
std::string raw_variable(const char* name);
void set_raw_variable(const char* name, const std::string& value);

}  // namespace riskgate
