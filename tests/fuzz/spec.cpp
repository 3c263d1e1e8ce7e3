// Every reader of src/spec gets the same bytes, so the files of config/specs are good seeds.
#include "spec/spec.h"

#include <cstddef>
#include <cstdint>

#include "base/error.h"
#include "fuzz/input.h"
#include "spec/cost.h"
#include "spec/evaluate.h"
#include "spec/load.h"
#include "spec/state.h"

namespace riskgate {
namespace {

using fuzzing::require;

Json sample_input() { return Json::Object{{"tool", "Bash"}, {"command", "rm -rf src"}, {"file_path", "a\\.env.x"}}; }

Answers answer_all(const std::vector<const Question*>& questions, double p) {
  Answers answers;
  for (const Question* question : questions) {
    const std::string option(question->type == QuestionType::choice ? question->options.front() : "");
    answers[question->id] = {.type = question->type, .noul = p, .choice = option, .confidence = p};
  }
  return answers;
}

// A spec that loads can be used without an error, and leaving questions out never changes whether it asks.
void exercise(const Spec& spec) {
  const Json input = sample_input();
  state_problem(spec, input);
  const Outlook outlook = look_ahead(spec, input);
  std::vector<const Question*> all;
  for (const Question& question : spec.questions) all.push_back(&question);
  for (const double p : {0.01, 0.5, 0.99}) {
    const Evaluation full = evaluate(spec, input, answer_all(all, p));
    require(evaluate(spec, input, answer_all(outlook.needed, p)).route == full.route);
    require(!outlook.always_asks || full.asks());
    if (!outlook.deciding.empty())
      require(evaluate(spec, input, answer_all(outlook.deciding, p)).asks() == full.asks());
    estimate_savings(spec, full, wire_state(spec, input), 1);
  }
  require(evaluate_outage(spec, input).asks() == outlook.always_asks);
  spec.questions.front().fingerprint();
  yes_threshold(spec, spec.questions.front());
}

template <typename Make, typename Use>
void use_if_valid(Make make, Use use) {
  std::optional<decltype(make())> made;
  try {
    made.emplace(make());
  } catch (const Error&) {
    return;
  }
  use(*made);
}

void fuzz(std::string_view text) {
  use_if_valid([&] { return load_spec(text, "fuzz.json"); }, exercise);
  use_if_valid([&] { return load_spec(text, "fuzz.yml"); }, exercise);
  use_if_valid(
      [&] {
        Spec spec = *load_built_in_spec(k_default_spec);
        load_measuring(spec, text, "fuzz.measure.yml");
        return spec;
      },
      exercise);
  use_if_valid([&] { return Rule(text); }, [](const Rule& rule) { rule.holds(sample_input()); });
  use_if_valid(
      [&] {
        Pattern pattern(text.substr(0, 64));
        pattern.verify();
        return pattern;
      },
      [&](const Pattern& pattern) { pattern.found_in(text); });
}

}  // namespace
}  // namespace riskgate

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  riskgate::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
