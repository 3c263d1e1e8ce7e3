#include "analysis/languages/bash/parameters.h"

#include <fmt/core.h>

#include <algorithm>

#include <algorithm>

#include "analysis/core/variables.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate::bash {
namespace {

// Trying each length against a pattern is quadratic, and no path is longer than this.
constexpr std::size_t k_longest_trimmed = 512;

std::string_view trim_by_pattern(std::string_view text, std::string_view operation, std::string_view pattern) {
  const bool from_start = operation.front() == '#';
  const bool longest = operation.size() == 2;
  for (std::size_t step = 0; step <= text.size(); ++step) {
    const std::size_t size = longest ? text.size() - step : step;
    if (glob_matches(pattern, from_start ? text.substr(0, size) : text.substr(text.size() - size))) {
      return from_start ? text.substr(size) : text.substr(0, text.size() - size);
    }
  }
  return text;
}

// OFFSET:LENGTH, or -OFFSET for the end.
bool is_short_slice(std::string_view slice) {
  constexpr long long k_longest_hint = 15;
  const bool has_length = contains(slice, ':');
  const std::string_view offset = take_until(slice, ':');
  const long long number = parse_integer(trim(has_length ? slice : offset)).value_or(0);
  return has_length ? number > 0 && number <= k_longest_hint : number < 0 && number >= -k_longest_hint;
}

Value with_default(Context& context, const Scope& scope, const Value& value, const Value& operand) {
  if (value.known()) return value.text.empty() ? operand : value;
  if (operand.text.empty() || value.origin(Origin::Kind::secret) != nullptr) return value;
  // The default is the likely value, but not a certain one.
  context.findings.add_gap(scope, Gap::Kind::runtime_word, value.text);
  Value likely = operand;
  likely.assumed = likely.assumed || !scope.facts.has(Fact::unseen);  // Scripts on the disk are mostly run with theirs.
  return likely;
}

// Position 0 gives their count. A word that is unknown or a pattern may be several, and so move those after it.
Value argument_at(const Values& arguments, long long position) {
  const auto count = static_cast<long long>(arguments.size());
  Value found = position == 0 ? Value::of(std::to_string(count)) : Value();
  if (position > 0 && position <= count) found = arguments[static_cast<std::size_t>(position - 1)];
  const auto end = arguments.begin() + (position == 0 ? count : std::min(position, count));
  found.assumed = !std::all_of(arguments.begin(), end, [](const Value& word) { return word.is_certain(); });
  return found;
}

}  // namespace

Values read_parameter(Context& context, const Scope& scope, std::string_view name) {
  if (name == "*") name = "@";
  const long long position = parse_integer(name).value_or(0);
  const Value* list = name == "#" || position > 0 ? scope.find("@") : nullptr;
  if (list != nullptr && list->kind() == Value::Kind::list) return {argument_at(list->items(), position)};
  // Which number it is changes no verdict.
  if (is_one_of(name, {"$", "!", "RANDOM", "PPID", "BASHPID"})) return {Value::assumption("12345")};
  return read_variable(context, scope, name);
}

Value apply_operation(Context& context, const Scope& scope, Value value, std::string_view operation,
                      const Value& operand) {
  if (is_one_of(operation, {"", "?", ":?"})) return value;
  // These tell an empty variable from one that is not set, and we do not.
  if (is_one_of(operation, {"-", "=", "+"}) && !operand.text.empty()) context.flow.doubt_every_test();
  if (is_one_of(operation, {"-", ":-", "=", ":="})) return with_default(context, scope, value, operand);
  if (is_one_of(operation, {"+", ":+"})) {
    Value chosen = value.known() && value.text.empty() ? Value() : operand;
    chosen.assumed = chosen.assumed || !value.is_certain();
    return chosen;
  }
  if (operation == "length") return Value::unknown();
  const bool can_trim = value.known() && operand.known() && value.text.size() <= k_longest_trimmed;
  if (can_trim && is_one_of(operation, {"#", "##", "%", "%%"})) {
    context.budget.spend(value.text.size() * operand.text.size() / k_longest_trimmed);
    return value.with_text(trim_by_pattern(value.text, operation, operand.text));
  }
  Value changed = derived_from({std::move(value)});
  // A few characters of a secret do not give it away.
  if (operation == ":" && is_short_slice(operand.text)) {
    for (Origin& origin : changed.origins) origin.facts.add(Fact::names);
  }
  return changed;
}

}  // namespace riskgate::bash
