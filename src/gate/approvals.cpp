#include "gate/approvals.h"

#include <algorithm>
#include <utility>

#include "base/hash.h"
#include "base/text.h"
#include "embedded/approval_words.h"
#include "gate/ask.h"
#include "gate/cover.h"
#include "gate/hazards.h"
#include "judge/wording.h"

namespace riskgate {
namespace {

std::string subject_digest(std::string_view text) { return sha256(text).substr(0, 20); }

// A Yes to anything but a push is for the command's very words, those that we do not know included.
bool covers_words(const Effect& effect, const Gap& gap) {
  const bool is_word = gap.kind == Gap::Kind::unknown_flag || gap.kind == Gap::Kind::unknown_program ||
                       gap.kind == Gap::Kind::unknown_subcommand;
  return is_word && gap.command == effect.command && effect.verb != Verb::pushes && effect.verb != Verb::elevates &&
         approval_of(effect) != Lasts::conversation;
}

class Subjects {
 public:
  explicit Subjects(const Decision& decision) : decision_(decision), call_(decision) {}

  Lasts lasts(const Effect& effect) const {
    const Lasts by_table = approval_of(effect);
    if (by_table == Lasts::conversation) return effect.path.empty() ? Lasts::once : by_table;
    if (effect.verb == Verb::elevates) return is_all_repeatable() ? by_table : Lasts::once;
    if (by_table == Lasts::once || effect.command == k_no_command) return Lasts::once;
    if (effect.verb == Verb::deploys && changes_where_it_ships()) return Lasts::once;
    if (may_force(effect.command)) return Lasts::once;
    const ParsedCommand& command = decision_.analysis.commands[effect.command];
    // A push is known by where it goes. Any other word that only the shell knows may differ next time.
    if (!command.known && effect.verb != Verb::pushes) return Lasts::once;
    return by_table == Lasts::turn || embedded::k_repeatable_commands.fits(command.words) ? Lasts::turn : Lasts::once;
  }

  std::string subject_of(const Effect& effect) {
    std::string text = std::string(name_of(effect.verb)) + '\n';
    if (approval_of(effect) == Lasts::conversation) return subject_digest(text + effect.path);
    text += effect.target + '\n' + effect.host + '\n' + effect.account() + '\n';
    for (const Choice& choice : call_.choices(effect.command)) text += CommandPattern::exactly(choice.words) + '\n';
    text += call_.contexts().folder(effect.command) + '\n';
    if (effect.verb != Verb::pushes) text += CommandPattern::exactly(decision_.analysis.commands[effect.command].words);
    return subject_digest(text);
  }

 private:
  bool changes_where_it_ships() const {
    const std::vector<Effect>& effects = decision_.analysis.effects;
    return std::any_of(effects.begin(), effects.end(), [](const Effect& effect) {
      return effect.verb == Verb::writes && effect.facts.has(Fact::deploy);
    });
  }

  bool may_force(int command) const {
    const std::vector<Gap>& gaps = decision_.analysis.gaps;
    return std::any_of(gaps.begin(), gaps.end(), [&](const Gap& gap) {
      return gap.command == command && gap.kind == Gap::Kind::unknown_flag && gap.facts.has(Fact::named_harmful);
    });
  }

  bool is_all_repeatable() const {
    const Analysis& analysis = decision_.analysis;
    const auto is_harmless = [](const Effect& effect) { return effect.verb == Verb::elevates || is_routine(effect); };
    const auto is_covered = [&](const Effect& effect) { return is_harmless(effect) || lasts(effect) != Lasts::once; };
    const auto is_in_doubt = [&](const Gap& gap) {
      const auto covers = [&](const Effect& effect) { return covers_words(effect, gap) && !is_routine(effect); };
      return leaves_doubt(gap) && std::none_of(analysis.effects.begin(), analysis.effects.end(), covers);
    };
    return std::none_of(analysis.gaps.begin(), analysis.gaps.end(), is_in_doubt) &&
           std::all_of(analysis.effects.begin(), analysis.effects.end(), is_covered) &&
           !std::all_of(analysis.effects.begin(), analysis.effects.end(), is_harmless);
  }

