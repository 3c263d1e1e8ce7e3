#include "base/secrets/cues.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/secrets/formats.h"
#include "base/secrets/shapes.h"

// A cue is a run that is long enough for a random value, or three characters that all the forms of some name, flag or
// token share. Characters are folded into five bits, so the set of cues is a table of 4 KB.
namespace riskgate::secrets {
namespace {

// A space stands for any character outside a word.
constexpr auto k_cues = std::to_array<std::string_view>({
    "pas", "pwd", "pw ", "pw:", "pw_", "mne", "ecr", "oke", "key", "aut", "eds", "ede",
    "_pa", "oki", "ssi", "sid", "sig", "alt", "jwt", "bea", "by ", "ho ", "ecu", "://",
    "-be", " -p", " -a", " -w", " -u", "--u", "--p", "--b", " -b", "--v", "m-l",
});

constexpr auto k_codes = [] {
  std::array<std::uint8_t, 256> codes{};
  for (std::size_t i = 0; i < 128; ++i) {
    const char c = to_lower(static_cast<char>(i));
    const int mark = c == '-' ? 27 : c == ':' ? 28 : c == '/' ? 29 : is_word_char(c) ? 30 : 0;
    codes[i] = static_cast<std::uint8_t>(is_lower(c) ? c - 'a' + 1 : mark);
  }
  return codes;
}();

constexpr unsigned k_window_mask = 0x7FFF;

constexpr unsigned shift_in(unsigned window, char c) { return window << 5 | k_codes[static_cast<unsigned char>(c)]; }

constexpr auto k_is_cue = [] {
  std::array<std::uint32_t, 1024> bits{};
  const auto add = [&](std::string_view cue) {
    const unsigned window = shift_in(shift_in(shift_in(0, cue[0]), cue[1]), cue[2]);
    bits[window / 32] |= 1U << window % 32;
  };
  for (const std::string_view cue : k_cues) add(cue);
  // The "at_" of github_pat_ is much rarer than its "git".
  for (const Format& f : k_formats) add(f.prefix.ends_with('_') ? f.prefix.substr(f.prefix.size() - 3) : f.prefix);
  for (const Format& format : k_webhooks) add(format.prefix);
  return bits;
}();

constexpr CharSet k_run = CharSet::alnum_and("_-+/");

}  // namespace

Stretch next_cue(std::string_view text, std::size_t from) {
  // Every byte of a 10 MB file passes here, so the run is a bit for each of the last 32 characters.
  static_assert(k_shortest_blob == 32);
  constexpr std::uint32_t k_whole_run = UINT32_MAX;
  unsigned window = 0;
  std::uint32_t run = 0;
#pragma GCC unroll 4
  for (std::size_t at = from; at < text.size(); ++at) {
    window = shift_in(window, text[at]);
    run = 2 * run + static_cast<std::uint32_t>(k_run.has(text[at]));
    if ((k_is_cue[(window & k_window_mask) / 32] >> window % 32 & 1U) == 0 && run != k_whole_run) continue;
    const std::size_t end = at + 1;
    std::size_t start = end - std::min(run == k_whole_run ? k_shortest_blob : 3, end - from);
    while (start > from && k_word.has(text[start - 1])) --start;
    return {start, end};
  }
  return {text.size(), text.size()};
}

}  // namespace riskgate::secrets
