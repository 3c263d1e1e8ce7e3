// Plain justfiles: variables, aliases, imports, and recipes with their parameters and dependencies.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace riskgate::just {

using Variables = std::map<std::string, std::string, std::less<>>;

struct Parameter {
  std::string name;
  std::string fallback;  // An expression.
  bool takes_all = false;
  bool is_exported = false;
};

// `build`, or `(build "release")`.
struct Dependency {
  std::string name;
  std::vector<std::string> arguments;  // Expressions.
};

struct Recipe {
  std::vector<Parameter> parameters;
  std::vector<Dependency> dependencies;
  std::vector<std::string> lines;
};

struct Justfile {
  std::vector<std::pair<std::string, std::string>> definitions;  // Each variable with its expression, in order.
  Variables aliases;
  std::map<std::string, Recipe, std::less<>> recipes;
  std::string first;

  // Adds what the text defines. `on_import` gets each path that it imports, in its place.
  void read(std::string_view text, const std::function<void(const std::string&)>& on_import);
  // By its name or an alias. Null when there is none.
  const Recipe* find(std::string_view name) const;
};

// Literals and variables, joined by + or /. The rest is left to the shell, as an unknown variable.
std::string evaluate(std::string_view expression, const Variables& variables);
// Fills in each {{EXPRESSION}}.
std::string interpolate(std::string_view line, const Variables& variables);

}  // namespace riskgate::just
