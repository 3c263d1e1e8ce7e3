#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace riskgate {

// The variables that the call itself hands to a command. Copies share their content, so every command can keep one.
class Environment {
 public:
  struct Variable {
    std::string name;
    std::string value;
    bool known = true;  // False when the value has a part that only the running shell knows.
  };

  const std::vector<Variable>& variables() const;
  const Variable* find(std::string_view name) const;
  void set(std::string_view name, std::string_view value, bool known);
  bool is_copy_of(const Environment& other) const { return variables_ == other.variables_; }

 private:
  std::shared_ptr<const std::vector<Variable>> variables_;
};

}  // namespace riskgate
