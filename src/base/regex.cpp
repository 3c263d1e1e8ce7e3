#include "base/regex.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace riskgate {

Regex::Regex(std::string_view pattern) : compiled_(std::make_shared<const RE2>(std::string(pattern), RE2::Quiet)) {
  if (!compiled_->ok()) fail("not a valid pattern ({})", compiled_->error());
}

bool Regex::found_in(std::string_view text) const { return RE2::PartialMatch({text.data(), text.size()}, *compiled_); }

std::vector<std::string_view> Regex::matches_in(std::string_view text) const {
  std::vector<std::string_view> matches;
  re2::StringPiece match;
  for (std::size_t at = 0;
       at < text.size() && compiled_->Match({text.data(), text.size()}, at, text.size(), RE2::UNANCHORED, &match, 1);) {
    matches.emplace_back(match.data(), match.size());
    at = static_cast<std::size_t>(match.data() - text.data()) + std::max<std::size_t>(match.size(), 1);
  }
  return matches;
}

bool Regex::substitute(std::string& text, std::string_view replacement, bool every_match) const {
  std::string rewrite;
  for (std::size_t i = 0; i < replacement.size(); ++i) {
    const bool is_escaped = replacement[i] == '\\' && i + 1 < replacement.size();
    const char c = replacement[is_escaped ? ++i : i];
    const bool is_whole_match = c == '&' && !is_escaped;
    if (is_whole_match || c == '\\' || (is_escaped && is_digit(c))) rewrite += '\\';
    rewrite += is_whole_match ? '0' : c;
  }
  return every_match ? RE2::GlobalReplace(&text, *compiled_, rewrite) > 0 : RE2::Replace(&text, *compiled_, rewrite);
}

std::string Regex::replace_all(std::string text, std::string_view replacement) const {
  RE2::GlobalReplace(&text, *compiled_, riskgate::replace_all(replacement, "\\", "\\\\"));
  return text;
}

}  // namespace riskgate
