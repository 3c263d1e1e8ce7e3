#include "gate/answering.h"

#include <algorithm>

#include "base/error.h"
#include "gate/local_answers.h"
#include "gate/model_state.h"
#include "spec/state.h"

namespace riskgate {
namespace {

using Questions = std::vector<const Question*>;

bool includes(const Questions& questions, const Question* question) {
  return std::find(questions.begin(), questions.end(), question) != questions.end();
}

void evaluate_answers(Decision& decision, AnsweredBy who) {
  decision.answered_by = who;
  decision.evaluation = evaluate(*decision.spec, decision.input, decision.answers);
}

// Under other wording the question may draw its line elsewhere, and then only the model can follow it.
bool is_certain(const Decision& decision, const Question& question) {
  const Verdict* verdict = decision.verdict_on(question);
  return verdict != nullptr && (verdict->level == Level::no || verdict->level == Level::yes) &&
         (decision.spec->built_in || question.has_stock_wording());
}

bool asks_anyway(const Decision& decision, const Questions& open) {
  for (const Level level : {Level::no, Level::yes}) {
    Answers answers = decision.answers;
    for (const Question* question : open) {
      if (question->type != QuestionType::noul) return false;
      answers[question->id] = {.noul = probability_of(level)};
    }
    if (!evaluate(*decision.spec, decision.input, answers).asks()) return false;
  }
  return true;
}

// The questions for the model, in the spec's order. None unless one of them can change whether it asks.
Questions questions_for_model(const Decision& decision, Judge judge) {
  Questions wanted = decision.outlook.needed;
  if (judge == Judge::automatic) {
    std::erase_if(wanted, [&decision](const Question* question) { return is_certain(decision, *question); });
  }
  Questions open = wanted;
  std::erase_if(open, [&decision](const Question* question) { return !includes(decision.outlook.deciding, question); });
  const bool settled = open.empty() || (judge == Judge::automatic && asks_anyway(decision, open));
  return settled ? Questions() : wanted;
}

ModelRequest request_with(const Spec& spec, Json state, const Questions& questions) {
  ModelRequest request{wire_state(spec, std::move(state)), Json::Object()};
  for (const Question* question : questions) request.questions.set(question->id, question->wire_form());
  return request;
}

// The questions that do not gate. Where none gates, those that cannot change whether it asks.
std::vector<std::string> dispensable_questions(const Decision& decision, const Questions& questions) {
  const Questions& deciding = decision.outlook.deciding;
  const bool is_gated =
      std::any_of(deciding.begin(), deciding.end(), [](const Question* one) { return one->policy.gating; });
  std::vector<std::string> ids;
  for (const Question* question : questions) {
    const bool is_needed = includes(deciding, question) && (question->policy.gating || !is_gated);
    if (!is_needed) ids.push_back(question->id);
  }
  return ids;
}

void prepare_request(Decision& decision, Judge judge, const Questions& questions) {
  add_request(decision);
  ModelState state = state_for_model(decision);
  if (const std::optional<std::string> problem = state_problem(*decision.spec, state.fields)) {
    decision.failures.push_back(
        {"bad_state", fmt::format("{} does not accept this call: {}", decision.spec->name, *problem), true});
    return settle_without_model(decision, judge);
  }
  decision.clipped = state.clipped;
  decision.request = request_with(*decision.spec, std::move(state.fields), questions);
  decision.request->dispensable = dispensable_questions(decision, questions);
}

// `model_failed` keeps quiet about what only follows from that failure.
void settle_locally(Decision& decision, bool model_failed) {
  bool any_answered = decision.outlook.deciding.empty();
  for (const Question* question : decision.outlook.deciding) {
    const bool answered = decision.answers.contains(question->id);
    any_answered |= answered;
    if (!answered && !model_failed) {
      decision.failures.push_back(
          {"unanswerable_question",
           fmt::format("the local judge cannot answer the question \"{}\" of {}; it needs a model", question->id,
                       decision.spec->file),
           true});
    } else if (answered && !decision.spec->built_in && !question->has_stock_wording()) {
      decision.warnings.push_back(
          fmt::format("the question \"{}\" of {} is reworded, which only a model can follow; the local judge answered "
                      "it as the built-in one",
                      question->id, decision.spec->file));
    }
  }
  evaluate_answers(decision, any_answered ? AnsweredBy::local : AnsweredBy::none);
}

}  // namespace

void settle_as_ask(Decision& decision, AnsweredBy who) {
  answer_locally(decision);
  evaluate_answers(decision, who);
  decision.evaluation.force(k_ask_route);
}

void settle_as_trusted(Decision& decision) {
  answer_no(decision);
  evaluate_answers(decision, AnsweredBy::trusted);
  decision.evaluation.force("allow");
}

void answer_or_prepare_request(Decision& decision, Judge judge, const std::function<bool()>& has_model) {
  answer_locally(decision);
  const Questions questions = judge == Judge::local ? Questions() : questions_for_model(decision, judge);
  if (questions.empty() || !has_model()) return settle_locally(decision, false);
  evaluate_answers(decision, AnsweredBy::local);
  prepare_request(decision, judge, questions);
}

void settle_with_model(Decision& decision, AnsweredBy who) {
  decision.request.reset();
  for (const auto& [id, answer] : decision.model_answers) decision.answers[id] = answer;
  // The model cannot talk down what it was never shown.
  for (const auto& [question, verdict] : decision.verdicts) {
    const Level floor = decision.clipped ? verdict.level : verdict.unseen_level;
    double& yes = decision.answers[question->id].noul;
    if (floor != Level::no) yes = std::max(yes, probability_of(floor));
  }
  evaluate_answers(decision, who);
}

void settle_without_model(Decision& decision, Judge judge) {
  decision.request.reset();
  decision.model_answers.clear();
  if (judge != Judge::model) return settle_locally(decision, true);
  decision.answers.clear();
  decision.answered_by = AnsweredBy::none;
  decision.evaluation = evaluate_outage(*decision.spec, decision.input);
}

void add_request(Decision& decision) {
  if (!decision.call.find_request || !decision.spec->needs_request()) return;
  decision.input.set("request", std::exchange(decision.call.find_request, nullptr)());
}

ModelRequest whole_request(Decision& decision) {
  add_request(decision);
  return request_with(*decision.spec, state_for_model(decision).fields, decision.outlook.needed);
}

}  // namespace riskgate
