// Perl, Ruby, PHP and AppleScript one-liners: edits in place, filters, and plain calls that run something or change a
// file.
#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/readers/one_liner_secrets.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/readers/wrappers.h"
#include "analysis/programs/scripts.h"
#include "base/glob.h"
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

// The variables that were last given a plain string.
using StringVariables = std::map<std::string, Value, std::less<>>;

// A string, or a variable that holds one. Nothing is taken of anything else.
std::optional<Value> take_string(std::string_view& code, const StringVariables& variables) {
  std::string_view rest = trim(code);
  Value value;
  if (!rest.empty() && contains("'\"", rest.front())) {
    const char quote = take_char(rest);
    const std::string text = replace_all(take_delimited(rest, quote), "#{", "${");
    value = quote == '"' ? Value::unknown().with_text(text) : Value::of(text);
  } else {
    consume_prefix(rest, "$");
    const auto variable = variables.find(take_identifier(rest));
    if (variable == variables.end()) return std::nullopt;
    value = variable->second;
  }
  code = trim(rest);
  if (code.find_first_of(".+") == 0) value.append(Value::unknown());
  return value;
}

// The strings that follow a function's name.
Values take_arguments(std::string_view& code, const StringVariables& variables) {
  Values arguments;
  code = trim(code);
  consume_prefix(code, "(");
  do {
    std::optional<Value> argument = take_string(code, variables);
    if (!argument) break;
    arguments.push_back(std::move(*argument));
  } while (consume_prefix(code, ","));
  return arguments;
}

// Follows the calls that run a command or change a file.
class OneLinerCalls {
 public:
  explicit OneLinerCalls(const Firing& call) : call_(call) {}

  // `code` is what follows the name.
  void follow(std::string_view name, std::string_view& code) {
    // AppleScript has `do shell script`.
    if (is_one_of(name, {"system", "exec", "shell_exec", "passthru", "script"})) return run(arguments_in(code));
    if (is_one_of(name, {"rm_rf", "rm_r", "rmtree", "remove_tree", "remove_dir"}))
      return remove(arguments_in(code), {Fact::tree});
    if (is_one_of(name, {"unlink", "rm", "rm_f", "File.delete"})) return remove(arguments_in(code), {});
    if (is_one_of(name, {"cp", "cp_r", "copy", "copy_file"})) return transfer(PathTransfer::copy, arguments_in(code));
    if (is_one_of(name, {"mv", "move", "rename"})) return transfer(PathTransfer::move, arguments_in(code));
    if (is_one_of(name, {"File.write", "File.binwrite", "file_put_contents", "write_file"})) return put(code);
    if (is_one_of(name, {"open", "fopen", "File.new"})) return open(code);
    if (is_one_of(name,
                  {"read", "binread", "readlines", "foreach", "file", "file_get_contents", "read_file", "load_file"}))
      note_read(code);
  }

  // `code` is what follows the variable's name.
  void note_assignment(std::string_view name, std::string_view code) {
    code = trim(code);
    if (is_one_of(code.substr(0, 2), {".=", "+=", "<<"}) || code.starts_with("=~ s"))
      variables_.erase(std::string(name));
    if (!consume_prefix(code, "=") || code.find_first_of("=~>") == 0) return;
    const std::optional<Value> value = take_string(code, variables_);
    variables_.erase(std::string(name));
    if (value && value->text.size() <= k_longest_string) variables_.emplace(name, *value);
  }

 private:
  static constexpr std::size_t k_longest_string = 4096;

  Values arguments_in(std::string_view& code) const { return take_arguments(code, variables_); }

  void run(const Values& arguments) const {
    if (arguments.empty()) return;
    Context& context = call_.context;
    Scope inner = inner_scope(call_);
    context.findings.show(inner, arguments.size() > 1
                                     ? context.runner.command(inner, arguments, {})
                                     : run_code(context, inner, Interpreter::bash, Stream::of(arguments.front()), {}));
  }

  void remove(const Values& paths, const Facts& facts) const {
    Effect effect = call_.effect(Verb::deletes);
    effect.facts.add(facts);
    for (const Value& path : paths) delete_path(call_.context, call_.scope, path, effect);
  }

  void transfer(PathTransfer how, const Values& paths) const {
    if (paths.size() == 2)
      transfer_paths(call_.context, call_.scope, how, {paths[0]}, paths[1], call_.effect(Verb::writes));
  }

  void note_read(std::string_view code) {
    for (const Value& path : arguments_in(code)) read_.insert(path.text);
  }

