#include "spec/rule.h"

#include <algorithm>
#include <cstdint>

#include "base/text.h"
#include "spec/rule_syntax.h"
#include "spec/truth.h"

namespace riskgate {
namespace {

using Kind = RuleNode::Kind;

struct Value {
  enum class Type : std::uint8_t { unknown, text, number, boolean, list };
  Type type = Type::unknown;
  std::string_view text;
  double number = 0;
  std::vector<Value> items;
};
using Type = Value::Type;

Value from_cell(const Json& cell) {
  if (cell.is_bool()) return {.type = Type::boolean, .number = cell.is_true() ? 1.0 : 0.0};
  if (cell.is_number()) return {.type = Type::number, .number = cell.number()};
  return {.type = Type::text, .text = cell.text()};
}

Value from_truth(Truth truth) { return truth ? from_cell(*truth) : Value{}; }

std::optional<double> as_number(const Value& value, Type compared_with) {
  if (value.type == Type::number || value.type == Type::boolean) return value.number;
  const std::string_view text = trim(value.text);
  if (compared_with == Type::boolean && equals_ignoring_case(text, "true")) return 1;
  if (compared_with == Type::boolean && equals_ignoring_case(text, "false")) return 0;
  return parse_number(text);
}

Truth truth_of(const Value& value) {
  if (value.type == Type::unknown) return std::nullopt;
  if (value.type == Type::list) return !value.items.empty();
  if (value.type == Type::text && trim(value.text).empty()) return false;
  return as_number(value, Type::boolean) != 0.0;
}

template <typename T>
bool in_order(const T& left, Comparison comparison, const T& right) {
  switch (comparison) {
    case Comparison::equal: return left == right;
    case Comparison::unequal: return left != right;
    case Comparison::at_most: return left <= right;
    case Comparison::at_least: return left >= right;
    case Comparison::less: return left < right;
    default: return left > right;
  }
}

Truth compare(const Value& left, Comparison comparison, const Value& right) {
  if (left.type == Type::unknown || right.type == Type::unknown) return std::nullopt;
  const bool both_text = left.type == Type::text && right.type == Type::text;
  if (comparison == Comparison::in || comparison == Comparison::not_in) {
    if (!both_text && right.type != Type::list) return false;
    const auto is_left = [&](const Value& item) { return compare(left, Comparison::equal, item); };
    const Truth found = both_text ? contains(right.text, left.text) : combine_truths(right.items, true, is_left);
    return comparison == Comparison::in ? found : negate(found);
  }
  if (both_text) return in_order(left.text, comparison, right.text);
  const std::optional<double> left_number = as_number(left, right.type);
  const std::optional<double> right_number = as_number(right, left.type);
  return left_number && right_number && in_order(*left_number, comparison, *right_number);
}

struct RowReader {
  const Json& row;
  const Json& overlay;

  Truth holds(const RuleNode& node) const { return truth_of(value_of(node)); }

  Value value_of(const RuleNode& node) const {
    switch (node.kind) {
      case Kind::constant: return from_cell(node.value);
      case Kind::column: return column(node.value.text());
      case Kind::list: return list(node);
      case Kind::minus: return minus(value_of(node.operands.front()));
      case Kind::chain: return from_truth(chain(node));
      case Kind::negation: return from_truth(negate(holds(node.operands.front())));
      default:
        return from_truth(combine_truths(node.operands, node.kind == Kind::any,
                                         [&](const RuleNode& operand) { return holds(operand); }));
    }
  }

  Value column(std::string_view name) const {
    const Json* cell = overlay.find(name);
    if (cell == nullptr) return from_cell(row[name]);
    return cell->is_null() ? Value{} : from_cell(*cell);
  }

  Value list(const RuleNode& node) const {
    Value values{.type = Type::list};
    for (const RuleNode& operand : node.operands) values.items.push_back(value_of(operand));
    return values;
  }

  static Value minus(const Value& value) {
    if (value.type == Type::unknown) return {};
    const std::optional<double> number = as_number(value, Type::number);
    return number ? Value{.type = Type::number, .number = -*number} : Value{.type = Type::text};
  }

  Truth chain(const RuleNode& node) const {
    auto operand = node.operands.begin();
    Value right = value_of(*operand);
    return combine_truths(node.comparisons, false, [&](Comparison comparison) {
      const Value left = std::exchange(right, value_of(*++operand));
      return compare(left, comparison, right);
    });
  }
};

void collect_names(const RuleNode& node, bool only_bare, std::vector<std::string>& names) {
  if (node.kind == Kind::column && std::find(names.begin(), names.end(), node.value.text()) == names.end()) {
    names.push_back(node.value.text());
  }
  if (only_bare && node.kind != Kind::negation && node.kind != Kind::all && node.kind != Kind::any) return;
  for (const RuleNode& operand : node.operands) collect_names(operand, only_bare, names);
}

void collect_tested(const RuleNode& node, std::string_view name, std::vector<Json>& values) {
  const auto add = [&](const RuleNode& column, const RuleNode& other) {
    if (column.kind == Kind::column && column.value.text() == name && other.kind == Kind::constant) {
      values.push_back(other.value);
    }
  };
  for (std::size_t i = 0; i < node.comparisons.size(); ++i) {
    const RuleNode& left = node.operands[i];
    const RuleNode& right = node.operands[i + 1];
    if (right.kind == Kind::list) {
      for (const RuleNode& item : right.operands) add(left, item);
    } else if (node.comparisons[i] != Comparison::in && node.comparisons[i] != Comparison::not_in) {
      add(left, right);
      add(right, left);
    }
  }
  for (const RuleNode& operand : node.operands) collect_tested(operand, name, values);
}

}  // namespace

Rule::Rule(std::string_view text) : text_(trim(text)), root_(std::make_shared<const RuleNode>(parse_rule(text))) {
  collect_names(*root_, false, names_);
}

std::vector<std::string> Rule::bare_names() const {
  std::vector<std::string> names;
  collect_names(*root_, true, names);
  return names;
}

std::vector<Json> Rule::values_tested(std::string_view name) const {
  std::vector<Json> values;
  collect_tested(*root_, name, values);
  return values;
}

bool Rule::holds(const Json& row) const { return holds_if_known(row, Json()) == true; }

std::optional<bool> Rule::holds_if_known(const Json& row, const Json& overlay) const {
  return RowReader{row, overlay}.holds(*root_);
}

}  // namespace riskgate
