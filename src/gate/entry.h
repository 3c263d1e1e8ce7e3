#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/clock.h"
#include "base/json.h"

namespace riskgate {

// One entry of `[[trust]]` or of `always_ask`. docs/configuration.md says what each kind matches.
struct Entry {
  enum class Kind : std::uint8_t { command, path, tool, rule };
  Kind kind = Kind::command;
  std::string pattern;
  std::string target;   // Narrows a trusted command to what it does to this, as in "orders on db". Empty for all.
  std::string project;  // As written, so it may start with ~. Empty means everywhere.
  std::optional<Timestamp> until;  // The first moment at which it no longer counts. A date counts through its UTC day.
  int first_line = 0;              // In the config file, from 1: its header,
  int last_line = 0;               // and the end of its last value.

  bool expired(Timestamp time) const { return until && time >= *until; }
  bool same_subject(const Entry& other) const {
    return kind == other.kind && pattern == other.pattern && target == other.target;
  }
};

std::string_view name_of(Entry::Kind kind);
std::optional<Entry::Kind> entry_kind_named(std::string_view name);

// Throws Error when the pattern is empty, or is a command pattern that could match no command.
void validate_pattern(const Entry& entry);

// {"command": "git push origin main"}, as in the `trust` list of a log record.
Json to_json(const Entry& entry);
std::optional<Entry> entry_from_json(const Json& value);

}  // namespace riskgate
