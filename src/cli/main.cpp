
#include <exception>
#include <new>

#include "agents/environment.h"
#include "base/error.h"
#include "base/os/file.h"
#include "base/os/process.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/terminal.h"
#include "gate/own_command.h"
#include "hook/filing.h"
#include "hook/hook.h"
#include "undo/store.h"

namespace riskgate {
namespace {

const Command& command_named(std::string_view name) {
  if (const Command* command = find_command(name)) return *command;
  std::vector<std::string_view> names;
  for (const Command* command : all_commands()) names.push_back(command->name);
  if (const std::string odd = name_lookalike(name); !odd.empty())
    fail("\"{}\" has {}. Type the line again.", name, odd);
  fail("unknown command \"{}\"{}\n{} lists the commands.", name, did_you_mean(name, names), own_command("--help"));
}

int show(std::string_view text) {
  print_text(text);
  flush_output();
  return k_exit_done;
}

int run_command(const Command& command, std::span<char* const> words) {
  const Arguments arguments(command, {words.begin(), words.end()});
  if (arguments.has("help")) return show(command_help(command));
  if (!arguments.mistakes().empty() && !command.survives_misuse) {
    const bool lacks_quotes = command.operands == "[COMMAND]" && !arguments.operands().empty() &&
                              !contains(arguments.operands().front(), ' ');
    fail("{}\n{}See {} --help.", arguments.mistakes().front(),
         lacks_quotes ? "If it belongs to the command, put all of that in single quotes.\n" : "",
         own_command(command.name));
  }
  // The hook does this itself, once it is ready to survive anything.
  if (command.name != "hook") ignore_projects_places(nullptr);
  const int status = command.run(arguments);
  flush_output();
  // No daemon does it, and no hook may run for days. These two promise to change nothing.
  if (command.name != "check" && !arguments.has("dry-run")) UndoStore(current_places().state_folder, {}).drop_secrets();
  return status;
}

int dispatch(std::span<char* const> words) {
  const std::string_view first = words.size() > 1 ? words[1] : "";
  if (is_one_of(first, {"--version", "version"})) return show(fmt::format("riskgate {}\n", version()));
  if (is_one_of(first, {"help", "--help", "-h"})) {
    return show(words.size() > 2 ? command_help(command_named(words[2])) : general_help());
  }
  if (first == k_filing_helper) run_filing_helper();
  if (first == k_judging_helper) return run_command(command_named("hook"), words.subspan(1));
  if (!first.empty() && !first.starts_with('-')) return run_command(command_named(first), words.subspan(1));
  // A terminal or /dev/null, as after ! in an agent, brings no payload.
  if (first.empty() && File::standard_input().is_device()) return show(general_help());
  if (!File::standard_input().is_terminal()) return run_command(command_named("hook"), words);
  fail("a command must come before {}.\n{} lists the commands.", first, own_command("--help"));
}

}  // namespace
}  // namespace riskgate

int main(int count, char** words) {
  try {
    return riskgate::dispatch(riskgate::prepare_process(count, words));
  } catch (const std::bad_alloc&) {
    riskgate::print_error("there is not enough memory");
    return riskgate::k_exit_misuse;
  } catch (const std::exception& error) {
    riskgate::print_error(error.what());
    return riskgate::k_exit_misuse;
  }
}
