#include <unistd.h>

#include <exception>

#include "base/error.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/terminal.h"

namespace riskgate {
namespace {

const Command& command_named(std::string_view name) {
  if (const Command* command = find_command(name)) return *command;
  std::vector<std::string_view> names;
  for (const Command* command : all_commands()) names.push_back(command->name);
  fail("unknown command \"{}\"{}\nriskgate --help lists the commands.", name, did_you_mean(name, names));
}

int show(std::string_view text) {
  print_text(text);
  flush_output();
  return k_exit_done;
}

int run_command(const Command& command, std::span<char* const> words) {
  const Arguments arguments(command, words);
  if (arguments.has("help")) return show(command_help(command));
  if (!arguments.mistakes().empty() && !command.survives_misuse) {
    fail("{}\nSee riskgate {} --help.", arguments.mistakes().front(), command.name);
  }
  const int status = command.run(arguments);
  flush_output();
  return status;
}

int dispatch(std::span<char* const> words) {
  const std::string_view first = words.size() > 1 ? words[1] : "";
  if (first == "--version") return show(fmt::format("riskgate {}\n", version()));
  if (is_one_of(first, {"help", "--help", "-h"})) {
    return show(words.size() > 2 ? command_help(command_named(words[2])) : general_help());
  }
  if (!first.empty() && !first.starts_with('-')) return run_command(command_named(first), words.subspan(1));
  if (isatty(STDIN_FILENO) == 0) return run_command(command_named("hook"), words);
  if (first.empty()) return show(general_help());
  fail("a command must come before {}.\nriskgate --help lists the commands.", first);
}

}  // namespace
}  // namespace riskgate

int main(int count, char** words) {
  try {
    return riskgate::dispatch({words, static_cast<std::size_t>(count)});
  } catch (const std::exception& error) {
    riskgate::print_error(error.what());
    return riskgate::k_exit_misuse;
  }
}
