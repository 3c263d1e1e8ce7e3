#pragma once

#include <string_view>
#include <vector>

#include "analysis/core/context.h"
#include "syntax/bash/syntax.h"

namespace riskgate::bash {

// Unquoted text, or a whole part of any other kind.
struct Piece {
  std::string text;
  const Part* part = nullptr;
};

using Pieces = std::vector<Piece>;

// The words that {a,b} and {1..3} make of a word. A long range gives its ends and a wildcard for the rest.
std::vector<Pieces> expand_braces(Context& context, const Word& word);

}  // namespace riskgate::bash
