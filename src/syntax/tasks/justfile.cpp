#include "syntax/tasks/justfile.h"

#include <algorithm>

#include "base/text.h"
#include "syntax/tasks/lines.h"

namespace riskgate::just {
namespace {

// The first of the characters that stands outside quotes.
std::size_t find_unquoted(std::string_view text, std::string_view characters) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (contains(characters, text[i])) return i;
    if (contains("'\"`", text[i])) i = std::min(text.find(text[i], i + 1), text.size());
  }
  return text.size();
}

std::string_view take_piece(std::string_view& text, std::string_view separators) {
  text = trim(text);
  const std::string_view piece = text.substr(0, find_unquoted(text, separators));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return trim(piece);
}

std::vector<Parameter> read_parameters(std::string_view list) {
  std::vector<Parameter> parameters;
  while (!list.empty()) {
    std::string_view text = take_piece(list, " ");
    Parameter& parameter = parameters.emplace_back();
    parameter.takes_all = consume_prefix(text, "*") || consume_prefix(text, "+");
    parameter.is_exported = consume_prefix(text, "$");
    parameter.name = take_until(text, '=');
    parameter.fallback = text;
  }
  return parameters;
}

void add_dependencies(Recipe& recipe, std::string_view list) {
  while (!(list = trim(list)).empty()) {
    std::string_view words = consume_prefix(list, "(") ? take_piece(list, ")") : take_word(list);
    Dependency dependency{std::string(take_word(words))};
    while (!(words = trim(words)).empty()) dependency.arguments.emplace_back(take_piece(words, " "));
    if (dependency.name != "&&") recipe.dependencies.push_back(std::move(dependency));
  }
}

// Gives the recipe that it starts, if any.
Recipe* read_statement(Justfile& file, std::string_view line) {
  if (find_unquoted(line, ":") == line.size()) return nullptr;
  std::string_view head = take_piece(line, ":");
  if (consume_prefix(line, "=")) {
    if (consume_prefix(head, "alias ")) {
      file.aliases[std::string(trim(head))] = trim(line);
    } else {
      file.definitions.emplace_back(head, trim(line));
    }
    return nullptr;
  }
  consume_prefix(head, "@");
  const std::string name(take_word(head));
  if (file.first.empty()) file.first = name;
  // One name can have a recipe for each system, and all are read.
  Recipe& recipe = file.recipes[name];
  recipe.parameters = read_parameters(trim(head));
  add_dependencies(recipe, line);
  return &recipe;
}

}  // namespace

void Justfile::read(std::string_view text, const std::function<void(const std::string&)>& on_import) {
  const std::string joined = join_continued_lines(text);
  Recipe* current = nullptr;
  for (const std::string_view line : split_lines(joined)) {
    if (line.empty() || is_space(line.front())) {
      if (current != nullptr && !trim(line).empty()) current->lines.emplace_back(line);
    } else if (!contains("#[", line.front())) {
      std::string_view statement = trim(line.substr(0, find_unquoted(line, "#")));
      const bool imports = consume_prefix(statement, "import ") || consume_prefix(statement, "import? ");
      if (imports) on_import(evaluate(statement, {}));
      current = imports ? nullptr : read_statement(*this, statement);
    }
  }
}

const Recipe* Justfile::find(std::string_view name) const {
  const auto alias = aliases.find(name);
  const auto found = recipes.find(alias != aliases.end() ? std::string_view(alias->second) : name);
  return found != recipes.end() ? &found->second : nullptr;
}

std::string evaluate(std::string_view expression, const Variables& variables) {
  constexpr std::size_t k_longest_value = 4096;
  std::string value;
  for (expression = trim(expression); !expression.empty();) {
    const bool joins_path = expression.substr(find_unquoted(expression, "+/")).starts_with('/');
    const std::string_view term = take_piece(expression, "+/");
    const auto found = variables.find(term);
    if (found != variables.end()) {
      value += found->second;
    } else if (term.size() > 1 && contains("'\"", term.front()) && term.find(term.front(), 1) == term.size() - 1) {
      value += term.substr(1, term.size() - 2);
    } else if (term == "justfile_directory()") {
      value += "${PWD}";
    } else {
      return "${just_value}";
    }
    if (value.size() > k_longest_value) return "${just_value}";
    if (joins_path) value += '/';
    expression = trim(expression);
  }
  return value;
}

std::string interpolate(std::string_view line, const Variables& variables) {
  std::string result;
  for (std::size_t open = 0; (open = line.find("{{")) != std::string_view::npos;) {
    const std::size_t close = line.find("}}", open);
    if (close == std::string_view::npos) break;
    result.append(line.substr(0, open)).append(evaluate(line.substr(open + 2, close - open - 2), variables));
    line.remove_prefix(close + 2);
  }
  return result.append(line);
}

}  // namespace riskgate::just