  const Decision& decision_;
  TrustedCall call_;
};

std::string words_for_cover(const Effect& effect, Lasts lasts) {
  if (lasts == Lasts::turn) return phrase("covers_turn");
  return phrase(effect.verb == Verb::reveals ? "covers_showing" : "covers_edits", effect.target);
}

void say_once(Recall& recall, std::string words) {
  if (std::find(recall.covers.begin(), recall.covers.end(), words) == recall.covers.end())
    recall.covers.push_back(std::move(words));
}

}  // namespace

bool find_approvals(Decision& decision, const Library& library, const Workspace& workspace) {
  constexpr std::size_t k_most_looked_up = 50;
  const Conversation& conversation = workspace.conversation();
  Subjects subjects(decision);
  std::vector<CallMark>& approvals = decision.recall.approved_by;
  std::size_t looked_up = 0;
  for (Effect& effect : decision.analysis.effects) {
    const bool is_asked_about =
        !is_routine(effect) && judge_locally({.effects = {effect}}, Concern::risky).level != Level::no;
    if (!is_asked_about && effect.verb != Verb::pushes) continue;
    if (++looked_up > k_most_looked_up) break;
    const Lasts lasts = subjects.lasts(effect);
    if (lasts == Lasts::once) continue;
    const std::optional<CallMark> yes = conversation.answers_to(subjects.subject_of(effect)).approved;
    if (!yes || (lasts == Lasts::turn && !conversation.is_of_this_turn(*yes))) continue;
    // A literal secret and a destructive migration are effects of their own, which no Yes covers.
    const bool is_edit = effect.verb == Verb::writes && lasts == Lasts::conversation;
    if (const std::string hazard = is_edit ? new_hazard(decision, effect, library, workspace) : ""; !hazard.empty()) {
      say_once(decision.recall, phrase("new_hazard", hazard));
      continue;
    }
    effect.facts.add(Fact::approved);
    if (approvals.empty() || approvals.back().id != yes->id) approvals.push_back(*yes);
  }
  return !approvals.empty();
}

void set_approved_aside(Decision& decision) {
  const auto is_approved = [](const Effect& effect) { return effect.facts.has(Fact::approved); };
  const std::vector<Effect>& effects = decision.analysis.effects;
  if (std::none_of(effects.begin(), effects.end(), is_approved)) return;
  Analysis& left = decision.left_to_judge();
  for (const Effect& effect : left.effects) {
    if (is_approved(effect)) std::erase_if(left.gaps, [&](const Gap& gap) { return covers_words(effect, gap); });
  }
  std::erase_if(left.effects, is_approved);
}

void recall_ask(Decision& decision, const Workspace& workspace, bool is_shown) {
  const ShownGrounds shown = shown_grounds(decision);
  if (shown.first_line.empty()) return;
  Recall& recall = decision.recall;
  const std::string whole = subject_digest(shown.first_line);
  const Answered earlier = workspace.conversation().answers_to(whole);
  recall.was_asked = earlier.was_asked;
  recall.was_refused = earlier.was_refused;
  std::vector<Trace> traces{{Trace::Kind::asked, whole, is_shown ? 0 : 1}};
  Subjects subjects(decision);
  // Beside an act that is never remembered the same call asks again, so the ask must not promise otherwise.
  const bool asks_again = std::any_of(shown.effects.begin(), shown.effects.end(),
                                      [&](const Effect* effect) { return subjects.lasts(*effect) == Lasts::once; });
  for (const Effect* effect : always_asks(decision.answered_by) ? std::vector<const Effect*>() : shown.effects) {
    const Lasts lasts = subjects.lasts(*effect);
    if (lasts == Lasts::once || (lasts == Lasts::turn && asks_again)) continue;
    traces.push_back({Trace::Kind::asked, subjects.subject_of(*effect), is_shown ? 0 : 1});
    // Root is covered only for the acts beside it, which have a line of their own.
    if (effect->verb != Verb::elevates || shown.effects.size() == 1) say_once(recall, words_for_cover(*effect, lasts));
  }
  decision.analysis.traces.insert(decision.analysis.traces.end(), traces.begin(), traces.end());
}

}  // namespace riskgate
