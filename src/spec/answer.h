#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/json.h"

namespace riskgate {

enum class QuestionType : std::uint8_t { noul, choice };

// What a judge says to one question.
struct Answer {
  QuestionType type = QuestionType::noul;
  double noul = 0;  // The probability of yes. The other fields are a choice's.
  std::string choice;
  double confidence = 0;
  std::vector<std::pair<std::string, double>> probabilities;

  bool operator==(const Answer&) const = default;
};

// By question id.
using Answers = std::map<std::string, Answer, std::less<>>;

// To and from System One's wire form. Reading gives nothing for another type, a missing field or a number
// outside 0 to 1, and a set of answers is read without those.
Json to_json(const Answer& answer);
Json to_json(const Answers& answers);
std::optional<Answer> read_answer(const Json& wire);
Answers read_answers(const Json& wire);

}  // namespace riskgate
