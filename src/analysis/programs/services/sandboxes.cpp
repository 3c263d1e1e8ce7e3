#include "analysis/programs/services/sandboxes.h"

#include "analysis/programs/databases/env_files.h"
#include "analysis/programs/services/rows.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "embedded/services_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_setting = 2048;

bool spells_sandbox(std::string_view name, std::string_view text) {
  text = text.substr(0, k_longest_setting);
  if (has_test_marker(plain_spelling(name) + "=" + std::string(text))) return true;
  if (text.empty() || contains(text, ' ')) return false;
  const std::string host = host_of(text);
  const bool is_address = contains(text, "://");
  return facts_of_host(host).has(Fact::local) || embedded::k_sandbox_names.matches(to_lower(is_address ? host : text));
}

// Empty when it has none.
std::string_view first_variable_in(const Value& setting) {
  std::string_view rest = setting.known() ? std::string_view() : std::string_view(setting.text);
  take_until(rest, '$');
  consume_prefix(rest, "{");
  return take_identifier(rest);
}

}  // namespace

bool has_test_marker(std::string_view text) {
  return embedded::k_test_markers.matches(to_lower(text.substr(0, k_longest_setting)));
}

bool points_at_sandbox(const Context& context, const Scope& scope, std::string_view name, const Value& setting) {
  if (spells_sandbox(name, setting.text)) return true;
  const std::string_view variable = first_variable_in(setting);
  if (variable.empty()) return false;
  if (embedded::k_sandbox_names.matches("$" + to_lower(variable))) return true;
  const auto found = ProjectEnvironment(context, scope, "code", "").find(variable);
  return found && spells_sandbox(name, found->value);
}

}  // namespace riskgate
