#include "analysis/programs/rules/firing.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/glob.h"
#include "base/text.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

bool passes(const Firing& call, const Test& test) {
  if (test.kind == Test::Kind::present) return call.has(test.subject);
  const std::string globs = to_lower(test.globs);
  const Values values = call.values(test.subject);
  return std::any_of(values.begin(), values.end(), [&](const Value& value) {
    if (!value.known() && !call.only_hides) call.add_gap(Gap::Kind::runtime_word, value.text);
    return any_glob_matches(globs, to_lower(value.text)) == (test.kind == Test::Kind::matches);
  });
}

bool passes(const Firing& call, const std::vector<Test>& tests) {
  bool run_holds = false;
  for (const Test& test : tests) {
    if (!test.continues && run_holds) return true;
    run_holds = (run_holds || !test.continues) && passes(call, test);
  }
  return run_holds;
}

}  // namespace

Values Firing::values(std::string_view subject) const {
  if (consume_prefix(subject, "'")) return {Value::of(take_until(subject, '\''))};
  if (subject == "words") return {words.begin() + 1, words.end()};
  if (subject == "stdin") return input.connected ? Values{input.content} : Values{};
  if (!consume_prefix(subject, "$")) return arguments.values(subject);
  const Value* variable = scope.find(subject);
  return variable != nullptr ? variable->items() : Values{};
}

Values Firing::values_of(const std::vector<std::string_view>& names) const {
  Values all;
  for (const std::string_view name : names) {
    for (Value& value : values(name)) all.push_back(std::move(value));
  }
  return all;
}

bool Firing::has(std::string_view subject) const {
  if (subject == "words") return words.size() > 1;
  if (subject == "stdin") return input.connected;
  return subject.starts_with('$') ? !values(subject).empty() : arguments.has(subject);
}

std::string Firing::text(std::string_view subject) const {
  Values all = values(subject);
  return all.empty() ? "" : std::move(all.back().text);
}

bool Firing::holds(const Guard& guard) const {
  return (guard.when.empty() || passes(*this, guard.when)) && !passes(*this, guard.unless);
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
    const Values given = values(subject);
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
