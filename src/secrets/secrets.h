#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

// secrets/ finds literal secrets in text: by a provider's format (config/tokens.txt), by the name or phrase before a
// value, and by a value's shape. The analysis uses it to see a leak, and redact.h to keep secrets out of all that is
// sent, logged or shown. It runs on every call, so it scans by hand: compiling a regex would cost more than the whole
// hook.
namespace riskgate {

// A literal secret in a text. The span holds the value alone, without its name or quotes.
struct Secret {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string_view kind;  // For people: "GitHub token", "private key", "password in a URL".
  // Sure enough to ask a person about. The rest, such as test dummies and random-looking words, is only worth hiding.
  bool certain = false;
};

// In order, and never overlapping. The text may be a command, code or prose. Time is linear.
std::vector<Secret> find_secrets(std::string_view text);

// The same for text that no shell will split any further, such as one word of a command or a file's content. A value
// there takes in any punctuation, and may stand apart from its name. These are only for hiding, and may overlap.
std::vector<Secret> find_secrets_in_data(std::string_view text);

// Whether this whole value is worth hiding, given the variable, key or flag that it belongs to.
bool is_secret_under(std::string_view name, std::string_view value);

// By its look alone: long enough, and a mix of letters, digits and signs that no name, number or path has.
bool looks_like_password(std::string_view value);

// Letters and signs that are mixed as a password manager mixes them. Names, templates and code are mostly words, so
// this overrules a start such as `${` or `.*`.
bool is_jumbled(std::string_view value);

// The start of a line of settings, up to and with the sign of `NAME=` or `"name":`. Empty when the line has no such
// name: the padding of base64 is no sign, and neither is one in the middle of a password.
std::string_view name_of_setting(std::string_view line);

// A URL, as opposed to a password that has :// in it by chance.
bool holds_address(std::string_view value);

// A variable, a template's slot, a flag or a path, which only stands where a secret would.
bool is_placeholder(std::string_view value);

// Whether a variable or key of this name holds a secret: API_KEY, dbPassword and DATABASE_URL do; MAX_TOKENS,
// PUBLIC_KEY, SSH_KEY_PATH and PWD do not.
bool names_secret(std::string_view name);
// For hiding, more names count: API_KEY_OPENWEATHER, DBPASS, -storepass.
bool may_name_secret(std::string_view name);

}  // namespace riskgate
