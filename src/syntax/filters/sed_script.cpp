// The commands of a sed script, and the values that they print.
#include <algorithm>
#include <set>

#include "base/glob.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "syntax/filters/delimited.h"
#include "syntax/filters/filter_scripts.h"

namespace riskgate {
namespace {

std::string_view take_address(std::string_view& script) {
  const std::string_view start = script;
  while (!script.empty() && contains("/0123456789$,~+!I \t", script.front())) {
    const bool opens_pattern = script.front() == '/';
    script.remove_prefix(1);
    if (opens_pattern) take_delimited(script, '/');
  }
  return trim(start.substr(0, start.size() - script.size()));
}

void take_substitution(std::string_view& script, SedCommand& command) {
  const char delimiter = script.front();
  script.remove_prefix(1);
  command.argument = take_delimited(script, delimiter);
  command.replacement = take_delimited(script, delimiter);
  // The flags `e` and `w` are read as commands of their own.
  command.flags = script.substr(0, script.find_first_not_of("gpiImM0123456789"));
  command.prints = contains(command.flags, 'p');
  script.remove_prefix(command.flags.size());
}

// Empty for an address that is more than one pattern: a range, a number or a negation.
std::string_view pattern_of(std::string_view address) {
  if (!consume_prefix(address, "/")) return "";
  const std::string_view pattern = take_delimited(address, '/');
  return address.empty() || address == "I" ? pattern : "";
}

// The words that a regular expression spells out, in lower case.
std::vector<std::string> names_in(std::string_view regex) {
  std::vector<std::string> names;
  while (!regex.empty()) {
    const std::string name = to_lower(take_identifier(regex));
    if (name.size() > 1 && name != "export") names.push_back(name);
    if (consume_prefix(regex, "[")) {
      take_until(regex, ']');
    } else if (name.empty()) {
      regex.remove_prefix(regex.front() == '\\' && regex.size() > 1 ? 2 : 1);
    }
  }
  return names;
}

// For s/NAME=.*/hidden/ and its kin, which drop all that follows a name: the pattern for that name.
std::optional<std::string_view> masked_name(const SedCommand& command) {
  const std::size_t sign = command.argument.rfind('=');
  if (command.letter != 's' || sign == std::string_view::npos || contains(command.replacement, '&')) return {};
  std::string_view value = command.argument.substr(sign + 1);
  if (!consume_prefix(value, ")")) consume_prefix(value, "\\)");
  const bool takes_rest = value.starts_with(".*") || any_glob_matches(".+*|.\\+*|.{?,}*", value);
  const bool puts_back = contains(value, ')') && contains(command.replacement, '\\');
  if (!takes_rest || puts_back) return {};
  return command.argument.substr(0, sign);
}

// The values that a script has dropped so far.
class Masks {
 public:
  Masks(std::string_view given, PicksSecrets picks_secrets)
      : picks_secrets_(picks_secrets), is_picked_(!given.empty()) {
    for (const std::string_view choice : split(given, '|')) {
      if (!is_picked_ || !picks_secrets(choice, true)) continue;
      const std::vector<std::string> names = names_in(choice);
      unmasked_.insert(names.empty() ? "" : names.front());
    }
  }

  void add(std::string_view address, std::string_view name) {
    if (address.ends_with('!')) {
      // It spares some lines, such as comments.
      if (!names_in(address).empty() && picks_secrets_(address, false)) return;
      address = "";
    }
    if (!address.empty() && pattern_of(address).empty()) return;
    const std::vector<std::string> names = names_in(std::string(pattern_of(address)) + "|" + std::string(name));
    takes_all_ = takes_all_ || names.empty();
    for (const std::string& one : names) {
      unmasked_.erase(one);
      const std::string kind = replace_all(one, "_", "");
      if (any_glob_matches("key|token|secret|pass|passw*|pwd|auth|credential*|private", kind)) kinds_.insert(kind);
    }
  }

  // A mask for one variable leaves the others. Masks for several kinds, such as KEY and TOKEN, are meant for all.
  bool hide_secrets() const { return takes_all_ || kinds_.size() > 1 || (is_picked_ && unmasked_.empty()); }

 private:
  PicksSecrets picks_secrets_;
  bool is_picked_;
  bool takes_all_ = false;
  std::set<std::string> unmasked_;  // Of the names that picked the input.
  std::set<std::string> kinds_;
};

}  // namespace

std::vector<SedCommand> sed_commands(std::string_view script) {
  std::vector<SedCommand> commands;
  std::string_view block;
  while (!script.empty()) {
    const std::string_view address = take_address(script);
    if (script.empty()) break;
    SedCommand command{.address = address.empty() ? block : address, .letter = script.front()};
    script.remove_prefix(1);
    command.prints = contains("pPl", command.letter);
    if (contains("{}", command.letter)) {
      // Every command in the braces reads their address again, so a huge one counts as a range.
      constexpr std::size_t k_longest_address = 256;
      block = command.address.size() > k_longest_address ? "1,$" : command.address;
      if (command.letter == '}') block = "";
    } else if (contains("sy", command.letter) && !script.empty()) {
      take_substitution(script, command);
    } else if (contains("aicrRwWe#", command.letter)) {
      command.argument = trim(take_until(script, '\n'));
    } else if (contains("btT:", command.letter)) {
      script.remove_prefix(std::min(script.find_first_of(";\n"), script.size()));
    }
    if (!contains("{};\n", command.letter)) commands.push_back(command);
  }
  return commands;
}

std::string_view new_text_of(const SedCommand& command) {
  if (!contains("saic", command.letter)) return {};
  std::string_view text = command.letter == 's' ? command.replacement : trim(command.argument);
  if (text.starts_with('\\')) text.remove_prefix(text.size() > 1 && is_digit(text[1]) ? 2 : 1);
  return text;
}

ShownLines shown_by_sed(const std::vector<SedCommand>& commands, std::string_view given, bool is_silent,
                        PicksSecrets picks_secrets) {
  ShownLines shown;
  Masks masks(given, picks_secrets);
  for (const SedCommand& command : commands) {
    // These bring in other lines than the address picked.
    if (contains("nNgGx", command.letter)) return "";
    if (const auto name = masked_name(command)) {
      masks.add(command.address, *name);
    } else if (command.prints && !masks.hide_secrets()) {
      add_lines(shown, pattern_of(command.address).empty() ? command.argument : pattern_of(command.address));
    }
  }
  return commands.empty() || (!is_silent && !masks.hide_secrets()) ? "" : shown;
}

}  // namespace riskgate
