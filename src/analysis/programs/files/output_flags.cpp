#include "analysis/programs/files/output_flags.h"

#include <algorithm>
#include <span>

#include "analysis/programs/files/file_effects.h"
#include "base/files.h"
#include "base/text.h"
#include "embedded/output_words.h"

namespace riskgate {

void note_output_flags(Context& context, const Scope& scope, const Values& words, std::size_t first_gap,
                       std::size_t first_effect) {
  for (std::size_t i = 1; i < words.size() && !scope.is_elsewhere(); ++i) {
    std::string_view attached = words[i].text;
    if (!attached.starts_with("-o") && !attached.starts_with("--out")) continue;
    const std::string_view flag = take_until(attached, '=');
    if (attached.empty() && i + 1 == words.size()) continue;
    const Analysis& found = context.findings.so_far();
    const auto effects = std::span(found.effects).subspan(first_effect);
    const auto has = [&](Verb verb) {
      return std::any_of(effects.begin(), effects.end(), [&](const Effect& effect) { return effect.verb == verb; });
    };
    // Known programs give -o many meanings, as unzip and ssh do.
    const auto hides_it = [&](const Gap& gap) {
      return gap.kind != Gap::Kind::unknown_flag || gap.detail.ends_with(flag);
    };
    const auto gaps = std::span(found.gaps).subspan(first_gap);
    const bool is_unread = std::any_of(gaps.begin(), gaps.end(), hides_it) || has(Verb::runs_code);
    if (flag == "-o" ? !is_unread : !embedded::k_output_flags.matches(flag) || !(is_unread || has(Verb::works)))
      continue;
    const Value file = attached.empty() ? words[i + 1] : words[i].with_text(attached);
    const std::string path = context.locator.absolute(scope, file).text;
    const bool is_followed =
        std::any_of(effects.begin(), effects.end(), [&](const Effect& effect) { return effect.path == path; });
    if (!is_followed) replace_if_present(context, scope, file, {.rule = "shell.output"});
  }
}

}  // namespace riskgate
