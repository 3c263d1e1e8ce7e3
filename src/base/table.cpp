#include "base/table.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace riskgate {

std::vector<std::string_view> rows_under(std::string_view table, std::string_view heading) {
  table.remove_prefix(std::min(table.find(fmt::format("[{}]", heading)), table.size()));
  take_until(table, '\n');
  return split_lines(table.starts_with('[') ? "" : table.substr(0, table.find("\n[")));
}

}  // namespace riskgate
