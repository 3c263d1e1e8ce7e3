#pragma once

#include <string_view>
#include <vector>

// The sections of config/contexts.txt: what, beside its own words, decides where a command lands.
namespace riskgate {

const std::vector<std::string_view>& context_rows(std::string_view section);

// Whether a glob of the section matches the name.
bool is_context_name(std::string_view section, std::string_view name);

}  // namespace riskgate
