// What the lists of config/words/services.txt share.
#pragma once

#include <string>
#include <string_view>

#include "analysis/programs/orm/orm.h"

namespace riskgate {

// In lower case and without underscores, so that Python's and JavaScript's names are the same.
std::string plain_spelling(std::string_view name);

// A call as the lists spell it, such as .client.emails.send.
std::string spelled_call(const sql::Chain& chain);

// What follows the row's equals sign.
std::string_view value_of_row(std::string_view row);

}  // namespace riskgate
