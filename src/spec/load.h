#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spec/spec.h"

// A mistake throws Error, as in: gate.json:84:18: routes[0].when.check: no check named "env_fiel"; did you mean ...
namespace riskgate {

constexpr std::size_t k_spec_size_limit = 1U << 20;
constexpr std::string_view k_default_spec = "action-risk-gate";

// The format follows the file's extension: .json, or .yml or .yaml.
Spec load_spec(std::string_view text, std::string_view file);

std::vector<std::string_view> built_in_spec_names();
// Nothing when there is none of that name.
std::optional<Spec> load_built_in_spec(std::string_view name);

// A JSON spec keeps its examples, tests, metrics and reviews beside it: "a/gate.json" gives "a/gate.measure.yml".
std::string measuring_file_for(std::string_view spec_file);
void load_measuring(Spec& spec, std::string_view text, std::string_view file);
// Adds the measuring file of a built-in JSON spec, which the hook never needs. Leaves any other spec as it is.
void load_built_in_measuring(Spec& spec);

}  // namespace riskgate
