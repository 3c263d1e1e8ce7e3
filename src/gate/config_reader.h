#pragma once

#include <string>
#include <string_view>

#include "gate/config.h"

namespace riskgate {

struct ConfigSource {
  std::string path;
  std::string_view home;
  Layer layer = Layer::user;

  Failure failure(std::string message) const {
    if (layer == Layer::machine) return {"bad_machine_config", std::move(message), true};
    return {layer == Layer::project ? "bad_project_config" : "bad_config", std::move(message), true};
  }
};

// Lays TOML over a Config. A value with a mistake is left out, and noted in Config::failures.
Config read_config(std::string_view text, const ConfigSource& source, Config below = {});

}  // namespace riskgate
