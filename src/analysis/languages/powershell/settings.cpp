// Operators on the lines of a file such as .env, where it matters whether the values or only the names are kept.
#include <algorithm>

#include "analysis/languages/powershell/walker.h"
#include "analysis/programs/readers/text.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

// Whether this part of a regular expression spells out no name, and so fits every one.
bool fits_any_name(std::string_view regex) {
  std::string spelled(regex);
  for (const std::string_view range : {"A-Z", "a-z", "0-9", "\\w", "\\s", "\\S"})
    spelled = replace_all(spelled, range, "");
  return std::none_of(spelled.begin(), spelled.end(), is_alnum);
}

}  // namespace

bool is_secret_file(const Value& text) {
  return text.origin(Origin::Kind::secret) != nullptr && text.origin(Origin::Kind::file) != nullptr;
}

Value names_in(const Values& lines) { return names_only(Stream::of(derived_from(lines))).content; }

// '=.*' or '(?<==).+', with nothing put back but the group before it.
bool hides_every_value(const Value& regex, const Value& replacement) {
  std::string_view start = regex.text;
  if (start.ends_with('$')) start.remove_suffix(1);
  if (!regex.known() || (!start.ends_with(".*") && !start.ends_with(".+"))) return false;
  start.remove_suffix(2);
  // A greedy .* before the sign would keep a value up to its own last sign.
  const bool follows_sign = (start.ends_with('=') || start.ends_with("=)")) && !contains(start, '.');
  const bool puts_value_back = contains(replace_all(replacement.text, "$1", ""), '$');
  return follows_sign && fits_any_name(start) && !puts_value_back;
}

// In '^(\w+)=(.*)' the first group is a name.
Value matches_of(const Values& lines, const Value& regex) {
  std::string_view rest = regex.text;
  const std::string_view before = take_until(rest, '(');
  const std::string_view group = take_until(rest, ')');
  consume_prefix(rest, "\\s*");
  const bool starts_with_name = before.starts_with('^') && !contains(before, '=') && !group.starts_with('?') &&
                                !contains(group, '.') && rest.starts_with('=');
  if (!starts_with_name) return derived_from(lines);
  Value groups = Value::record({"0", "1"}, {derived_from(lines), names_in(lines)});
  groups.add_origins(derived_from(lines));
  return groups;
}

Values lines_picked(Values lines, const Value& pattern) {
  for (Value& line : lines) {
    const bool has_lines = is_secret_file(line) && !is_one_string(line);
    if (has_lines && pattern.known()) line.origins = picked_by(Stream::of(line), pattern.text).content.origins;
  }
  return lines;
}

}  // namespace riskgate::powershell
