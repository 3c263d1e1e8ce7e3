#include "analysis/programs/services/rows.h"

#include "base/text.h"

namespace riskgate {

std::string plain_spelling(std::string_view name) {
  std::string plain = to_lower(name);
  std::erase_if(plain, [](char c) { return c == '_' || c == '$'; });
  return plain;
}

std::string spelled_call(const sql::Chain& chain) {
  constexpr std::size_t k_longest_link = 64;
  std::string call;
  for (std::size_t i = 0; i <= chain.own; ++i)
    call += "." + plain_spelling(chain.links[i].name.substr(0, k_longest_link));
  return call;
}

std::string_view value_of_row(std::string_view row) {
  take_until(row, '=');
  return trim(row);
}

}  // namespace riskgate
