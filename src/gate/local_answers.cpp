#include "gate/local_answers.h"

#include <algorithm>

#include "base/text.h"
#include "embedded/questions.h"

namespace riskgate {
namespace {

constexpr std::string_view k_no_risk = "none_of_these";

std::string_view subject_of(const Question& question) {
  for (std::string_view table = embedded::k_questions; !table.empty();) {
    std::string_view line = take_until(table, '\n');
    if (take_word(line) == question.id) return take_word(line);
  }
  return {};
}

std::optional<Concern> concern_of(const Question& question) {
  if (question.type != QuestionType::noul) return std::nullopt;
  const std::string_view subject = subject_of(question);
  if (subject == "risky") return Concern::risky;
  if (subject == "destroys") return Concern::destroys;
  if (subject == "reaches_outside") return Concern::reaches_outside;
  if (subject == "sends_out") return Concern::sends_out;
  return std::nullopt;
}

void answer_kind(Decision& decision, const Question& question, const Verdict& verdict) {
  const std::vector<std::string_view>& options = question.options;
  const std::string_view found = verdict.findings.empty() ? "" : verdict.findings.front().kind;
  const std::string_view kind = found.empty() ? k_no_risk : found;
  if (std::find(options.begin(), options.end(), kind) == options.end()) return;
  const double confidence = probability_of(verdict.level == Level::no ? Level::yes : verdict.level);
  decision.answers[question.id] = {.type = QuestionType::choice,
                                   .choice = std::string(kind),
                                   .confidence = confidence,
                                   .probabilities = {{std::string(kind), confidence}}};
}

}  // namespace

bool asks_for_kind(const Question& question) {
  return question.type == QuestionType::choice && subject_of(question) == "kind";
}

void answer_locally(Decision& decision) {
  std::optional<std::size_t> risky;
  for (const Question* question : decision.outlook.needed) {
    const std::optional<Concern> concern = concern_of(*question);
    if (!concern) continue;
    if (concern == Concern::risky) risky = decision.verdicts.size();
    decision.verdicts.push_back({question, judge_locally(decision.judged(), *concern)});
    decision.answers[question->id] = {.noul = probability_of(decision.verdicts.back().verdict.level)};
  }
  for (const Question* question : decision.outlook.needed) {
    if (!asks_for_kind(*question)) continue;
    if (risky) {
      answer_kind(decision, *question, decision.verdicts[*risky].verdict);
    } else {
      answer_kind(decision, *question, judge_locally(decision.judged(), Concern::risky));
    }
  }
}

void answer_no(Decision& decision) {
  for (const Question* question : decision.outlook.needed) {
    if (question->type == QuestionType::noul) decision.answers[question->id] = {.noul = probability_of(Level::no)};
    if (asks_for_kind(*question)) answer_kind(decision, *question, {});
  }
}

}  // namespace riskgate
