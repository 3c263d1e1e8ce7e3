#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "secrets/line.h"
#include "secrets/names.h"
#include "secrets/secrets.h"

// Secrets that are known by the name or flag before them.
namespace riskgate::secrets {

constexpr std::size_t k_longest_value = 16384;

// How a value follows its name. The looser the joint, the likelier it is that the value is code or prose.
enum class Joint {
  tight,  // NAME=value, --name value
  loose,  // name = value, name: value
  none,   // ENV NAME value, <name>value, ("name", "value")
};

struct Value {
  std::size_t offset = 0;
  std::string_view text;
  bool quoted = false;
  char next = 0;       // What follows it.
  bool whole = false;  // Its extent is certain, so it may hold any character.
};

// The literal that starts at `at`, within its quotes. It stops before anything that a shell would run.
Value read_value(std::string_view text, std::size_t at, ShellLine& line);

// A variable, a template's slot, a path or our own mark.
bool stands_for_something_else(std::string_view value);

std::optional<Secret> secret_in_value(std::string_view name, Holds holds, Joint joint, const Value& value);

}  // namespace riskgate::secrets
