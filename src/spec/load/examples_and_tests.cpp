#include "base/text.h"
#include "spec/load/readers.h"

namespace riskgate {
namespace {

// YAML reads `true` and `42` as other types, but a cell is text.
std::string cell_text(const SpecNode& node) {
  const Json& value = node.json();
  if (value.is_array() || value.is_object()) node.reject("expected text; put it in quotes");
  return value.is_string() || value.is_null() ? value.text() : value.dump();
}

Severity read_severity(const SpecNode& parent) {
  const std::optional<SpecNode> severity = parent.find("severity");
  return severity ? severity->one_of<Severity>({"error", "warn"}) : Severity::error;
}

Json read_row(const SpecNode& node, const Spec& spec) {
  Json row = Json::Object();
  for (const SpecNode& cell : node.members()) row.members().push_back({std::string(cell.key()), cell_text(cell)});
  const auto require = [&](std::string_view column) {
    if (row.find(column) == nullptr) node.reject_key(fmt::format("the state column \"{}\" is missing; add it", column));
  };
  if (!spec.schema) {
    for (const StateField& field : spec.fields) require(field.name);
  } else {
    const Json schema = spec.schema->read();
    for (const Json& column : schema["required"].items()) require(column.text());
  }
  return row;
}

PinnedExample::Expectation read_expectation(const SpecNode& node, const Spec& spec) {
  const Question& question = spec.questions[question_index(node, node.key(), spec)];
  const std::string label = cell_text(node);
  if (question.type == QuestionType::choice) {
    check_option(node, label, question);
    return {question.id, label};
  }
  if (is_one_of(to_lower(label), {"yes", "true"})) return {question.id, "yes"};
  if (is_one_of(to_lower(label), {"no", "false"})) return {question.id, "no"};
  node.reject("expected yes or no");
}

PinnedExample read_example(const SpecNode& node, const Spec& spec) {
  node.allow_only({"name", "severity", "row", "expect"});
  const std::optional<SpecNode> name = node.find("name");
  PinnedExample example{.name = name ? cell_text(*name) : fmt::format("example {}", spec.measuring.examples.size() + 1),
                        .row = read_row(node.required("row"), spec),
                        .severity = read_severity(node)};
  const SpecNode expect = node.required("expect");
  expect.limit_size(1, k_most_entries, "answer");
  for (const SpecNode& answer : expect.members()) example.expect.push_back(read_expectation(answer, spec));
  return example;
}

std::pair<std::string, std::string> read_groups(const SpecNode& node, const Metric* metric) {
  if (metric == nullptr || metric->by.empty()) node.reject_key("this compares groups, so the metric needs `by`");
  const std::vector<SpecNode> groups = node.items();
  if (groups.size() != 2) node.reject("expected two groups, as [a, b]");
  return {cell_text(groups[0]), cell_text(groups[1])};
}

void check_subject(const SpecNode& node, const Spec& spec) {
  if (spec.find_question(node.key()) != nullptr) {
    return node.allow_only({"min_accuracy", "max_calibration_error", "min_auroc", "min_act_accuracy", "min_recall",
                            "order_stability", "severity"});
  }
  if (node.key() == k_stopped_metric || spec.measuring.find_metric(node.key()) != nullptr) {
    return node.allow_only({"min_rate", "max_rate", "max_missed", "max_false_alarms", "higher", "severity"});
  }
  std::vector<std::string_view> names = names_in(spec.questions, &Question::id);
  for (const Metric& metric : spec.measuring.metrics) names.push_back(metric.name);
  if (spec.measuring.find_metric(k_stopped_metric) == nullptr) names.push_back(k_stopped_metric);
  node.reject_key("no question or metric has this name" + suggest(node.key(), names));
}

TestLimits read_test(const SpecNode& node, const Spec& spec) {
  check_subject(node, spec);
  const Question* question = spec.find_question(node.key());
  TestLimits test{
      .subject = std::string(node.key()), .on_metric = question == nullptr, .severity = read_severity(node)};
  for (const SpecNode& limit : node.members()) {
    if (limit.key() == "higher") {
      test.higher = read_groups(limit, spec.measuring.find_metric(node.key()));
    } else if (limit.key() == "order_stability") {
      limit.warn_key("does not apply to a guard, and is ignored: options are always sent in the order written");
    } else if (limit.key() != "severity") {
      if (is_one_of(limit.key(), {"min_act_accuracy", "min_recall"}) && !question->act) {
        limit.reject_key(fmt::format("this needs `act` on the question {}", question->id));
      }
      test.limits.push_back({std::string(limit.key()), limit.share()});
    }
  }
  return test;
}

}  // namespace

void read_examples(const SpecNode& root, Spec& spec) {
  for (const SpecNode& node : root.items_of("examples")) spec.measuring.examples.push_back(read_example(node, spec));
}

void read_tests(const SpecNode& root, Spec& spec) {
  for (const SpecNode& node : root.members_of("tests")) spec.measuring.tests.push_back(read_test(node, spec));
}

}  // namespace riskgate
