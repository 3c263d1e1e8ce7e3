#include "gate/redactor.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "gate/known_values.h"
#include "secrets/redact.h"
#include "secrets/secrets.h"

namespace riskgate {
namespace {

constexpr std::size_t k_window = 48U << 10;
// A secret that a cut runs through no longer looks like one, so this much beside each cut is dropped. It is more than
// the largest private key.
constexpr std::size_t k_margin = 16U << 10;
constexpr std::string_view k_blanks = " \t\r\n";

std::string_view head_of(std::string_view text) { return text.substr(0, k_window); }

// From a word's start, since the name that marks a value as secret may lie before the window.
std::string_view tail_of(std::string_view text) {
  return text.substr(std::min(text.find_first_of(k_blanks, text.size() - k_window), text.size()));
}

}  // namespace

std::string redacted_id(const std::string& text) {
  constexpr std::size_t k_longest_id = 1000;
  if (text.size() > k_longest_id) return "(too long)";
  const std::vector<Secret> secrets = find_secrets(text);
  const bool holds_secret =
      std::any_of(secrets.begin(), secrets.end(), [](const Secret& secret) { return secret.certain; });
  return holds_secret ? redact_secrets(text) : text;
}

std::size_t mark_length(std::string_view text) {
  for (const std::string_view mark : {"[SECRET]", "[PRIVATE_KEY]", "[EMAIL]", k_redacted_by_pattern.data()}) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

Redactor::Redactor(const Decision& decision, Audience audience)
    : spec_(*decision.spec), audience_(audience), known_(known_values_of(decision)) {}

std::string Redactor::redact_whole(std::string_view text) const {
  std::string redacted = redact_secrets(text, known_);
  for (const RedactStep& step : spec_.redact) {
    if (step.kind == RedactStep::Kind::emails) redacted = redact_emails(redacted);
    if (step.kind == RedactStep::Kind::home && audience_ == Audience::model) redacted = redact_home(redacted);
    if (step.pattern) redacted = step.pattern->replace_all(std::move(redacted), k_redacted_by_pattern);
  }
  return redacted;
}

bool Redactor::reads_whole(std::string_view text) { return text.size() <= 2 * k_window; }

std::string Redactor::redact(std::string_view text, std::size_t limit) const {
  if (text.empty()) return {};
  if (reads_whole(text)) return redact_whole(text);
  std::string head = redact_whole(head_of(text));
  head.resize(head.size() - std::min(head.size(), k_margin));
  const std::string tail = redact_whole(tail_of(text)).erase(0, k_margin);
  const std::string mark = fmt::format(" […{} bytes in all…] ", text.size());
  const std::size_t half = (limit - std::min(limit, mark.size())) / 2;
  return valid_utf8(fmt::format("{}{}{}", first_code_points(head, half), mark, last_code_points(tail, half)));
}

std::string Redactor::excerpt(std::string_view text, std::size_t limit) const {
  std::string redacted = redact(text, limit);
  return redacted.size() <= limit ? redacted : clip(redacted, limit);
}

}  // namespace riskgate
