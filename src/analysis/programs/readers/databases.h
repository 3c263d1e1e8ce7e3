#pragma once

#include "analysis/programs/rules/firing.h"

namespace riskgate {

// Adds the rule's effect on the database that the command is aimed at. That is told by the rule's `on`, by flags such
// as --host, --url and --env, by the operand `database`, and by the variables.
void add_database_effect(const Firing& call, Verb verb, std::string_view target);

}  // namespace riskgate
