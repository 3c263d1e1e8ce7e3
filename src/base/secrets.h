#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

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

// Whether a variable or key of this name holds a secret: API_KEY, dbPassword and DATABASE_URL do; MAX_TOKENS,
// PUBLIC_KEY, SSH_KEY_PATH and PWD do not.
bool names_secret(std::string_view name);

}  // namespace riskgate
