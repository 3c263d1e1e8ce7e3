#include "facts/environment.h"

#include <algorithm>

namespace riskgate {

const std::vector<Environment::Variable>& Environment::variables() const {
  static const std::vector<Variable> k_none;
  return variables_ ? *variables_ : k_none;
}

const Environment::Variable* Environment::find(std::string_view name) const {
  const std::vector<Variable>& all = variables();
  const auto found = std::find_if(all.begin(), all.end(), [name](const Variable& held) { return held.name == name; });
  return found != all.end() ? &*found : nullptr;
}

void Environment::set(std::string_view name, std::string_view value, bool known) {
  // Each change copies the whole, so both its length and its values are bounded. The latest variables stay.
  constexpr std::size_t k_most_variables = 64;
  constexpr std::size_t k_longest_value = 1024;
  if (value.size() > k_longest_value) return set(name, "$(...)", false);
  std::vector<Variable> changed = variables();
  std::erase_if(changed, [name](const Variable& held) { return held.name == name; });
  if (changed.size() == k_most_variables) changed.erase(changed.begin());
  changed.push_back({std::string(name.substr(0, k_longest_value)), std::string(value), known});
  variables_ = std::make_shared<const std::vector<Variable>>(std::move(changed));
}

}  // namespace riskgate
