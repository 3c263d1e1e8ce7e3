// What a word, a variable or an expression holds, in any language, as far as it can be worked out without running it.
//
// Every value has text, so code that only wants a path or a name need not care about the rest. What only the running
// program knows is a hole in that text. A list, a record, or a choice between several values is therefore unknown to
// such code, and never wrong.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "facts/effect.h"

namespace riskgate {

struct Listing;
struct SeenText;

// Where text came from. It travels with the text through variables, pipes and files, to wherever the text ends up.
struct Origin {
  enum class Kind : std::uint8_t {
    secret,     // `name` says which. With the fact `names`, only its harmless parts; with `bulk`, a whole set.
    file,       // The content of the file at the path `name`.
    upload,     // Bytes that are sent as a file would be: a piped archive, or a form.
    download,   // From the host `name`.
    decoded,    // From base64 or the like.
    processes,  // Ids of the processes that `name` picks; of all of them when it is empty.
    revision,   // What git holds of the file `name`, or of all in that folder if it ends in a slash.
    changes,    // The uncommitted changes at the pathspec `name`, as a patch. With the fact `rewinds`, in reverse.
    literal,    // The short text `name`, which a filter has reshaped. It is hidden if this ends up as a secret.
    listing,    // A pattern that stands for what `find` or the like has listed.
  };

  Kind kind = Kind::file;
  std::string name;
  Facts facts;
  std::string rule;
  int command = k_no_command;
  bool is_kept = false;  // It has been read to its end, into a variable or a file, and does not just flow by.
  std::shared_ptr<const SeenText> seen;  // Of a secret: its lines that are left, where they can be seen.
  std::shared_ptr<const Listing> listing;
};

// A function, a script block, a module: something that only its own language understands. Each derives its own.
struct Block {
  virtual ~Block() = default;
};

class Value;
using Values = std::vector<Value>;

class Value {
 public:
  enum class Kind : std::uint8_t { text, list, record, block, alternatives };

  // A hole is spelled as a shell would, such as $name. That reads well, and it is still a hole if a shell parses the
  // text again. You may add to the end of the text; for any other change use with_text() or rewritten().
  std::string text;
  bool pattern = false;  // It stands for any number of paths.
  bool picked = false;   // Of those, only some that a program picks as it runs.
  bool assumed = false;  // Likely, and good enough to judge a path by. No branch is ruled out by it.
  std::vector<Origin> origins;

  static Value of(std::string_view text);
  static Value assumption(std::string_view text);
  static Value paths(std::string_view pattern);
  static Value unknown(std::string_view spelling = k_unnamed);
  static Value list(Values items);
  static Value record(std::vector<std::string> keys, Values items);
  static Value block(std::string_view text, std::shared_ptr<const Block> block);

  Kind kind() const;
  bool known() const { return holes_.empty(); }
  // Whether a test on its text has the same outcome when the call runs.
  bool is_certain() const { return known() && !pattern && !assumed; }
  bool starts_unknown() const { return !known() && holes_.front().start == 0; }
  // It starts with a command's output or the like, whose spelling does not tell one from another.
  bool starts_computed() const { return starts_unknown() && text.starts_with(k_unnamed.substr(0, 2)); }
  // Nothing is known of it, not even a variable's name.
  bool is_unnamed() const { return !known() && text == k_unnamed; }
  const Origin* origin(Origin::Kind kind) const;

  // A list's items. Any other value is its own only item.
  Values items() const;
  // Both are empty unless it is a record.
  const std::vector<std::string>& keys() const;
  Values fields() const;
  const Value* field(std::string_view key) const;
  // What it may be. A value without alternatives is its own only choice.
  Values choices() const;
  // How many values it is made of, at any depth.
  std::size_t weight() const;
  // Null unless it is a block of that type.
  template <typename Type>
  const Type* as() const {
    return dynamic_cast<const Type*>(held_block());
  }

  // A piece of its text, or text made from it, with those of its holes that are still there.
  Value with_text(std::string_view other) const;
  // The same, but unknown if this value is: `$dir/..` has no hole left once it is normalised.
  Value rewritten(std::string_view other) const;
  // The same text, which its language knows more about.
  Value with_block(std::shared_ptr<const Block> block) const;
  // With `now` in place of that very list or record, not of an equal one. None if it is nowhere in this value.
  std::optional<Value> replaced(const Value& container, const Value& now) const;
  void append(const Value& other);
  void add_origins(const Value& other);
  // Notes that it was made from this text, if that is short.
  void add_literal(std::string_view literal);

  // Either of the two. Past a few alternatives, it is unknown. `spelling` is its text while they differ.
  friend Value either(const Value& first, const Value& second, std::string_view spelling);
  // Equal, origins apart.
  friend bool is_same(const Value& first, const Value& second);

 private:
  static constexpr std::string_view k_unnamed = "$(...)";

  struct Hole {
    std::size_t start = 0;
    std::size_t size = 0;
  };
  struct Parts;

  static Value made_of(Parts parts, std::string_view spelling);
  const Block* held_block() const;
  std::vector<Hole> holes_within(std::string_view piece) const;
  std::vector<Hole> holes_spelled_in(std::string_view other) const;

  std::vector<Hole> holes_;
  std::shared_ptr<const Parts> parts_;  // Null for text. Shared, since values are copied far more often than made.
};

Value either(const Value& first, const Value& second, std::string_view spelling = "$(...)");
bool is_same(const Value& first, const Value& second);

Value join_values(const Values& values, std::string_view separator = " ");
// Unknown, but with the origins of what it was made from.
Value derived_from(const Values& values, std::string_view spelling = "$(...)");
// The one value, or else a list of them.
Value one_or_list(Values values);
void append(Values& values, Values more);
bool is_among(const Values& values, const Value& value);
Values as_assumptions(Values values);
// `secret` and `file`, by where the data came from.
Facts facts_of_data(const Value& data);

}  // namespace riskgate
