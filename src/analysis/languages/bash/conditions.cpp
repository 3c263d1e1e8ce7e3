#include "analysis/languages/bash/conditions.h"

#include <algorithm>
#include <set>
#include <span>

#include "analysis/languages/bash/expansion.h"
#include "analysis/languages/bash/outcomes.h"
#include "base/files.h"
#include "base/text.h"

namespace riskgate::bash {
namespace {

bool is_free_of_commands(const std::vector<Word>& words) {
  return std::all_of(words.begin(), words.end(), [](const Word& word) {
    return std::all_of(word.parts.begin(), word.parts.end(),
                       [](const Part& part) { return part.body.empty() && is_free_of_commands(part.operands); });
  });
}

// In [[ ]] a name is a variable, and 010 is eight.
std::optional<long long> plain_number(std::string_view text) {
  const std::optional<long long> number = parse_integer(text);
  return number && std::to_string(*number) == text ? number : std::nullopt;
}

Outcome compare(std::string_view left, std::string_view operation, std::string_view right) {
  if (is_one_of(operation, {"=", "==", "!="})) {
    const bool is_pattern = right.find_first_of("*?[(") != std::string_view::npos;
    return is_pattern ? Outcome() : (left == right) == (operation != "!=");
  }
  const std::optional<long long> first = plain_number(left);
  const std::optional<long long> second = plain_number(right);
  if (!first || !second) return {};
  if (operation == "-eq" || operation == "-ne") return (*first == *second) == (operation == "-eq");
  if (operation == "-lt" || operation == "-ge") return (*first < *second) == (operation == "-lt");
  if (operation == "-gt" || operation == "-le") return (*first > *second) == (operation == "-gt");
  return {};
}

// Only what exists is certain: much that we do not see can make a file, and little can remove one.
Outcome outcome_of_file_test(const Context& context, const Scope& scope, std::string_view flag,
                             const std::string& name) {
  if (scope.is_elsewhere() || name.empty() || name.find_first_of("*?[") != std::string::npos) return {};
  const Value path = context.locator.absolute(scope, Value::of(name));
  if (!path.is_certain() || !context.tree.is_untouched(path.text)) return {};
  const FileStatus found = context.workspace.status(path.text).value_or(FileStatus());
  const bool holds = (flag != "-d" && found.is_regular) || (flag != "-f" && found.kind == FileStatus::Kind::folder);
  return holds ? Outcome(true) : Outcome();
}

Outcome outcome_of_test(const Context& context, const Scope& scope, std::span<const std::string> words) {
  if (words.size() == 2 && is_one_of(words[0], {"-e", "-f", "-d"})) {
    return outcome_of_file_test(context, scope, words[0], words[1]);
  }
  if (words.size() == 2 && is_one_of(words[0], {"-z", "-n"})) return words[1].empty() == (words[0] == "-z");
  if (words.size() == 3 && words[0] != "!") return compare(words[0], words[1], words[2]);
  return words.size() > 2 && words[0] == "!" ? negated(outcome_of_test(context, scope, words.subspan(1))) : Outcome();
}

Outcome outcome_before_negation(Context& context, Scope& scope, const Command& command) {
  if (is_named(command, {"true", ":", "false"})) {
    const std::string& name = command.words.front().parts.front().text;
    return scope.find(name, NameKind::function) == nullptr ? Outcome(name != "false") : Outcome();
  }
  if (!is_test(command) || !is_free_of_commands(command.words)) return {};
  const bool is_program = command.kind == Command::Kind::simple;
  std::vector<std::string> words;
  for (std::size_t i = is_program ? 1 : 0; i < command.words.size(); ++i) {
    Value word = expand_whole(context, scope, command.words[i]);
    if (!word.is_certain()) return {};
    // Unquoted, an empty word vanishes from [ ], and one with a blank becomes two.
    const bool is_quoted = std::all_of(command.words[i].parts.begin(), command.words[i].parts.end(),
                                       [](const Part& part) { return part.quoted; });
    if (is_program && !is_quoted && split_words(word.text).size() != 1) return {};
    if (word.text != "]") words.push_back(std::move(word.text));
  }
  return outcome_of_test(context, scope, words);
}

}  // namespace

bool is_named(const Command& command, std::initializer_list<std::string_view> names) {
  if (command.kind != Command::Kind::simple || command.words.empty()) return false;
  const std::vector<Part>& parts = command.words.front().parts;
  return parts.size() == 1 && is_one_of(parts.front().text, names);
}

bool is_test(const Command& command) {
  const bool is_compound = command.kind == Command::Kind::test || command.kind == Command::Kind::arithmetic;
  return is_named(command, {"[", "test"}) || (is_compound && command.children.empty());
}

bool unsettles_tests(const Command& command, const Values& words) {
  const auto sets_attribute = [](const Value& word) {
    return word.text.starts_with('-') && word.text.find_first_of("ilnu") != std::string::npos;
  };
  if (is_named(command, {"declare", "typeset", "local"}))
    return std::any_of(words.begin(), words.end(), sets_attribute);
  if (words.empty()) {
    return std::any_of(command.assignments.begin(), command.assignments.end(),
                       [](const Assignment& assignment) { return assignment.name == "IFS"; });
  }
  return is_named(command, {"shopt", "setopt", "trap", "read", "mapfile", "readarray"});
}

Outcome outcome_of(Context& context, Scope& scope, const Command& command) {
  // The tree of a cmd test keeps only its words, and not how they are compared.
  if (command.background || command.kind == Command::Kind::arithmetic || scope.dialect == Dialect::cmd) return {};
  // A test on variables that branches have left in doubt is certain if all their values agree.
  std::set<Outcome> outcomes;
  const auto add_outcome = [&](Scope& state) {
    outcomes.insert(outcome_before_negation(context, state, command));
    return Stream();
  };
  if (is_test(command) && scope.is_reachable()) {
    run_each_outcome(context, scope, command, add_outcome);
  } else {
    add_outcome(scope);
  }
  const Outcome outcome = outcomes.size() == 1 ? *outcomes.begin() : Outcome();
  return command.negated ? negated(outcome) : outcome;
}

}  // namespace riskgate::bash
