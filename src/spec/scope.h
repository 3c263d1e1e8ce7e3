#pragma once

#include <vector>

#include "base/json.h"
#include "spec/evaluate.h"
#include "spec/spec.h"
#include "spec/truth.h"

namespace riskgate {

// What conditions can see of one call: its input, the checks and, once they are there, the answers.
class ConditionScope {
 public:
  ConditionScope(const Spec& spec, const Json& input);

  // False when the stage's `when` skips every question.
  bool questions_are_asked() const { return asked_; }
  // Both must outlive the scope.
  void set_answers(const Answers& answers, const std::vector<QuestionResult>& results);

  Truth holds(const Condition& condition) const;

 private:
  Truth question_holds(const Condition& leaf) const;

  const Spec& spec_;
  const Json& input_;
  std::vector<bool> checks_;
  bool asked_ = false;
  const Answers* answers_ = nullptr;
  const std::vector<QuestionResult>* results_ = nullptr;
};

}  // namespace riskgate
