#include "analysis/languages/code/functions.h"

#include <algorithm>
#include <optional>

namespace riskgate::code {
namespace {

// Bounds each search, so that no text makes them quadratic.
constexpr std::size_t k_longest_return_type = 16;
constexpr std::size_t k_longest_expression = 200;

const Token& token_at(const std::vector<Token>& tokens, std::size_t place) {
  return tokens[std::min(place, tokens.size() - 1)];
}

std::optional<Function> python_function(const std::vector<Token>& tokens, std::size_t place) {
  const bool starts_line =
      tokens[place].starts_line || (tokens[place - 1].is("async") && tokens[place - 1].starts_line);
  if (!starts_line || !token_at(tokens, place + 2).is("(")) return std::nullopt;
  Function function{tokens[place + 1].text, place + 2, place_after(tokens, place + 2)};
  function.end = function.body;
  while (!tokens[function.end].starts_line || tokens[function.end].indent > tokens[place].indent) ++function.end;
  return function;
}

std::optional<Function> declared_function(const std::vector<Token>& tokens, std::size_t place) {
  if (!token_at(tokens, place + 2).is("(")) return std::nullopt;
  const std::size_t after = place_after(tokens, place + 2);
  for (std::size_t body = after; body < after + k_longest_return_type; ++body) {
    if (token_at(tokens, body).is("{"))
      return Function{tokens[place + 1].text, place + 2, body, place_after(tokens, body)};
  }
  return std::nullopt;
}

// const NAME = (a, b) => ...
std::optional<Function> arrow_function(const std::vector<Token>& tokens, std::size_t place) {
  if (!token_at(tokens, place + 2).is("=")) return std::nullopt;
  const std::size_t parameters = place + (token_at(tokens, place + 3).is("async") ? 4 : 3);
  if (parameters >= tokens.size() || !tokens[place_after(tokens, parameters)].is("=>")) return std::nullopt;
  Function function{tokens[place + 1].text, parameters, place_after(tokens, parameters) + 1};
  function.end = place_after(tokens, function.body);
  for (std::size_t steps = 0; steps < k_longest_expression; ++steps) {
    const Token& next = tokens[function.end];
    if (next.is(";") || next.is(",") || next.closes() || (next.starts_line && next.kind != Token::Kind::sign)) {
      return function;
    }
    function.end = place_after(tokens, function.end);
  }
  return std::nullopt;
}

}  // namespace

std::map<std::size_t, Function> find_functions(Language language, const std::vector<Token>& tokens) {
  std::map<std::size_t, Function> functions;
  for (std::size_t place = 0; place + 1 < tokens.size(); ++place) {
    if (tokens[place + 1].kind != Token::Kind::name) continue;
    const Token& first = tokens[place];
    std::optional<Function> function;
    if (language == Language::python) {
      if (first.is("def")) function = python_function(tokens, place);
    } else if (first.is("function")) {
      function = declared_function(tokens, place);
    } else if (first.is("const")) {
      function = arrow_function(tokens, place);
    }
    if (function) functions.emplace(place, std::move(*function));
  }
  return functions;
}

std::size_t place_after(const std::vector<Token>& tokens, std::size_t place) {
  return std::min((tokens[place].opens() ? tokens[place].partner : place) + 1, tokens.size() - 1);
}

std::vector<std::string> parameter_names(const std::vector<Token>& tokens, std::size_t place) {
  if (!tokens[place].opens()) return {tokens[place].text};
  std::vector<std::string> names;
  bool starts_entry = true;
  for (std::size_t i = place + 1; i < tokens[place].partner; i = place_after(tokens, i)) {
    if (starts_entry) names.push_back(tokens[i].kind == Token::Kind::name ? tokens[i].text : "");
    starts_entry = tokens[i].is(",");
  }
  return names;
}

}  // namespace riskgate::code
