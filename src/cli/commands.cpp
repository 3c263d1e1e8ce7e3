#include "cli/command.h"

namespace riskgate {

// Each command has a file NAME_command.cpp that defines `extern const Command k_NAME_command{...}`.
// clang-format off
#define RISKGATE_COMMANDS(COMMAND) \
  /* Setting up */ \
  COMMAND(install) \
  COMMAND(uninstall) \
  COMMAND(mode) \
  COMMAND(trust) \
  COMMAND(doctor) \
  /* Deciding */ \
  COMMAND(hook) \
  COMMAND(check) \
  /* Looking back */ \
  COMMAND(undo) \
  COMMAND(log) \
  COMMAND(report) \
  /* Measuring */ \
  COMMAND(replay) \
  COMMAND(review) \
  COMMAND(test) \
  COMMAND(diff) \
  /* End of the list */
// clang-format on

#define RISKGATE_DECLARE(name) extern const Command k_##name##_command;
RISKGATE_COMMANDS(RISKGATE_DECLARE)

std::span<const Command* const> all_commands() {
#define RISKGATE_ADDRESS(name) &k_##name##_command,
  static constexpr const Command* k_commands[] = {RISKGATE_COMMANDS(RISKGATE_ADDRESS)};
  return k_commands;
}

const Command* find_command(std::string_view name) {
  for (const Command* command : all_commands()) {
    if (command->name == name) return command;
  }
  return nullptr;
}

}  // namespace riskgate
