#include "secrets/data.h"

#include <algorithm>
#include <optional>
#include <set>

#include "secrets/shapes.h"

namespace riskgate {
namespace secrets {
namespace {

constexpr CharSet k_white_space = CharSet::of(" \t\r\n");
constexpr CharSet k_quotes = CharSet::of("\"'`");
constexpr CharSet k_reference = CharSet::alnum_and("_.");
constexpr CharSet k_code = CharSet::alnum_and("_.()[]{}<>?!-:|,=*&$/\"'");
constexpr CharSet k_variable = CharSet::of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
constexpr CharSet k_small_words = CharSet::of("abcdefghijklmnopqrstuvwxyz_-.");

// A quote inside the value is escaped by a backslash, or doubled as in SQL and YAML.
std::optional<std::size_t> closing_quote(std::string_view text, std::size_t start, char quote) {
  std::optional<std::size_t> escaped;
  for (std::size_t at = start; at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == '\\') {
      if (char_at(text, ++at) == quote) escaped = at;
    } else if (text[at] == quote) {
      // In SQL, a backslash may stand before a doubled quote.
      const bool goes_on = escaped == at - 1 && at + 1 < text.size() && !contains(" \t\r\n,;)]}\"'", text[at + 1]);
      if (goes_on) continue;
      if (char_at(text, at + 1) != quote) return at;
      ++at;
    }
  }
  return escaped;  // Where a backslash is no escape, it may end the value.
}

std::optional<Value> read_quoted(std::string_view text, std::size_t at, ShellLine& line) {
  const bool has_prefix = contains("bruNE@", char_at(text, at)) && k_quotes.has(char_at(text, at + 1));
  const bool escaped = char_at(text, at) == '\\';
  const std::size_t opening = at + (has_prefix || escaped ? 1 : 0);
  const char quote = char_at(text, opening);
  if (!k_quotes.has(quote) || (!escaped && !line.quote_opens_at(opening))) return std::nullopt;
  const std::size_t start = opening + 1;
  const std::size_t end =
      escaped ? text.find(text.substr(at, 2), start) : closing_quote(text, start, quote).value_or(text.size());
  if (end >= text.size() || is_alnum(char_at(text, end + (escaped ? 2 : 1)))) return std::nullopt;
  // What looked like a string's prefix may be the first letter of a bare value.
  if (has_prefix && end + 1 < text.size() && !contains(" \t\r\n,;.)]}\"'", text[end + 1])) return std::nullopt;
  return Value{start, text.substr(start, end - start), true, quote, true};
}

// The `&next=` of a query, the `;Initial Catalog=` of a connection string, the `,port=` of a list.
bool starts_setting(std::string_view text, std::size_t at) {
  constexpr CharSet k_name = CharSet::alnum_and("_.- ");
  constexpr std::size_t k_longest_setting_name = 40;
  if (!contains("&;,", text[at])) return false;
  const std::string_view rest = text.substr(at + 1, k_longest_setting_name);
  const std::string_view name = rest.substr(0, k_name.skip(rest, 0));
  if (name.size() < 3 || char_at(rest, name.size()) != '=' || !is_alpha(name[0])) return false;
  const bool is_capitalised = is_upper(name[0]) && is_lower(name[1]) && is_lower(name[2]);
  return !looks_random(name) && (k_small_words.covers(name.substr(0, 3)) || k_variable.covers(name) || is_capitalised);
}

std::size_t bare_end(std::string_view text, std::size_t start, char enclosing_quote) {
  // A password may start like the setting that follows an empty value.
  const auto ends_at_setting = [&](std::size_t at) {
    return starts_setting(text, at) && (at > start || !is_jumbled(text.substr(at, k_white_space.find(text, at) - at)));
  };
  for (std::size_t at = start; at < text.size(); ++at) {
    const bool ends_string = enclosing_quote != 0 && (text[at] == enclosing_quote || text.substr(at, 2) == "\\n");
    const bool ends_element = char_at(text, start - 1) == '>' && text.substr(at, 2) == "</";
    if (k_white_space.has(text[at]) || ends_string || ends_element || ends_at_setting(at)) return at;
  }
  return text.size();
}

bool is_enclosed(std::string_view value, std::string_view opening, std::string_view closing) {
  if (!consume_prefix(value, opening) || !value.ends_with(closing)) return false;
  constexpr CharSet k_slot_name = CharSet::alnum_and("_-. ");
  return k_slot_name.covers(value.substr(0, value.size() - closing.size())) && !looks_random(value);
}

bool is_plain_path(std::string_view value) {
  constexpr CharSet k_path = CharSet::alnum_and("/\\._-~:$ ");
  const bool is_rooted = value.starts_with('/') || value.starts_with("./") || value.starts_with("../") ||
                         value.starts_with("~/") || value.substr(1, 2) == ":\\" || value.substr(1, 2) == ":/";
  // Few files lie in the root itself, and their names are plain.
  const bool is_odd_in_root = value.rfind('/') == 0 && value.find_first_of(":$\\", 2) != std::string_view::npos;
  return is_rooted && k_path.covers(value) && !looks_random(value) && !is_odd_in_root;
}

// How many characters are in runs of three or more letters of one case, or in the capital that starts such a run.
std::size_t count_in_words(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t start = 0, end = 0; start < text.size(); start = std::max(end, start + 1)) {
    const bool is_capitalised = is_upper(text[start]) && is_lower(char_at(text, start + 1));
    const bool is_small = is_capitalised || is_lower(text[start]);
    end = start + (is_capitalised ? 1 : 0);
    while (is_small ? is_lower(char_at(text, end)) : is_upper(char_at(text, end))) ++end;
    if (end - start >= (is_capitalised ? 4 : 3)) count += end - start;
  }
  return count;
}

}  // namespace

