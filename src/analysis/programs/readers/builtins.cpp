// The shell's own commands, which change its state or print text that we can know.
#include <algorithm>

#include "analysis/core/variables.h"
#include "analysis/programs/databases/env_files.h"
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/scripts.h"
#include "base/files.h"
#include "base/text.h"

namespace riskgate {
namespace {

Stream silence() { return Stream::of({}); }

Stream line_of(Value value) {
  if (value.pattern) return Stream::of_items({std::move(value)});
  value.text += '\n';
  return Stream::of(std::move(value));
}

Stream change_folder(const Firing& call) {
  const Values given = call.subjects();
  Value folder = given.empty() ? Value::of("~") : given.front();
  if (folder.text == "-") folder = join_values(read_variable(call.context, call.shell, "OLDPWD"));
  call.shell.set("OLDPWD", call.shell.cwd);
  enter_folder(call.context, call.shell, call.context.locator.absolute(call.shell, folder));
  return silence();
}

std::string with_line_breaks(std::string_view text) { return replace_all(replace_all(text, "\\n", "\n"), "\\t", "\t"); }

// Only leading letters after a dash are echo's own. It prints any other word, such as -3x or --force.
bool is_echo_flag(const Value& word) {
  const std::string_view text = word.text;
  return text == "--" || (text.size() > 1 && text[0] == '-' && std::all_of(text.begin() + 1, text.end(), is_alpha));
}

// One pass through the format, which takes arguments from `next` on.
void format_once(const Value& format, const Values& arguments, std::size_t& next, Value& text) {
  for (std::string_view rest = format.text; !rest.empty();) {
    text.append(format.with_text(with_line_breaks(take_until(rest, '%'))));
    const std::size_t letter = rest.find_first_not_of("-+ #0123456789.");
    if (letter == std::string_view::npos) return;
    if (rest[letter] == '%') {
      text.text += '%';
    } else if (next < arguments.size()) {
      text.append(arguments[next++]);
    }
    rest.remove_prefix(letter + 1);
  }
}

// NAME=VALUE that reaches `export` through a quote or an expansion.
Stream declare(const Firing& call, bool exports) {
  for (const Value& word : call.subjects()) {
    std::string_view text = word.text;
    const std::string_view name = take_until(text, '=');
    if (!text.empty()) assign_variable(call.context, call.shell, name, {word.with_text(text)});
    if (exports && !word.starts_unknown()) call.shell.export_variable(name);
    if (!exports || !word.starts_unknown()) continue;
    // export $(cat .env.production)
    for (const Origin& origin : word.origins) note_env_file(call.context, call.shell, Value::of(origin.name));
  }
  return silence();
}

// For as long as it takes, the caller's shell acts on behalf of this command.
template <typename Run>
Stream in_callers_shell(const Firing& call, Run run) {
  const int outer = std::exchange(call.shell.command, call.scope.command);
  const std::size_t gaps_before = call.context.findings.gap_count();
  Stream output = run();
  if (call.context.findings.gap_count() > gaps_before) call.context.flow.doubt_every_test();
  call.shell.command = outer;
  return output;
}

}  // namespace

Stream readers::changes_folder(const ReaderCall<Reader::changes_folder>& call) { return change_folder(call); }

Stream readers::pushes_folder(const ReaderCall<Reader::pushes_folder>& call) {
  push_folder(call.context, call.shell);
  return change_folder(call);
}

Stream readers::pops_folder(const ReaderCall<Reader::pops_folder>& call) {
  pop_folder(call.context, call.shell);
  return silence();
}

Stream readers::echo(const ReaderCall<Reader::echo>& call) {
  const Values words(std::find_if_not(call.words.begin() + 1, call.words.end(), is_echo_flag), call.words.end());
  Value text = join_values(words);
  if (call.has("-e")) text = text.with_text(with_line_breaks(text.text));
  Stream output = call.has("-n") ? Stream::of(text) : Stream::of(join_values({text, Value::of("\n")}, ""));
  if (text.pattern) output.items = words;
  return output;
}

Stream readers::formats(const ReaderCall<Reader::formats>& call) {
  const Values words = call.subjects();
  Value text;
  for (std::size_t next = 1, before = 0; !words.empty() && next != before && (before == 0 || next < words.size());) {
    before = next;
    call.context.budget.spend_bytes(words.front().text.size());
    format_once(words.front(), words, next, text);
  }
  if (!call.has("-v")) return Stream::of(std::move(text));
  assign_variable(call.context, call.shell, call.text("-v"), {std::move(text)});
  return silence();
}

Stream readers::reads_variables(const ReaderCall<Reader::reads_variables>& call) {
  const Values names = call.subjects();
  const Values lines = call.input.connected ? call.input.lines() : Values();
  for (const Value& name : names) {
    Value value = Value::unknown("$" + name.text);
    value.add_origins(call.input.content);
    if (names.size() == 1 && lines.size() == 1) value = lines.front();
    call.context.secrets.add_if_named(name.text, value);
    value.assumed = true;
    call.shell.set(name.text, std::move(value));
  }
  return silence();
}

Stream readers::declares(const ReaderCall<Reader::declares>& call) { return declare(call, call.has("-x")); }

Stream readers::exports(const ReaderCall<Reader::exports>& call) { return declare(call, true); }

// getopts and let set variables to what only the running shell knows.
Stream readers::forgets(const ReaderCall<Reader::forgets>& call) {
  for (const Value& word : call.subjects()) forget_variables_named_in(call.shell, word.text);
  return {};
}

Stream readers::unsets(const ReaderCall<Reader::unsets>& call) {
  for (const Value& name : call.subjects()) call.shell.set(name.text, Value());
  return silence();
}

Stream readers::sets_arguments(const ReaderCall<Reader::sets_arguments>& call) {
  call.shell.set("@", Value::list(call.subjects()));
  return silence();
}

Stream readers::sets_options(const ReaderCall<Reader::sets_options>& call) {
  for (const Value& word : call.words) {
    const bool is_letters = word.text.size() > 1 && contains("-+", word.text.front()) && word.text[1] != '-';
    if (is_letters && contains(word.text, 'e')) call.context.drafts.stops_on_failure = word.text.front() == '-';
    if (is_letters && contains(word.text, 'x')) set_tracing(call.shell, word.text.front() == '-');
    if (word.text == "xtrace") set_tracing(call.shell, call.has("-o"));
    if (word.text == "errexit") call.context.drafts.stops_on_failure = call.has("-o");
  }
  return silence();
}

Stream readers::shifts(const ReaderCall<Reader::shifts>& call) {
  const Value* held = call.shell.find("@");
  if (held == nullptr) return silence();
  const Value given = join_values(call.subjects());
  // What is not known is mostly getopts's count, which is zero without flags.
  const long long count = given.known() ? parse_integer(given.text).value_or(1) : 0;
  if (!given.known()) call.context.flow.doubt_every_test();
  std::optional<Value> rest;
  for (const Value& choice : held->choices()) {
    Values arguments = choice.items();
    call.context.budget.spend(arguments.size());
    arguments.erase(arguments.begin(), arguments.begin() + std::clamp<long long>(count, 0, std::ssize(arguments)));
    const bool has_flags = !arguments.empty() && arguments.front().text.starts_with('-');
    const bool is_followed = choice.kind() == Value::Kind::list && (given.known() || !has_flags);
    const Value shifted = is_followed ? Value::list(std::move(arguments)) : derived_from({choice}, "$@");
    rest = rest ? either(*rest, shifted, "$@") : shifted;
  }
  call.shell.set("@", std::move(*rest));
  return silence();
}

Stream readers::prints_variables(const ReaderCall<Reader::prints_variables>& call) {
  Stream output;
  for (const Value& name : call.subjects()) {
    output.append(line_of(join_values(read_variable(call.context, call.scope, name.text))));
  }
  return output;
}

Stream readers::sources(const ReaderCall<Reader::sources>& call) {
  const Values words = call.subjects();
  if (words.empty()) return {};
  // Loading settings and secrets into the shell shows nothing, and reading them would only copy them into our facts.
  const Facts facts = call.context.locator.locate(call.scope, words.front()).facts;
  if (facts.has_any({Fact::secret, Fact::startup, Fact::generated}) && !words.front().text.ends_with("/activate")) {
    note_env_file(call.context, call.shell, words.front());
    call.context.flow.doubt_every_test();
    call.add(call.effect(facts.has(Fact::secret) ? Verb::changes_shell : Verb::runs_code, words.front().text));
    if (!facts.has(Fact::secret) || !is_tracing(call.shell)) return silence();
    return open_file(call.context, call.scope, words.front(), call.effect(Verb::reads).rule).derived();
  }
  const Values name = read_variable(call.context, call.shell, "0");
  const Value* held = call.shell.find("@");
  Value arguments = held != nullptr ? *held : Value::unknown("$@");
  Stream output = in_callers_shell(
      call, [&] { return run_script(call.context, call.shell, Interpreter::bash, words, call.input); });
  call.shell.set("0", one_or_list(name));
  call.shell.set("BASH_SOURCE", one_or_list(name));
  call.shell.set("@", std::move(arguments));
  return output;
}

Stream readers::evaluates(const ReaderCall<Reader::evaluates>& call) {
  const Stream code = Stream::of(join_values(call.subjects()));
  return in_callers_shell(call,
                          [&] { return run_code(call.context, call.shell, Interpreter::bash, code, call.input); });
}

Stream readers::runs_here(const ReaderCall<Reader::runs_here>& call) {
  Scope environment = call.scope.child();
  return in_callers_shell(
      call, [&] { return call.context.runner.command(call.shell, environment, call.subjects(), call.input); });
}

// A trap's variables have their values when it runs, which is after all else.
Stream readers::traps(const ReaderCall<Reader::traps>& call) {
  const Values code = call.subjects();
  if (!code.empty() && !is_one_of(code.front().text, {"", "-"})) call.shell.traps.push_back(code.front());
  return silence();
}

}  // namespace riskgate
