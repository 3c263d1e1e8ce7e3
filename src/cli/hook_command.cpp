#include <unistd.h>

#include <csignal>

#include "base/files.h"
#include "claude/hook.h"
#include "cli/chosen_config.h"

namespace riskgate {
namespace {

constexpr Flag k_flags[] = {k_mode_flag, k_spec_flag, k_judge_flag, k_base_url_flag, k_timeout_flag};

// Any other status would block the call, or be taken for a verdict.
[[noreturn]] void give_up(int /*signal*/) {
  write_all(STDOUT_FILENO, "{\"systemMessage\":\"riskgate: an internal error left this call unchecked.\"}\n");
  _exit(k_exit_done);
}

void answer(const Arguments& arguments) {
  // A closed stream or a limit on file size must end in a failed write, not in a signal.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int crash : {SIGSEGV, SIGBUS, SIGABRT}) std::signal(crash, give_up);
  const Places places = Places::from_environment();
  const HookResult result = run_hook(config_with_flags(arguments, places), places, STDIN_FILENO);
  write_all(STDOUT_FILENO, result.reply.text());
  if (isatty(STDERR_FILENO) != 0) write_all(STDERR_FILENO, result.summary + '\n');
}

int run(const Arguments& arguments) {
  try {
    answer(arguments);
  } catch (...) {
    give_up(0);
  }
  return k_exit_done;
}

}  // namespace

extern const Command k_hook_command{
    .name = "hook",
    .summary = "decide one tool call: payload on stdin, decision on stdout",
    .help =
        "Claude Code runs this before each tool call. No objection is written as empty output, because an explicit "
        "\"allow\" would skip your own permission prompts. It always exits 0.\n\n"
        "When standard error is a terminal, the decision is also shown there.",
    .flags = k_flags,
    .run = run,
    .survives_misuse = true,
};

}  // namespace riskgate
