#include "analysis/programs/files/output_flags.h"

#include <algorithm>
#include <span>

#include "analysis/programs/files/file_effects.h"
#include "base/files.h"
#include "base/text.h"
#include "embedded/output_words.h"

namespace riskgate {
namespace {

// A launcher such as npx gives the words to a command that knows better what they mean.
bool is_handed_on(const Analysis& found, int command, const Values& words) {
  const auto is_same_text = [](const std::string& word, const Value& given) { return word == given.text; };
  return std::any_of(found.commands.begin() + command + 1, found.commands.end(), [&](const ParsedCommand& inner) {
    return std::search(inner.words.begin(), inner.words.end(), words.begin(), words.end(), is_same_text) !=
           inner.words.end();
  });
}

}  // namespace

void note_output_flags(Context& context, const Scope& scope, const Values& words, std::size_t first_gap,
                       std::size_t first_effect) {
  for (std::size_t i = 1; i < words.size() && !scope.is_elsewhere(); ++i) {
    std::string_view attached = words[i].text;
    if (!attached.starts_with("-o") && !attached.starts_with("--out")) continue;
    const bool has_short_flag = embedded::k_short_output_flag.fits(context.findings.words_of(scope.command));
    const bool is_joined =
        has_short_flag && attached.size() > 2 && attached.starts_with("-o") && !contains(attached, '=');
    const std::string_view flag = is_joined && consume_prefix(attached, "-o") ? "-o" : take_until(attached, '=');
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
    const bool is_output = flag == "-o" ? is_unread || has_short_flag
                                        : embedded::k_output_flags.matches(flag) && (is_unread || has(Verb::works));
    if (!is_output ||
        is_handed_on(found, scope.command, attached.empty() ? Values{words[i], words[i + 1]} : Values{words[i]}))
      continue;
    const Value file = attached.empty() ? words[i + 1] : words[i].with_text(attached);
    const std::string path = context.locator.absolute(scope, file).text;
    const bool is_followed =
        std::any_of(effects.begin(), effects.end(), [&](const Effect& effect) { return effect.path == path; });
    // A compiler makes its program again, and most builds should not wait for git to say so.
    if (!is_followed && !(has_short_flag && is_linked_program(context.workspace, path)))
      replace_if_present(context, scope, file, {.rule = "shell.output"});
  }
}

}  // namespace riskgate
