#pragma once

#include <string_view>
#include <vector>

namespace riskgate {

// The lines under [heading] in an embedded table. Headings on one line share their rows. Empty when it is absent.
std::vector<std::string_view> rows_under(std::string_view table, std::string_view heading);

}  // namespace riskgate
