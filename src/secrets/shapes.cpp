#include "secrets/shapes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "secrets/formats.h"

namespace riskgate::secrets {
namespace {

// This much of a value is enough to judge it by, and keeps a run of near misses linear.
constexpr std::size_t k_sample = 256;

// Tables, because branches on random text would miss every other time.
constexpr unsigned k_classes = 4;
constexpr auto k_class_of = [] {
  std::array<std::uint8_t, 256> classes{};
  for (std::size_t i = 0; i < 128; ++i) {
    const auto c = static_cast<char>(i);
    classes[i] = is_digit(c) ? 1 : is_upper(c) ? 2 : is_lower(c) ? 3 : 0;
  }
  return classes;
}();
// By the classes of two neighbours: other, digit, capital, small. A capital before a small letter starts any word.
constexpr std::array<std::uint8_t, 16> k_is_pair{0, 0, 0, 0, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1};
constexpr std::array<std::uint8_t, 16> k_is_change{0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0};

// For each first character, a bit for each second one of some prefix. It rules out most words at once.
constexpr std::uint64_t bit_of(char c) { return std::uint64_t{1} << static_cast<unsigned char>(c) % 64; }
constexpr auto k_prefix_starts = [] {
  std::array<std::uint64_t, 256> seconds{};
  for (const Format& format : k_formats)
    seconds[static_cast<unsigned char>(format.prefix[0])] |= bit_of(format.prefix[1]);
  return seconds;
}();

bool repeats_one_character(std::string_view value) {
  std::size_t run = 0;
  for (std::size_t i = 1; i < value.size(); ++i) {
    run = value[i] == value[i - 1] ? run + 1 : 0;
    if (run >= 5) return true;
  }
  return false;
}

bool mentions(std::string_view value, std::string_view words) {
  const std::string lower = to_lower(value.substr(0, k_sample));
  while (!words.empty()) {
    if (contains(lower, take_until(words, ' '))) return true;
  }
  return false;
}

// Only words too long to turn up by chance in a real token.
bool is_sample_token(std::string_view body) {
  return repeats_one_character(body.substr(0, 40)) ||
         mentions(body, "example sample dummy fake placeholder redacted your- your_ test- test_ mock- abcdefgh");
}

// "sk-learn-experiments" is a folder, and "sk-hynix-posts-record-q3-profit" is a page.
bool reads_as_words(std::string_view body) {
  constexpr CharSet k_slug = CharSet::of("abcdefghijklmnopqrstuvwxyz-_");
  constexpr std::size_t k_longest_word = 15;
  if (k_slug.covers(body)) return contains(body, '-') || contains(body, '_');
  std::size_t words = 0;
  while (!body.empty()) {
    const std::string_view part = take_until(body, '-');
    if (part.size() > k_longest_word || std::any_of(part.begin(), part.end(), is_upper)) return false;
    if (k_slug.covers(part) && !k_hex.covers(part)) ++words;
  }
  return words >= 3;
}

// A few real tokens in a hundred fail `looks_random`, and hardly a name has all three kinds of character.
bool may_be_random(std::string_view body) {
  const auto has = [&](auto kind) { return std::any_of(body.begin(), body.end(), kind); };
  return looks_random(body) || k_hex.covers(body) || (has(is_digit) && has(is_upper) && has(is_lower));
}

std::optional<Secret> match(const Format& format, std::string_view text, std::size_t at) {
  if (text[at] != format.prefix[0] || !text.substr(at).starts_with(format.prefix)) return std::nullopt;
  const std::size_t start = at + format.prefix.size();
  const std::string_view sample = text.substr(start, format.body->skip(text.substr(start, k_sample), 0));
  if (sample.size() < format.least || (format.prefix == "sk-" && reads_as_words(sample))) return std::nullopt;
  if (format.random && !may_be_random(sample)) return std::nullopt;
  if (format.after_id && (char_at(text, at - 1) != ':' || !is_digit(char_at(text, at - 2)))) return std::nullopt;
  std::size_t end = format.body->skip(text, start);
  while (text[end - 1] == '.') --end;
  if (end < start + format.least) return std::nullopt;
  const bool whole = !is_alnum(char_at(text, end));
  const bool real = sample.size() >= 16 && !is_sample_token(sample) &&
                    (k_digits.occurs_in(sample) || looks_random(sample) || format.body == &k_capitals);
  const std::size_t hidden = format.stays ? start : at;
  return Secret{hidden, end - hidden, format.kind, !format.unsure && whole && real};
}

// Past white space and the \n of a quoted key.
std::size_t skip_line_breaks(std::string_view text, std::size_t at) {
  constexpr CharSet k_backslashes = CharSet::of("\\");
  while (true) {
    const std::size_t escaped = k_backslashes.skip(text, at);
    const char c = char_at(text, escaped);
    if (!is_space(c) && !(escaped > at && (c == 'n' || c == 'r'))) return at;
    at = escaped + 1;
  }
}

// The end of an armour line such as "-----END RSA PRIVATE KEY-----" that starts at `at`.
std::optional<std::size_t> armour_end(std::string_view text, std::size_t at, std::string_view opening) {
  constexpr CharSet k_label = CharSet::of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ");
  if (!text.substr(at).starts_with(opening)) return std::nullopt;
  const std::size_t end = k_label.skip(text, at + opening.size());
  if (!contains(text.substr(at, end - at), "PRIVATE KEY") || !text.substr(end).starts_with("-----"))
    return std::nullopt;
  return end + 5;
}

std::size_t skip_key_headers(std::string_view text, std::size_t at) {
  constexpr CharSet k_header_value = CharSet::alnum_and(",-");
  for (const std::string_view header : {"Proc-Type: ", "DEK-Info: "}) {
    if (text.substr(at).starts_with(header)) at = skip_line_breaks(text, k_header_value.skip(text, at + header.size()));
  }
  return at;
}

}  // namespace

bool looks_random(std::string_view value) {
  unsigned changes = 0, pairs = 0, previous = 0;
  for (const char c : value.substr(0, k_sample)) {
    const unsigned current = k_class_of[static_cast<unsigned char>(c)];
    pairs += k_is_pair[previous * k_classes + current];
    changes += k_is_change[previous * k_classes + current];
    previous = current;
  }
  // By chance 4 in 10 neighbours differ, and in camelCase fewer than 2.
  return changes >= 4 && changes * 4 >= pairs;
}

bool looks_made_up(std::string_view value) {
  return is_sample_token(value) ||
         mentions(value,
                  "test mock demo your change replace insert todo xxx ... *** 12345 abc123 abcdef password"
                  " passwd secret token invalid wrong foobar hunter2");
}

std::optional<Secret> provider_token_at(std::string_view text, std::size_t at) {
  if (at + k_shortest_token > text.size()) return std::nullopt;
  if ((k_prefix_starts[static_cast<unsigned char>(text[at])] & bit_of(text[at + 1])) == 0) return std::nullopt;
  for (const Format& format : k_formats) {
    if (const std::optional<Secret> token = match(format, text, at)) return token;
  }
  return std::nullopt;
}

std::optional<Secret> private_key_at(std::string_view text, std::size_t at) {
  const std::optional<std::size_t> body = armour_end(text, at, "-----BEGIN ");
  if (!body) return std::nullopt;
  std::size_t end = *body, key_bytes = 0;
  std::size_t line = skip_key_headers(text, skip_line_breaks(text, end));
  while (k_base64.has(char_at(text, line))) {
    const std::size_t line_end = k_base64.skip(text, line);
    const std::size_t next = skip_line_breaks(text, line_end);
    const std::string_view content = text.substr(line, line_end - line);
    const std::optional<std::size_t> closed = armour_end(text, next, "-----END ");
    // A short word could be a command that hides behind the armour.
    const bool encoded = content.size() >= 16 && (k_capitals.occurs_in(content) || !contains(content, '/'));
    if (!encoded && !content.ends_with('=') && !(closed && (key_bytes > 0 || k_capitals.occurs_in(content)))) break;
    key_bytes += content.size();
    end = closed.value_or(line_end);
    line = next;
  }
  if (key_bytes == 0) return std::nullopt;
  return Secret{at, end - at, k_private_key, key_bytes >= 32};
}

}  // namespace riskgate::secrets
