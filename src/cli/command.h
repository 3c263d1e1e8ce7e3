#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "agents/ids.h"

// cli/ has one file for each command, which reads its arguments, calls the libraries below and prints. It is the only
// library that prints for people. Each command describes itself in one table, so that the parser, the help, the man
// page and the completions cannot disagree.
namespace riskgate {

class Arguments;

constexpr int k_exit_done = 0;
constexpr int k_exit_check_failed = 1;
constexpr int k_exit_misuse = 2;  // Or could not run. An Error that leaves a command ends in this.

struct Flag {
  const char* name;          // Without the dashes.
  std::string_view value;    // What the help calls its value, such as "FILE". Empty for a switch.
  std::string_view choices;  // "auto|model|local", when no other value will do.
  std::string_view help;

  constexpr bool takes_value() const { return !value.empty() || !choices.empty(); }
};

constexpr std::size_t k_any_number = static_cast<std::size_t>(-1);

// These are constants, so they cost no start-up. Their texts name the agent by the placeholders of with_agent().
struct Command {
  std::string_view name;
  std::string_view operands;  // As in the usage line: "[SOURCE...]".
  std::size_t max_operands = 0;
  std::string_view summary;  // One line.
  std::string_view help;  // Paragraphs, one a line. A line that starts with a space is an example, and is kept as is.
  std::span<const Flag> flags;
  int (*run)(const Arguments&) = nullptr;
  bool survives_misuse = false;  // It runs anyway, and finds the mistakes in Arguments::mistakes().
};

// In the order of the help.
std::span<const Command* const> all_commands();
const Command* find_command(std::string_view name);

constexpr Flag k_spec_flag{"spec", "NAME|FILE", "", "action-risk-gate, command-guard, or a spec file of your own"};
constexpr Flag k_judge_flag{"judge", "", "auto|model|local", "who answers the spec's questions"};
constexpr Flag k_mode_flag{"mode", "", "shadow|controlled|off", "only log, also ask, or do nothing"};
constexpr Flag k_base_url_flag{"base-url", "URL", "", "the model's endpoint; plain HTTP only to loopback"};
constexpr Flag k_timeout_flag{"timeout-ms", "N", "", "how long one call may wait for the model"};
constexpr Flag k_agent_flag{"agent", "", k_agent_ids, "the agent, if not {agent}"};
constexpr Flag k_json_flag{"json", "", "", "print JSON"};
constexpr Flag k_yes_flag{"yes", "", "", "answer yes instead of asking"};

}  // namespace riskgate