Value read_whole_value(std::string_view text, std::size_t at, ShellLine& line) {
  at = std::min(at, text.size());
  text = text.substr(0, at + k_longest_value);
  if (const std::optional<Value> quoted = read_quoted(text, at, line)) return *quoted;
  std::size_t end = bare_end(text, at, line.quote_at(at));
  while (end > at && contains(",;)}]\"'", text[end - 1])) --end;
  const std::size_t after = k_blanks.skip(text, end);
  const bool ends_line = after == text.size() || contains("\r\n#", text[after]);
  return {at, text.substr(at, end - at), false, ends_line ? '\n' : text[end], true};
}

bool is_expression(const Value& value) {
  const std::size_t end = k_reference.skip(value.text, 0);
  const std::string_view head = value.text.substr(0, end);
  const char sign = char_at(value.text, end);
  if (!k_code.covers(value.text)) return false;
  const bool is_applied = contains("([", sign) || (contains("<?!-:|,", sign) && !looks_random(value.text));
  // Its closing bracket was trimmed, or its arguments go on past a space.
  const bool goes_on = value.next != '\n' || contains("([{", value.text.back());
  return is_applied && goes_on && head.size() >= 3 && !is_digit(head.front()) && !looks_random(head);
}

}  // namespace secrets

bool is_jumbled(std::string_view value) {
  using namespace secrets;
  constexpr std::size_t k_shortest_jumble = 12, k_longest_jumble = 128, k_fewest_letters = 5, k_many_signs = 6;
  constexpr CharSet k_of_names_and_paths = CharSet::alnum_and("${}()_.:-/\\");
  if (value.size() < k_shortest_jumble || value.size() > k_longest_jumble || k_white_space.occurs_in(value))
    return false;
  const auto count = [&](auto kind) {
    return static_cast<std::size_t>(std::count_if(value.begin(), value.end(), kind));
  };
  const std::size_t letters = count(is_alnum);
  if (letters < k_fewest_letters) return false;
  std::set<char> signs(value.begin(), value.end());
  std::erase_if(signs, [](char c) { return is_alnum(c) || (c & 0x80) != 0; });
  // Chance makes words too, but code does not have almost as many kinds of sign as letters.
  if (4 * count_in_words(value) >= 3 * letters) return signs.size() > k_many_signs && 3 * signs.size() >= 2 * letters;
  if (signs.size() >= k_many_signs) return true;
  // The first two may open a template.
  value.remove_prefix(2);
  const std::size_t odd_signs = count([&](char c) { return signs.contains(c) && !k_of_names_and_paths.has(c); });
  return odd_signs >= (count(is_upper) > 0 && count(is_lower) > 0 ? 1 : 4);
}

