#pragma once

#include <string>
#include <string_view>

#include "agents/agent.h"
#include "cli/command.h"

namespace riskgate {

// Such as "1.2.0".
std::string_view version();

// Fills in {agent}, {program}, {event}, {folder_variable}, {usual_folder} and {project_settings} from the Agent.
std::string with_agent(std::string_view text, const Agent& agent = default_agent());

// "--judge auto|model|local"
std::string flag_usage(const Flag& flag);
// "riskgate replay [FLAGS] [SOURCE...]"
std::string command_usage(const Command& command);

std::string general_help();
std::string command_help(const Command& command);

}  // namespace riskgate
