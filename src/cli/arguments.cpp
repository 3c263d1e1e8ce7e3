#include "cli/arguments.h"

#include <getopt.h>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {
namespace {

constexpr Flag k_help_flag{"help", "", "", ""};
constexpr int k_operand = 1;
constexpr int k_table_flag = 2;

std::vector<option> options_of(const Command& command) {
  std::vector<option> options;
  options.reserve(command.flags.size() + 2);
  for (const Flag& flag : command.flags) {
    options.push_back({flag.name, flag.takes_value() ? required_argument : no_argument, nullptr, k_table_flag});
  }
  options.push_back({k_help_flag.name, no_argument, nullptr, 'h'});
  options.push_back({});
  return options;
}

std::string_view flag_name(std::string_view typed) {
  consume_prefix(typed, "--");
  return take_until(typed, '=');
}

}  // namespace

Arguments::Arguments(const Command& command, std::span<char* const> words) {
  const std::vector<option> options = options_of(command);
  const int count = static_cast<int>(words.size());
  optind = 0;
  // "-" keeps the words in order whatever the environment says, and ":" leaves the messages to us.
  for (int at = 1, index = 0, found = 0; at < count; at = optind) {
    if ((found = getopt_long(count, words.data(), "-:h", options.data(), &index)) == -1) break;
    const std::string_view typed = words[at];
    if (found == k_operand) {
      operands_.emplace_back(optarg);
    } else if (found == 'h' && is_one_of(typed, {"-h", "--help"})) {
      add_flag(k_help_flag, nullptr);
    } else if (found == k_table_flag && flag_name(typed) == command.flags[index].name) {
      add_flag(command.flags[index], optarg);
    } else if (optind > at) {
      // An abbreviation is refused too: it would stop working when a later release adds a flag.
      reject_flag(command, typed);
    }
  }
  for (int at = optind; at > 0 && at < count; ++at) operands_.emplace_back(words[at]);
  if (operands_.size() > command.max_operands) {
    mistakes_.push_back(fmt::format("unexpected argument \"{}\"", operands_[command.max_operands]));
  }
}

void Arguments::add_flag(const Flag& flag, const char* value) {
  const std::string_view text = value != nullptr ? value : "";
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
  for (const Flag& flag : command.flags) {
    if (flag.name == name) {
      mistakes_.push_back(fmt::format("--{} {}", name, flag.takes_value() ? "needs a value" : "takes no value"));
      return;
    }
    names.emplace_back(flag.name);
  }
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
