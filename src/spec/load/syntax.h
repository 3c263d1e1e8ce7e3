#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace riskgate {

constexpr int k_deepest_spec = 64;

// Both count from 1, and a column counts characters.
struct Position {
  std::size_t line = 1;
  std::size_t column = 1;
};

Position position_at(std::string_view text, std::size_t offset);

// Where a value and its key are written. The tree has the shape of the Json that it describes.
struct Place {
  Position key;
  Position value;
  std::vector<Place> children;
};

struct SyntaxError {
  Position position;
  std::string problem;
};

struct PlacedValue {
  Json value;
  Place place;
};

// Both throw SyntaxError.
PlacedValue parse_yaml(std::string_view text);
// The JSON parser keeps no positions and gives no advice, so this second pass supplies them after a mistake.
Place locate_json(std::string_view text);

}  // namespace riskgate