  void put(std::string_view& code) {
    const Values arguments = arguments_in(code);
    if (arguments.empty()) return;
    const std::string_view rest = code.substr(0, std::min(code.find_first_of(";\n"), k_longest_string));
    // As in File.write(f, File.read(f).upcase).
    for (const std::string_view reader : {"read", "file_get_contents"}) {
      if (const std::size_t at = rest.find(reader); at != std::string_view::npos)
        note_read(rest.substr(at + reader.size()));
    }
    const bool appends = any_glob_matches("*FILE_APPEND*|*mode: ?a*", rest);
    write(arguments[0], arguments.size() > 1 ? arguments[1] : Value::unknown(),
          appends ? Facts{Fact::appends} : Facts());
  }

  // open(PATH, MODE), or Perl's open(HANDLE, MODE, PATH) and open(HANDLE, "MODE PATH").
  void open(std::string_view code) {
    Values arguments = arguments_in(code);
    const bool has_handle = arguments.empty() && call_.arguments.id == "perl";
    if (has_handle) {
      take_until(code, ',');
      arguments = arguments_in(code);
    }
    if (arguments.empty()) return;
    Value path = arguments[has_handle && arguments.size() > 1 ? 1 : 0];
    std::string mode = has_handle ? arguments[0].text : arguments.size() > 1 ? arguments[1].text : "r";
    if (has_handle) mode.resize(std::min(mode.find_first_not_of("+<>"), mode.size()));
    if (has_handle && arguments.size() == 1)
      path = path.with_text(trim(std::string_view(path.text).substr(mode.size())));
    if (any_glob_matches("w*|>|+>", mode)) return write(path, Value::unknown(), {});
    if (any_glob_matches("a*|>>|+>>", mode)) return write(path, Value::unknown(), {Fact::appends});
    if (any_glob_matches("r*+|+<", mode)) return write(path, Value::unknown(), {Fact::modifies});
    read_.insert(path.text);
  }

  // A file that the code has read is taken to be edited.
  void write(const Value& path, Value content, const Facts& facts) const {
    // PHP's php://stdout and Perl's >&STDERR are no files.
    if (contains(path.text, "://") || path.text.starts_with('&')) return;
    if (!content.known() && read_.contains(path.text))
      content.origins.push_back({Origin::Kind::file, call_.context.locator.absolute(call_.scope, path).text});
    Effect effect = call_.effect(Verb::writes);
    effect.facts.add(facts);
    write_file(call_.context, call_.scope, path, content, std::move(effect));
  }

  const Firing& call_;
  StringVariables variables_;
  std::set<std::string> read_;
};

// Methods such as `write` tell nothing without their class, so those of File and IO come as File.write.
std::string take_name(std::string_view& code) {
  const std::string_view name = take_identifier(code);
  std::string_view rest = code;
  if (!is_one_of(name, {"File", "IO"}) || !consume_prefix(rest, ".")) return std::string(name);
  const std::string_view method = take_identifier(rest);
  if (!is_one_of(method, {"delete", "write", "binwrite", "new"})) return std::string(name);
  code = rest;
  return "File." + std::string(method);
}

// After a value, a slash opens no pattern.
void skip_division(std::string_view& code) {
  code = trim(code);
  consume_prefix(code, "/");
}

// Says whether the code only substitutes, matches and prints.
bool follow_code(const Firing& call, std::string_view code) {
  bool is_plain = !contains(code, "@{") && !contains(code, "#{") && !contains(code, "(?{") && !contains(code, "ENV");
  OneLinerCalls calls(call);
  while (!code.empty()) {
    const std::string name = take_name(code);
    if (name == "s" && !code.empty() && contains("/|#!,~", code.front())) {
      const char delimiter = take_char(code);
      take_delimited(code, delimiter);
      take_delimited(code, delimiter);
      is_plain = !contains(take_identifier(code), 'e') && is_plain;
    } else if (!name.empty()) {
      if (is_digit(name.front())) skip_division(code);
      calls.note_assignment(name, code);
      calls.follow(name, code);
      is_plain =
          is_plain && (is_digit(name.front()) || is_one_of(name, {"print", "puts", "echo", "if", "unless", "_"}));
    } else if (const char sign = take_char(code); sign == '`') {
      Scope inner = inner_scope(call);
      call.context.runner.text(Interpreter::bash, inner, take_delimited(code, sign), {});
    } else if (contains(")]", sign)) {
      skip_division(code);
    } else if (sign == '$' && !code.empty() && is_word_char(code.front())) {
      const std::string_view variable = take_identifier(code);
      calls.note_assignment(variable, code);
      is_plain = is_one_of(variable, {"_", "1", "2", "3"}) && is_plain;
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
