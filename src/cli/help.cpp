#include "cli/help.h"

#include "base/text.h"
#include "cli/terminal.h"

namespace riskgate {
namespace {

// A term that is too long for its column gets a line of its own.
std::string definition(std::string_view term, std::string_view meaning, std::size_t column) {
  const std::string label = fmt::format("  {}  ", term);
  if (label.size() <= column) return wrap(with_agent(meaning), pad_right(label, column));
  return fmt::format("  {}\n{}", term, wrap(with_agent(meaning), std::string(column, ' ')));
}

}  // namespace

std::string_view version() { return RISKGATE_VERSION; }

std::string with_agent(std::string_view text, const Agent& agent) {
  const std::pair<std::string_view, std::string_view> names[] = {{"{agent}", agent.name},
                                                                 {"{program}", agent.program},
                                                                 {"{event}", agent.event},
                                                                 {"{folder_variable}", agent.folder_variable},
                                                                 {"{usual_folder}", agent.usual_folder},
                                                                 {"{project_settings}", agent.project_settings.back()}};
  std::string filled(text);
  for (const auto& [placeholder, name] : names) filled = replace_all(filled, placeholder, name);
  return filled;
}

std::string flag_usage(const Flag& flag) {
  if (!flag.takes_value()) return fmt::format("--{}", flag.name);
  return fmt::format("--{} {}", flag.name, flag.choices.empty() ? flag.value : flag.choices);
}

std::string command_usage(const Command& command) {
  return fmt::format("riskgate {}{}{}{}", command.name, command.flags.empty() ? "" : " [FLAGS]",
                     command.operands.empty() ? "" : " ", command.operands);
}

std::string general_help() {
  std::string help =
      wrap("riskgate has a person confirm a coding agent's risky tool calls, and says what is at stake.");
  help += "\nUsage: riskgate COMMAND [FLAGS]\n\nCommands:\n";
  for (const Command* command : all_commands()) help += definition(command->name, command->summary, 15);
  return help + "\n" +
         wrap(
             "riskgate COMMAND --help describes one command, and riskgate --version names this release. With no "
             "command and piped input, riskgate runs the hook.\n\n"
             "Exit status: 0 done, 1 a check failed, 2 misuse or could not run. The hook always exits 0.");
}

std::string command_help(const Command& command) {
  std::string help = wrap(command_usage(command), "Usage: ") + "\n";
  for (const std::string_view line : split_lines(command.help.empty() ? command.summary : command.help)) {
    help += line.starts_with(' ') ? with_agent(line) + '\n' : wrap(with_agent(line));
  }
  if (!command.flags.empty()) help += "\nFlags:\n";
  for (const Flag& flag : command.flags) help += definition(flag_usage(flag), flag.help, 24);
  return help;
}

}  // namespace riskgate
