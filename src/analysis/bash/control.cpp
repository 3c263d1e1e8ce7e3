#include <algorithm>

#include "analysis/bash/expansion.h"
#include "analysis/bash/walker.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate::bash {
namespace {

// A loop of more rounds than this is followed once, for a pattern or an unknown word.
constexpr std::size_t k_most_rounds = 1000;

bool can_prune(const Scope& scope) { return scope.facts.has(Fact::unseen) && !scope.in_loop; }

bool is_free_of_commands(const std::vector<Word>& words) {
  return std::all_of(words.begin(), words.end(), [](const Word& word) {
    return std::all_of(word.parts.begin(), word.parts.end(),
                       [](const Part& part) { return part.body.empty() && is_free_of_commands(part.operands); });
  });
}

// Only these compare as their text does: 01 equals 1, and in [[ ]] a name is a variable.
bool is_plain_number(std::string_view text) {
  const std::optional<long long> number = parse_integer(text);
  return number && std::to_string(*number) == text;
}

// The branches all start from the same state.
Stream run_possible(Context& context, Scope& scope, const std::vector<const Command*>& branches, const Stream& input) {
  std::vector<Scope> ends;
  Stream output;
  for (const Command* branch : branches) {
    output.append(run_statement(context, ends.emplace_back(scope.child()), *branch, input));
  }
  for (const Scope& end : ends) scope.merge_possible(end);
  return output.connected ? output.derived() : output;
}

Stream run_branches(Context& context, Scope& scope, const Command& command, const Stream& input) {
  std::vector<const Command*> possible;
  Stream output;
  for (std::size_t i = 0; i < command.children.size(); i += 2) {
    const Command& condition = command.children[i];
    const bool is_else = i + 1 == command.children.size();
    if (!is_else) output.append(run_statement(context, scope, condition, input));
    const std::optional<bool> outcome = is_else ? true
                                        : condition.children.size() == 1
                                            ? known_outcome(context, scope, condition.children[0])
                                            : std::nullopt;
    if (outcome == false) continue;
    const Command& body = command.children[is_else ? i : i + 1];
    if (outcome && possible.empty()) return run_statement(context, scope, body, input);
    possible.push_back(&body);
    if (outcome) break;
  }
  output.append(run_possible(context, scope, possible, input));
  return output;
}

Stream run_choice(Context& context, Scope& scope, const Command& command, const Stream& input) {
  Values words;
  for (const Word& word : command.words) words.push_back(expand_whole(context, scope, word));
  const auto is_plain = [](const Value& word) { return word.known && !contains(word.text, '['); };
  const auto falls_through = [](const Command& arm) { return arm.joint != Command::Joint::always; };
  const bool is_certain = can_prune(scope) && std::all_of(words.begin(), words.end(), is_plain) &&
                          std::none_of(command.children.begin(), command.children.end(), falls_through);
  std::vector<const Command*> possible;
  std::size_t pattern = 1;
  for (const Command& arm : command.children) {
    for (const std::size_t end = pattern + arm.pattern_count; pattern < end; ++pattern) {
      if (is_certain && glob_matches(words[pattern].text, words[0].text))
        return run_statement(context, scope, arm, input);
    }
    if (!is_certain) possible.push_back(&arm);
  }
  return run_possible(context, scope, possible, input);
}

Stream run_for_each(Context& context, Scope& scope, const Command& command, const Stream& input) {
  Values items = rounds_for(expand_words(context, scope, command.words), command.name);
  // A pattern that matches nothing stands for itself.
  const bool surely_runs = std::any_of(items.begin(), items.end(), [](const Value& item) { return item.known; });
  Scope possible = scope.child();
  Scope& inside = surely_runs ? scope : possible;
  Stream output;
  for (Value& item : items) {
    inside.set(command.name, {std::move(item)});
    output.append(run_list(context, inside, command.children, input));
  }
  if (!surely_runs) scope.merge_possible(possible);
  return output;
}

// `while read` goes round once for each line. Any other loop is followed once, with its variables in doubt afterwards.
Stream run_loop(Context& context, Scope& scope, const Command& command, const Stream& input) {
  Scope inside = scope.child();
  inside.in_loop = true;
  const auto reads = [](const Command& one) { return is_named(one, {"read"}); };
  const bool goes_by_line =
      input.connected && !command.children.empty() &&
      std::any_of(command.children[0].children.begin(), command.children[0].children.end(), reads);
  const Values lines = goes_by_line ? input.lines() : Values();
  Stream output;
  if (lines.empty() || lines.size() > k_most_rounds) {
    output = run_list(context, inside, command.children, input.connected ? input.derived() : input);
  } else {
    for (const Value& line : lines)
      output.append(run_list(context, inside, command.children, Stream::of_items({line})));
  }
  scope.merge_possible(inside);
  return output;
}

}  // namespace

bool is_named(const Command& command, std::initializer_list<std::string_view> names) {
  if (command.kind != Command::Kind::simple || command.words.empty()) return false;
  const std::vector<Part>& parts = command.words.front().parts;
  return parts.size() == 1 && is_one_of(parts.front().text, names);
}

bool is_test(const Command& command) {
  return is_named(command, {"[", "test"}) || (command.kind == Command::Kind::expression && command.children.empty());
}

Stream run_control(Context& context, Scope& scope, const Command& command, const Stream& input) {
  if (command.kind == Command::Kind::branches) return run_branches(context, scope, command, input);
  if (command.kind == Command::Kind::choice) return run_choice(context, scope, command, input);
  if (command.kind == Command::Kind::for_each) return run_for_each(context, scope, command, input);
  for (const Word& word : command.words) expand_whole(context, scope, word);
  return command.children.empty() ? Stream() : run_loop(context, scope, command, input);
}

std::optional<bool> known_outcome(Context& context, Scope& scope, const Command& command) {
  if (!can_prune(scope) || !is_test(command) || command.negated || !is_free_of_commands(command.words))
    return std::nullopt;
  std::vector<std::string> words;
  for (std::size_t i = command.kind == Command::Kind::simple ? 1 : 0; i < command.words.size(); ++i) {
    Value word = expand_whole(context, scope, command.words[i]);
    if (!word.known || word.pattern) return std::nullopt;
    if (word.text != "]") words.push_back(std::move(word.text));
  }
  if (words.size() == 2 && is_one_of(words[0], {"-z", "-n"})) return words[1].empty() == (words[0] == "-z");
  if (words.size() != 3 || words[2].find_first_of("*?[") != std::string::npos) return std::nullopt;
  if (is_one_of(words[1], {"=", "==", "!="})) return (words[0] == words[2]) == (words[1] != "!=");
  if (!is_one_of(words[1], {"-eq", "-ne"}) || !is_plain_number(words[0]) || !is_plain_number(words[2]))
    return std::nullopt;
  return (words[0] == words[2]) == (words[1] == "-eq");
}

}  // namespace riskgate::bash
