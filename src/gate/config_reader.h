#pragma once

#include <string>
#include <string_view>

#include "gate/config.h"

namespace riskgate {

struct ConfigSource {
  std::string path;
  std::string_view home;
  bool of_project = false;  // It may only add always_ask entries.

  Failure failure(std::string message) const {
    return {of_project ? "bad_project_config" : "bad_config", std::move(message), true};
  }
};

// TOML to a Config. A value with a mistake is left out, and noted in Config::failures.
Config read_config(std::string_view text, const ConfigSource& source);

}  // namespace riskgate
