#include "cli/arguments.h"

#include <algorithm>
#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {
namespace {

constexpr Flag k_help_flag{"help", "", "", ""};

std::string_view flag_name(std::string_view typed) {
  consume_prefix(typed, "--");
  return take_until(typed, '=');
}

}  // namespace

Arguments::Arguments(const Command& command, std::vector<std::string> words) : words_(std::move(words)) {
  bool flags_have_ended = false;
  for (std::size_t at = 1; at < words_.size(); ++at) {
    const std::string_view typed = words_[at];
    // An abbreviation is not taken: it would stop working when a later release adds a flag.
    const auto is_typed = [typed](const Flag& flag) {
      return typed.starts_with("--") && flag.name == flag_name(typed);
    };
    const auto flag = std::find_if(command.flags.begin(), command.flags.end(), is_typed);
    const bool has_value = contains(typed, '=');
    if (flags_have_ended || typed == "-" || !typed.starts_with('-')) {
      operands_.emplace_back(typed);
    } else if (typed == "--") {
      flags_have_ended = true;
    } else if (is_one_of(typed, {"-h", "--help"})) {
      add_flag(k_help_flag, "");
    } else if (flag == command.flags.end()) {
      reject_flag(command, typed);
    } else if (flag->takes_value() == has_value) {
      add_flag(*flag, has_value ? typed.substr(typed.find('=') + 1) : "");
    } else if (flag->takes_value() && at + 1 < words_.size()) {
      add_flag(*flag, words_[++at]);
    } else {
      mistakes_.push_back(fmt::format("--{} {}", flag->name, has_value ? "takes no value" : "needs a value"));
    }
  }
  if (operands_.size() > command.max_operands) {
    mistakes_.push_back(fmt::format("unexpected argument \"{}\"", operands_[command.max_operands]));
  }
}

void Arguments::add_flag(const Flag& flag, std::string_view text) {
  bool allowed = flag.choices.empty();
  for (std::string_view rest = flag.choices; !allowed && !rest.empty();) allowed = take_until(rest, '|') == text;
  if (allowed) {
    flags_.emplace_back(flag.name, text);
    return;
  }
  mistakes_.push_back(fmt::format("--{} takes {}, not \"{}\"{}", flag.name, flag.choices, text,
                                  did_you_mean(text, split(flag.choices, '|'))));
}

void Arguments::reject_flag(const Command& command, std::string_view typed) {
  const std::string_view name = flag_name(typed);
  std::vector<std::string_view> names;
  for (const Flag& flag : command.flags) names.emplace_back(flag.name);
  const std::string hint = replace_all(did_you_mean(name, names), "mean \"", "mean \"--");
  if (const std::string odd = name_lookalike(name); !odd.empty()) {
    mistakes_.push_back(fmt::format("a flag has {}. Type the line again.", odd));
    return;
  }
  mistakes_.push_back(fmt::format("unknown flag {}{}", take_until(typed, '='), hint));
}

std::optional<std::string> Arguments::value(std::string_view flag) const {
  for (auto given = flags_.rbegin(); given != flags_.rend(); ++given) {
    if (given->first == flag) return given->second;
  }
  return std::nullopt;
}

std::vector<std::string> Arguments::values(std::string_view flag) const {
  std::vector<std::string> found;
  for (const auto& [name, text] : flags_) {
    if (name == flag) found.push_back(text);
  }
  return found;
}

std::optional<long long> Arguments::integer(std::string_view flag, long long least, long long most) const {
  const std::optional<std::string> text = value(flag);
  if (!text) return std::nullopt;
  const std::optional<long long> parsed = parse_integer(*text);
  if (!parsed || *parsed < least || *parsed > most) {
    fail("--{} takes a whole number from {} to {}, not \"{}\"", flag, least, most, *text);
  }
  return parsed;
}

std::optional<double> Arguments::number(std::string_view flag, double least, double most) const {
  const std::optional<std::string> text = value(flag);
  if (!text) return std::nullopt;
  const std::optional<double> parsed = parse_number(*text);
  if (!parsed || !(*parsed >= least && *parsed <= most)) {
    fail("--{} takes a number from {} to {}, not \"{}\"", flag, least, most, *text);
  }
  return parsed;
}

}  // namespace riskgate
