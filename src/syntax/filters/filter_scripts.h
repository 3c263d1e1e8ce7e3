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
  std::string_view flags;  // Of `s`.
  bool prints = false;
};

std::vector<SedCommand> sed_commands(std::string_view script);
// The text that the command puts in, without the \1 that keeps what stood before it.
std::string_view new_text_of(const SedCommand& command);
// `given` is the search pattern that picked sed's input, if one did. `is_silent` is -n.
ShownLines shown_by_sed(const std::vector<SedCommand>& commands, std::string_view given, bool is_silent,
                        PicksSecrets picks_secrets);

ShownLines shown_by_awk(std::string_view script, std::string_view separator);

// The names on the way to a part of a document: {"a", "b"} for `.a[].b`. Empty for all of it.
using FieldTrail = std::vector<std::string_view>;

struct ShownByQuery {
  bool secrets = false;            // Any that the input holds.
  bool arguments = false;          // The values of --arg.
  std::vector<FieldTrail> fields;  // The parts of the input that come out. They point into the query.
};

ShownByQuery shown_by_jq(std::string_view query, PicksSecrets picks_secrets);

}  // namespace riskgate
