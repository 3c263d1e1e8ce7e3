#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace riskgate {

// A heading as we compare it: "File Path" is file_path.
std::string column_name(std::string_view heading);
// By the name as given, or else as a heading, since those lose their letter case.
const Json& cell_of(const Json& row, std::string_view column);
// Empty for a null, and JSON for what is not text.
std::string cell_text(const Json& cell);

// Passes on each row that is not empty, as an object of text under column_name()s, with the line where it starts.
// The header is the first row that has one of `known_columns`, and shows which separator the file uses.
// Throws Error, naming the line, for what cannot be read with certainty.
void read_csv(const std::string& path, const std::vector<std::string>& known_columns,
              const std::function<void(Json row, std::size_t line)>& on_row);

// An object's values as one line, in which no cell can run as a formula. The first of a file comes after a BOM, by
// which spreadsheets know UTF-8, and the header.
std::string csv_record(const Json& row, bool first);

}  // namespace riskgate
