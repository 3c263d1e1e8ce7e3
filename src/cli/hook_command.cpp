

#include <cstdlib>
#include "agents/environment.h"
#include "cli/chosen_config.h"
#include "hook/hook.h"

namespace riskgate {
namespace {

constexpr Flag k_hook_flags[] = {k_agent_flag, k_mode_flag, k_spec_flag, k_judge_flag, k_base_url_flag, k_timeout_flag};

int run_hook_command(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words();
  const Agent& agent = chosen_agent(arguments);
  prepare_hook(agent, words.front() == k_judging_helper);
  Places places;
  Config config;
  try {
    ignore_projects_places(&agent);
    places = current_places();
    config = config_with_flags(arguments, places);
    run_hook(config, places, {words.begin() + 1, words.end()});
  } catch (...) {
    // It ends like a crash, since an error's exit status would block the call.
    std::abort();
  }
}

}  // namespace

extern const Command k_hook_command{
    .name = "hook",
    .summary = "decide one tool call: payload on stdin, decision on stdout",
    .help =
        "The agent runs this before each tool call. No objection is written as empty output, because an explicit "
        "\"allow\" would skip your own permission prompts. It always exits 0.\n\n"
        "When standard error is a terminal, the decision is also shown there.",
    .flags = k_hook_flags,
    .run = run_hook_command,
    .survives_misuse = true,
};

}  // namespace riskgate
