#include "secrets/names.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "secrets/secrets.h"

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

// After a secret's name, these name something about it: TOKEN_FILE, SECRET_NAME.
constexpr std::string_view k_descriptions =
    " file path dir name names id ids arn ref url uri endpoint host type kind length len size min max count limit ttl"
    " expiry expires expiration lifetime timeout seconds minutes days header prefix field label env var stdin fd"
    " command cmd mode policy regex pattern algorithm method version enabled required error message address store"
    " manager provider backend source format location region project user username email scope audience issuer ";
constexpr std::string_view k_repetitions = " confirm confirmation again repeat plain plaintext text str ";
constexpr std::string_view k_glued_passwords =
    " pw psk dbpass dbpwd dbpw pgpass rootpass rootpw adminpass adminpw userpass bindpw storepass keypass srcstorepass"
    " deststorepass destkeypass requirepass masterauth smtppass ftppass mysqlpass passcode pin ";
constexpr std::string_view k_id_words =
    " id ids uuid guid sha commit commits rev revision ref head base oid digest checksum hash md etag integrity"
    " fingerprint thumbprint volume namespace container image snapshot deployment zone account version ";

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

struct Ending {
  std::string_view word;
  Holds holds;
  bool may_be_glued = false;  // PGPASSWORD
};

constexpr auto k_endings = std::to_array<Ending>({
    {"password", Holds::password, true},
    {"passwd", Holds::password, true},
    {"secret", Holds::password, true},
    {"passphrase", Holds::password},
    {"sshpass", Holds::password},
    {"mnemonic", Holds::password},
    {"pass", Holds::password},
    {"pwd", Holds::password},
    {"pw", Holds::password},
    {"token", Holds::token, true},
    {"apikey", Holds::token, true},
    {"secretkey", Holds::token},
    {"accesskey", Holds::token},
    {"privatekey", Holds::token},
    {"authkey", Holds::token},
    {"authorization", Holds::token},
    {"credential", Holds::token},
    {"credentials", Holds::token},
    {"creds", Holds::token},
    {"pat", Holds::token},
    {"key", Holds::perhaps},
    {"auth", Holds::perhaps},
    {"cookie", Holds::perhaps},
    {"session", Holds::perhaps},
    {"sessionid", Holds::perhaps},
    {"sid", Holds::perhaps},
    {"sig", Holds::perhaps},
    {"signature", Holds::perhaps},
    {"salt", Holds::perhaps},
    {"jwt", Holds::perhaps},
    {"bearer", Holds::perhaps},
    {"dsn", Holds::address},
    {"url", Holds::address},
    {"uri", Holds::address},
    {"string", Holds::address},
});

const Ending* find_ending(std::string_view last) {
  if (last.empty()) return nullptr;
  const char final_letter = to_lower(last.back());
  for (const Ending& ending : k_endings) {
    const std::size_t size = ending.word.size();
    if (ending.word.back() != final_letter || last.size() < size || (last.size() > size && !ending.may_be_glued))
      continue;
    if (equals_ignoring_case(last.substr(last.size() - size), ending.word)) return &ending;
  }
  return nullptr;
}

Holds what_key_holds(std::string_view key, std::string_view kind) {
  if (is_listed(kind, k_secret_keys)) return Holds::token;
  if (is_listed(kind, k_other_keys) || is_listed(kind, k_harmless_kinds)) return Holds::nothing;
  // In the environment the word before KEY is mostly a vendor: STRIPE_KEY.
  return key == "KEY" && !kind.empty() ? Holds::token : Holds::perhaps;
}

// Some endings depend on `kind`, the word before them.
Holds what_ending_holds(const Ending& ending, std::string_view last, std::string_view kind) {
  const std::string_view word = ending.word;
  if (word == "key") return what_key_holds(last, kind);
  if (is_one_of(word, {"pass", "pwd", "pw"}) && kind.empty()) return Holds::perhaps;
  if (word == "token" && is_listed(kind, k_other_tokens)) return Holds::perhaps;
  if (last == "AUTH" && !kind.empty()) return Holds::token;
  if (word == "string" && is_listed(kind, " secret secure ")) return Holds::password;
  const bool harmless = (word == "pass" && is_listed(kind, k_other_passes)) ||
                        (word == "pat" && (last != "PAT" || kind.empty())) ||
                        (word == "credentials" && is_listed(kind, " application ")) ||
                        (is_one_of(word, {"url", "uri"}) && !is_listed(kind, k_databases)) ||
                        (word == "string" && !is_listed(kind, " connection conn "));
  return harmless || is_listed(kind, k_harmless_kinds) ? Holds::nothing : ending.holds;
}

}  // namespace

bool is_listed(std::string_view word, std::string_view choices) {
  std::array<char, 24> lower{};
  if (word.empty() || word.size() > std::min(lower.size(), choices.size())) return false;
  std::transform(word.begin(), word.end(), lower.begin(), [](char c) { return to_lower(c); });
  const std::string_view wanted(lower.data(), word.size());
  for (std::size_t at = 0; (at = choices.find(wanted, at + 1)) < choices.size() - word.size();) {
    if (choices[at - 1] == ' ' && choices[at + word.size()] == ' ') return true;
  }
  return false;
}

Holds what_name_holds(std::string_view name) {
  if (name.size() < 3 || name.size() > k_longest_name) return Holds::nothing;
  std::string_view last = take_last_part(name);
  while (!name.empty() && is_listed(last, k_neutral_endings)) last = take_last_part(name);
  const Ending* ending = find_ending(last);
  if (ending == nullptr || is_listed(first_part(name), k_harmless_starts)) return Holds::nothing;
  return what_ending_holds(*ending, last, take_last_part(name));
}

Holds what_name_may_hold(std::string_view name) {
  constexpr int k_most_qualifiers = 2;
  if (const Holds holds = what_name_holds(name); holds != Holds::nothing || name.size() > k_longest_name) return holds;
  const bool is_variable = std::none_of(name.begin(), name.end(), is_lower);
  for (int dropped = 0; dropped < k_most_qualifiers && !name.empty(); ++dropped) {
    const std::string_view last = take_last_part(name);
    if (dropped == 0 && is_listed(last, k_glued_passwords)) return Holds::password;
    if (is_listed(last, k_descriptions)) break;
    const Holds holds = what_name_holds(name);
    if (holds < Holds::token) continue;
    if (is_listed(last, k_repetitions)) return holds;
    // In code, the last word is mostly the thing itself: passwordInput, token_stream.
    return is_variable ? Holds::token : Holds::perhaps;
  }
  return Holds::nothing;
}

bool names_id(std::string_view name) {
  if (!is_listed(take_last_part(name), k_id_words)) return false;
  return !is_listed(take_last_part(name), " session secret password api token ");
}

}  // namespace riskgate::secrets

namespace riskgate {

bool names_secret(std::string_view name) { return secrets::what_name_holds(name) > secrets::Holds::perhaps; }

bool may_name_secret(std::string_view name) { return secrets::what_name_may_hold(name) >= secrets::Holds::token; }

}  // namespace riskgate
