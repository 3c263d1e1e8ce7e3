#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "spec/load/readers.h"

namespace riskgate {
namespace {

using Test = Condition::Test;

constexpr std::size_t k_longest_pattern = 256;

void check_operand(const SpecNode& operand, const Question* question) {
  const Json& value = operand.json();
  if (value.is_array()) operand.reject("expected one value; use \"in\" for a list");
  if (value.is_object()) operand.reject("expected text, a number, true, false or null");
  if (question == nullptr || value.is_null()) return;
  if (question->type == QuestionType::choice) {
    check_option(operand, operand.text(), *question);
  } else if (!value.is_bool()) {
    operand.reject("a noul is true, false or null, without quotes; use \"gte\" for its probability");
  }
}

void read_test(const SpecNode& test, const Question* question, Condition& leaf) {
  const std::string_view name = test.key();
  leaf.operand = &test.json();
  if (name == "eq" || name == "neq") {
    leaf.test = name == "eq" ? Test::equals : Test::differs;
    check_operand(test, question);
  } else if (name == "in") {
    leaf.test = Test::among;
    for (const SpecNode& choice : test.items()) check_operand(choice, question);
  } else if (name == "exists") {
    leaf.test = Test::exists;
    test.boolean();
  } else if (name == "matches") {
    leaf.test = Test::matches;
    leaf.pattern = read_pattern(test);
  } else if (name == "band") {
    leaf.test = Test::band;
    leaf.band = test.one_of<Band>({"low", "medium", "high"});
  } else {
    leaf.test = Test::range;
    (name == "gte" ? leaf.at_least : leaf.at_most) = question != nullptr ? test.share() : test.number();
    if (question != nullptr && question->type == QuestionType::choice) {
      test.warn_key("this never holds for a choice; test its \"band\" or its option");
    }
  }
}

// `question` is null for a leaf on the input.
void read_tests_of_leaf(const SpecNode& node, const Question* question, Condition& leaf) {
  bool has_test = false;
  for (const SpecNode& test : node.members()) {
    if (is_one_of(test.key(), {"input", "q"})) continue;
    if (has_test && !(leaf.test == Test::range && is_one_of(test.key(), {"gte", "lte"}))) {
      test.reject_key("a condition takes one test; combine several with \"all\"");
    }
    read_test(test, question, leaf);
    has_test = true;
  }
  if (!has_test) node.reject("this condition has no test; add one such as \"eq\"");
}

Condition read_input_leaf(const SpecNode& node, const SpecNode& path, const Spec& spec) {
  node.allow_only({"input", "exists", "eq", "neq", "in", "matches", "gte", "lte"});
  Condition leaf{.kind = Condition::Kind::input, .path = path.text()};
  check_state_path(path, leaf.path, spec);
  read_tests_of_leaf(node, nullptr, leaf);
  return leaf;
}

Condition read_question_leaf(const SpecNode& node, const SpecNode& id, const Spec& spec, Sees sees) {
  node.allow_only({"q", "eq", "neq", "in", "band", "gte", "lte"});
  if (sees != Sees::answers) id.reject_key("no answer is known yet at this point; test it in a route");
  Condition leaf{.kind = Condition::Kind::question, .index = question_index(id, id.text(), spec)};
  read_tests_of_leaf(node, &spec.questions[leaf.index], leaf);
  return leaf;
}

Condition read_check_leaf(const SpecNode& id, const Spec& spec, Sees sees) {
  if (sees == Sees::input) id.reject_key("a check cannot use another check; repeat its condition here");
  const std::string& name = id.text();
  for (std::size_t i = 0; i < spec.checks.size(); ++i) {
    if (spec.checks[i].id == name) return {.kind = Condition::Kind::check, .index = i};
  }
  id.reject(fmt::format("no check named \"{}\"{}", name, suggest(name, names_in(spec.checks, &SpecCheck::id))));
}

}  // namespace

Pattern read_pattern(const SpecNode& node) {
  return node.compile([&](std::string_view source) {
    if (count_code_points(source) > k_longest_pattern) {
      fail("a pattern may be at most {} characters long; split it with \"any\"", k_longest_pattern);
    }
    Pattern pattern(source);
    if (!node.built_in()) pattern.verify();
    return pattern;
  });
}

Condition read_condition(const SpecNode& node, const Spec& spec, Sees sees) {
  if (const std::optional<SpecNode> path = node.find("input")) return read_input_leaf(node, *path, spec);
  if (const std::optional<SpecNode> id = node.find("q")) return read_question_leaf(node, *id, spec, sees);
  if (const std::optional<SpecNode> id = node.find("composite")) id->reject_key("composites are not supported");
  const std::vector<SpecNode> parts = node.members();
  const auto is_operator = [](const SpecNode& part) { return is_one_of(part.key(), {"all", "any", "not", "check"}); };
  if (const auto other = std::find_if_not(parts.begin(), parts.end(), is_operator); other != parts.end()) {
    other->reject_key("not a condition" + suggest(other->key(), {"all", "any", "not", "check", "input", "q"}));
  }
  if (parts.size() != 1) node.reject("a condition takes exactly one of all, any, not, check, input and q");

  const SpecNode& part = parts.front();
  if (part.key() == "check") return read_check_leaf(part, spec, sees);
  Condition condition{.kind = part.key() == "not"   ? Condition::Kind::negation
                              : part.key() == "any" ? Condition::Kind::any
                                                    : Condition::Kind::all};
  for (const SpecNode& member : condition.kind == Condition::Kind::negation ? std::vector{part} : part.items()) {
    condition.members.push_back(read_condition(member, spec, sees));
  }
  return condition;
}

}  // namespace riskgate
