#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/effect.h"

namespace riskgate {

// Where text came from. It travels with the text through variables, pipes and files, to wherever the text ends up.
struct Origin {
  enum class Kind : std::uint8_t {
    secret,     // `name` says which. With the fact `names`, only its names or some harmless lines.
    file,       // The content of the file at the path `name`.
    download,   // From the host `name`.
    decoded,    // From base64 or the like.
    processes,  // Ids of the processes that `name` picks; of all of them when it is empty.
    literal,    // The short text `name`, which a filter has reshaped. It is hidden if this ends up as a secret.
  };
  Kind kind = Kind::file;
  std::string name;
  Facts facts;
  std::string rule;
  int command = k_no_command;
};

// A word or other text, as far as it can be worked out.
struct Value {
  std::string text;      // What only the running shell knows is spelled $name or $(...), never left out.
  bool known = true;     // False when the text has such a part.
  bool pattern = false;  // It stands for any number of paths.
  std::vector<Origin> origins;

  static Value of(std::string_view text) { return {std::string(text)}; }
  static Value unknown(std::string_view spelling = "$(...)") { return {std::string(spelling), false}; }

  bool starts_unknown() const { return !known && (text.empty() || text.front() == '$'); }
  const Origin* origin(Origin::Kind kind) const;
  // The same value with other text, such as a piece of it.
  Value with_text(std::string_view other) const;
  void append(const Value& other);
  void add_origins(const Value& other);
  // Notes that it was made from this text, if that is short.
  void add_literal(std::string_view literal);
};

using Values = std::vector<Value>;

Value join_values(const Values& values, std::string_view separator = " ");
// Unknown, but with the origins of what it was made from.
Value derived_from(const Values& values);
// The items to follow a loop's body for: at least one, and one unknown in place of very many.
Values rounds_for(Values items, std::string_view name);
// `secret` and `file`, by where the data came from.
Facts facts_of_data(const Value& data);

// What a command reads or prints. The default is no stream at all.
struct Stream {
  bool connected = false;
  Value content;
  Values items;  // Its lines, when they are paths or patterns that the content does not spell out.

  static Stream of(Value content) { return {true, std::move(content)}; }
  static Stream of_items(Values items) { return {true, Value::unknown(), std::move(items)}; }
  static Stream unknown() { return of(Value::unknown()); }
  static Stream from(Origin origin);

  // Text made from this stream in a way that we do not follow.
  Stream derived() const;
  // The same, from a filter that keeps what the text says. It remembers a short literal.
  Stream reshaped() const;
  // Its items, else its lines, else one unknown pattern.
  Values lines() const;
  void append(Stream other);
};

}  // namespace riskgate
