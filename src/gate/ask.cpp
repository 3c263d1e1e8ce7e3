#include "gate/ask.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gate/local_answers.h"
#include "gate/redactor.h"
#include "gate/trust.h"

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

// By an option of risk_kind, or by a question of command-guard.
std::string_view risk_in_words(std::string_view name) {
  static constexpr std::pair<std::string_view, std::string_view> k_words[] = {
      {"destroys_data", "destroy files, data or history"},
      {"publishes_or_deploys", "publish, deploy or change something live"},
      {"sends_data_out", "send data off this machine"},
      {"exposes_secrets", "expose a secret"},
      {"ci_or_infrastructure", "change CI, release or infrastructure settings"},
      {"database_migration", "change a database's schema or data"},
      {"dependencies", "change dependencies or a lockfile"},
      {"destroys", "destroy files, data or history"},
      {"reaches_outside", "leave a lasting change outside the project"},
      {"sends_out", "send data off this machine"},
      {"risky_command", "be hard to undo, or reach beyond this machine"},
      {"risky_file_change", "have a wide or lasting effect"},
  };
  for (const auto& [known, words] : k_words) {
    if (known == name) return words;
  }
  return {};
}

Grounds grounds_of_answers(const Decision& decision) {
  const std::vector<const QuestionResult*> questions = objecting_questions(decision);
  const std::string_view who = decision.from_model() ? "the model" : "the local judge";
  Grounds grounds{.rule = decision.from_model() ? "model" : "spec", .findings = findings_behind(decision, false)};
  if (questions.empty()) {
    grounds.headline = fmt::format("the spec {} asks on the answers of {}", decision.spec->name, who);
    return grounds;
  }
  const Question& question = *questions.front()->question;
  std::string_view words = risk_in_words(kind_answer(decision));
  if (words.empty()) words = risk_in_words(question.id);
  const std::string claim =
      words.empty() ? fmt::format("answers yes to \"{}\"", question.label.empty() ? question.id : question.label)
                    : fmt::format("thinks that this may {}", words);
  grounds.headline = fmt::format("{} {} (probability {:.2f})", who, claim, questions.front()->answer->noul);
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
    grounds.headline = fmt::format("the spec {} always asks about this call ({})", decision.spec->name, grounds.rule);
  }
  return grounds;
}

Grounds grounds_of(const Decision& decision) {
  if (always_asks(decision.answered_by)) return grounds_of_rule(decision);
  std::vector<Finding> findings = findings_behind(decision, true);
  if (findings.empty()) return grounds_of_answers(decision);
  std::string rule = findings.front().effect != nullptr ? findings.front().effect->rule : "";
  return {.rule = rule.empty() ? "local" : std::move(rule), .findings = std::move(findings)};
}

// What the model objects to is not known, so there all that it may be must be covered: what the local judge doubts, or
// failing that all that does more than read.
std::vector<Entry> quieting_entries(const Decision& decision, const Grounds& grounds) {
  std::vector<const Effect*> effects;
  std::vector<const Gap*> gaps;
  for (const Finding& finding : grounds.findings) {
    if (finding.effect != nullptr) effects.push_back(finding.effect);
  }
  if (!grounds.headline.empty()) {
    for (const Gap& gap : decision.judged().gaps) gaps.push_back(&gap);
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
  std::vector<std::string_view> losses;
  if (!grounds.headline.empty()) losses.emplace_back(grounds.headline);
  std::string_view safer;
  bool more = false;
  for (const Finding& finding : grounds.findings) {
    if (std::find(losses.begin(), losses.end(), finding.loss) != losses.end()) continue;
    if ((more = losses.size() == k_most_losses)) break;
    if (safer.empty() && finding.effect != nullptr) safer = finding.effect->safer;
    losses.emplace_back(finding.loss);
  }
  std::string text;
  for (const std::string_view loss : losses) {
    text += fmt::format("{}{}.\n", text.empty() ? "riskgate: " : "Also: ", one_line(loss, redactor));
  }
  if (more) text.insert(text.size() - 2, ", and more");
  return safer.empty() ? text : fmt::format("{}Safer: {}\n", text, one_line(safer, redactor));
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
  if (ask.trust.empty()) {
    ask.reason +=
        fmt::format("{} · {}id {}", ask.rule, always_asks(decision.answered_by) ? "always asks · " : "", ask.id);
  } else {
    ask.reason += fmt::format("{} · to stop asking: ! riskgate trust {}", ask.rule, ask.id);
  }
  return ask;
}

}  // namespace riskgate
