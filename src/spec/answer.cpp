#include "spec/answer.h"

namespace riskgate {
namespace {

bool is_probability(const Json& value) { return value.is_number() && value.number() >= 0 && value.number() <= 1; }

std::optional<Answer> read_choice(const Json& wire) {
  if (!wire["choice"].is_string() || !is_probability(wire["confidence"]) || !wire["probabilities"].is_object()) {
    return std::nullopt;
  }
  Answer answer{
      .type = QuestionType::choice, .choice = wire["choice"].text(), .confidence = wire["confidence"].number()};
  for (const auto& [option, probability] : wire["probabilities"].members()) {
    if (!is_probability(probability)) return std::nullopt;
    answer.probabilities.emplace_back(option, probability.number());
  }
  return answer;
}

}  // namespace

Json to_json(const Answer& answer) {
  if (answer.type == QuestionType::noul) return Json::Object{{"type", "noul"}, {"noul", answer.noul}};
  Json::Object probabilities;
  for (const auto& [option, probability] : answer.probabilities) probabilities.push_back({option, probability});
  return Json::Object{{"type", "choice"},
                      {"choice", answer.choice},
                      {"confidence", answer.confidence},
                      {"probabilities", std::move(probabilities)}};
}

Json to_json(const Answers& answers) {
  Json::Object wire;
  for (const auto& [id, answer] : answers) wire.push_back({id, to_json(answer)});
  return wire;
}

std::optional<Answer> read_answer(const Json& wire) {
  const std::string& type = wire["type"].text();
  if (type == "noul" && is_probability(wire["noul"])) return Answer{.noul = wire["noul"].number()};
  return type == "choice" ? read_choice(wire) : std::nullopt;
}

Answers read_answers(const Json& wire) {
  Answers answers;
  for (const auto& [id, value] : wire.members()) {
    if (std::optional<Answer> answer = read_answer(value)) answers[id] = std::move(*answer);
  }
  return answers;
}

}  // namespace riskgate
