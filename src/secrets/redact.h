#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/json.h"

// Redaction removes values only, never a command, path or operator. A second pass changes nothing.
namespace riskgate {

class KnownValues;

// Each secret becomes [SECRET], and the body of a private key [PRIVATE_KEY].
std::string redact_secrets(std::string_view text);
// Also hides the known secrets, and leaves the known ids.
std::string redact_secrets(std::string_view text, const KnownValues& known);
// Each address becomes [EMAIL]. The user@host of ssh, scp and git is a destination, and stays.
std::string redact_emails(std::string_view text);
// /home/ann, /Users/ann and C:\Users\ann become ~.
std::string redact_home(std::string_view text);

// Redacts the secrets in every string of the value, and any string whose key names a secret.
Json redact_secrets_in(Json value);

// At most `limit` code points: both ends of the text, around a mark that says how much is left out.
// Redact first, since a token that is cut in half no longer looks like one.
std::string clip(std::string_view text, std::size_t limit);

}  // namespace riskgate
