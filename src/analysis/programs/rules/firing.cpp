#include "analysis/programs/rules/firing.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/glob.h"
#include "base/text.h"
#include "knowledge/hosts.h"

namespace riskgate {

Values Firing::variable(std::string_view name) const {
  const Value* held = scope.find(name);
  return held != nullptr ? held->items() : Values{};
}

Values Firing::subject_values(std::string_view subject) const {
  if (consume_prefix(subject, "'")) return {Value::of(take_until(subject, '\''))};
  if (subject == "words") return {words.begin() + 1, words.end()};
  if (subject == "stdin") return input.connected ? Values{input.content} : Values{};
  return consume_prefix(subject, "$") ? variable(subject) : arguments.values(subject);
}

Values Firing::subject_values(const std::vector<std::string_view>& names) const {
  Values all;
  for (const std::string_view name : names) append(all, subject_values(name));
  return all;
}

bool Firing::has_subject(std::string_view subject) const {
  if (subject == "words") return words.size() > 1;
  if (subject == "stdin") return input.connected;
  return consume_prefix(subject, "$") ? !variable(subject).empty() : arguments.has(subject);
}

bool Firing::passes(const Test& test) const {
  if (test.kind == Test::Kind::present) return has_subject(test.subject);
  const std::string globs = to_lower(test.globs);
  const Values values = subject_values(test.subject);
  return std::any_of(values.begin(), values.end(), [&](const Value& value) {
    if (!value.known() && !only_hides) add_gap(Gap::Kind::runtime_word, value.text);
    return any_glob_matches(globs, to_lower(value.text)) == (test.kind == Test::Kind::matches);
  });
}

bool Firing::passes(const std::vector<Test>& tests) const {
  bool run_holds = false;
  for (const Test& test : tests) {
    if (!test.continues && run_holds) return true;
    run_holds = (run_holds || !test.continues) && passes(test);
  }
  return run_holds;
}

bool Firing::holds(const Guard& guard) const {
  return (guard.when.empty() || passes(guard.when)) && !passes(guard.unless);
}

Target Firing::target_named(std::string name, std::string_view subject) {
  if (subject.starts_with('\'')) return {std::move(name), Target::Source::program};
  const Target::Source source = subject.starts_with('$') ? Target::Source::variable : Target::Source::argument;
  return {std::move(name), source, std::string(subject)};
}

Effect Firing::effect(Verb verb, std::string_view target) const {
  Effect made{.verb = verb,
              .target = std::string(target),
              .facts = rule.facts,
              .rule = fmt::format("{}.{}", arguments.id, rule.name),
              .says = std::string(rule.says),
              .safer = std::string(rule.safer)};
  for (const std::string_view subject : rule.hosts) {
    const Values given = subject_values(subject);
    if (given.empty()) continue;
    made.aim_at(target_named(host_of(given.front().text), subject));
    made.facts.add(facts_of_host(made.host));
    break;
  }
  return made;
}

Stream Firing::secret_output(std::string_view name, const Facts& facts) const {
  Effect read = effect(Verb::reads, name);
  read.facts.add(facts);
  read.facts.add(scope.facts);
  Stream output = Stream::from({Origin::Kind::secret, read.target, read.facts, read.rule, scope.command});
  read.facts.add(Fact::secret);
  add(std::move(read));
  return output;
}

}  // namespace riskgate
