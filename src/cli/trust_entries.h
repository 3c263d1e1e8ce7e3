#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.h"
#include "gate/entry.h"
#include "gate/places.h"
#include "measure/activity/logged_call.h"

// From the command line of `trust` to config entries. Where there would be none, Error is thrown.
namespace riskgate {

bool is_ask_id(std::string_view text);
// The latest with that id.
LoggedCall logged_ask(std::string_view id, const Places& places);
// Empty when the operand is no id.
std::string ask_id_in(const Arguments& arguments);
// Whether the flags give a time or a date.
bool names_end(const Arguments& arguments);
// For a command line that makes no sense: throws Error when a pasted character is the likely cause.
void refuse_lookalikes(const Arguments& arguments);

std::vector<Entry> entries_of_ask(std::string_view id, const Places& places);
std::vector<Entry> entries_to_trust(const Arguments& arguments, const Places& places);

}  // namespace riskgate
