#include "syntax/sql/conditions.h"

#include <algorithm>

#include "base/glob.h"
#include "base/text.h"

namespace riskgate::sql {
namespace {

constexpr int k_deepest_group = 8;

bool is_constant(const Token& token) {
  return token.kind == Token::Kind::number || token.kind == Token::Kind::string || token.is("true");
}

// A literal, a parameter, or what the shell or another language fills in.
bool starts_value(const Tokens& test, std::size_t at) {
  const Token token = test[at];
  if (token.is('(')) return !test[at + 1].is("select") || test[at + 2].is("max min") || test[at - 1].is('=');
  const bool is_column = token.is_identifier() && test[at + 1].is('.');
  return token.kind != Token::Kind::end && !token.is("true false null any") && !is_column;
}

Reach reach_of_test(const Tokens& test) {
  if (test[0].is("false") || (test.size() == 3 && test[0].text == "1" && test[2].text == "0")) return Reach::few;
  const auto is_fixed = [](const Token& token) { return is_constant(token) || token.kind == Token::Kind::symbol; };
  if (std::all_of(test.begin(), test.end(), is_fixed)) return Reach::all;
  std::size_t at = 0;
  while (at < test.size() && !test[at].is('=') && !test[at].is("in like ilike not exists")) ++at;
  const Token column = test[at - 1].is(')') || test[at - 1].is(']') ? test[at - 2] : test[at - 1];
  const Token value = test[at + 1];
  if (test[at].is("like ilike")) {
    if (value.text == "%") return Reach::all;
    // Rows that are marked as test data, or a pattern that is one value.
    return contains(to_lower(value.text), "test") || !contains(value.text, '%') ? Reach::few : Reach::many;
  }
  if (!column.is_identifier() || test[at].is("not exists")) return Reach::many;
  if (value.is_identifier() && equals_ignoring_case(value.text, column.text)) return Reach::all;
  return starts_value(test, at + 1) && !is_category(column.text) ? Reach::few : Reach::many;
}

// Combines the parts between the keywords outside any brackets. `or` takes the widest part, and `and` the narrowest.
Reach reach_of(const Tokens& tokens, std::string_view keyword, int level) {
  const bool is_or = keyword == "or";
  Reach reach = is_or ? Reach::few : Reach::all;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at <= tokens.size(); ++at) {
    depth += tokens[at].is('(') ? 1 : tokens[at].is(')') ? -1 : 0;
    if (at < tokens.size() && (depth > 0 || !tokens[at].is(keyword))) continue;
    const Tokens part = tokens.part(start, at);
    const bool is_group = part[0].is('(') && part[part.size() - 1].is(')') && level < k_deepest_group;
    if (is_or) {
      reach = std::max(reach, reach_of(part, "and", level));
    } else {
      reach =
          std::min(reach, is_group ? reach_of(part.part(1, part.size() - 1), "or", level + 1) : reach_of_test(part));
    }
    start = at + 1;
  }
  return reach;
}

}  // namespace

Reach reach_of_condition(const Tokens& condition) { return reach_of(condition, "or", 0); }

bool is_category(std::string_view column) {
  return any_glob_matches(
      "*status|*state|*type|kind|role|plan|tier|level|category|country|region|locale|active|enabled|disabled|deleted|"
      "archived|verified|published|processed|is_*|has_*|isactive|isdeleted",
      to_lower(column));
}

}  // namespace riskgate::sql
