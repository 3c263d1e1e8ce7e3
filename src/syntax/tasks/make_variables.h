#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace riskgate {

// All that a makefile needs from outside its own text.
class MakeSurroundings {
 public:
  virtual ~MakeSurroundings() = default;

  // Of the environment.
  virtual std::optional<std::string> variable(std::string_view name) = 0;
  // Empty when it is not to be had. It must stay valid.
  virtual std::string_view included_text(std::string_view path) = 0;
  // May throw, to end the reading.
  virtual void spend_bytes(std::size_t bytes) = 0;
};

// The first of the characters that stands outside all brackets.
std::size_t find_outside_brackets(std::string_view text, std::string_view characters);

// The part of the word that the pattern's % stands for.
std::optional<std::string_view> stem_of(std::string_view pattern, std::string_view word);

// A makefile's variables. They expand to shell text, in which whatever cannot be worked out is left to the shell: an
// undefined variable becomes ${NAME}, and $(shell COMMAND) becomes $(COMMAND).
class MakeVariables {
 public:
  // How much one start of make has expanded.
  struct Run {
    std::size_t references = 0;
    std::size_t bytes = 0;
  };

  explicit MakeVariables(MakeSurroundings& outside);

  // Gives the run that it replaces.
  Run switch_to(Run run) { return std::exchange(run_, run); }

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

  MakeSurroundings& outside_;
  Run run_;
  std::map<std::string, std::string, std::less<>> texts_;
  std::set<std::string, std::less<>> fixed_;
  std::vector<std::string> commands_;
  int depth_ = 0;
  bool undefined_is_empty_ = false;
};

}  // namespace riskgate
