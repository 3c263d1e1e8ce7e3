#include "spec/spec.h"

#include <algorithm>

namespace riskgate {
namespace {

bool reads_input(const Condition& condition, std::string_view field) {
  if (condition.kind == Condition::Kind::input) return condition.path == field;
  if (condition.kind == Condition::Kind::rule) {
    const std::vector<std::string>& names = condition.rule->names();
    return std::find(names.begin(), names.end(), field) != names.end();
  }
  return std::any_of(condition.members.begin(), condition.members.end(),
                     [&](const Condition& member) { return reads_input(member, field); });
}

}  // namespace

std::string_view name_of(Band band) {
  constexpr std::array<std::string_view, 3> k_names{"low", "medium", "high"};
  return k_names.at(static_cast<std::size_t>(band));
}

std::string_view name_of(PolicyAction action) {
  constexpr std::array<std::string_view, 4> k_names{"auto", "escalate_to_llm", "fallback", "review"};
  return k_names.at(static_cast<std::size_t>(action));
}

Spec Spec::compiled(void (*fill_in)(Spec&)) {
  Spec spec;
  fill_in(spec);
  return spec;
}

const Question* Spec::find_question(std::string_view id) const {
  const auto found = std::find_if(questions.begin(), questions.end(), [&](const Question& q) { return q.id == id; });
  return found == questions.end() ? nullptr : &*found;
}

const StateField* Spec::find_field(std::string_view field) const {
  const auto found = std::find_if(fields.begin(), fields.end(), [&](const StateField& f) { return f.name == field; });
  return found == fields.end() ? nullptr : &*found;
}

bool Spec::knows_only_commands() const {
  return find_field("file_path") == nullptr && find_field("content_preview") == nullptr;
}

bool Spec::needs_request() const { return find_field("request") != nullptr || tests_request(); }

bool Spec::tests_request() const {
  const auto tests_it = [](const auto& holder) { return reads_input(holder.when, "request"); };
  const auto depends_on_it = [](const Question& one) { return reads_input(one.policy.relevant_when, "request"); };
  return std::any_of(routes.begin(), routes.end(), tests_it) || std::any_of(checks.begin(), checks.end(), tests_it) ||
         std::any_of(questions.begin(), questions.end(), depends_on_it) || reads_input(asked_when, "request");
}

const Metric* Measuring::find_metric(std::string_view name) const {
  const auto found = std::find_if(metrics.begin(), metrics.end(), [&](const Metric& m) { return m.name == name; });
  return found == metrics.end() ? nullptr : &*found;
}

bool Baseline::says_yes(const Json& row) const {
  if (rule) return rule->holds(row);
  return std::any_of(columns.begin(), columns.end(),
                     [&](const std::string& column) { return match->found_in(row[column].text()); });
}

}  // namespace riskgate
