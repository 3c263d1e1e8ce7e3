#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the scripts of sed, awk and jq let through of the text that they are given.
namespace riskgate {

// Whether a search pattern names a secret, or picks by no name. Which names are secrets is no matter of syntax.
using PicksSecrets = bool (*)(std::string_view pattern, bool from_file);

// A search pattern for the lines whose values are printed, which is empty for any line. None when only names are.
using ShownLines = std::optional<std::string>;

inline void add_lines(ShownLines& shown, std::string_view pattern) {
  if (!shown || pattern.empty()) {
    shown = pattern;
  } else if (!shown->empty()) {
    shown->append("|").append(pattern);
  }
}

struct SedCommand {
  std::string_view address;  // As written. Inside braces, a command without one has theirs.
  char letter = 0;
  std::string_view argument;  // For `s`, its pattern.
  std::string_view replacement;
  bool prints = false;
};

std::vector<SedCommand> sed_commands(std::string_view script);
// The text that the command puts in, without the \1 that keeps what stood before it.
std::string_view new_text_of(const SedCommand& command);
// `given` is the search pattern that picked sed's input, if one did. `is_silent` is -n.
ShownLines shown_by_sed(const std::vector<SedCommand>& commands, std::string_view given, bool is_silent,
                        PicksSecrets picks_secrets);

ShownLines shown_by_awk(std::string_view script, std::string_view separator);

struct ShownByQuery {
  bool secrets = false;    // Any that the input holds.
  bool arguments = false;  // The values of --arg.
};

ShownByQuery shown_by_jq(std::string_view query, PicksSecrets picks_secrets);

}  // namespace riskgate
