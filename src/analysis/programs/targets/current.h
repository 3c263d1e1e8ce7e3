// The cluster, engine or account that a command is aimed at when its rule names none.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analysis/programs/rules/firing.h"

namespace riskgate {

struct Aim {
  Target target;
  bool is_local = false;
  std::string space;  // The namespace that its context names.
};

// One that the call sets, else one of the agent's own. `source` says which.
std::optional<Value> inherited_variable(const Context& context, const Scope& scope, const std::string& name,
                                        Target::Source* source = nullptr);

// Nothing for another kind of program, and when nothing tells.
std::optional<Aim> current_aim(const Firing& call);
// Nothing when it is this machine's own.
std::optional<Target> current_engine(const Firing& call, const std::string& context_name);
// For an effect on something live.
void aim_at_current(const Firing& call, Effect& effect);

// Notes a command that switches the current one, or opens a tunnel.
void note_aiming_command(const Firing& call);

}  // namespace riskgate
