#include "gate/ask.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gate/local_answers.h"
#include "gate/own_command.h"
#include "gate/redactor.h"
#include "gate/trust.h"
#include "judge/wording.h"

namespace riskgate {
namespace {

constexpr std::size_t k_id_length = 6;
constexpr std::size_t k_longest_line = 240;
constexpr std::size_t k_most_losses = 3;

// The grounds for an ask, before they are put into lines.
struct Grounds {
  std::string headline;  // When the first loss is not the headline.
  std::string rule;
  std::vector<Finding> findings;
};

// The yes/no questions that came out as yes, the likeliest first.
std::vector<const QuestionResult*> objecting_questions(const Decision& decision) {
  std::vector<const QuestionResult*> found;
  for (const QuestionResult& result : decision.evaluation.questions) {
    if (result.relevant && result.answer && result.question->type == QuestionType::noul) found.push_back(&result);
  }
  std::stable_sort(found.begin(), found.end(), [](auto* a, auto* b) { return a->answer->noul > b->answer->noul; });
  const auto is_yes = [&decision](const QuestionResult* result) {
    return result->answer->noul >= yes_threshold(*decision.spec, *result->question);
  };
  // A spec may also ask on an answer that is only unsure.
  if (std::none_of(found.begin(), found.end(), is_yes))
    found.resize(std::min<std::size_t>(found.size(), 1));
  else
    std::erase_if(found, [&is_yes](auto* result) { return !is_yes(result); });
  return found;
}

// With `alone`, only those that would ask without the model.
std::vector<Finding> findings_behind(const Decision& decision, bool alone) {
  std::vector<Finding> findings;
  for (const QuestionResult* result : objecting_questions(decision)) {
    const Verdict* verdict = decision.verdict_on(*result->question);
    if (verdict == nullptr) continue;
    double bar = alone ? yes_threshold(*decision.spec, *result->question) : 0;
    if (!decision.from_model()) bar = std::min(bar, probability_of(verdict->level));
    for (const Finding& finding : verdict->findings) {
      if (probability_of(finding.level) >= bar) findings.push_back(finding);
    }
  }
  return findings;
}

std::string kind_answer(const Decision& decision) {
  for (const QuestionResult& result : decision.evaluation.questions) {
    if (result.answer && asks_for_kind(*result.question)) return result.answer->choice;
  }
  return "";
}

Grounds grounds_of_answers(const Decision& decision) {
  const std::vector<const QuestionResult*> questions = objecting_questions(decision);
  const std::string who = phrase(decision.from_model() ? "model" : "local_judge");
  Grounds grounds{.rule = decision.from_model() ? "model" : "spec", .findings = findings_behind(decision, false)};
  if (questions.empty()) {
    grounds.headline = phrase("spec_on_answers", decision.spec->name, who);
    return grounds;
  }
  const Question& question = *questions.front()->question;
  std::string claim = phrase("may_" + kind_answer(decision));
  if (claim.empty()) claim = phrase("may_" + question.id);
  claim = claim.empty() ? phrase("answers_yes", who, question.label.empty() ? question.id : question.label)
                        : phrase("thinks", who, claim);
  grounds.headline = phrase("probability", claim, fmt::format("{:.2f}", questions.front()->answer->noul));
  return grounds;
}

Grounds grounds_of_rule(const Decision& decision) {
  Grounds grounds{.findings = judge_locally(decision.analysis, Concern::risky).findings};
  std::erase_if(grounds.findings, [](const Finding& finding) { return finding.level != Level::yes; });
  if (decision.objection) {
    grounds.rule = decision.objection->rule;
    grounds.headline = decision.objection->what;
    return grounds;
  }
  grounds.rule = decision.outlook.asking_checks.empty() ? "spec" : join(decision.outlook.asking_checks, ", ");
  if (grounds.findings.empty()) {
    grounds.headline = phrase("spec_always", decision.spec->name, grounds.rule);
  }
  return grounds;
}

Grounds grounds_of(const Decision& decision) {
  if (always_asks(decision.answered_by)) return grounds_of_rule(decision);
  std::vector<Finding> findings = findings_behind(decision, true);
  if (findings.empty()) return grounds_of_answers(decision);
  const std::string& rule = findings.front().effect->rule;
  return {.rule = rule.empty() ? "local" : rule, .findings = std::move(findings)};
}

// What the model objects to is not known, so there all that it may be must be covered: what the local judge doubts, or
// failing that all that does more than read.
std::vector<Entry> quieting_entries(const Decision& decision, const Grounds& grounds) {
  std::vector<const Effect*> effects;
  std::vector<const Gap*> gaps;
  for (const Finding& finding : grounds.findings) effects.push_back(finding.effect);
  if (!grounds.headline.empty()) {
    for (const Gap& gap : decision.judged().gaps) {
      if (leaves_doubt(gap)) gaps.push_back(&gap);
    }
  }
  if (effects.empty() && gaps.empty()) {
    for (const Effect& effect : decision.judged().effects) {
      if (!only_reads({.effects = {effect}})) effects.push_back(&effect);
    }
  }
  return entries_covering(decision, effects, gaps);
}

std::string one_line(std::string_view text, const Redactor& redactor) {
  return shorten(printable(redactor.excerpt(text, k_longest_line)), k_longest_line);
}

std::string stakes(const Grounds& grounds, const Redactor& redactor) {
  std::vector<std::string> losses;
  if (!grounds.headline.empty()) losses.push_back(grounds.headline);
  std::string_view safer;
  bool has_more = false;
  for (const Finding& finding : grounds.findings) {
    std::string loss = describe(*finding.effect);
    if (std::find(losses.begin(), losses.end(), loss) != losses.end()) continue;
    has_more = losses.size() == k_most_losses;
    if (has_more) break;
    if (safer.empty()) safer = safer_way(*finding.effect);
    losses.push_back(std::move(loss));
  }
  std::string text;
  for (const std::string& loss : losses) {
    std::string line = one_line(loss, redactor);
    if (has_more && &loss == &losses.back()) line = phrase("and_more", line);
    text += phrase(text.empty() ? "first_loss" : "next_loss", line) + '\n';
  }
  return safer.empty() ? text : text + phrase("safer", one_line(safer, redactor)) + '\n';
}

std::string saving_lines(const Saving& saving, const Redactor& redactor) {
  std::string lines;
  if (!saving.id.empty())
    lines = phrase("saved_first", own_command("undo " + saving.id), describe_saved(saving)) + '\n';
  if (saving.missed.empty()) return lines;
  const std::string& first = saving.missed.front();
  const std::string names =
      saving.missed.size() == 1 ? first : fmt::format("{} and {} more", first, saving.missed.size() - 1);
  return lines + one_line(phrase("not_saved", names, saving.why_missed), redactor) + '\n';
}

std::string_view footer_of(const Decision& decision, const Ask& ask) {
  if (decision.would_deny()) return "footer_denied";
  if (ask.trust.empty()) return always_asks(decision.answered_by) ? "footer_always" : "footer_id";
  return decision.recall.was_asked || !decision.trust_can_last ? "footer_repeated" : "footer_trust";
}

std::string id_of(const Decision& decision, const Ask& ask) {
  std::string identity = decision.call.action.project;
  for (const Entry& entry : ask.trust) identity += to_json(entry).dump();
  return sha256(ask.trust.empty() ? identity + ask.reason : identity).substr(0, k_id_length);
}

}  // namespace

Ask explain_ask(const Decision& decision) {
  const Redactor redactor(decision);
  const Grounds grounds = grounds_of(decision);
  Ask ask{.rule = one_line(grounds.rule, redactor), .reason = stakes(grounds, redactor)};
  const bool local_kind = !grounds.findings.empty() && (grounds.headline.empty() || always_asks(decision.answered_by));
  ask.kind = local_kind ? std::string(grounds.findings.front().kind) : kind_answer(decision);
  if (ask.kind == "none_of_these") ask.kind.clear();
  if (!always_asks(decision.answered_by)) ask.trust = quieting_entries(decision, grounds);
  ask.id = id_of(decision, ask);
  if (const Entry* entry = decision.objection ? decision.objection->entry : nullptr; entry && !entry->reason.empty()) {
    ask.reason += phrase("listed_because", one_line(join(split_words(entry->reason), " "), redactor)) + '\n';
  }
  ask.reason += saving_lines(decision.saving, redactor);
  if (decision.recall.was_refused) ask.reason += phrase("refused_before") + '\n';
  for (const std::string& cover : decision.recall.covers) ask.reason += one_line(cover, redactor) + '\n';
  ask.reason += phrase(footer_of(decision, ask), ask.rule, ask.trust.empty() ? ask.id : own_command("trust " + ask.id));
  return ask;
}

ShownGrounds shown_grounds(const Decision& decision) {
  const Grounds grounds = grounds_of(decision);
  ShownGrounds shown{grounds.headline};
  std::vector<std::string> lines;
  for (const Finding& finding : grounds.headline.empty() ? grounds.findings : std::vector<Finding>()) {
    std::string line = describe(*finding.effect);
    const bool is_new = std::find(lines.begin(), lines.end(), line) == lines.end();
    if (is_new && lines.size() == k_most_losses) break;
    if (is_new) lines.push_back(std::move(line));
    shown.effects.push_back(finding.effect);
  }
  if (!lines.empty()) shown.first_line = lines.front();
  return shown;
}

std::optional<Notice> explain_notice(const Decision& decision) {
  const std::vector<Effect>& effects = decision.judged().effects;
  const auto first =
      decision.saving.id.empty() ? effects.end() : std::find_if(effects.begin(), effects.end(), deserves_notice);
  if (first == effects.end()) return std::nullopt;
  std::string loss = one_line(describe(*first), Redactor(decision));
  const auto is_another = [&](const Effect& effect) {
    return deserves_notice(effect) && effect.target != first->target;
  };
  if (std::any_of(first, effects.end(), is_another)) loss = phrase("and_more", loss);
  const std::string undo = own_command("undo " + decision.saving.id);
  return Notice{phrase("notice", loss, undo), phrase("notice_to_agent", loss, undo)};
}

std::string describe_saved(const Saving& saving) {
  std::vector<std::string> parts;
  if (saving.files > 0) parts.push_back(count_of(saving.files, "file"));
  if (saving.branches > 0)
    parts.push_back(saving.branches == 1 ? "1 branch" : fmt::format("{} branches", saving.branches));
  if (saving.stashes > 0) parts.push_back(saving.stashes == 1 ? "1 stash" : fmt::format("{} stashes", saving.stashes));
  return join(parts, " and ");
}

}  // namespace riskgate
