#include "base/secrets/names.h"

#include <algorithm>
#include <array>

#include "base/secrets.h"
#include "base/text.h"

namespace riskgate::secrets {
namespace {

constexpr std::size_t k_longest_name = 80;

// Endings that leave a name's meaning alone: API_KEY_PROD, SECRET_KEY_BASE.
constexpr std::string_view k_neutral_endings = " prod production live staging dev old new value base b hex raw pem v ";
// Names of switches and of things that are meant to be seen.
constexpr std::string_view k_harmless_starts = " is has no with show skip use require needs ask max min num public ";
constexpr std::string_view k_harmless_kinds = " public pub publishable anon site hashed invalid missing ";
constexpr std::string_view k_other_tokens =
    " next prev page continuation cancel cancellation eos bos pad unk start end stop first last design per sync ";
constexpr std::string_view k_secret_keys =
    " api secret private priv access signing encryption master license auth service role app client admin deploy ssh"
    " account subscription jwt hmac ";
constexpr std::string_view k_other_keys =
    " cache primary foreign sort partition storage store hash row index query config state object map meta lookup"
    " idempotency unique hot gpg host project issue property registry context metadata trailer name id s enter escape ";
constexpr std::string_view k_other_passes = " first second single multi render test tests all should must by ";
constexpr std::string_view k_databases = " database db postgres postgresql pg mysql mongo mongodb redis amqp webhook ";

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

bool ends_in(std::string_view word, std::string_view ending) {
  return word.size() >= ending.size() && equals_ignoring_case(word.substr(word.size() - ending.size()), ending);
}

Holds what_key_holds(std::string_view key, std::string_view kind) {
  if (is_listed(kind, k_secret_keys)) return Holds::token;
  if (is_listed(kind, k_other_keys)) return Holds::nothing;
  // In the environment the word before KEY is mostly a vendor: STRIPE_KEY.
  return key == "KEY" && !kind.empty() ? Holds::token : Holds::perhaps;
}

// `kind` is the word before the last.
Holds what_ending_holds(std::string_view last, std::string_view kind) {
  if (ends_in(last, "password") || ends_in(last, "passwd") || is_listed(last, " passphrase sshpass mnemonic ")) {
    return Holds::password;
  }
  if (is_listed(last, " pass pwd pw ")) {
    if (is_listed(kind, k_other_passes)) return Holds::nothing;
    return kind.empty() ? Holds::perhaps : Holds::password;
  }
  if (ends_in(last, "secret")) return Holds::password;
  if (ends_in(last, "token")) return is_listed(kind, k_other_tokens) ? Holds::perhaps : Holds::token;
  if (is_listed(last, " apikey secretkey accesskey privatekey authkey authorization ")) return Holds::token;
  if (is_listed(last, " key ")) return what_key_holds(last, kind);
  if (is_listed(last, " credential credentials creds ")) {
    return is_listed(kind, " application ") ? Holds::nothing : Holds::token;
  }
  if ((last == "PAT" || last == "AUTH") && !kind.empty()) return Holds::token;
  if (is_listed(last, " auth cookie session sessionid sid sig signature salt jwt bearer ")) return Holds::perhaps;
  if (is_listed(last, " url uri ") && is_listed(kind, k_databases)) return Holds::address;
  if (is_listed(last, " dsn ") || (is_listed(last, " string ") && is_listed(kind, " connection conn "))) {
    return Holds::address;
  }
  return Holds::nothing;
}

// One look at each letter turns away nearly every name in a large file.
bool may_name_secret(std::string_view name) {
  constexpr auto code = [](std::string_view three) {
    return static_cast<unsigned>(three[0] << 16 | three[1] << 8 | three[2]);
  };
  unsigned window = 0;
  for (const char c : name) {
    window = (window << 8 | (static_cast<unsigned char>(c) | 0x20U)) & 0xFFFFFFU;
    switch (window) {
      case code("pas"):
      case code("pwd"):
      case code("mne"):
      case code("sec"):
      case code("tok"):
      case code("key"):
      case code("aut"):
      case code("cre"):
      case code("pat"):
      case code("coo"):
      case code("ses"):
      case code("sid"):
      case code("sig"):
      case code("sal"):
      case code("jwt"):
      case code("bea"):
      case code("url"):
      case code("uri"):
      case code("dsn"):
      case code("onn"): return true;
      default: break;
    }
  }
  return ends_in(name, "pw");
}

}  // namespace

bool is_listed(std::string_view word, std::string_view choices) {
  std::array<char, 24> lower{};
  if (word.empty() || word.size() > lower.size()) return false;
  std::transform(word.begin(), word.end(), lower.begin(), [](char c) { return to_lower(c); });
  const std::string_view wanted(lower.data(), word.size());
  for (std::size_t at = choices.find(wanted, 1); at != std::string_view::npos; at = choices.find(wanted, at + 1)) {
    if (choices[at - 1] == ' ' && choices.substr(at + wanted.size()).starts_with(' ')) return true;
  }
  return false;
}

Holds what_name_holds(std::string_view name) {
  if (name.size() > k_longest_name || !may_name_secret(name)) return Holds::nothing;
  std::string_view last = take_last_part(name);
  while (is_listed(last, k_neutral_endings)) last = take_last_part(name);
  const std::string_view qualifiers = name;
  const std::string_view kind = take_last_part(name);
  const Holds holds = what_ending_holds(last, kind);
  if (holds == Holds::nothing || is_listed(kind, k_harmless_kinds)) return Holds::nothing;
  return is_listed(first_part(qualifiers), k_harmless_starts) ? Holds::nothing : holds;
}

}  // namespace riskgate::secrets

namespace riskgate {

bool names_secret(std::string_view name) { return secrets::what_name_holds(name) > secrets::Holds::perhaps; }

}  // namespace riskgate
