#include <unistd.h>

#include <array>
#include <csignal>
#include <string_view>
#include <utility>

#include "base/files.h"
#include "claude/hook.h"
#include "cli/chosen_config.h"
#include "cli/environment.h"

namespace riskgate {
namespace {

constexpr Flag k_hook_flags[] = {k_mode_flag, k_spec_flag, k_judge_flag, k_base_url_flag, k_timeout_flag};

// Known from when the config is read, so that a crash can be logged.
const Config* g_config = nullptr;
const Places* g_places = nullptr;

// Any other status would block the call, or be taken for a verdict.
[[noreturn]] void give_up(int /*signal*/) {
  using namespace std::string_view_literals;
  static bool gave_up = false;
  if (std::exchange(gave_up, true)) _exit(k_exit_done);
  for (const std::string_view part : {"{\"systemMessage\":\""sv, k_crash_notice, "\"}\n"sv})
    write_all(STDOUT_FILENO, part);
  // The heap may be broken. If logging crashes or hangs, that ends above.
  std::signal(SIGALRM, give_up);
  alarm(1);
  try {
    if (g_config != nullptr) log_crash(*g_config, *g_places);
  } catch (...) {
    // The user has been told.
  }
  _exit(k_exit_done);
}

void survive_signals() {
  // A closed stream or a limit on file size must end in a failed write.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // For when the crash is a full stack. Untouched, it costs nothing.
  static std::array<char, 256U << 10> spare;
  stack_t stack{};
  stack.ss_sp = spare.data();
  stack.ss_size = spare.size();
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_handler = give_up;
  action.sa_flags = SA_ONSTACK | SA_NODEFER;
  for (const int crash : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE, SIGTRAP}) sigaction(crash, &action, nullptr);
}

[[noreturn]] void answer_and_exit(const HookResult& result) {
  write_all(STDOUT_FILENO, result.reply.text());
  if (isatty(STDERR_FILENO) != 0) write_all(STDERR_FILENO, result.summary + '\n');
  _exit(k_exit_done);
}

int run_hook_command(const Arguments& arguments) {
  survive_signals();
  Places places;
  Config config;
  try {
    ignore_projects_places(true);
    places = Places::from_environment();
    config = config_with_flags(arguments, places);
    g_places = &places;
    g_config = &config;
    answer_and_exit(run_hook(config, places, STDIN_FILENO));
  } catch (...) {
    // It ends like a crash.
  }
  give_up(0);
}

}  // namespace

extern const Command k_hook_command{
    .name = "hook",
    .summary = "decide one tool call: payload on stdin, decision on stdout",
    .help =
        "Claude Code runs this before each tool call. No objection is written as empty output, because an explicit "
        "\"allow\" would skip your own permission prompts. It always exits 0.\n\n"
        "When standard error is a terminal, the decision is also shown there.",
    .flags = k_hook_flags,
    .run = run_hook_command,
    .survives_misuse = true,
};

}  // namespace riskgate
