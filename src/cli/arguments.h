#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/command.h"

namespace riskgate {

// A command line, read against one command's table. Flags are named without their dashes.
class Arguments {
 public:
  // `words` starts with the command's name. What does not fit the table is left out and noted in mistakes().
  Arguments(const Command& command, std::vector<std::string> words);

  bool has(std::string_view flag) const { return value(flag).has_value(); }
  // Of a repeated flag, the last.
  std::optional<std::string> value(std::string_view flag) const;
  std::vector<std::string> values(std::string_view flag) const;
  // These throw Error when the value is no such number, or is out of the range.
  std::optional<long long> integer(std::string_view flag, long long least, long long most) const;
  std::optional<double> number(std::string_view flag, double least, double most) const;

  const std::vector<std::string>& words() const { return words_; }
  const std::vector<std::string>& operands() const { return operands_; }
  const std::vector<std::string>& mistakes() const { return mistakes_; }

 private:
  void add_flag(const Flag& flag, std::string_view text);
  void reject_flag(const Command& command, std::string_view typed);

  std::vector<std::string> words_;
  std::vector<std::pair<std::string_view, std::string>> flags_;
  std::vector<std::string> operands_;
  std::vector<std::string> mistakes_;
};

}  // namespace riskgate
