#pragma once

#include "agents/agent.h"
#include "cli/arguments.h"
#include "gate/config.h"

namespace riskgate {

// Stands for the project in a registered --spec, under an agent that has no variable of its own to fill in.
constexpr std::string_view k_project_placeholder = "{project}";

// The one that --agent names, or the default.
const Agent& chosen_agent(const Arguments& arguments);

// The user's config under the shared flags, which beat it: --mode, --spec, --judge, --base-url and --timeout-ms.
// The machine's policy beats both. It never throws. Beside any mistake, in a file or the flags, the judge is local: see
// Config::failures.
Config config_with_flags(const Arguments& arguments, const Places& places);

// The same for commands other than the hook: a bad flag throws Error, and a mistake in the file prints a warning.
Config chosen_config(const Arguments& arguments, const Places& places);

// The same, but --spec beats the machine's, since trying a spec enforces nothing. The judge and its server stay fixed.
Config config_to_measure(const Arguments& arguments, const Places& places);

}  // namespace riskgate
