#include "analysis/examples.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/analysis.h"
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "knowledge/validation.h"

namespace riskgate {
namespace {

// VERB [TARGET] [as FACT...] [on HOST]
bool is_expected(const Effect& effect, std::string_view expected) {
  if (take_word(expected) != name_of(effect.verb)) return false;
  std::string_view clause;
  for (const std::string_view word : split_words(expected)) {
    if (is_one_of(word, {"as", "on"})) {
      clause = word;
    } else if (clause == "as") {
      const std::optional<Fact> fact = fact_named(word);
      if (!fact || !effect.facts.has(*fact)) return false;
    } else if (clause == "on" ? effect.host != word : !contains(" " + effect.target + " ", fmt::format(" {} ", word))) {
      return false;
    }
  }
  return true;
}

std::string summarise(const Analysis& analysis) {
  std::vector<std::string> parts;
  for (const Effect& effect : analysis.effects) {
    parts.push_back(fmt::format("{} {}{}{}{}{}", name_of(effect.verb), effect.target,
                                effect.facts.empty() ? "" : " as ", join(effect.facts.names(), " "),
                                effect.host.empty() ? "" : " on ", effect.host));
  }
  for (const Gap& gap : analysis.gaps) parts.push_back(fmt::format("gap {} {}", name_of(gap.kind), gap.detail));
  for (const NotedSecret& secret : analysis.secrets) parts.push_back("hides " + secret.value);
  return parts.empty() ? "nothing" : join(parts, ", ");
}

// The example of a word list has no rule.
void check_example(const Statement& example, const ProgramRule* rule, const AnalysisSetup& setup,
                   ExampleResults& results) {
  const std::string_view text = example.rest.text;
  const std::size_t arrow = text.rfind(" => ");
  std::string_view command = text.substr(0, arrow);
  const Shell shell = consume_prefix(command, "PS> ") ? Shell::powershell : Shell::bash;
  const Action action{.shell = shell, .command = std::string(command), .cwd = "/home/user/app", .home = "/home/user"};
  std::vector<const ProgramRule*> fired_rules;
  const Analysis analysis = analyse(action, {setup.library, setup.workspace, {}, &fired_rules});

  const bool fired =
      rule == nullptr || std::any_of(fired_rules.begin(), fired_rules.end(), [&](const ProgramRule* other) {
        return other->examples.text.data() == rule->examples.text.data();
      });
  const auto has = [&](std::string_view expected) {
    if (trim(expected) == "gap") return !analysis.gaps.empty();
    if (std::string_view value = expected; take_word(value) == "hides") {
      return std::any_of(analysis.secrets.begin(), analysis.secrets.end(),
                         [&](const NotedSecret& secret) { return secret.value == trim(value); });
    }
    return std::any_of(analysis.effects.begin(), analysis.effects.end(),
                       [&](const Effect& effect) { return is_expected(effect, expected); });
  };
  const auto expected =
      arrow == std::string_view::npos ? std::vector<std::string_view>() : split(text.substr(arrow + 4), ',');
  const bool passed = example.keyword == "yes" ? fired && std::all_of(expected.begin(), expected.end(), has)
                      : expected.empty()       ? !fired
                                               : std::none_of(expected.begin(), expected.end(), has);
  results.passed += passed ? 1 : 0;
  if (passed) return;
  results.failures.push_back(fmt::format("{}:{}: \"{} {}\" fails: the rule {}, and the analysis found {}",
                                         example.rest.file, example.rest.line, example.keyword, text,
                                         fired ? "fires" : "does not fire", summarise(analysis)));
}

void check_rule(const ProgramRule& rule, const std::string& id, const AnalysisSetup& setup, ExampleResults& results) {
  bool has_yes = false;
  bool has_no = rule.guard.when.empty() && rule.guard.unless.empty();
  for (Passage body = rule.examples; const std::optional<Statement> line = take_statement(body);) {
    has_yes = has_yes || line->keyword == "yes";
    has_no = has_no || line->keyword == "no";
    if (is_one_of(line->keyword, {"yes", "no"})) check_example(*line, &rule, setup, results);
  }
  if (has_yes && has_no) return;
  results.failures.push_back(fmt::format("{}:{}: the rule {} needs a \"{}\" example", rule.examples.file,
                                         rule.examples.line - 1, id, has_yes ? "no" : "yes"));
}

}  // namespace

ExampleResults check_word_examples(const std::string& file) {
  ExampleResults results;
  const std::string text = read_text(file);
  const Library library;
  const Workspace nothing;
  // The examples are indented, so each run of them is the body of the line above.
  for (Passage rest{text, file}; const std::optional<Statement> words = take_statement(rest);) {
    for (Passage body = words->body; const std::optional<Statement> line = take_statement(body);) {
      check_example(*line, nullptr, {library, nothing}, results);
    }
  }
  return results;
}

ExampleResults check_examples(const std::string& file) {
  ExampleResults results;
  try {
    const std::string text = read_text(file);
    Library library;
    library.add_file(file, text);
    const Workspace nothing;
    std::vector<std::string> checked;
    for (const ProgramEntry& entry : split_entries({text, file})) {
      const std::string name = to_lower(entry.names.front());
      if (std::find(checked.begin(), checked.end(), name) != checked.end()) continue;
      checked.push_back(name);
      validate(*library.find(name), [&](const ProgramRule& rule, const std::string& id, const auto& /*names*/) {
        if (rule.examples.file == file) check_rule(rule, id, {library, nothing}, results);
      });
    }
  } catch (const Error& error) {
    results.failures.emplace_back(error.what());
  }
  return results;
}

}  // namespace riskgate
