#include "analysis/core/secret_notes.h"

#include <algorithm>

#include "base/text.h"
#include "secrets/secrets.h"

namespace riskgate {
namespace {

// Only the two ends of a long text are ever logged or sent.
constexpr std::size_t k_noted_end = 48U << 10;
constexpr std::size_t k_most_noted_secrets = 16'384;
constexpr std::size_t k_longest_noted_secret = 16'384;
constexpr std::size_t k_most_noted_scripts = 32;
constexpr std::size_t k_most_noted_asides = 256;

std::vector<std::string_view> ends_of(std::string_view text) {
  if (text.size() <= 2 * k_noted_end) return {text};
  return {text.substr(0, k_noted_end), text.substr(text.size() - k_noted_end)};
}

// The text itself, and what a filter such as base64 was given to make it.
std::vector<std::string_view> literals_in(const Value& value) {
  std::vector<std::string_view> texts = ends_of(value.text);
  for (const Origin& origin : value.origins) {
    if (origin.kind == Origin::Kind::literal) texts.emplace_back(origin.name);
  }
  return texts;
}

std::string_view without_outer_quotes(std::string_view value) {
  if (value.ends_with("\",")) value.remove_suffix(1);
  const bool is_quoted = value.size() >= 2 && contains("\"'", value.front()) && value.back() == value.front();
  return is_quoted ? value.substr(1, value.size() - 2) : value;
}

}  // namespace

void SecretNotes::add(NotedSecret secret) {
  if (secrets_.size() == k_most_noted_secrets || secret.value.size() > k_longest_noted_secret) return;
  const std::string key = secret.value + (secret.sure ? '\n' : '\r') + secret.lead;
  if (seen_.insert(key).second) secrets_.push_back(std::move(secret));
}

void SecretNotes::add_text(std::string_view value, std::string_view lead, bool sure) {
  // A command substitution is spelled otherwise in the call, so the text on each side of it stands alone.
  const std::string substitution = Value::unknown().text;
  for (value = trim(value); !value.empty(); lead = {}) {
    const std::string_view piece = value.substr(0, value.find(substitution));
    if (!is_placeholder(piece)) add({std::string(piece), std::string(lead), sure});
    value.remove_prefix(std::min(value.size(), piece.size() + substitution.size()));
  }
}

void SecretNotes::add(const Value& value, std::string_view lead) {
  for (const std::string_view text : literals_in(value)) {
    for (const std::string_view line : split_lines(text)) add_text(line, lead, true);
  }
}

void SecretNotes::add_if_named(std::string_view name, const Value& value) {
  for (const std::string_view text : literals_in(value)) {
    if (text.size() <= k_longest_noted_secret && is_secret_under(name, trim(text))) add_text(text, name, true);
  }
}

void SecretNotes::add_if_likely(const Value& value, std::string_view lead) {
  if (looks_like_password(value.text)) add_text(value.text, lead, false);
}

void SecretNotes::add_setting(std::string_view line) {
  const std::string_view name = name_of_setting(line);
  const std::string_view value = trim(line.substr(name.size()));
  const bool is_section = line.starts_with('[') && line.ends_with(']');
  if (name.empty() && (is_section || line.starts_with("# "))) return;
  add_text(without_outer_quotes(value), name, false);
  // What stands before a colon or an equals sign may be the start of a bare password.
  const bool has_both_cases = to_lower(name) != name && to_upper(name) != name;
  const bool may_be_bare = has_both_cases || (name.ends_with(':') && is_jumbled(line));
  if (may_be_bare && !contains(line, ' ') && !may_name_secret(name.substr(0, name.size() - 1)))
    add_text(line, "", false);
  // In a line of several words, as .netrc has, the `=` or `#` may belong to the last.
  const std::size_t blank = line.rfind(' ');
  const std::string_view last = blank == std::string_view::npos ? "" : line.substr(blank + 1);
  if (!last.empty() && line.substr(0, blank).ends_with(" password")) add_text(last, "", false);
  if (const std::size_t comment = value.find(" #"); comment != std::string_view::npos) {
    add_text(without_outer_quotes(trim(value.substr(0, comment))), name, false);
  } else if (contains(value, ' ')) {
    // The password ends a line of .netrc or .pgpass, and may have come in as a word of its own.
    add_text(value.substr(value.rfind(' ') + 1), "", false);
  } else if (contains(value, ':') && !contains(value, "://")) {
    add_text(value.substr(value.rfind(':') + 1), "", false);
  }
}

void SecretNotes::add_settings(const Value& text) {
  for (const std::string_view part : literals_in(text)) {
    for (const std::string_view line : split_lines(part)) add_setting(trim(line));
  }
}

void SecretNotes::add_named_settings(std::string_view text) {
  for (const std::string_view part : ends_of(text)) {
    for (std::string_view line : split_lines(part)) {
      line = trim(line);
      consume_prefix(line, "- ");
      const std::string_view lead = name_of_setting(line);
      if (lead.empty()) continue;
      const std::string_view rest = line.substr(lead.size());
      const std::string_view value = without_outer_quotes(trim(rest.substr(0, rest.find(" #"))));
      if (is_secret_under(trim(lead.substr(0, lead.size() - 1)), value)) add_text(value, lead, false);
    }
  }
}

void SecretNotes::add_found_in(std::string_view data) {
  constexpr std::size_t k_lead = 40;
  for (const std::string_view part : ends_of(data)) {
    for (const Secret& secret : find_secrets_in_data(part)) {
      const std::size_t lead = std::min(secret.offset, k_lead);
      add_text(part.substr(secret.offset, secret.length), part.substr(secret.offset - lead, lead), true);
    }
  }
}

void SecretNotes::add_aside(Interpreter shell, std::string_view text) {
  if (asides_.size() < k_most_noted_asides) asides_.push_back({shell, std::string(text.substr(0, k_noted_end))});
}

bool SecretNotes::takes_scripts() const { return offered_scripts_ < k_most_noted_scripts; }

void SecretNotes::add_script(Interpreter shell, std::string_view text) {
  ++offered_scripts_;
  for (const std::string_view part : ends_of(text)) {
    if (!part.empty()) scripts_.push_back({shell, std::string(part)});
  }
}

}  // namespace riskgate
