// Operators and casts, as far as they can build a path or a command.
#include <utility>

#include "analysis/languages/powershell/walker.h"
#include "base/text.h"
#include "base/unicode.h"

namespace riskgate::powershell {
namespace {

// The text that a regular expression matches, if it matches only one.
Value literal_of_regex(const Value& regex) {
  std::string literal;
  for (std::size_t i = 0; i < regex.text.size(); ++i) {
    const bool escaped = regex.text[i] == '\\' && ++i < regex.text.size();
    if (escaped ? is_alnum(regex.text[i]) : contains(".*+?^$|()[]{}", regex.text[i])) return Value::unknown();
    literal += regex.text[i];
  }
  return regex.with_text(literal);
}

Value format_text(Context& context, const Value& pattern, const Values& arguments) {
  Value result = pattern.with_text("");
  for (std::string_view rest = pattern.text; !rest.empty();) {
    result.append(pattern.with_text(take_until(rest, '{')));
    if (rest.empty()) break;
    const std::string_view field = take_until(rest, '}');
    const auto index = static_cast<std::size_t>(parse_integer(field).value_or(-1));
    const Value filled = index < arguments.size() ? arguments[index] : derived_from(arguments);
    context.budget.spend_bytes(filled.text.size() + arguments.size());
    result.append(filled);
  }
  return result;
}

Values join_text(Context& context, const Values& texts, const Value& separator) {
  context.budget.spend_bytes(texts.size() * separator.text.size());
  return {separator.known() ? join_values(texts, separator.text) : derived_from(texts)};
}

// On a list these pick items, and on one value they give true or false. A file's lines are a list.
Values filter_items(Values left, std::string_view name, const Value& pattern) {
  if (left.size() == 1) {
    const Value& only = left.front();
    const bool is_many = only.pattern || (only.origin(Origin::Kind::file) != nullptr && !is_one_string(only));
    if (!is_many) return {Value::unknown()};
  }
  const bool leaves_out = contains(name, "not") || name == "-ne";
  return leaves_out ? std::move(left) : lines_picked(std::move(left), pattern);
}

Values apply(Context& context, std::string_view name, Values left, Values right) {
  const Value first = right.empty() ? Value() : right.front();
  if (name == "-f") return {format_text(context, join_values(left), right)};
  if (name == "-join") return join_text(context, left, first);
  if (name.ends_with("split")) return split_text(context, left, literal_of_regex(first));
  if (name.ends_with("replace")) {
    const Value replacement = right.size() > 1 ? right[1] : Value();
    if (is_secret_file(derived_from(left)) && hides_every_value(first, replacement)) left = {names_in(left)};
    return replace_text(context, std::move(left), literal_of_regex(first), replacement);
  }
  if (name == "-as") return left;
  if (name == "?") return right;
  if (is_one_of(name, {":", "??", ".."})) return add_values(std::move(left), std::move(right), true);
  if (name.ends_with("match") || name.ends_with("like") || name == "-ne")
    return filter_items(std::move(left), name, first);
  return {name == "*" ? derived_from(left) : Value::unknown()};
}

}  // namespace

Values add_values(Values left, Values right, bool left_is_array) {
  if (left_is_array || left.size() != 1) {
    append(left, std::move(right));
  } else if (parse_number(left.front().text)) {
    left = {Value::unknown()};
  } else {
    left.front().append(join_values(right));
  }
  return left;
}

Values replace_text(Context& context, Values texts, const Value& from, const Value& to) {
  for (Value& text : texts) {
    if (from.known() && to.known() && !from.text.empty() && !text.starts_unknown()) {
      context.budget.spend_bytes(text.text.size() * (1 + to.text.size() / from.text.size()));
      text = text.rewritten(replace_all(text.text, from.text, to.text));
    } else {
      // What is put in stays visible: it may be a secret on its way to a file.
      text = derived_from({text});
      context.budget.spend_bytes(to.text.size());
      text.append(to);
    }
  }
  return texts;
}

Values split_text(Context& context, const Values& texts, const Value& separator) {
  if (separator.text == "=" && is_secret_file(derived_from(texts))) {
    return {as_one_string(names_in(texts)), derived_from(texts)};
  }
  Values pieces;
  for (const Value& text : texts) {
    if (!text.known() || !separator.known() || separator.text.size() != 1) return {derived_from(texts)};
    for (std::string_view rest = text.text; !rest.empty(); context.budget.spend()) {
      pieces.push_back(text.with_text(take_until(rest, separator.text.front())));
    }
  }
  return pieces;
}

Values evaluate_operation(Context& context, Scope& scope, const Node& operation) {
  const std::vector<Node>& parts = operation.children;
  Values left = evaluate(context, scope, parts.front());
  const bool starts_with_array = is_array(scope, parts.front());
  for (std::size_t i = 2; i < parts.size(); i += 2) {
    const std::string& name = parts[i - 1].text;
    Values right = evaluate(context, scope, parts[i]);
    if (name.ends_with("match")) scope.set("matches", matches_of(left, join_values(right)));
    left = name == "+" ? add_values(std::move(left), std::move(right), starts_with_array)
                       : as_assumptions(apply(context, name, std::move(left), std::move(right)));
  }
  return left;
}

Values evaluate_unary(Context& context, Scope& scope, const Node& unary) {
  const Node& operand = unary.children.front();
  const Values values = evaluate(context, scope, operand);
  if (unary.text == "-join") return join_text(context, values, Value());
  if (unary.text == "-split") return split_text(context, values, Value::of(" "));
  if (unary.text != "++" && unary.text != "--") return {Value::unknown()};
  if (operand.kind == Kind::variable) assign(context, scope, operand.text, Value::unknown("$" + operand.text));
  return {};
}

Values evaluate_cast(Context& context, Scope& scope, const Node& cast) {
  const std::string type = to_lower(cast.children.front().text);
  Values values = evaluate(context, scope, cast.children.back());
  if (type == "ref") context.flow.doubt_every_test();
  if (type == "void") return {};
  if (type == "bool" || type == "boolean") return {Value::unknown()};
  if (type != "char" && type != "char[]") return values;
  for (Value& value : values) {
    const std::optional<long long> code = parse_integer(value.text);
    if (!code) continue;
    value.text.clear();
    append_utf8(value.text, static_cast<char32_t>(*code));
  }
  return values;
}

}  // namespace riskgate::powershell