bool holds_address(std::string_view value) {
  constexpr auto k_scheme = secrets::CharSet::alnum_and("+.:-");
  const std::size_t sign = value.find("://");
  return sign != std::string_view::npos && (k_scheme.covers(value.substr(0, sign)) || !is_jumbled(value));
}

bool looks_like_password(std::string_view value) {
  using namespace secrets;
  constexpr std::size_t k_shortest_password = 8;
  constexpr CharSet k_odd_signs = CharSet::of("!#%&^");
  if (value.size() < k_shortest_password || k_white_space.occurs_in(value) || is_placeholder(value)) return false;
  if (is_jumbled(value) && !contains(value, "://")) return true;
  if (contains(value, '\\')) return false;  // A pattern, or a path of Windows.
  const auto has = [&](auto kind) { return std::any_of(value.begin(), value.end(), kind); };
  const bool has_both_cases = has(is_upper) && has(is_lower);
  if (k_odd_signs.occurs_in(value)) return !contains(value, "://") && (has_both_cases || has(is_digit));
  return has_both_cases && looks_random(value) && !CharSet::of("/.").occurs_in(value);
}

std::string_view name_of_setting(std::string_view line) {
  using namespace secrets;
  constexpr std::size_t k_longest_setting = 60;
  constexpr CharSet k_name = CharSet::alnum_and("_-.\"'#/ \t");
  const std::size_t sign = k_name.skip(line.substr(0, k_longest_setting), 0);
  const std::string_view name = line.substr(0, sign);
  if (sign < 1 || !contains("=:", char_at(line, sign)) || looks_random(name)) return {};
  const bool is_padding =
      line[sign] == '=' && line.find_first_not_of("= \t", sign) == std::string_view::npos && !k_variable.covers(name);
  return is_padding ? "" : line.substr(0, sign + 1);
}

bool is_placeholder(std::string_view value) {
  using namespace secrets;
  if (std::none_of(value.begin(), value.end(), [](char c) { return is_alnum(c) || (c & 0x80) != 0; })) return true;
  if (contains(value, "[SECRET]") || is_plain_path(value)) return true;
  if (is_jumbled(value)) return false;
  for (const std::string_view opening : {"${{", "${", "$(", "{{", "#{", "%(", "$env:"}) {
    const bool opens_name =
        value.starts_with(opening) && CharSet::alnum_and("_./ -").has(char_at(value, opening.size()));
    if (!opens_name) continue;
    // Its closing bracket may have been trimmed.
    const bool is_whole = contains(")}s", value.back()) || k_code.covers(value.substr(1));
    if (is_whole && !looks_random(value)) return true;
  }
  const bool is_pattern =
      value.starts_with(".*") || value.starts_with(".+") || (value.starts_with("[^") && contains(value, ']'));
  if (is_pattern && !looks_random(value)) return true;
  const std::string_view rest = value.substr(1);
  if (value.front() == '$') return k_variable.covers(rest) || (k_reference.covers(rest) && !k_digits.occurs_in(rest));
  if (value.front() == '-') return k_small_words.covers(rest);
  return value == "%s" || is_enclosed(value, "<", ">") || is_enclosed(value, "{", "}") || is_enclosed(value, "{", "") ||
         is_enclosed(value, "<", "") || is_enclosed(value, "%", "%");
}

}  // namespace riskgate
