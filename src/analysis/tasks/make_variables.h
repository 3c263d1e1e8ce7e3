#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/context.h"

namespace riskgate {

// The first of the characters that stands outside all brackets.
std::size_t find_outside_brackets(std::string_view text, std::string_view characters);

// The part of the word that the pattern's % stands for.
std::optional<std::string_view> stem_of(std::string_view pattern, std::string_view word);

// A makefile's variables. They expand to shell text, in which whatever cannot be worked out is left to the shell: an
// undefined variable becomes ${NAME}, and $(shell COMMAND) becomes $(COMMAND).
class MakeVariables {
 public:
  MakeVariables(Context& context, const Scope& scope);

  // `sign` is what stands before the equals sign: one of `:?+!`, or a space.
  void assign(const std::string& name, char sign, std::string_view text);
  // A value that no assignment changes: from the command line, or automatic.
  void fix(const std::string& name, std::string_view value);
  void forget(const std::string& name);
  bool is_defined(std::string_view name) const;
  // What `ifdef` asks: a variable that is defined as empty has none.
  bool has_text(std::string_view name) const;

  std::string expand(std::string_view text);
  // For a condition, where an undefined variable is empty. Nothing when only the shell knows.
  std::optional<std::string> evaluate(std::string_view text);

  // The commands of $(shell ...) met since the last call.
  std::vector<std::string> take_commands() { return std::exchange(commands_, {}); }

 private:
  std::string reference(std::string_view inside);
  std::string value_of(const std::string& name);
  std::string function(std::string_view name, std::string_view text);
  std::string call(const std::vector<std::string>& arguments);

  Context& context_;
  const Scope& scope_;
  std::map<std::string, std::string, std::less<>> texts_;
  std::set<std::string, std::less<>> fixed_;
  std::vector<std::string> commands_;
  std::size_t references_ = 0;
  std::size_t bytes_ = 0;
  int depth_ = 0;
  bool undefined_is_empty_ = false;
};

}  // namespace riskgate
