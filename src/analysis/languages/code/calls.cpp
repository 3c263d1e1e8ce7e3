// Hands a call to its action in config/calls.txt. Those on commands and code are here.
#include "analysis/languages/code/calls.h"

#include <algorithm>

#include "analysis/languages/code/actions.h"
#include "analysis/languages/code/service_calls.h"
#include "analysis/programs/scripts.h"

namespace riskgate::code {
namespace {

// The words of each command that it may be, but for those that are shell text.
std::vector<Values> commands_of(const LibraryCall& call) {
  std::vector<Values> commands;
  for (const Value& first : call.at(0, "args").choices()) {
    for (const Value& list : is_list(first) ? Values{first} : call.at(1).choices()) {
      if (!is_list(list)) continue;
      Values& words = commands.emplace_back(is_list(first) ? Values() : texts_of(first));
      for (const Value& item : list.items()) append(words, texts_of(item));
    }
  }
  return commands;
}

// Whether a shell that is given the words, joined by spaces, could read them otherwise.
bool has_shell_syntax(const Values& words) {
  return std::any_of(words.begin(), words.end(), [](const Value& word) {
    return word.text.find_first_of(" \t\n|&;<>()$`\\\"'*?[{~=#") != std::string::npos;
  });
}

Value runs(const LibraryCall& call) {
  Scope inner = call.scope.child();
  if (const Value* cwd = call.option("cwd")) inner.cwd = absolute_path_of(call, *cwd);
  const Stream input = call.option("input") != nullptr ? Stream::of(any_of(texts_of(*call.option("input")))) : Stream();
  Stream output = Stream::unknown();
  const std::vector<Values> commands = commands_of(call);
  for (const Values& words : commands) {
    output.append(call.context.runner.command(inner, words, input));
    // The option is often computed, and what it does to a list differs by platform.
    if (call.is_on("shell") && has_shell_syntax(words)) {
      output.append(run_code(call.context, inner, Interpreter::bash, Stream::of(join_values(words)), input));
    }
  }
  const Value texts = for_choices(call.at(0, "args"), [](const Value& one) { return is_list(one) ? null() : one; });
  for (const Value& text :
       has_type(texts, Type::null) || is_list(call.at(1).choices()[0]) ? Values() : texts_of(texts)) {
    output.append(run_code(call.context, inner, Interpreter::bash, Stream::of(text), input));
  }
  const bool is_captured = call.is_on("capture_output") || call.option("stdout") != nullptr;
  const bool shares_output = action_for(call.process.language, call.name) == "runs_aloud";
  if ((shares_output && !is_captured) || call.text_of("stdio") == "inherit") {
    call.process.printed.add_origins(output.content);
  }
  return output.derived().content;
}

Value evaluates(const LibraryCall& call) {
  const Interpreter language =
      call.process.language == Language::python ? Interpreter::python : Interpreter::javascript;
  // The code can use variables that we do not hand to it.
  call.process.lose_track(call.scope, call.name);
  const Budget::Nesting nesting(call.context.budget, "code in code");
  if (nesting.is_recursive()) return Value::unknown();
  call.process.printed.add_origins(run_code(call.context, call.scope, language, Stream::of(call.at(0)), {}).content);
  return Value::unknown();
}

Value decodes(const LibraryCall& call) {
  Value text = computes(call);
  text.origins.push_back({Origin::Kind::decoded, std::string(call.name)});
  return text;
}

Value imports(const LibraryCall& call) { return import_module(call.process, call.scope, call.at(0).text); }

// Python prints what it is given in place of a number.
Value exits(const LibraryCall& call) {
  if (call.process.is_python()) call.process.printed.add_origins(call.at(0));
  call.context.flow.jump(call.scope, Jump::stop);
  return Value::unknown();
}

// getattr() with a name that is spelled out is a member like any other.
Value gets_member(const LibraryCall& call) {
  if (call.at(0).as<Imported>() != nullptr || !call.at(1).is_certain()) {
    call.process.lose_track(call.scope, call.name);
    return computes(call);
  }
  note_method_handed_on(call.process, call.scope, call.at(1).text);
  const Value member = member_of(call.process, call.scope, derived(call.at(0)), call.at(1));
  return call.find(2) != nullptr ? either(member, call.at(2)) : member;
}

CallActions general_actions() {
  static constexpr CallAction k_actions[] = {
      {"runs", runs},       {"runs_aloud", runs}, {"evaluates", evaluates},     {"decodes", decodes},
      {"imports", imports}, {"exits", exits},     {"gets_member", gets_member},
  };
  return k_actions;
}

}  // namespace

Value call_library(Process& process, Scope& scope, std::string_view name, Arguments arguments) {
  const std::string_view action = action_for(process.language, name);
  const LibraryCall call{process, process.context, scope, name, std::move(arguments)};
  if (const std::optional<Value> answer = call_service(call)) return assumed_if(true, *answer);
  for (const auto family :
       {value_actions, general_actions, file_actions, data_actions, network_actions, database_actions}) {
    for (const CallAction& known : family()) {
      if (known.name != action) continue;
      const bool only_computes = family == value_actions;
      if (!only_computes && !is_one_of(action, {"prints", "dumps", "replaces"})) ++process.outside_calls;
      return assumed_if(!only_computes || !call.arguments.is_exact, known.apply(call));
    }
  }
  if (action == "opaque") process.add_gap(scope, name);
  // Whatever made a method's object was known, or has left a gap.
  if (!name.starts_with('.')) process.add_gap(scope, name);
  return call_unlisted(call);
}

}  // namespace riskgate::code
