#include "analysis/programs/own_words.h"

#include <algorithm>

#include "base/paths.h"
#include "base/text.h"
#include "knowledge/hosts.h"
#include "knowledge/names.h"

namespace riskgate {
namespace {

constexpr std::string_view k_own_words_rule = "command.words";
// More is a list of files, or a program's text.
constexpr std::size_t k_most_own_words = 40;
constexpr std::size_t k_longest_own_word = 80;
constexpr std::size_t k_most_subcommands = 5;
constexpr std::size_t k_steps_to_weigh_words = 8;

bool may_be_subcommand(std::string_view word) {
  const auto fits = [](char c) { return is_word_char(c) || contains("-:.", c); };
  return !word.empty() && is_lower(word.front()) && std::all_of(word.begin(), word.end(), fits);
}

bool is_negated(std::string_view flag, std::string_view value) {
  return flag.starts_with("--no-") || flag.starts_with("--skip") || is_one_of(value, {"false", "0", "none"});
}

// Nothing says which flags take a value, so the word after one is a value unless the flag is a usual switch.
OwnWords sort_words(const Values& words, std::size_t first) {
  OwnWords sorted;
  (first == 0 ? sorted.names : sorted.values) = last_name(words.front().text).substr(0, k_longest_own_word);
  std::size_t operands = 0;
  bool is_value = false;
  bool is_source = false;
  for (std::size_t i = std::max<std::size_t>(first, 1); i < std::min(words.size(), k_most_own_words); ++i) {
    std::string_view word = words[i].text;
    const bool follows_flag = std::exchange(is_value, false);
    const bool names_source = std::exchange(is_source, false) && !word.starts_with('-');
    if (names_source || word.size() > k_longest_own_word || contains(word, ' ') || word == "--") continue;
    if (word.starts_with('-')) {
      is_value = !contains(word, '=') && !precedes_subcommand(word);
      const std::string_view flag = take_until(word, '=');
      // What it copies from is not what it changes. A delete is from its target, though.
      is_source = is_value && flag == "--from" && is_among(words, Value::of("--to"));
      // Before another word, these two may name a host and a release.
      const bool asks_about_it = i + 1 == words.size() && word.empty() && is_one_of(flag, {"-h", "--version"});
      if (!is_negated(flag, word)) sorted.flags.emplace_back(asks_about_it ? "--help" : flag);
    } else if (!follows_flag && operands++ < k_most_subcommands && may_be_subcommand(word)) {
      // What follows a dot is the verb in ecto.drop, and says little in deploy.yml.
      sorted.names.append(sorted.names.empty() ? "" : " ").append(word.substr(word.rfind('.') + 1));
      if (!contains(word, '.')) continue;
    }
    // The folders above a file say nothing of the command, but the host of an address does.
    sorted.values.append(" ").append(contains(word, "://") ? word : last_name(word));
  }
  return sorted;
}

Facts reach_of(const Context& context, const Scope& scope, const OwnWords& words) {
  if (facts_of_name(words.names + words.values + join(words.flags, " ")).has(Fact::shared)) return {Fact::shared};
  const Facts folder = context.locator.locate(scope, scope.cwd).facts;
  return folder.has(Fact::temp) && !folder.has(Fact::project) ? Facts{Fact::temp} : Facts();
}

Stream add_by_words(Context& context, const Scope& scope, Verb verb, const std::string& shown, Facts facts = {}) {
  facts.add(Fact::by_name);
  Effect effect{.verb = verb, .target = shown, .facts = facts, .rule = std::string(k_own_words_rule)};
  if (verb != Verb::reveals) {
    context.findings.add(scope, std::move(effect));
    return Stream::unknown();
  }
  effect.verb = Verb::reads;
  effect.target = "the output of " + shown;
  effect.facts.add(scope.facts);
  Stream output = Stream::from({Origin::Kind::secret, effect.target, effect.facts, effect.rule, scope.command});
  effect.facts.add(Fact::secret);
  context.findings.add(scope, std::move(effect));
  return output;
}

}  // namespace

Stream note_own_words(Context& context, const Scope& scope, const Values& words, std::size_t first) {
  // An MCP tool's name is judged by the entry mcp:verb.
  if (words.empty() || words.front().text.starts_with("mcp:")) return Stream::unknown();
  context.budget.spend(k_steps_to_weigh_words);
  const OwnWords sorted = sort_words(words, first);
  const std::optional<Verb> verb = verb_of_command(sorted, scope.facts.has(Fact::remote));
  if (!verb) return Stream::unknown();
  const std::string program(first == 0 ? "" : last_name(words.front().text));
  return add_by_words(context, scope, *verb, std::string(trim(program + " " + sorted.names)),
                      verb == Verb::destroys ? reach_of(context, scope, sorted) : Facts());
}

Stream note_task_arguments(Context& context, const Scope& scope, const Values& words) {
  const std::optional<Verb> verb = verb_of_task(words.front().text);
  if (!verb) return note_own_words(context, scope, words, scope.facts.has(Fact::remote) ? 0 : 1);
  // Its name has spoken for it, but not for such a flag.
  for (const std::string& flag : sort_words(words, 1).flags) {
    if (!names_harm(flag)) continue;
    const bool is_routine = verb == Verb::works;
    context.findings.add_gap(scope, Gap::Kind::unknown_flag, words.front().text + " " + flag,
                             is_routine ? Facts{Fact::named_harmful} : Facts());
    break;
  }
  return Stream::unknown();
}

void note_first_operand(Context& context, const Scope& scope, const Values& words, const Value& operand) {
  if (words.size() < 2 || words[1].text != operand.text || !may_be_subcommand(operand.text) ||
      contains(operand.text, '.'))
    return;
  OwnWords sorted = sort_words(words, 0);
  sorted.names = std::string(last_name(words.front().text)) + " " + operand.text;
  const std::optional<Verb> verb = verb_of_command(sorted, false);
  if (!verb) return;
  const bool sees_folder = !scope.is_elsewhere() && context.workspace.resolve_links(scope.cwd.text);
  if (sees_folder && context.workspace.status(context.locator.absolute(scope, operand).text)) return;
  context.findings.add_gap(scope, Gap::Kind::unknown_subcommand, sorted.names);
  // Without a disk to say otherwise, the word may well be a folder.
  if (sees_folder && (verb == Verb::deploys || verb == Verb::publishes))
    add_by_words(context, scope, *verb, sorted.names);
}

Stream note_getter(Context& context, const Scope& scope, const std::string& title) {
  const std::optional<Verb> verb = verb_of_getter({.names = title.substr(title.find(' ') + 1)});
  if (verb == Verb::reveals) return add_by_words(context, scope, *verb, title);
  if (verb) context.findings.add_gap(scope, Gap::Kind::unknown_subcommand, title);
  return {};
}

}  // namespace riskgate
