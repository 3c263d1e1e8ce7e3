#include "secrets/phrases.h"

#include <string>
#include <vector>

#include "base/glob.h"
#include "secrets/shapes.h"

namespace riskgate::secrets {
namespace {

constexpr std::size_t k_longest_phrase = 240;
constexpr CharSet k_spacing = CharSet::of(" \t\r\n");

bool opens_string(std::string_view text, std::size_t at) {
  if (contains("bN\\", char_at(text, at))) ++at;
  return char_at(text, at) == '"' || char_at(text, at) == '\'';
}

std::optional<std::size_t> string_after(std::string_view text, std::size_t at) {
  at = k_spacing.skip(text, at);
  return opens_string(text, at) ? std::optional(at) : std::nullopt;
}

// What leads from a name, past its closing quote and bracket, to a string.
std::optional<std::size_t> after_connective(std::string_view text, std::size_t end) {
  const std::size_t at = CharSet::of("\"'\\)]! ").skip(text, end);
  for (const std::string_view connective :
       {"||=", "||", "?\?=", "??", "?:", "or ", ".unwrap_or(", ".orElse(", ".fill(", ".type(", ".sendKeys(",
        ".send_keys(", ".default(", "| default(", "| default ", "string = ", "{ get; set; } =", "{"}) {
    if (text.substr(at).starts_with(connective)) return string_after(text, at + connective.size());
  }
  return std::nullopt;
}

// The next field of the same record, past those that only describe it.
std::optional<std::size_t> value_field(std::string_view text, std::size_t at) {
  constexpr CharSet k_between = CharSet::of(" \t\r\n\"'\\,{");
  constexpr CharSet k_after_field = CharSet::of("\"'\\ ");
  while (at < text.size()) {
    const std::size_t start = k_between.skip(text, at), end = k_word.skip(text, start);
    const std::string field = to_lower(text.substr(start, end - start));
    const std::size_t sign = k_after_field.skip(text, end);
    if (char_at(text, sign) != ':' && char_at(text, sign) != '=') break;
    if (is_one_of(field, {"value", "default", "defaultvalue", "default_value", "parametervalue"})) {
      return k_blanks.skip(text, sign + 1);
    }
    if (!is_one_of(field, {"type", "description", "sensitive", "required", "help", "noecho"})) break;
    at = text.find_first_of(",\n", sign);
  }
  return std::nullopt;
}

// `password: |` and then the value on a line of its own, or `<key>Password</key><string>`.
std::optional<std::size_t> value_below(std::string_view text, std::size_t end) {
  for (const std::string_view lead : {": |\n", ": |-\n", ": >\n", ": >-\n", "><![CDATA["}) {
    if (text.substr(end).starts_with(lead)) return k_blanks.skip(text, end + lead.size());
  }
  if (!text.substr(end).starts_with("</")) return std::nullopt;
  const std::size_t tag = k_spacing.skip(text, text.find('>', end) + 1);
  for (const std::string_view opening : {"<string>", "<value>"}) {
    if (text.substr(tag).starts_with(opening)) return tag + opening.size();
  }
  return std::nullopt;
}

// `password: str = Field(default="x")` and `PASSWORD = SecretStr("x")`.
std::optional<std::size_t> wrapped_value(std::string_view text, std::size_t end) {
  const std::string_view line = text.substr(0, text.find('\n', end));
  for (const std::string_view lead : {"default=", "SecretStr(", "= Field(", "String::from(", "[]byte("}) {
    if (const std::size_t at = line.find(lead, end); at != std::string_view::npos) {
      if (const auto value = string_after(line, at + lead.size())) return value;
    }
  }
  return std::nullopt;
}

// Where each argument starts, of the call whose bracket is at `at`.
std::vector<std::size_t> argument_starts(std::string_view text, std::size_t at) {
  std::vector<std::size_t> starts{k_spacing.skip(text, at + 1)};
  char quote = 0;
  for (int depth = 0; ++at < text.size() && depth >= 0;) {
    const char c = text[at];
    if (c == '\\') {
      ++at;
    } else if (quote != 0) {
      if (c == quote) quote = 0;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == ',' && depth == 0) {
      starts.push_back(k_spacing.skip(text, at + 1));
    } else {
      depth += static_cast<int>(contains("([{", c)) - static_cast<int>(contains(")]}", c));
    }
  }
  return starts;
}

// INSERT INTO users (name, password) VALUES ('ann', 'x')
std::optional<std::size_t> inserted_value(std::string_view text, std::size_t end) {
  constexpr CharSet k_columns = CharSet::alnum_and("_, \"`");
  const std::size_t keyword = k_spacing.skip(text, k_columns.skip(text, end) + 1);
  if (keyword >= text.size() || !equals_ignoring_case(text.substr(keyword, 6), "values")) return std::nullopt;
  const std::string_view earlier = text.substr(end - std::min(end, k_longest_phrase), std::min(end, k_longest_phrase));
  const std::size_t column = split(earlier.substr(earlier.rfind('(') + 1), ',').size() - 1;
  const std::vector<std::size_t> values = argument_starts(text, k_spacing.skip(text, keyword + 6));
  return column < values.size() ? string_after(text, values[column]) : std::nullopt;
}

struct PasswordCall {
  std::string_view names;  // Globs in lower case, without underscores. Each needs a cue in cues.cpp.
  std::size_t position;    // From 1. Zero for the last.
};

constexpr PasswordCall k_password_calls[] = {
    {"set*password|with*password|change*password|update*password|makepassword|hashpassword|password", 0},
    {"login|signin*|auth|*basicauth|*digestauth|authenticate|*credential|*credentials|plaintextauthprovider", 2},
    {"hashpw|hashsync|passwordhash|generatepasswordhash|crypt", 1},
    {"getconnection|mysqli|mysqliconnect|pdo|createsuperuser", 3},
};

std::optional<std::size_t> in_call(std::string_view text, std::string_view name, std::size_t bracket) {
  const std::string folded = replace_all(to_lower(name), "_", "");
  for (const PasswordCall& call : k_password_calls) {
    if (!any_glob_matches(call.names, folded)) continue;
    const std::vector<std::size_t> starts = argument_starts(text, bracket);
    if (call.position > starts.size()) return std::nullopt;
    return string_after(text, call.position == 0 ? starts.back() : starts[call.position - 1]);
  }
  return std::nullopt;
}

// Past the first `lead`, in any letter case, on the rest of the line.
std::optional<std::size_t> past(std::string_view text, std::size_t at, std::string_view lead) {
  const std::size_t found = to_lower(text.substr(at, text.find('\n', at) - at)).find(lead);
  if (found == std::string::npos) return std::nullopt;
  return k_blanks.skip(text, at + found + lead.size());
}

}  // namespace

std::optional<std::size_t> distant_value(std::string_view text, std::size_t start, std::size_t end) {
  text = text.substr(0, end + k_longest_phrase);
  if (char_at(text, start - 1) == '#') --start;  // A selector, as in fill("#password", "x").
  const bool is_first_argument = char_at(text, start - 2) == '(' && opens_string(text, start - 1);
  if (is_first_argument && char_at(text, end + 1) == ',') {
    if (const auto second = string_after(text, end + 2)) return second;
  }
  for (const auto find : {after_connective, value_field, value_below, wrapped_value, inserted_value}) {
    if (const std::optional<std::size_t> value = find(text, end)) return value;
  }
  // A field below the name, as in CloudFormation's parameters.
  return text.substr(end).starts_with(":\n") ? value_field(text, end + 1) : std::nullopt;
}

std::optional<std::size_t> password_argument(std::string_view text, std::size_t start, std::size_t end) {
  text = text.substr(0, end + k_longest_phrase);
  const std::string_view word = text.substr(start, end - start);
  constexpr std::string_view k_constructor = "]::new";  // PowerShell's.
  const std::size_t next =
      text.substr(end).starts_with(k_constructor) ? end + k_constructor.size() : CharSet::of(" =:").skip(text, end);
  if (char_at(text, next) == '(') return in_call(text, word, next);
  if (equals_ignoring_case(word, "identified")) {
    const std::optional<std::size_t> value = past(text, end, " by ");
    return value && (opens_string(text, *value) || is_upper(word.front())) ? value : std::nullopt;
  }
  const bool is_setting = is_one_of(word, {"requirepass", "masterauth", "rootpw", "bindpw", "AUTH"});
  if (is_setting && char_at(text, end) == ' ') return next;
  // The prompt of an `expect` script may lack its first letter.
  if (!equals_ignoring_case(word, "password") && word != "assword") return std::nullopt;
  if (equals_ignoring_case(text.substr(end, 5), " for ")) {
    const std::optional<std::size_t> value = past(text, end, "=");
    return value ? string_after(text, *value) : std::nullopt;
  }
  if (char_at(text, end) == ' ' && opens_string(text, next)) return next;
  const std::size_t reply = CharSet::of(":*\"' {;\t\r\n").skip(text, end);
  return text.substr(reply).starts_with("send ") ? string_after(text, CharSet::of(" -").skip(text, reply + 4))
                                                 : std::nullopt;
}

std::vector<Secret> values_of_secret_manifest(std::string_view text) {
  std::vector<Secret> found;
  if (!contains(text, "kind: Secret")) return found;
  bool in_secret = false, in_data = false;
  for (const std::string_view line : split_lines(text)) {
    if (!line.empty() && !is_space(line.front())) {
      if (line.starts_with("kind:")) in_secret = trim(line) == "kind: Secret";
      in_data = is_one_of(trim(line), {"data:", "stringData:"});
    } else if (in_secret && in_data) {
      const std::string_view value = trim(line.substr(name_of_setting(line).size()));
      if (!value.empty())
        found.push_back({static_cast<std::size_t>(value.data() - text.data()), value.size(), "password"});
    }
  }
  return found;
}

}  // namespace riskgate::secrets
