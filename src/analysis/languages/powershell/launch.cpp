// Commands that run other code: the two shells themselves, Invoke-Expression, Invoke-Command and Start-Process.
#include <algorithm>
#include <utility>

#include "analysis/languages/powershell/cmdlets.h"
#include "analysis/languages/powershell/walker.h"
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/scripts.h"
#include "base/glob.h"
#include "base/hash.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "knowledge/hosts.h"

namespace riskgate::powershell {
namespace {

// The text is UTF-16. What is not ASCII can only be a name or a message, so a placeholder serves for it.
std::string decode_command(std::string_view encoded) {
  const std::string bytes = decode_base64(encoded);
  std::string text;
  for (std::size_t i = 1; i < bytes.size(); i += 2)
    text += bytes[i] == 0 && (bytes[i - 1] & 0x80) == 0 ? bytes[i - 1] : '_';
  return text;
}

// What only the calling shell knows must stay unknown in cmd's own spelling.
Value in_cmd_spelling(Value line) {
  if (line.known()) return line;
  const std::string text = replace_all(line.text, Value::unknown().text, "$_");
  std::string spelled;
  for (std::string_view rest = text; !rest.empty();) {
    spelled += take_until(rest, '$');
    if (const std::string_view name = take_identifier(rest); !name.empty()) spelled += "%" + std::string(name) + "%";
  }
  return line.rewritten(spelled);
}

// Windows hands a program one line, which the program splits at blanks outside double quotes.
Values split_command_line(const Values& pieces) {
  Values words;
  bool quoted = false;
  for (const Value& piece : pieces) {
    bool is_open = quoted;
    if (quoted) words.back().text += ' ';
    for (const char& c : piece.text) {
      if (!quoted && is_space(c)) {
        is_open = false;
        continue;
      }
      if (!std::exchange(is_open, true)) words.push_back(piece.with_text(""));
      quoted = quoted != (c == '"');
      if (c != '"') words.back().append(piece.with_text({&c, 1}));
    }
  }
  return words;
}

Stream run_code_or_block(const Firing& call, Scope& scope, const Values& code, const ArgumentList& arguments) {
  if (code.empty() || !is_block(code.front())) {
    return run_code(call.context, scope, Interpreter::powershell, Stream::of(join_values(code)), call.input);
  }
  return stream_of(run_block(call.context, scope, code.front(), arguments, call.input));
}

}  // namespace

Stream start_powershell(const ReaderCall<Reader::start_powershell>& call) {
  Scope process = call.scope.child();
  process.set("@", Value::list({}));
  if (call.has("-EncodedCommand")) {
    call.add(call.effect(Verb::runs_decoded, "an encoded PowerShell command"));
    return call.context.runner.text(Interpreter::powershell, process, decode_command(call.text("-EncodedCommand")),
                                    call.input);
  }
  Values words = call.values("-File");
  append(words, call.values("-Command"));
  append(words, call.arguments.operands);
  if (words.empty() || words.front().text == "-") {
    return call.input.connected ? run_code(call.context, process, Interpreter::powershell, call.input, {})
                                : Stream::unknown();
  }
  const bool is_file = call.has("-File") || (!call.has("-Command") && to_lower(words.front().text).ends_with(".ps1"));
  if (is_file) return run_script(call.context, process, Interpreter::powershell, words, call.input);
  return run_code_or_block(call, process, words, {});
}

Stream start_cmd(const ReaderCall<Reader::start_cmd>& call) {
  Values words = call.subjects();
  Scope process = call.scope.child();
  if (words.empty())
    return call.input.connected ? run_code(call.context, process, Interpreter::cmd, call.input, {}) : Stream::unknown();
  for (Value& word : words) {
    // cmd takes the quotes off a first word, unless that is a program's path.
    const bool is_line = &word == &words.front() && !any_glob_matches("?:*.exe|?:*.bat|?:*.cmd", to_lower(word.text));
    if (!is_line && contains(word.text, ' ') && !contains(word.text, '"')) word = word.with_text('"' + word.text + '"');
  }
  Value line = join_values(words);
  if (line.text.starts_with("\"\"") && line.text.ends_with('"'))
    line = line.with_text(line.text.substr(1, line.text.size() - 2));
  if (!line.starts_unknown()) line = in_cmd_spelling(std::move(line));
  return run_code(call.context, process, Interpreter::cmd, Stream::of(std::move(line)), call.input);
}

Stream invoke_expression(const ReaderCall<Reader::invoke_expression>& call) {
  const Values given = Positions(call).rest("-Command");
  Stream code = given.empty() ? call.input : Stream::of(join_values(given, "\n"));
  // Installers are run as "& { $(irm ...) } -Flag".
  if (code.content.text.starts_with('&') && code.content.origin(Origin::Kind::download) != nullptr)
    code = code.derived();
  return run_code(call.context, call.shell, Interpreter::powershell, code, {});
}

// Text that is known becomes a block, to be followed where it is called. Any other counts as run here.
Stream create_block(const ReaderCall<Reader::create_block>& call) {
  const Value code = join_values(call.arguments.operands, "\n");
  if (!code.known()) run_code(call.context, call.scope, Interpreter::powershell, Stream::of(code), {});
  const std::string source = code.known() ? code.text : "";
  const Script& script = parse_and_keep(call.context, call.scope, source);
  if (!script.limit.empty()) throw LimitReached{script.limit};
  return stream_of({Value::block("{" + source + "}", std::make_shared<const ScriptBlock>(script.statements))});
}

// Also for jobs and Measure-Command, which have no -ComputerName.
Stream invoke_command(const ReaderCall<Reader::invoke_command>& call) {
  Values code = call.values("-ScriptBlock");
  Values hosts = call.values("-ComputerName");
  for (const Value& operand : call.arguments.operands) {
    (code.empty() && &operand == &call.arguments.operands.back() ? code : hosts).push_back(operand);
  }
  const std::string host = join_values(hosts).text;
  const bool is_here = hosts.empty() || host == "." || facts_of_host(host).has(Fact::local);
  Scope scope = is_here ? call.scope.child() : call.scope.elsewhere(host, {Fact::remote});
  if (call.has("-FilePath")) {
    if (!is_here) call.add(call.effect(Verb::sends, host));
    return run_script(call.context, call.scope, Interpreter::powershell,
                      add_values(call.values("-FilePath"), call.values("-ArgumentList"), true), call.input);
  }
  return run_code_or_block(call, scope, code, arguments_from(call.values("-ArgumentList")));
}

// A module that is a file of the project is read. The commands of any other are unknown when they are called.
Stream import_module(const ReaderCall<Reader::import_module>& call) {
  for (const Value& name : Positions(call).many("-Name")) {
    if (any_glob_matches("*.psm1|*.ps1", to_lower(name.text))) {
      run_script(call.context, call.shell, Interpreter::powershell, {name}, {});
    } else if (name.text.find_first_of("/\\$") != std::string::npos) {
      call.add_gap(Gap::Kind::opaque, name.text);
    }
  }
  call.add(call.effect(Verb::runs_code, "a module"));
  return no_output();
}

Stream start_process(const ReaderCall<Reader::start_process>& call) {
  Positions positions(call);
  Values words = positions.one("-FilePath");
  // cmd's start takes a window's title first, and may have switches after it.
  const bool is_of_cmd = call.shell.dialect == Dialect::cmd;
  if (is_of_cmd && call.arguments.operands.size() > 1 && (words[0].text.empty() || contains(words[0].text, ' '))) {
    words = positions.one("-FilePath");
  }
  while (is_of_cmd && !words.empty() && any_glob_matches("/b|/min|/max|/wait", to_lower(words[0].text))) {
    words = positions.one("-FilePath");
  }
  if (words.empty()) return no_output();
  const Values arguments = positions.rest("-ArgumentList");
  append(words, is_of_cmd ? arguments : split_command_line(arguments));
  call.add(call.effect(Verb::works, words.front().text));
  if (any_glob_matches("http://*|https://*|*.html|*.md|*.txt|*.png|*.pdf|*.sln|.", to_lower(words.front().text)))
    return Stream::unknown();
  Scope process = call.scope.child();
  process.dialect = Dialect::posix;  // It is a program, and never a cmdlet.
  const Stream output = call.context.runner.command(process, words, {});
  for (const Value& path : call.values("-RedirectStandardOutput")) {
    write_file(call.context, call.shell, path, output.content, call.effect(Verb::writes));
  }
  if (call.has("-NoNewWindow") && !call.has("-RedirectStandardOutput")) call.context.findings.show(call.scope, output);
  return Stream::unknown();
}

}  // namespace riskgate::powershell
