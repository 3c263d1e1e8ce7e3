#pragma once

#include <memory>
#include <string_view>

namespace riskgate {

// A JavaScript regular expression in Unicode mode, run by RE2. It is compiled for the first text that could match.
class Pattern {
 public:
  // Throws Error for what a linear-time engine cannot do: lookaround and backreferences.
  explicit Pattern(std::string_view source);
  // For one that the build has checked, with its required_text(). Translating it waits as compiling does.
  Pattern(std::string_view source, std::string_view required);

  // What every match holds. May be empty.
  std::string_view required_text() const;
  // Compiles it now. Throws Error when it is not valid.
  void verify() const;
  bool found_in(std::string_view text) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace riskgate
