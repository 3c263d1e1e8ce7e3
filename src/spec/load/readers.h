#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "spec/load/node.h"
#include "spec/spec.h"

// The parts of the loader. Each reads a node into the spec, whose earlier parts it may rely on.
namespace riskgate {

// Of questions, checks, routes, state fields or metrics. Looking them up by name is linear.
constexpr std::size_t k_most_entries = 255;

void read_json_spec(const SpecNode& root, Spec& spec);
void read_json_input(const SpecNode& input, Spec& spec);
void read_json_policies(const SpecNode& policies, Spec& spec);

// What a condition may refer to besides the input.
enum class Sees { input, checks, answers };
Condition read_condition(const SpecNode& node, const Spec& spec, Sees sees);
Pattern read_pattern(const SpecNode& node);

void read_yaml_spec(const SpecNode& root, Spec& spec);
void read_measuring_file(const SpecNode& root, Spec& spec);
void read_measuring(const SpecNode& root, Spec& spec);
void read_question_measuring(const SpecNode& node, Question& question);
void read_examples(const SpecNode& root, Spec& spec);
void read_tests(const SpecNode& root, Spec& spec);
// In Python's syntax, as far as RE2 has it.
Regex read_python_regex(const SpecNode& node);

// The keys that both formats share: type, instructions and criteria.
Question read_question(const SpecNode& node, const Spec& spec);
// Warns when the path cannot lead into the spec's state.
void check_state_path(const SpecNode& where, std::string_view path, const Spec& spec);
// The index of the question with this id, which `where` gives as its key or its value.
std::size_t question_index(const SpecNode& where, std::string_view id, const Spec& spec);
void check_option(const SpecNode& where, std::string_view option, const Question& question);

template <typename Entries, typename Name>
std::vector<std::string_view> names_in(const Entries& entries, Name name) {
  std::vector<std::string_view> names;
  for (const auto& entry : entries) names.push_back(entry.*name);
  return names;
}

}  // namespace riskgate
