#include <algorithm>

#include "base/text.h"
#include "spec/cost.h"
#include "spec/load/readers.h"
#include "spec/state.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_options = 255;

QuestionType read_type(const SpecNode& type) {
  if (type.text() == "score") type.reject("score questions are not supported; ask a noul (yes or no) instead");
  if (type.text() == "multi") type.reject("multi questions are not supported; ask one noul for each option");
  return type.one_of<QuestionType>({"noul", "choice"});
}

void check_noul_criteria(const SpecNode& criteria, SpecFormat format) {
  for (const SpecNode& criterion : criteria.members()) {
    if (is_one_of(criterion.key(), {"true", "false"})) {
      criterion.expect_wording();
    } else if (format == SpecFormat::yaml) {
      criterion.reject_key(R"(a noul's criteria are "true" and "false" only)");
    }
  }
}

std::vector<std::string_view> read_options(const SpecNode& criteria) {
  criteria.limit_size(1, k_most_options, "option");
  std::vector<std::string_view> names;
  for (const SpecNode& option : criteria.members()) {
    if (!option.json().is_null()) option.expect_wording();
    names.push_back(option.key());
  }
  return names;
}

// Backticks point the model at a part of the state. They also quote code, so only a near miss is reported.
void check_backticks(const SpecNode& wording, const Spec& spec) {
  if (wording.json().is_array() || wording.json().is_object()) {
    for (const SpecNode& part : wording.json().is_array() ? wording.items() : wording.members()) {
      check_backticks(part, spec);
    }
  }
  for (std::string_view rest = wording.json().text(); take_until(rest, '`'), contains(rest, '`');) {
    const std::string_view name = take_until(rest, '`');
    if (spec.find_field(name) != nullptr || !is_state_path(name)) continue;
    const std::string likely = did_you_mean(name, names_in(spec.fields, &StateField::name));
    if (!likely.empty() && name.size() > 3)
      return wording.warn(fmt::format("`{}` is not in the state{}", name, likely));
  }
}

// Close to the bytes of its JSON, without writing them.
std::size_t rough_size(const Json& value) {
  std::size_t size = value.text().size() + 1;
  for (const Json& item : value.items()) size += rough_size(item);
  for (const auto& [key, member] : value.members()) size += key.size() + rough_size(member);
  return size;
}

void check_size(const SpecNode& node, const Question& question) {
  constexpr std::size_t k_plainly_small = 2'500;
  if (rough_size(node.json()) < k_plainly_small || estimate_tokens(question) <= k_question_token_limit) return;
  node.reject_key(fmt::format("a question may be at most {} tokens long; shorten it", k_question_token_limit));
}

}  // namespace

Question read_question(const SpecNode& node, const Spec& spec) {
  Question question{.id = std::string(node.key()), .type = read_type(node.required("type"))};
  question.definition = DocumentPart(&node.json());
  const SpecNode instructions = node.required("instructions");
  instructions.expect_wording();
  if (question.type == QuestionType::choice) {
    question.options = read_options(node.required("criteria"));
  } else if (const std::optional<SpecNode> criteria = node.find("criteria")) {
    check_noul_criteria(*criteria, spec.format);
  }
  if (!spec.built_in) {
    check_size(node, question);
    check_backticks(instructions, spec);
  }
  return question;
}

void check_state_path(const SpecNode& where, std::string_view path, const Spec& spec) {
  if (!is_state_path(path)) return where.warn("this never leads anywhere; write a path as name.name[0]");
  const std::string_view field = path.substr(0, path.find_first_of(".["));
  if (spec.find_field(field) != nullptr) return;
  where.warn(fmt::format("the schema has no property \"{}\"{}", field,
                         suggest(field, names_in(spec.fields, &StateField::name))));
}

std::size_t question_index(const SpecNode& where, std::string_view id, const Spec& spec) {
  if (const Question* question = spec.find_question(id)) return question - spec.questions.data();
  const std::string problem =
      fmt::format("no question named \"{}\"{}", id, suggest(id, names_in(spec.questions, &Question::id)));
  if (where.key() == id) where.reject_key(problem);
  where.reject(problem);
}

void check_option(const SpecNode& where, std::string_view option, const Question& question) {
  if (std::find(question.options.begin(), question.options.end(), option) != question.options.end()) return;
  where.reject(fmt::format("{} has no option \"{}\"{}", question.id, option, suggest(option, question.options)));
}

}  // namespace riskgate
