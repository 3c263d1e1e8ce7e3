#include "analysis/languages/code/chains.h"

#include "analysis/languages/code/functions.h"

namespace riskgate::code {

std::vector<Link> Chain::links() const {
  constexpr std::size_t k_most_steps = 40;
  if (tokens_ == nullptr) return {};
  const std::vector<Token>& tokens = *tokens_;
  std::vector<Link> links{{tokens[start_].text}};
  std::size_t place = start_;
  for (std::size_t steps = 0; steps < k_most_steps; ++steps) {
    place = place_after(tokens, place);
    if (tokens[place].is("(")) {
      links.back().is_called = true;
    } else if (tokens[place].is(".")) {
      links.push_back({tokens[++place].text});
    } else if (!tokens[place].is("[")) {
      return links;
    }
  }
  return {};
}

}  // namespace riskgate::code
