#include "base/regex.h"

#include <re2/re2.h>

#include "base/error.h"
#include "base/text.h"

namespace riskgate {

Regex::Regex(std::string_view pattern) : compiled_(std::make_shared<const RE2>(std::string(pattern), RE2::Quiet)) {
  if (!compiled_->ok()) fail("not a valid pattern ({})", compiled_->error());
}

bool Regex::found_in(std::string_view text) const { return RE2::PartialMatch({text.data(), text.size()}, *compiled_); }

std::string Regex::replace_all(std::string text, std::string_view replacement) const {
  RE2::GlobalReplace(&text, *compiled_, riskgate::replace_all(replacement, "\\", "\\\\"));
  return text;
}

}  // namespace riskgate
