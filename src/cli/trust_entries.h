#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.h"
#include "gate/entry.h"
#include "gate/places.h"

// From the command line of `trust` to config entries. Both throw Error when there would be none.
namespace riskgate {

bool is_ask_id(std::string_view text);

std::vector<Entry> entries_of_ask(std::string_view id, const Places& places);
std::vector<Entry> entries_to_trust(const Arguments& arguments, const Places& places);

}  // namespace riskgate
