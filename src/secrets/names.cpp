#include "secrets/names.h"

#include <algorithm>

#include "base/text.h"
#include "embedded/redaction_words.h"
#include "embedded/secret_words.h"
#include "secrets/secrets.h"

namespace riskgate::secrets {
namespace {

constexpr std::size_t k_longest_name = 80;

// Removes and returns the last word of snake_case, kebab-case or camelCase. Digits only separate.
std::string_view take_last_part(std::string_view& name) {
  while (!name.empty() && !is_alpha(name.back())) name.remove_suffix(1);
  std::size_t start = name.size();
  while (start > 0 && is_lower(name[start - 1])) --start;
  if (start == name.size()) {
    while (start > 0 && is_upper(name[start - 1])) --start;
  } else if (start > 0 && is_upper(name[start - 1])) {
    --start;
  }
  const std::string_view part = name.substr(start);
  name.remove_suffix(part.size());
  return part;
}

std::string_view first_part(std::string_view name) {
  std::string_view first;
  while (!name.empty()) {
    if (const std::string_view part = take_last_part(name); !part.empty()) first = part;
  }
  return first;
}

// The word, or its end if that counts by itself, as in PGPASSWORD.
std::string ending_of(std::string_view last) {
  std::string lower = to_lower(last);
  static const std::vector<std::string_view> k_glued = embedded::k_glued_endings.words();
  for (const std::string_view ending : k_glued) {
    if (lower.ends_with(ending)) return std::string(ending);
  }
  return lower;
}

Holds what_it_usually_holds(std::string_view ending) {
  if (embedded::k_password_endings.has(ending)) return Holds::password;
  if (embedded::k_token_endings.has(ending)) return Holds::token;
  if (embedded::k_unsure_endings.has(ending)) return Holds::perhaps;
  return embedded::k_address_endings.has(ending) ? Holds::address : Holds::nothing;
}

Holds what_key_holds(std::string_view key, std::string_view kind) {
  if (embedded::k_secret_keys.has(kind)) return Holds::token;
  if (embedded::k_other_keys.has(kind) || embedded::k_harmless_kinds.has(kind)) return Holds::nothing;
  // In the environment the word before KEY is mostly a vendor: STRIPE_KEY.
  return key == "KEY" && !kind.empty() ? Holds::token : Holds::perhaps;
}

// Some endings depend on `kind`, the word before them.
Holds what_ending_holds(std::string_view word, std::string_view last, std::string_view kind) {
  if (word == "key") return what_key_holds(last, kind);
  if (is_one_of(word, {"pass", "pwd", "pw"}) && kind.empty()) return Holds::perhaps;
  if (word == "token" && embedded::k_other_tokens.has(kind)) return Holds::perhaps;
  if (last == "AUTH" && !kind.empty()) return Holds::token;
  if (word == "string" && is_one_of(to_lower(kind), {"secret", "secure"})) return Holds::password;
  const bool harmless = (word == "pass" && embedded::k_other_passes.has(kind)) ||
                        (word == "pat" && (last != "PAT" || kind.empty())) ||
                        (word == "credentials" && equals_ignoring_case(kind, "application")) ||
                        (is_one_of(word, {"url", "uri"}) && !embedded::k_secret_addresses.has(kind)) ||
                        (word == "string" && !is_one_of(to_lower(kind), {"connection", "conn"}));
  return harmless || embedded::k_harmless_kinds.has(kind) ? Holds::nothing : what_it_usually_holds(word);
}

}  // namespace

Holds what_name_holds(std::string_view name) {
  if (name.size() < 3 || name.size() > k_longest_name) return Holds::nothing;
  std::string_view last = take_last_part(name);
  while (!name.empty() && embedded::k_neutral_endings.has(last)) last = take_last_part(name);
  const std::string ending = ending_of(last);
  if (what_it_usually_holds(ending) == Holds::nothing || embedded::k_harmless_starts.has(first_part(name)))
    return Holds::nothing;
  return what_ending_holds(ending, last, take_last_part(name));
}

Holds what_name_may_hold(std::string_view name) {
  constexpr int k_most_qualifiers = 2;
  if (const Holds holds = what_name_holds(name); holds != Holds::nothing || name.size() > k_longest_name) return holds;
  const bool is_variable = std::none_of(name.begin(), name.end(), is_lower);
  for (int dropped = 0; dropped < k_most_qualifiers && !name.empty(); ++dropped) {
    const std::string_view last = take_last_part(name);
    if (dropped == 0 && embedded::k_glued_passwords.has(last)) return Holds::password;
    if (embedded::k_descriptions.has(last)) break;
    const Holds holds = what_name_holds(name);
    if (holds < Holds::token) continue;
    if (embedded::k_repetitions.has(last)) return holds;
    // In code, the last word is mostly the thing itself: passwordInput, token_stream.
    return is_variable ? Holds::token : Holds::perhaps;
  }
  return Holds::nothing;
}

bool names_id(std::string_view name) {
  if (!embedded::k_id_words.has(take_last_part(name))) return false;
  return !embedded::k_secret_ids.has(take_last_part(name));
}

}  // namespace riskgate::secrets

namespace riskgate {

bool names_secret(std::string_view name) { return secrets::what_name_holds(name) > secrets::Holds::perhaps; }

bool may_name_secret(std::string_view name) { return secrets::what_name_may_hold(name) >= secrets::Holds::token; }

}  // namespace riskgate
