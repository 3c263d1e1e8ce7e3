#include <fmt/core.h>

#include "base/text.h"
#include "cli/help.h"
#include "cli/manual/manual.h"

namespace riskgate {
namespace {

constexpr std::string_view k_opening = R"(.nh
.ad l
.SH NAME
riskgate \- have a person confirm a coding agent's risky tool calls
.SH SYNOPSIS
.B riskgate
.I COMMAND
.RI [ FLAGS ]
.SH DESCRIPTION
{agent} runs riskgate before each tool call.
It either has no objection, or has a person confirm the call and tells them what is at stake.
It guards against mistakes; it is not a sandbox.
.PP
Start with
.BR "riskgate install" .
In shadow mode, the default, it only logs what it would have asked;
.B riskgate mode controlled
switches the asks on.
.SH COMMANDS
)";

constexpr std::string_view k_closing = R"(.SH EXIT STATUS
0 done, 1 a check failed, 2 misuse or could not run.
The hook always exits 0.
.SH ENVIRONMENT
.TP
.B TYPESAFE_API_KEY
The key for TypeSafe's model, unless the config names another variable or a file.
With no key, every call is judged on this machine.
.TP
.B {folder_variable}
{agent}'s folder, by default ~/{usual_folder}.
.TP
.BR XDG_CONFIG_HOME ", " XDG_STATE_HOME
In place of ~/.config and ~/.local/state.
.TP
.B NO_COLOR
Turns colour off.
.SH FILES
.TP
.I ~/.config/riskgate/config.toml
The mode, spec, judge, model and trust entries.
.TP
.I .riskgate/
A project's additions, which can only make the gate stricter.
.TP
.I ~/.local/state/riskgate/
The decision log and the model's stored answers.
.SH SEE ALSO
The full manual is installed in share/doc/riskgate.
)";

// \& keeps a line that starts with a dot or an apostrophe from being a request.
std::string roff_line(std::string_view text) {
  std::string escaped = replace_all(replace_all(with_agent(text), "\\", "\\e"), "-", "\\-");
  return fmt::format("\\&{}\n", replace_all(replace_all(escaped, "'", "\\(aq"), "`", "\\(ga"));
}

std::string description_of(const Command& command) {
  std::string text;
  bool in_example = false;
  for (const std::string_view line : split_lines(command.help.empty() ? command.summary : command.help)) {
    if (line.empty()) continue;
    const bool example = line.starts_with(' ');
    if (in_example && !example) text += ".fi\n";
    if (!text.empty() && !(in_example && example)) text += ".PP\n";
    if (example && !in_example) text += ".nf\n";
    in_example = example;
    text += roff_line(line);
  }
  return in_example ? text + ".fi\n" : text;
}

}  // namespace

std::string man_page() {
  std::string page = fmt::format(".TH RISKGATE 1 \"\" \"riskgate {}\" \"User Commands\"\n{}", version(), k_opening);
  for (const Command* command : all_commands()) {
    page += ".SS " + roff_line(command_usage(*command)) + description_of(*command);
    for (const Flag& flag : command->flags) page += ".TP\n.B " + roff_line(flag_usage(flag)) + roff_line(flag.help);
  }
  return with_agent(page.append(k_closing));
}

}  // namespace riskgate
