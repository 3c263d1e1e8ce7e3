// A build step: compile_spec HEADER loads the default spec and writes the C++ that builds the same Spec. Parsing and
// checking it on every call would be a quarter of the hook's time.
#include <fmt/core.h>

#include <cmath>
#include <cstdio>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "spec/load.h"

namespace riskgate {
namespace {

// Each `code` gives an expression for its argument.
class SpecWriter {
 public:
  std::string header(const Spec& spec) {
    if (spec.format != SpecFormat::json || !spec.schema || !spec.schema_patterns.empty() || spec.max_state_tokens ||
        !spec.redact_paths.empty() || !spec.default_route) {
      fail("{} now uses a key that compile_spec does not write", spec.file);
    }
    set("name", code(spec.name));
    set("file", code(spec.file));
    set("built_in", "true");
    set("model", code(spec.model));
    append("fields", spec.fields);
    set("schema", code(*spec.schema));
    append("checks", spec.checks);
    set("asked_when", code(spec.asked_when));
    append("questions", spec.questions);
    append("routes", spec.routes);
    set("default_route", code(*spec.default_route));
    set("on_unavailable", code(spec.on_unavailable));
    set("savings", braces(code(spec.savings.kind, "SavingsSettings::Kind"), code(spec.savings.comparator_model),
                          std::to_string(spec.savings.output_tokens_per_question)));
    set("measuring.reviews", code(spec.measuring.reviews));
    return fmt::format(
        "#pragma once\nnamespace riskgate::embedded {{\ninline void fill_in(Spec& spec) {{\n{}{}}}\n}}\n", constants_,
        statements_);
  }

 private:
  void set(std::string_view member, const std::string& value) {
    statements_ += fmt::format("spec.{} = {};\n", member, value);
  }

  template <typename Item>
  void append(std::string_view member, const std::vector<Item>& items) {
    statements_ += fmt::format("spec.{}.reserve({});\n", member, items.size());
    for (const Item& item : items) statements_ += fmt::format("spec.{}.push_back({});\n", member, code(item));
  }

  template <typename... Parts>
  static std::string braces(const Parts&... parts) {
    return fmt::format("{{{}}}", join(std::vector<std::string>{parts...}, ", "));
  }

  template <typename Items>
  std::string list(const Items& items) {
    std::vector<std::string> parts;
    parts.reserve(items.size());
    for (const auto& item : items) parts.push_back(code(item));
    return braces(join(parts, ", "));
  }

  template <typename Enum>
  static std::string code(Enum value, std::string_view type) {
    return fmt::format("{}{{{}}}", type, static_cast<int>(value));
  }

  static std::string code(PolicyAction action) { return code(action, "PolicyAction"); }
  static std::string code(std::string_view text) { return fmt::format("R\"text({})text\"", text); }
  static std::string code(const DocumentPart& part) { return "DocumentPart(" + code(part.read().dump()) + ")"; }

  static std::string code(double number) {
    return std::isinf(number) ? std::string(number < 0 ? "-" : "") + "std::numeric_limits<double>::infinity()"
                              : fmt::format("{:#}", number);
  }

  // What a condition compares with: one value or a list of them.
  static std::string operand(const Json& value) {
    if (value.is_string()) return "Json(" + code(value.text()) + ")";
    if (!value.is_array()) return "Json(" + (value.is_null() ? "" : value.dump()) + ")";
    std::vector<std::string> items;
    for (const Json& item : value.items()) items.push_back(operand(item));
    return "Json(Json::Array" + braces(join(items, ", ")) + ")";
  }

  std::string code(const Json* value) {
    if (value == nullptr) return "nullptr";
    const std::string name = fmt::format("k_value_{}", constants_.size());
    constants_ += fmt::format("static const Json {} = {};\n", name, operand(*value));
    return "&" + name;
  }

  std::string code(const Condition& when) {
    return braces(code(when.kind, "Condition::Kind"), list(when.members), std::to_string(when.index), code(when.path),
                  code(when.test, "Condition::Test"), code(when.operand), code(when.at_least), code(when.at_most),
                  code(when.band, "Band"), when.pattern ? code(*when.pattern, when.operand->text()) : "{}");
  }

  static std::string code(const Pattern& pattern, const std::string& source) {
    return "Pattern(" + code(source) + ", " + code(std::string(pattern.required_text())) + ")";
  }

  static std::string code(const Policy::Thresholds& bars) {
    return braces(code(bars.option), code(bars.high), code(bars.medium));
  }

  std::string code(const Policy& policy) {
    return braces(policy.gating ? "true" : "false", code(policy.relevant_when), code(policy.true_at),
                  code(policy.false_at), code(policy.review_margin), code(policy.thresholds), list(policy.per_option),
                  list(policy.actions), list(policy.fallback_values));
  }

  std::string code(const Question& question) {
    return braces(code(question.id), code(question.type, "QuestionType"), code(question.label), code(question.policy),
                  code(question.definition), list(question.options));
  }

  static std::string code(const StateField& field) {
    return braces(code(field.name), std::to_string(field.limit), code(field.cut, "StateField::Cut"));
  }

  std::string code(const SpecCheck& check) { return braces(code(check.id), code(check.when)); }
  std::string code(const RouteRule& route) { return braces(code(route.when), code(route.output)); }

  std::string constants_;
  std::string statements_;
};

}  // namespace
}  // namespace riskgate

int main(int /*count*/, char** arguments) try {
  using namespace riskgate;
  replace_file(arguments[1], SpecWriter().header(load_built_in_spec(k_default_spec).value()));
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
