#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// The JSON library keeps no positions and gives no advice. This second pass supplies both, for files that people edit.
namespace riskgate {

// Where a value stands in its text, in bytes.
struct JsonSpan {
  std::size_t start = 0;  // Of a member, that of its key.
  std::size_t open = 0;   // Of the value itself.
  std::size_t end = 0;
  std::string key;
  std::vector<JsonSpan> children;

  // Of two members with one key the last counts.
  const JsonSpan* find(std::string_view name) const;
};

struct JsonMistake {
  std::size_t offset = 0;
  std::string problem;
};

// Skips a BOM. Throws JsonMistake at the first one.
JsonSpan span_of_json(std::string_view text, int deepest);

}  // namespace riskgate
