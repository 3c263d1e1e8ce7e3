#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "secrets/secrets.h"

// The secrets that are really there, in a file on the disk or in the environment.
namespace riskgate {

enum class Storage : std::uint8_t {
  any_file,  // A value counts only if it looks real.
  secrets,   // An env file or the like. Under a secret's name, any value counts but a placeholder.
};

// Those that are sure enough to ask about. They may overlap.
std::vector<Secret> find_stored_secrets(std::string_view text, Storage storage);

// Whether a line of settings has a value that could be a secret, however weak: not `PORT=3000` or `KEY=changeme`.
bool may_hold_secret(std::string_view line);

// Empty, a variable, or a word that asks to be replaced.
bool is_stand_in(std::string_view value);

}  // namespace riskgate
