#include "spec/rule_syntax.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {
namespace {

using Kind = RuleNode::Kind;

constexpr std::size_t k_longest_rule = 10'000;
constexpr int k_deepest_rule = 64;

// The longer signs come first.
constexpr auto k_signs = std::to_array<std::pair<std::string_view, Comparison>>({
    {"==", Comparison::equal},
    {"!=", Comparison::unequal},
    {"<=", Comparison::at_most},
    {">=", Comparison::at_least},
    {"<", Comparison::less},
    {">", Comparison::greater},
});

constexpr bool is_name_char(char c) { return is_word_char(c) || (c & 0x80) != 0; }

RuleNode wrap(Kind kind, RuleNode operand) {
  RuleNode node{.kind = kind};
  node.operands.push_back(std::move(operand));
  return node;
}

class RuleParser {
 public:
  explicit RuleParser(std::string_view text) : rest_(trim(text)) {}

  RuleNode whole() {
    RuleNode node = disjunction(0);
    if (!rest_.empty()) expected("and, or, or a comparison");
    return node;
  }

 private:
  [[noreturn]] void expected(std::string_view what) const {
    if (rest_.empty()) fail("the rule ends where {} is expected", what);
    std::string_view hint;
    if (rest_.starts_with('=')) hint = "; compare with ==";
    if (contains("&|!", rest_.front())) hint = "; write and, or and not as words";
    if (contains("([.+-*/%", rest_.front())) hint = "; rules have no calls, indexing or arithmetic";
    fail("expected {} at \"{}\"{}", what, printable(shorten(rest_, 24)), hint);
  }

  std::string_view advance(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_ = trim(rest_.substr(count));
    return taken;
  }

  std::string_view next_word() const {
    return rest_.substr(0, std::find_if_not(rest_.begin(), rest_.end(), is_name_char) - rest_.begin());
  }

  bool accept(std::string_view token) {
    const bool found = is_alpha(token.front()) ? next_word() == token : rest_.starts_with(token);
    if (found) advance(token.size());
    return found;
  }

  static int deeper(int depth) {
    if (depth >= k_deepest_rule) fail("the rule is nested more than {} deep", k_deepest_rule);
    return depth + 1;
  }

  RuleNode series(Kind kind, std::string_view word, RuleNode (RuleParser::*part)(int), int depth) {
    RuleNode node = wrap(kind, (this->*part)(depth));
    while (accept(word)) node.operands.push_back((this->*part)(depth));
    return std::move(node.operands.size() == 1 ? node.operands.front() : node);
  }

  RuleNode disjunction(int depth) { return series(Kind::any, "or", &RuleParser::conjunction, depth); }
  RuleNode conjunction(int depth) { return series(Kind::all, "and", &RuleParser::negation, depth); }
  RuleNode negation(int depth) { return accept("not") ? wrap(Kind::negation, negation(deeper(depth))) : chain(depth); }

  RuleNode chain(int depth) {
    RuleNode node = wrap(Kind::chain, operand(depth));
    while (const std::optional<Comparison> next = comparison()) {
      node.comparisons.push_back(*next);
      node.operands.push_back(operand(depth));
    }
    return std::move(node.comparisons.empty() ? node.operands.front() : node);
  }

  std::optional<Comparison> comparison() {
    for (const auto& [sign, meaning] : k_signs) {
      if (accept(sign)) return meaning;
    }
    if (accept("in")) return Comparison::in;
    if (!accept("not")) return std::nullopt;
    if (!accept("in")) expected("in");
    return Comparison::not_in;
  }

  RuleNode operand(int depth) {
    if (accept("-")) return wrap(Kind::minus, operand(deeper(depth)));
    if (accept("[")) return bracketed("]", deeper(depth));
    if (accept("(")) return bracketed(")", deeper(depth));
    if (accept("True")) return {.value = true};
    if (accept("False")) return {.value = false};
    if (rest_.starts_with('\'') || rest_.starts_with('"')) return {.value = quoted()};
    if (!rest_.empty() && (is_digit(rest_.front()) || rest_.front() == '.')) return {.value = number()};
    const std::string_view name = next_word();
    if (name.empty() || is_one_of(name, {"and", "or", "not", "in"})) expected("a column, quoted text or a number");
    return {.kind = Kind::column, .value = advance(name.size())};
  }

  // As in Python, (a) is a and (a,) is a list.
  RuleNode bracketed(std::string_view closer, int depth) {
    RuleNode list{.kind = Kind::list};
    bool after_comma = true;
    while (!accept(closer)) {
      if (!after_comma) expected(fmt::format("a comma or {}", closer));
      list.operands.push_back(disjunction(depth));
      after_comma = accept(",");
    }
    const bool only_groups = closer == ")" && list.operands.size() == 1 && !after_comma;
    return std::move(only_groups ? list.operands.front() : list);
  }

  double number() {
    std::size_t end = 0;
    const auto is_exponent_sign = [&] { return contains("+-", rest_[end]) && to_lower(rest_[end - 1]) == 'e'; };
    while (end < rest_.size() && (is_word_char(rest_[end]) || rest_[end] == '.' || is_exponent_sign())) ++end;
    const std::optional<double> value = parse_number(rest_.substr(0, end));
    if (!value) expected("a number");
    advance(end);
    return *value;
  }

  std::string quoted() {
    constexpr std::string_view k_escapes = "\\'\"nrt";
    constexpr std::string_view k_meanings = "\\'\"\n\r\t";
    std::string text;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
      if (rest_[at] == rest_.front()) {
        advance(at + 1);
        return text;
      }
      const bool is_escape = rest_[at] == '\\' && at + 1 < rest_.size() && contains(k_escapes, rest_[at + 1]);
      text += is_escape ? k_meanings[k_escapes.find(rest_[++at])] : rest_[at];
    }
    fail("the quote in {} is never closed", printable(shorten(rest_, 24)));
  }

  std::string_view rest_;
};

}  // namespace

RuleNode parse_rule(std::string_view text) {
  if (text.size() > k_longest_rule) fail("the rule is longer than {} bytes", k_longest_rule);
  return RuleParser(text).whole();
}

}  // namespace riskgate
