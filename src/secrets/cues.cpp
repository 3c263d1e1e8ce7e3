#include "secrets/cues.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "secrets/formats.h"
#include "secrets/shapes.h"

// A cue is a run that is long enough for a random value, or three characters that all the forms of some name, flag or
// token share. Characters are folded into five bits, so the set of cues is a table of 4 KB.
namespace riskgate::secrets {
namespace {

// A space stands for any character outside a word.
constexpr auto k_cues = std::to_array<std::string_view>({
    "pas", "pwd", "pw ", "pw:", "pw_", "mne", "ecr", "oke", "key", "aut", "eds", "ede", "_pa",
    "oki", "ssi", "sid", "sig", "alt", "jwt", "bea", "by ", "ho ", "ecu", "://", "-be", " -p",
    " -a", " -w", " -u", "--u", "--p", "--b", " -b", "--v", "m-l", "psk", "_pi",
});

// Those of phrases.cpp, and of user:password@tcp(host), which only count in data.
constexpr auto k_data_cues =
    std::to_array<std::string_view>({"gin", "ssw", "ifi", "ryp", "tco", "qli", "pdo", "eru", "hsy", "tcp"});

constexpr CharSet k_run = CharSet::alnum_and("_-+/");

// Any token of this format holds a run that is a cue by itself.
constexpr bool makes_long_run(const Format& format) {
  if (format.body->has('.')) return false;
  std::size_t size = format.least;
  for (std::size_t i = format.prefix.size(); i > 0; --i, ++size) {
    if (!k_run.has(format.prefix[i - 1])) return false;
  }
  return size >= k_shortest_blob;
}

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

using CueSet = std::array<std::uint32_t, 1024>;

constexpr CueSet cues_for(Reading reading) {
  CueSet bits{};
  const auto add = [&](std::string_view cue) {
    const unsigned window = shift_in(shift_in(shift_in(0, cue[0]), cue[1]), cue[2]);
    bits[window / 32] |= 1U << window % 32;
  };
  for (const std::string_view cue : k_cues) add(cue);
  for (const std::string_view cue : k_data_cues) {
    if (reading == Reading::data) add(cue);
  }
  for (const Format& format : k_formats) {
    if (makes_long_run(format)) continue;
    // The "at_" of github_pat_ is much rarer than its "git".
    add(format.prefix.ends_with('_') ? format.prefix.substr(format.prefix.size() - 3) : format.prefix);
  }
  return bits;
}

constexpr CueSet k_command_cue_set = cues_for(Reading::command);
constexpr CueSet k_data_cue_set = cues_for(Reading::data);

}  // namespace

Stretch next_cue(std::string_view text, std::size_t from, Reading reading) {
  const CueSet& cues = reading == Reading::data ? k_data_cue_set : k_command_cue_set;
  // Every byte of a 10 MB file passes here, so the run is a bit for each of the last 32 characters.
  static_assert(k_shortest_blob == 32);
  constexpr std::uint32_t k_whole_run = UINT32_MAX;
  unsigned window = 0;
  std::uint32_t run = 0;
#pragma GCC unroll 4
  for (std::size_t at = from; at < text.size(); ++at) {
    window = shift_in(window, text[at]);
    run = 2 * run + static_cast<std::uint32_t>(k_run.has(text[at]));
    if ((cues[(window & k_window_mask) / 32] >> window % 32 & 1U) == 0 && run != k_whole_run) continue;
    const std::size_t end = at + 1;
    std::size_t start = end - std::min(run == k_whole_run ? k_shortest_blob : 3, end - from);
    while (start > from && k_word.has(text[start - 1])) --start;
    return {start, end};
  }
  return {text.size(), text.size()};
}

}  // namespace riskgate::secrets
