// Local ports that lead to another machine.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/context.h"

namespace riskgate {

// `usual_ports` serve where the words name none. `cluster` is the one that the command is aimed at, if any.
void note_tunnels(Context& context, const std::vector<std::string>& words, std::string_view usual_ports,
                  const std::string& cluster, bool is_local);

// For a program of which nothing else is known, or a copy of one that was downloaded into the project.
void note_tunnels_of_unknown(Context& context, const Scope& scope);

// Where the port leads, by this call or an earlier one of its conversation. Empty when it is this machine's own.
std::string tunnel_behind(const Context& context, long long port);

// Zero when the address names none.
long long port_of(std::string_view address);

}  // namespace riskgate
