#include "gate/named_spec.h"

#include <gtest/gtest.h>

#include "spec/cost.h"
#include "spec/evaluate.h"
#include "spec/load.h"
#include "spec/schema.h"
#include "spec/state.h"

namespace riskgate {
namespace {

Json outcome(const Spec& spec, const Evaluation& evaluation, const Json& state) {
  Json::Array facts{evaluation.route, name_of(evaluation.run_band), name_of(evaluation.overall_action),
                    estimate_savings(spec, evaluation, state, 1).counterfactual};
  for (const QuestionResult& result : evaluation.questions) {
    facts.insert(facts.end(), {result.relevant, result.value, name_of(result.band), name_of(result.action)});
  }
  return facts;
}

// All that can be seen of a spec.
std::string behaviour(const Spec& spec) {
  Json::Array seen{spec.name, spec.file, spec.model, spec.built_in, spec.measuring.reviews};
  for (const StateField& field : spec.fields) seen.insert(seen.end(), {field.name, field.limit});
  for (const Question& question : spec.questions) {
    seen.insert(seen.end(), {question.id, question.label, question.wire_form(), question.has_stock_wording(),
                             Json::Array(question.options.begin(), question.options.end())});
  }
  for (const char* text : {R"({"tool": "Bash", "command": "ls"})", R"({"tool": "Edit", "file_path": "a/.env.local"})",
                           R"({"tool": "NotebookEdit", "file_path": ".env.example"})", R"({"tool": "Read"})", "{}"}) {
    const Json state = parse_json(text);
    seen.insert(seen.end(), {schema_problem(spec, state), outcome(spec, evaluate_outage(spec, state), state)});
    for (int percent = 0; percent <= 100; ++percent) {
      Answers answers;
      for (const Question& question : spec.questions) {
        answers[question.id] = {question.type, percent / 100.0, "dependencies", percent / 100.0};
      }
      seen.push_back(outcome(spec, evaluate(spec, state, answers), wire_state(spec, state)));
    }
  }
  return Json(seen).dump(1);
}

TEST(NamedSpec, TheCompiledDefaultIsWhatItsFileLoadsAs) {
  EXPECT_EQ(behaviour(load_named_spec(std::string(k_default_spec))), behaviour(*load_built_in_spec(k_default_spec)));
}

}  // namespace
}  // namespace riskgate
