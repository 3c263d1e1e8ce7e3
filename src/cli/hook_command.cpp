#include "cli/arguments.h"

namespace riskgate {
namespace {

constexpr Flag k_flags[] = {k_mode_flag, k_spec_flag, k_judge_flag, k_base_url_flag, k_timeout_flag};

int run(const Arguments&) { return k_exit_done; }

}  // namespace

extern const Command k_hook_command{
    .name = "hook",
    .summary = "decide one tool call: payload on stdin, decision on stdout",
    .help =
        "Claude Code runs this before each tool call. No objection is written as empty output, because an explicit "
        "\"allow\" would skip your own permission prompts. It always exits 0.",
    .flags = k_flags,
    .run = run,
    .survives_misuse = true,
};

}  // namespace riskgate
