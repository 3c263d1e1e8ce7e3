#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "analysis/languages/code/tokens.h"

namespace riskgate::code {

struct Link {
  std::string_view name;
  bool is_called = false;
};

// An expression such as db("users").where(...).del(), in which what one call does depends on the others.
class Chain {
 public:
  Chain() = default;
  Chain(const std::vector<Token>& tokens, std::size_t start) : tokens_(&tokens), start_(start) {}

  // None for a chain that is longer than any query.
  std::vector<Link> links() const;

 private:
  const std::vector<Token>* tokens_ = nullptr;
  std::size_t start_ = 0;
};

}  // namespace riskgate::code
