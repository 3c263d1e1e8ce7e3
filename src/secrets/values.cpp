#include "secrets/values.h"

#include <algorithm>

#include "embedded/redaction_words.h"
#include "secrets/data.h"
#include "secrets/shapes.h"

namespace riskgate::secrets {
namespace {

constexpr CharSet k_value_ends = CharSet::of(" \t\r\n\v\f\"'`;&|<>(),{}[]\\");
constexpr CharSet k_quoted_ends = CharSet::of("\r\n\"'`");
constexpr CharSet k_operators = CharSet::of(";&|<>()");
constexpr CharSet k_identifier = CharSet::alnum_and("_.?!:*");
constexpr CharSet k_passphrase = CharSet::alnum_and(" !?,.@#%^*_+");

// `abc$(reboot)` and `abc${X}` end before the dollar.
std::string_view before_expansion(std::string_view value, char next) {
  value = value.substr(0, std::min(value.find("$("), value.find("${")));
  if (value.ends_with('$') && (next == '(' || next == '{')) value.remove_suffix(1);
  return value;
}

// Quoted text with operators or spaces is hidden whole only when it cannot be read as a command line.
bool is_one_literal(std::string_view content) {
  if (content.empty() || k_operators.has(content.front()) || is_space(content.front())) return false;
  if (contains(content, "$(") || contains(content, "${")) return false;
  return !k_blanks.occurs_in(content) || k_passphrase.covers(content);
}

bool is_path(std::string_view value) {
  if (value.starts_with('/')) return !(k_base64.covers(value) && value.size() >= 24 && looks_random(value));
  return value.starts_with("./") || value.starts_with("../") || value.starts_with('~') ||
         (char_at(value, 1) == ':' && (value.size() == 2 || value[2] == '/' || value[2] == '\\'));
}

bool is_relative_path(std::string_view value) {
  constexpr CharSet k_plain_path = CharSet::alnum_and("/._-*");
  return contains(value, '/') && k_plain_path.covers(value) && !looks_random(value) &&
         !(value.size() >= 32 && k_base64.covers(value));
}

bool has_lower(std::string_view text) {
  return std::any_of(text.begin(), text.end(), [](char c) { return is_lower(c); });
}

// `token = lex(src)`, `password: string`, `api_key=settings.api_key`.
bool is_code(std::string_view name, Holds holds, Joint joint, const Value& value) {
  if (value.quoted) return false;
  const bool is_setting = joint == Joint::tight && !has_lower(name);
  if (value.whole && !is_setting && is_expression(value)) return true;
  if (value.whole && (is_setting || looks_random(value.text))) return false;
  if (value.next == '(' || value.next == '[' || (value.next == '<' && joint == Joint::loose)) return true;
  if (!k_identifier.covers(value.text) || is_digit(value.text.front())) return false;
  if (looks_random(value.text) && k_digits.occurs_in(value.text) && !contains(value.text, '.')) return false;
  const bool refers = contains(value.text, '.') || (!k_digits.occurs_in(value.text) && names_secret(value.text));
  const bool is_argument = value.next == ',' || value.next == ')' || value.text == name || contains(value.text, '.');
  if (joint == Joint::tight) return has_lower(name) && !name.starts_with('-') && refers && is_argument;
  const bool ends_line = value.next == 0 || contains("\r\n\"'", value.next);
  return refers || !ends_line || (holds != Holds::password && has_lower(name) && !k_digits.occurs_in(value.text));
}

bool is_worth_hiding(Holds holds, Joint joint, const Value& value) {
  const std::string_view text = value.text;
  const bool has_digit = k_digits.occurs_in(text);
  if (k_blanks.occurs_in(text) && (holds != Holds::password || joint == Joint::none)) return false;
  if (!value.quoted && is_relative_path(text) && !is_jumbled(text)) return false;
  if (holds == Holds::perhaps) return text.size() >= 12 && has_digit && (looks_random(text) || k_hex.covers(text));
  if (joint == Joint::none) {
    if (value.whole && !value.quoted && text.size() < 8) return false;
    return has_digit && (holds == Holds::password && value.quoted ? text.size() >= 6 : looks_random(text));
  }
  if (holds == Holds::password) return text.size() >= (k_digits.covers(text) ? 4 : 3);
  return text.size() >= (has_digit && !k_digits.covers(text) ? 6 : 8);
}

// gcloud secrets versions access --secret=db-password
bool is_name_of_stored_secret(std::string_view flag, std::string_view value) {
  constexpr CharSet k_lower_slug = CharSet::of("abcdefghijklmnopqrstuvwxyz-");
  return flag == "--secret" && (value.starts_with("id=") || (k_lower_slug.covers(value) && contains(value, '-')));
}

bool looks_real(std::string_view name, Holds holds, Joint joint, std::string_view value) {
  if (holds == Holds::perhaps || k_blanks.occurs_in(value) || !k_digits.occurs_in(value)) return false;
  if (looks_made_up(value) || value.starts_with('$') || value.starts_with("pk_") || value.starts_with("eyJ"))
    return false;
  const std::string lower = to_lower(name);
  for (const std::string_view sign : {"test", "mock", "fake", "dummy", "example", "sample", "expected"}) {
    if (contains(lower, sign)) return false;
  }
  if (value.size() >= 16 && looks_random(value)) return true;
  const bool mixed = has_lower(value) && (to_lower(value) != value || looks_random(value));
  return holds == Holds::password && joint != Joint::none && value.size() >= 8 && mixed;
}

// On a blockchain, a token is a coin and goes by its public address.
bool is_coin_address(std::string_view name, std::string_view value) {
  constexpr std::size_t k_address_digits = 40;
  return consume_prefix(value, "0x") && value.size() == k_address_digits && k_hex.covers(value) &&
         to_lower(name).ends_with("token");
}

}  // namespace

Value read_value(std::string_view text, std::size_t at, ShellLine& line) {
  text = text.substr(0, at + k_longest_value);
  const bool escaped = char_at(text, at) == '\\';
  const char quote = char_at(text, at + (escaped ? 1 : 0));
  const bool quoted = quote == '"' || quote == '\'';
  const std::size_t start = quoted ? at + (escaped ? 2 : 1) : std::min(at, text.size());
  std::size_t end = k_value_ends.find(text, start);
  if (quoted && !escaped && char_at(text, end) != quote) {
    const std::size_t close = k_quoted_ends.find(text, end);
    if (char_at(text, close) == quote && text[close - 1] != '\\' && is_one_literal(text.substr(start, close - start)) &&
        line.quote_opens_at(at)) {
      end = close;
    }
  }
  const std::string_view literal = before_expansion(text.substr(start, end - start), char_at(text, end));
  return {start, literal, quoted, char_at(text, start + literal.size())};
}

bool stands_for_something_else(std::string_view value) {
  if (value.empty() || contains("$<{[-=", value.front()) || is_path(value)) return true;
  return (value.front() == '%' && (value.size() <= 2 || value.back() == '%' || value[1] == '(')) ||
         contains(value, "://") || contains(value, "[SECRET]") || value.starts_with("#{") || value.starts_with(".*") ||
         value.find_first_not_of("*.") == std::string_view::npos;
}

std::optional<Secret> secret_in_value(std::string_view name, Holds holds, Joint joint, const Value& value) {
  // Between single quotes, $ecret123 is no variable.
  const bool literal_dollar =
      value.next == '\'' && value.text.starts_with('$') && has_lower(value.text) && k_digits.occurs_in(value.text);
  const bool stands_in = value.whole ? is_placeholder(value.text) || holds_address(value.text)
                                     : stands_for_something_else(value.text) && !literal_dollar;
  if (stands_in || is_name_of_stored_secret(name, value.text)) return std::nullopt;
  // Alone these are too common to name a secret, but `PASS=hunter2` is one.
  const std::string_view bare_name = name.substr(value.whole ? CharSet::of("-/").skip(name, 0) : 0);
  const bool is_string = value.whole && value.quoted && !k_blanks.occurs_in(value.text);
  const bool is_assigned = joint == Joint::tight || (joint == Joint::loose && is_string);
  if (is_assigned && is_one_of(to_lower(bare_name), {"pass", "pwd", "pw"}) && !k_digits.covers(value.text))
    holds = Holds::password;
  if (!is_worth_hiding(holds, joint, value) || embedded::k_keywords.has(value.text) ||
      is_code(name, holds, joint, value))
    return std::nullopt;
  return Secret{value.offset, value.text.size(), holds == Holds::password ? "password" : "key or token",
                looks_real(name, holds, joint, value.text) && !is_coin_address(name, value.text)};
}

}  // namespace riskgate::secrets
