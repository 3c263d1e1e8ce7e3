// What a framework's own file of settings says of its database. The file may be code, so only plain lines count.
#pragma once

#include <string>

#include "analysis/core/context.h"

namespace riskgate {

struct FrameworkSettings {
  std::string file;             // Empty when the program has none here.
  std::string env_file;         // One that it loads.
  std::string literal;          // An address or a host, which may hold a password.
  std::string variable;         // Or else the variable that holds one.
  bool is_overridable = false;  // Projects often replace the literal elsewhere, with a variable.
};

FrameworkSettings read_framework_settings(const Context& context, const Scope& scope, const std::string& program);

}  // namespace riskgate
