#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "facts/effect.h"

// An act is an effect's verb with the facts that make it another thing to agree to: "writes", "drops_data shared".
namespace riskgate {

// The act of an entry for what is not understood, and so is not known to do more.
constexpr std::string_view k_routine_act = "works";

std::string act_of(const Effect& effect);
// Whether the effect is one of these acts, or a milder form of one.
bool is_among_acts(const Effect& effect, const std::vector<std::string>& acts);
// Throws Error on a word that is no verb or fact.
void validate_act(std::string_view act);

bool loses_unsaved_work(std::string_view act);

}  // namespace riskgate
