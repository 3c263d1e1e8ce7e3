// Programs that run other commands.
#include "analysis/programs/readers/wrappers.h"

#include <algorithm>

#include "analysis/core/variables.h"
#include "analysis/programs/databases/env_files.h"
#include "analysis/programs/own_words.h"
#include "analysis/programs/readers/input.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/scripts.h"
#include "analysis/programs/targets/current.h"
#include "base/text.h"
#include "knowledge/hosts.h"

namespace riskgate {

Scope inner_scope(const Firing& call) {
  Scope inner = call.scope.child();
  inner.dialect = Dialect::posix;
  if (!call.rule.facts.has_any({Fact::remote, Fact::container})) return inner;
  const Values hosts = call.hosts();
  std::optional<Aim> cluster = current_aim(call);
  if (cluster && !cluster->target.what.empty()) cluster.reset();
  std::string host = hosts.empty() ? "" : host_of(hosts.front().text);
  if (cluster) host = cluster->target.name;
  const bool is_this_machine =
      call.rule.facts.has(Fact::remote) && (cluster ? cluster->is_local : facts_of_host(host).has(Fact::local));
  Scope other = call.scope.elsewhere(host, is_this_machine ? Facts{Fact::container} : call.rule.facts);
  for (const auto& [name, value] : call.arguments.assignments) other.set(name, value);
  return other;
}

Stream run_for_each(const Firing& call, const Values& command, std::string_view placeholder, const Values& items) {
  // Paid ahead, since every word of every round is copied and kept.
  constexpr std::size_t k_steps_per_word = 4;
  call.context.budget.spend(items.size() * command.size() * k_steps_per_word);
  Stream output;
  for (const Value& item : items) {
    Values words = command;
    for (Value& word : words) {
      if (!contains(word.text, placeholder)) continue;
      call.context.budget.spend_bytes(word.text.size() * (1 + item.text.size() / placeholder.size()));
      const std::string text = replace_all(word.text, placeholder, item.text);
      word.append(item);
      word = word.rewritten(text);
    }
    Scope inner = inner_scope(call);
    output.append(call.context.runner.command(inner, words, {}));
  }
  return output;
}

// The subjects are a command's words.
Stream readers::runs(const ReaderCall<Reader::runs>& call) {
  Scope inner = inner_scope(call);
  note_secret_loader(call.context, inner);
  Values words = call.subjects();
  // env $(cat .env.production) COMMAND
  while (call.arguments.syntax.assignments && words.size() > 1 && words.front().starts_unknown()) {
    const auto& origins = words.front().origins;
    const auto file = std::find_if(origins.begin(), origins.end(),
                                   [](const Origin& origin) { return contains(origin.name, ".env"); });
    if (file == origins.end()) break;
    note_env_file(call.context, inner, Value::of(file->name));
    words.erase(words.begin());
  }
  Stream output = call.context.runner.command(inner, words, call.input);
  for (const Value& trap : inner.traps) run_code(call.context, inner, Interpreter::bash, Stream::of(trap), {});
  return output;
}

// The subjects, joined by spaces, are shell text. Without any, the input is.
Stream readers::shell(const ReaderCall<Reader::shell>& call) {
  Scope inner = inner_scope(call);
  const Values words = call.subjects();
  if (!words.empty())
    return run_code(call.context, inner, Interpreter::bash, Stream::of(join_values(words)), call.input);
  return run_code(call.context, inner, Interpreter::bash, call.input, {});
}

// Each subject is shell text of its own.
Stream readers::shells(const ReaderCall<Reader::shells>& call) {
  Stream output;
  for (const Value& text : call.subjects()) {
    Scope inner = inner_scope(call);
    output.append(run_code(call.context, inner, Interpreter::bash, Stream::of(text), {}));
  }
  return output;
}

// sh itself: the subjects are text and its arguments after -c, else a script and its arguments.
Stream readers::posix_shell(const ReaderCall<Reader::posix_shell>& call) {
  Scope inner = inner_scope(call);
  set_tracing(inner, call.has("-x"));
  Values words = call.subjects();
  if (!words.empty() && words.front().text == "-") words.erase(words.begin());
  if (words.empty() || call.has("-s")) {
    inner.set("@", Value::list(words));
    return run_code(call.context, inner, Interpreter::bash, call.input, {});
  }
  if (is_input_device(words.front())) return run_code(call.context, inner, Interpreter::bash, call.input, {});
  if (!call.has("-c")) return run_script(call.context, inner, Interpreter::bash, words, call.input);
  if (words.size() > 1) inner.set("0", words[1]);
  inner.set("@", Value::list({words.begin() + std::min<std::ptrdiff_t>(2, std::ssize(words)), words.end()}));
  return run_code(call.context, inner, Interpreter::bash, Stream::of(words.front()), call.input);
}

// The subjects are a script file in any language, and its arguments.
Stream readers::script(const ReaderCall<Reader::script>& call) {
  Scope inner = inner_scope(call);
  const Values words = call.subjects();
  return words.empty() ? Stream() : run_script(call.context, inner, std::nullopt, words, call.input);
}

Stream readers::xargs(const ReaderCall<Reader::xargs>& call) {
  Values command = call.subjects();
  const Stream input = call.has("-a") ? open_operand(call, call.values("-a").back()) : call.input;
  if (command.empty()) return input;
  std::string placeholder = call.text("-I");
  if (placeholder.empty() && (call.has("-i") || contains(join_values(command).text, "{}"))) placeholder = "{}";
  const Values items = input.lines();
  if (!placeholder.empty()) return run_for_each(call, command, placeholder, items);
  for (const Value& item : items) {
    if (!item.known() || item.pattern || call.has("-0") || call.has("-d")) {
      command.push_back(item);
      continue;
    }
    for (const std::string_view word : split_words(item.text)) command.push_back(item.with_text(word));
  }
  Scope inner = inner_scope(call);
  return call.context.runner.command(inner, command, {});
}

// For a command that does more than we can follow. Any subjects are the arguments of a program that it starts.
Stream readers::opaque(const ReaderCall<Reader::opaque>& call) {
  call.add_gap(Gap::Kind::opaque, call.arguments.title);
  Values words{Value::of(call.arguments.title)};
  append(words, call.subjects());
  return words.size() > 1 ? note_own_words(call.context, call.scope, words, 1) : Stream();
}

}  // namespace riskgate
