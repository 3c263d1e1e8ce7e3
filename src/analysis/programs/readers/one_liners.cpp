// Perl, Ruby, PHP and AppleScript one-liners: edits in place, filters, and plain calls that run or delete something.
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/readers/one_liner_secrets.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/readers/wrappers.h"
#include "analysis/programs/scripts.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "syntax/filters/delimited.h"

namespace riskgate {
namespace {

char take_char(std::string_view& code) {
  const char first = code.front();
  code.remove_prefix(1);
  return first;
}

// The quoted arguments that follow a function's name.
Values take_arguments(std::string_view& code) {
  Values arguments;
  code = trim(code);
  consume_prefix(code, "(");
  do {
    code = trim(code);
    if (code.empty() || !contains("'\"", code.front())) break;
    const char quote = take_char(code);
    const std::string text = replace_all(take_delimited(code, quote), "#{", "${");
    arguments.push_back(quote == '"' ? Value::unknown().with_text(text) : Value::of(text));
    code = trim(code);
    if (code.find_first_of(".+") == 0) arguments.back().append(Value::unknown());
  } while (consume_prefix(code, ","));
  return arguments;
}

void follow_call(const Firing& call, std::string_view name, std::string_view& code) {
  const bool runs =
      is_one_of(name, {"system", "exec", "shell_exec", "passthru", "script"});  // AppleScript's `do shell script`.
  const bool takes_tree = is_one_of(name, {"rm_rf", "rm_r", "rmtree", "remove_tree", "remove_dir"});
  if (!runs && !takes_tree && !is_one_of(name, {"unlink", "rm", "rm_f"})) return;
  const Values arguments = take_arguments(code);
  Scope inner = inner_scope(call);
  if (runs && !arguments.empty()) {
    call.context.findings.show(inner, arguments.size() > 1 ? call.context.runner.command(inner, arguments, {})
                                                           : run_code(call.context, inner, Interpreter::bash,
                                                                      Stream::of(arguments.front()), {}));
    return;
  }
  Effect effect = call.effect(Verb::deletes);
  if (takes_tree) effect.facts.add(Fact::tree);
  for (const Value& path : arguments) delete_path(call.context, call.scope, path, effect);
}

// After a value, a slash opens no pattern.
void skip_division(std::string_view& code) {
  code = trim(code);
  consume_prefix(code, "/");
}

// Says whether the code only substitutes, matches and prints.
bool follow_code(const Firing& call, std::string_view code) {
  bool is_plain = !contains(code, "@{") && !contains(code, "#{") && !contains(code, "(?{") && !contains(code, "ENV");
  while (!code.empty()) {
    std::string_view name = take_identifier(code);
    if (name == "File" && consume_prefix(code, ".delete")) name = "unlink";
    if (name == "s" && !code.empty() && contains("/|#!,~", code.front())) {
      const char delimiter = take_char(code);
      take_delimited(code, delimiter);
      take_delimited(code, delimiter);
      is_plain = !contains(take_identifier(code), 'e') && is_plain;
    } else if (!name.empty()) {
      if (is_digit(name.front())) skip_division(code);
      follow_call(call, name, code);
      is_plain =
          is_plain && (is_digit(name.front()) || is_one_of(name, {"print", "puts", "echo", "if", "unless", "_"}));
    } else if (const char sign = take_char(code); sign == '`') {
      Scope inner = inner_scope(call);
      call.context.runner.text(Interpreter::bash, inner, take_delimited(code, sign), {});
    } else if (contains(")]", sign)) {
      skip_division(code);
    } else if (sign == '$' && !code.empty() && is_word_char(code.front())) {
      is_plain = is_one_of(take_identifier(code), {"_", "1", "2", "3"}) && is_plain;
      skip_division(code);
    } else if (contains("'\"/", sign)) {
      take_delimited(code, sign);
    }
  }
  return is_plain;
}

}  // namespace

// The code is in -e or -r, and the operand `command` holds the files that it goes through.
Stream readers::one_liner(const ReaderCall<Reader::one_liner>& call) {
  const Value code = join_values(call.has("-e") ? call.values("-e") : call.values("-r"), "\n");
  call.add(call.effect(Verb::runs_code, call.arguments.id));
  if (!follow_code(call, code.text) || !code.known()) call.add_gap(Gap::Kind::opaque, call.arguments.id + " code");
  Stream output = call.input.derived();
  output.append(secrets_printed_by(call, code.text));
  for (const Value& path : call.values("command")) {
    if (call.has("-i")) {
      edit_file(call.context, call.scope, path, {{"", code.text}}, call.effect(Verb::writes));
    } else if (call.has("-n")) {
      output.append(open_file(call.context, call.scope, path, call.effect(Verb::reads).rule).derived());
    }
  }
  return output;
}

}  // namespace riskgate
