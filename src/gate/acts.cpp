#include "gate/acts.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr Fact k_graver_facts[] = {Fact::shared,  Fact::remote,   Fact::force, Fact::removes,
                                   Fact::unsaved, Fact::modifies, Fact::file};
constexpr Fact k_milder_facts[] = {Fact::appends, Fact::names};

bool is_act(const Effect& effect, std::string_view act) {
  if (take_word(act) != name_of(effect.verb)) return false;
  const std::vector<std::string_view> words = split_words(act);
  const auto is_named = [&words](Fact fact) {
    return std::find(words.begin(), words.end(), name_of(fact)) != words.end();
  };
  const auto goes_further = [&](Fact fact) { return effect.facts.has(fact) && !is_named(fact); };
  const auto drops_limit = [&](Fact fact) { return is_named(fact) && !effect.facts.has(fact); };
  const bool adds_secret = effect.verb == Verb::sends && goes_further(Fact::secret);
  return !adds_secret && std::none_of(std::begin(k_graver_facts), std::end(k_graver_facts), goes_further) &&
         std::none_of(std::begin(k_milder_facts), std::end(k_milder_facts), drops_limit);
}

}  // namespace

std::string act_of(const Effect& effect) {
  std::vector<std::string_view> words{name_of(effect.verb)};
  const auto add = [&](Fact fact) {
    if (effect.facts.has(fact)) words.push_back(name_of(fact));
  };
  for (const Fact fact : k_graver_facts) add(fact);
  for (const Fact fact : k_milder_facts) add(fact);
  if (effect.verb == Verb::sends) add(Fact::secret);
  return join(words, " ");
}

bool is_among_acts(const Effect& effect, const std::vector<std::string>& acts) {
  return std::any_of(acts.begin(), acts.end(), [&effect](const std::string& act) { return is_act(effect, act); });
}

void validate_act(std::string_view act) {
  const std::string_view verb = take_word(act);
  if (!verb_named(verb)) fail("there is no act \"{}\"{}", verb, did_you_mean(verb, verb_names()));
  for (const std::string_view fact : split_words(act)) {
    if (!fact_named(fact)) fail("there is no fact \"{}\"{}", fact, did_you_mean(fact, fact_names()));
  }
}

bool loses_unsaved_work(std::string_view act) {
  const std::vector<std::string_view> words = split_words(act);
  const auto has = [&words](std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
  };
  // Where git could not be asked, or is not asked, these may lose any amount: changes, stashes or commits.
  const bool may_lose =
      has(name_of(Verb::discards)) || has(name_of(Verb::drops_ref)) || has(name_of(Verb::rewrites_history));
  return has(name_of(Fact::unsaved)) || (may_lose && !has(name_of(Fact::remote)));
}

}  // namespace riskgate
