#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

// A mistake in one line of a config must not lift the lists that make the gate stricter.
namespace riskgate {

// Whether the key is never, always_ask or production, or a likely misspelling of one.
bool may_name_strict_list(std::string_view key);

// The lines that give one such list, or one [[entry]] of it. They may well be valid TOML by themselves.
struct ListText {
  std::string_view text;
  std::size_t lines_before = 0;
};

// For a file that is not valid TOML.
std::vector<ListText> find_strict_lists(std::string_view text);

}  // namespace riskgate
