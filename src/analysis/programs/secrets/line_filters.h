#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/programs/secrets/seen_text.h"
#include "syntax/filters/filter_scripts.h"

// Imitations of grep, sed, cut and head, close enough to tell whether a secret comes through.
// None compiles a pattern before it is given lines.
namespace riskgate {

enum class PatternSyntax : std::uint8_t { fixed, basic, extended };

struct LineSearch {
  std::vector<std::string> patterns;
  PatternSyntax syntax = PatternSyntax::extended;
  bool ignores_case = false;
  bool whole_words = false;
  bool inverts = false;
  bool only_matches = false;
  std::size_t lines_before = 0;
  std::size_t lines_after = 0;
};

LineFilter like_grep(LineSearch search);
// The commands must outlive the filter. `is_silent` is -n.
LineFilter like_sed(const std::vector<SedCommand>& commands, PatternSyntax syntax, bool is_silent);
// `ranges` is as in `-f 1,3-`. Without a delimiter, they count characters.
LineFilter like_cut(std::string delimiter, std::string ranges);
// `first` counts from 0, or back from the end when it is negative.
LineFilter like_window(long long first, long long count);

}  // namespace riskgate
