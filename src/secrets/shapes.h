#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "base/text.h"
#include "secrets/secrets.h"

// Secrets that are known by their own look, whatever surrounds them.
namespace riskgate::secrets {

// A set of bytes that costs one look-up a test.
class CharSet {
 public:
  static constexpr CharSet of(std::string_view members) {
    CharSet set;
    for (const char c : members) set.members_[static_cast<unsigned char>(c)] = true;
    return set;
  }
  static constexpr CharSet alnum_and(std::string_view more) {
    CharSet set = of(more);
    for (std::size_t c = 0; c < 128; ++c) set.members_[c] = set.members_[c] || is_alnum(static_cast<char>(c));
    return set;
  }

  constexpr bool has(char c) const { return members_[static_cast<unsigned char>(c)]; }
  // The first position from `at` on that holds no member, or that holds one; else the end of the text.
  std::size_t skip(std::string_view text, std::size_t at) const { return run(text, at, true); }
  std::size_t find(std::string_view text, std::size_t at) const { return run(text, at, false); }
  bool covers(std::string_view text) const { return skip(text, 0) == text.size(); }
  bool occurs_in(std::string_view text) const { return find(text, 0) < text.size(); }

 private:
  std::size_t run(std::string_view text, std::size_t at, bool inside) const {
    const char* bytes = text.data();
    const bool* members = members_.data();
    const std::size_t size = text.size();
    while (at < size && members[static_cast<unsigned char>(bytes[at])] == inside) ++at;
    return at;
  }

  std::array<bool, 256> members_{};
};

inline constexpr CharSet k_word = CharSet::alnum_and("_-");
inline constexpr CharSet k_base64 = CharSet::alnum_and("+/=");
inline constexpr CharSet k_digits = CharSet::of("0123456789");
inline constexpr CharSet k_hex = CharSet::of("0123456789abcdefABCDEF");
inline constexpr CharSet k_blanks = CharSet::of(" \t");

constexpr std::string_view k_private_key = "private key";
constexpr std::string_view k_random_value = "random-looking value";
constexpr std::size_t k_shortest_token = 15;
constexpr std::size_t k_shortest_blob = 32;

// NUL outside the text, on either side.
inline char char_at(std::string_view text, std::size_t at) { return at < text.size() ? text[at] : '\0'; }

// Letters and digits alternate as they do by chance, and not as in words.
bool looks_random(std::string_view value);
// It says of itself that it is made up: "your-key-here", "xxxxxxxx", "test123".
bool looks_made_up(std::string_view value);

// A provider's token that starts at `at`.
std::optional<Secret> provider_token_at(std::string_view text, std::size_t at);
// A PEM block whose "-----BEGIN" starts at `at`. It ends with the key's own lines, whether or not an END follows.
std::optional<Secret> private_key_at(std::string_view text, std::size_t at);

}  // namespace riskgate::secrets
