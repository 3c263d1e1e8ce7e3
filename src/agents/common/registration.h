#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agents/setup.h"

// Our handler among an agent's hooks.
namespace riskgate {

// Nothing when the handler runs another program. It may give a line for a shell, or a program and `args`.
std::optional<Registration> registration_in(const Json& handler);

// A handler with its program under `program_key`, and `args`.
Json handler_with_args(const Registration& registration, std::string_view program_key, std::string_view timeout_key);
// The registration as a line for a shell.
std::string line_for_shell(const Registration& registration);
// The element of a list of matchers that holds the handler alone.
Json group_of(const std::string& matcher, Json handler);

// Adds a fault to a registration whose matcher does not take all of `tools`.
void check_matcher(Registration& registration, std::span<const std::string_view> tools,
                   bool (*takes)(std::string_view matcher, std::string_view tool));
bool regex_takes(std::string_view matcher, std::string_view tool);

// Those in a list of matchers, for an agent that starts its hooks through a shell.
std::vector<Registration> shell_registrations_in(const Json& groups, std::span<const std::string_view> tools);

// A hook that is not told which agent it serves stays silent on that agent's payloads.
void check_agent_flags(HookSetup& setup, std::string_view agent);
// Keeps the hookups that run. When none does, it keeps all.
void drop_switched_off(HookSetup& setup);

// The variable's value, else that folder of the home folder. Throws Error when neither is known.
std::string agent_folder(const char* variable, std::string_view below_home);

}  // namespace riskgate
