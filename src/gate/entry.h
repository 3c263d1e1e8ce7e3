#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"
#include "base/json.h"
#include "gate/layer.h"

namespace riskgate {

// One entry of `[[trust]]`, `always_ask` or `never`. docs/configuration.md says what each kind matches.
struct Entry {
  enum class Kind : std::uint8_t { command, path, tool, rule };
  Kind kind = Kind::command;
  std::string pattern;

  // These narrow trust, and an entry made from an ask has all that apply. Empty means any.
  std::string target;             // What it is done to, as in "orders on db".
  std::vector<std::string> acts;  // What is done, as gate/acts.h names it.
  // All that the call chose beside the command's words: "RAILS_ENV=test", "kubectx dev", "on web". An empty list means
  // that it chose nothing. With no list, it may choose anything but a shared target that the entry does not show.
  std::optional<std::vector<std::string>> context;
  std::string folder;        // Where the command runs, as a path entry would name it.
  std::string fingerprint;   // Of what the rest cannot spell out: a redacted word, or where a run-time one comes from.
  std::string conversation;  // The id of the only one in which it counts.

  std::string project;             // As written, so it may start with ~. Empty means everywhere.
  std::optional<Timestamp> until;  // The first moment at which it no longer counts. A date counts through its UTC day.
  int first_line = 0;              // In the config file, from 1: its header,
  int last_line = 0;               // and the end of its last value.
  std::string reason;              // A line for the message of `always_ask` or `never`.
  Layer layer = Layer::user;

  bool expired(Timestamp time) const { return until && time >= *until; }
  // Whether it is the other as a person or 0.1.0 would write it: with no acts and no context.
  bool is_bare_form_of(const Entry& other) const {
    return kind == other.kind && pattern == other.pattern && target == other.target && acts.empty() && !context;
  }
  // Whether both cover the same, wherever and for however long.
  bool same_subject(const Entry& other) const {
    return kind == other.kind && pattern == other.pattern && target == other.target && acts == other.acts &&
           context == other.context && folder == other.folder && fingerprint == other.fingerprint;
  }
};

std::string_view name_of(Entry::Kind kind);
std::optional<Entry::Kind> entry_kind_named(std::string_view name);

// The pattern as it was before a web page or a word processor changed its spaces, quotes and dashes.
std::string plain_pattern(const Entry& entry);

// Throws Error when the pattern is empty, or is a command pattern that could match no command.
void validate_pattern(const Entry& entry);

// {"command": "git push origin main"}, with what narrows it, as in the `trust` list of a log record.
Json to_json(const Entry& entry);
std::optional<Entry> entry_from_json(const Json& value);

}  // namespace riskgate
