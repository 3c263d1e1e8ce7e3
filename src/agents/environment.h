#pragma once

#include <string>

#include "agents/agent.h"
#include "gate/config.h"
#include "gate/places.h"

// A project can set our environment: through the agent's settings in it, or through direnv and its kin. So
// what it has set is taken out of this process's environment before anything reads it, be that our code, libcurl or a
// child. A variable goes back to what the user's own settings give it, or else to its default.
namespace riskgate {

// For the variables that say where files and programs are. Call it before any of those is read.
// `hooked` is the agent that has started this process as its hook, if one has.
void ignore_projects_places(const Agent* hooked);

// For the key, the proxy and the certificates. It lists in the config all that both steps ignored.
void ignore_projects_model_variables(Config& config);

// The user's own places, once the project's have been ignored.
Places current_places();
// The one that the agent names, else the git root, else the working folder.
std::string current_project();

// Whether the project may have put the file there.
bool lies_in_project(const std::string& path);

}  // namespace riskgate
