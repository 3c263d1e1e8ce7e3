// Hands a call to its action in config/calls.txt. Those on values, commands and code are here.
#include "analysis/languages/code/calls.h"

#include <algorithm>

#include "analysis/languages/code/actions.h"
#include "analysis/languages/code/code.h"
#include "analysis/programs/readers/text.h"
#include "analysis/programs/scripts.h"

namespace riskgate::code {
namespace {

Term tells(const LibraryCall& /*call*/) { return {}; }
Term keeps(const LibraryCall& call) { return call.at(0); }
Term names(const LibraryCall& call) { return Term::of(names_only(Stream::of(call.at(0).value())).content); }
// Python's fields: {}, {0} and {name}.
Term formats(const LibraryCall& call) {
  constexpr std::ptrdiff_t k_most_fields = 64;
  const Value pattern = call.at(0).value();
  std::string_view rest = pattern.text;
  if (pattern.starts_unknown() || std::count(rest.begin(), rest.end(), '{') > k_most_fields) return computes(call);
  Term result = Term::of(pattern.with_text(take_until(rest, '{')));
  for (std::size_t unnamed = 0; !rest.empty();) {
    const std::string_view field = take_until(rest, '}');
    const std::size_t place = field.empty() ? unnamed++ : static_cast<std::size_t>(parse_integer(field).value_or(-2));
    const Term* argument = call.find(place + 1, field);
    result = joined(result, "", argument != nullptr ? *argument : computes(call));
    result = joined(result, "", Term::of(pattern.with_text(take_until(rest, '{'))));
  }
  return result;
}

Term splits(const LibraryCall& call) {
  constexpr std::size_t k_longest = 1024;
  const Value text = call.at(0).value();
  const Value separator = call.find(1) != nullptr ? call.at(1).value() : Value::of(" ");
  if (!text.known() || text.text.size() > k_longest || separator.text.size() != 1 || call.find(2) != nullptr)
    return computes(call);
  std::vector<Term> pieces;
  for (const std::string_view piece :
       separator.text == " " ? split_words(text.text) : split(text.text, separator.text[0])) {
    pieces.push_back(Term::of(text.with_text(piece)));
  }
  return Term::of_items(Term::Kind::list, std::move(pieces));
}

Term picks(const LibraryCall& call) {
  const Term found = member_of(call.process, call.at(0), call.at(1));
  return found.value().known() || call.find(2) == nullptr ? found : either(found, call.at(2));
}

Term variable(const LibraryCall& call) {
  return member_of(call.process, resolve(call.process, "os.environ"), call.at(0));
}

// The words of each command that it may be. None when it is shell text.
std::vector<Values> commands_of(const LibraryCall& call) {
  const Term first = call.at(0, "args");
  const bool is_whole = first.kind == Term::Kind::list || !first.lists.empty();
  const Term given = is_whole ? first : call.at(1);
  std::vector<Values> commands;
  for (const Term& list : given.lists.empty() ? std::vector{given} : given.lists) {
    if (list.kind != Term::Kind::list) continue;
    Values& words = commands.emplace_back(is_whole ? Values() : Values{first.value()});
    for (const Term& item : list.items) words.insert(words.end(), item.values.begin(), item.values.end());
  }
  return commands;
}

// Whether a shell that is given the words, joined by spaces, could read them otherwise.
bool has_shell_syntax(const Values& words) {
  return std::any_of(words.begin(), words.end(), [](const Value& word) {
    return word.text.find_first_of(" \t\n|&;<>()$`\\\"'*?[{~=#") != std::string::npos;
  });
}

Term runs(const LibraryCall& call) {
  Scope inner = call.scope.child();
  if (const Term* cwd = call.option("cwd")) inner.cwd = call.context.locator.absolute(inner, cwd->value());
  const Stream input = call.option("input") != nullptr ? Stream::of(call.option("input")->value()) : Stream();
  Stream output = Stream::unknown();
  const std::vector<Values> commands = commands_of(call);
  for (const Values& words : commands) {
    output.append(call.context.runner.command(inner, words, input));
    // The option is often computed, and what it does to a list differs by platform.
    if (call.is_on("shell") && call.text_of("shell") != "0" && has_shell_syntax(words)) {
      output.append(run_code(call.context, inner, Interpreter::bash, Stream::of(join_values(words)), input));
    }
  }
  for (const Value& text : commands.empty() ? call.at(0, "args").values : Values()) {
    output.append(run_code(call.context, inner, Interpreter::bash, Stream::of(text), input));
  }
  const bool is_captured = call.is_on("capture_output") || call.option("stdout") != nullptr;
  const bool shares_output = action_for(call.process.language, call.name) == "runs_aloud";
  if ((shares_output && !is_captured) || call.text_of("stdio") == "inherit") {
    call.process.printed.add_origins(output.content);
  }
  return Term::of(output.derived().content);
}

Term evaluates(const LibraryCall& call) {
  const Interpreter language =
      call.process.language == Language::python ? Interpreter::python : Interpreter::javascript;
  // The code can use variables that we do not hand to it.
  call.process.add_gap(call.name);
  const Budget::Nesting nesting(call.context.budget, "code in code");
  if (nesting.is_recursive()) return {};
  call.process.printed.add_origins(
      run_code(call.context, call.scope, language, Stream::of(call.at(0).value()), {}).content);
  return {};
}

Term decodes(const LibraryCall& call) {
  Term text = computes(call);
  text.values.front().origins.push_back({Origin::Kind::decoded, std::string(call.name)});
  return text;
}

Term imports(const LibraryCall& call) { return import_module(call.process, call.at(0).value().text); }

CallActions general_actions() {
  static constexpr CallAction k_actions[] = {
      {"computes", computes},   {"tells", tells},     {"keeps", keeps},       {"names", names}, {"formats", formats},
      {"splits", splits},       {"picks", picks},     {"variable", variable}, {"runs", runs},   {"runs_aloud", runs},
      {"evaluates", evaluates}, {"decodes", decodes}, {"imports", imports},
  };
  return k_actions;
}

const CallAction* find_action(std::string_view name) {
  for (const auto family : {general_actions, file_actions, network_actions, database_actions}) {
    for (const CallAction& action : family()) {
      if (action.name == name) return &action;
    }
  }
  return nullptr;
}

}  // namespace

Term call_library(Process& process, std::string_view name, std::vector<Term> arguments) {
  const std::string_view action = action_for(process.language, name);
  Term all{.kind = Term::Kind::list, .items = std::move(arguments)};
  for (const Term& argument : all.items) all.values.front().add_origins(argument.value());
  const LibraryCall call{process, process.context, process.scope, name, std::move(all)};
  const CallAction* found = find_action(action);
  // Whatever made the object was known, or has left a gap.
  const bool is_method = name.starts_with('.') && action.empty();
  Term result = found != nullptr ? found->apply(call) : is_method ? computes(call) : call_unlisted(call);
  result.key.clear();
  return result;
}

}  // namespace riskgate::code
