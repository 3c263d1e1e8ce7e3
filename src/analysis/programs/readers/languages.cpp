// Interpreters, and the programs that find another by its package or module.
#include <algorithm>

#include "analysis/programs/databases/env_files.h"
#include "analysis/programs/files/sources.h"
#include "analysis/programs/own_words.h"
#include "analysis/programs/readers/input.h"
#include "analysis/programs/readers/languages.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/readers/wrappers.h"
#include "analysis/programs/scripts.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/target_words.h"

namespace riskgate {
namespace {

Stream run_as(const Firing& call, Scope& scope, std::string_view program, Values words) {
  words.front() = Value::of(program);
  return call.context.runner.command(scope, words, call.input);
}

// Of several files, the last counts.
void load_env_files(const Firing& call) {
  for (const Value& file : call.values_among(embedded::k_env_file_flags)) note_env_file(call.context, call.scope, file);
}

// The first subject is code. Without any, the input is.
Stream run_given_code(const ReaderCall<Reader::python, Reader::javascript>& call, Interpreter language) {
  Scope inner = inner_scope(call);
  const Values words = call.subjects();
  inner.set("0", Value::unknown());
  inner.set("@", Value::list({words.begin() + (words.empty() ? 0 : 1), words.end()}));
  if (words.empty()) return run_code(call.context, inner, language, call.input, {});
  // node -p prints the code's value.
  const Value text = call.has("--print") ? join_values({Value::of("console.log("), words.front(), Value::of("\n)")}, "")
                                         : words.front();
  return run_code(call.context, inner, language, Stream::of(text), call.input);
}

Stream run_file(const Firing& call, Scope& scope, std::optional<Interpreter> language, const Values& words) {
  if (words.empty() || names_input(words.front())) {
    scope.set("0", words.empty() ? Value::unknown() : words.front());
    scope.set("@", Value::list({words.begin() + (words.empty() ? 0 : 1), words.end()}));
    return run_code(call.context, scope, language.value_or(Interpreter::unread), call.input, {});
  }
  // A framework's launcher, such as manage.py or artisan, has an entry that says more than its code.
  const std::string& path = words.front().text;
  const std::string name = to_lower(file_name(path));
  const Program* launcher = call.context.library.find(name);
  const bool is_dependency = any_glob_matches("*node_modules/.bin/*|*vendor/bin/*", path);
  if (launcher != nullptr && (launcher->syntax.in_project || is_dependency)) return run_as(call, scope, name, words);
  return run_script(call.context, scope, language, words, call.input);
}

// The subjects are a script and its arguments. Without any, the input is code.
Stream run_given_file(const Firing& call, std::optional<Interpreter> language) {
  Scope inner = inner_scope(call);
  return run_file(call, inner, language, call.subjects());
}

// A package is named after its program, give or take a scope, a version and a suffix: @acme/cli, acme-cli@2.
std::string program_of_package(const Library& library, std::string_view package) {
  consume_prefix(package, "npm:");
  std::string_view name = package.substr(0, package.find_first_of("@=<>[", 1));
  if (consume_prefix(name, "@")) {
    const std::string_view scope = take_until(name, '/');
    if (is_one_of(name, {"cli", "test", "core"})) name = scope;
  }
  if (library.find(name) != nullptr) return std::string(name);
  if (name.starts_with("create-") || name == "create") return "create-app";
  for (const std::string_view suffix : {"-cli", "-tools"}) {
    if (name.ends_with(suffix)) name.remove_suffix(suffix.size());
  }
  return std::string(name);
}

// The package behind `npm create NAME`: vite@5 is create-vite@5, @acme/app is @acme/create-app, @acme is @acme/create.
std::string starter_of(std::string_view name) {
  if (!name.starts_with('@')) return "create-" + std::string(name);
  const std::size_t slash = name.find('/');
  if (slash == std::string_view::npos) return std::string(name.substr(0, name.find('@', 1))) + "/create";
  return std::string(name).insert(slash + 1, "create-");
}

}  // namespace

Stream run_package_program(const Firing& call, Scope& scope, const Values& words) {
  if (words.empty()) return {};
  const Value& package = words.front();
  if (any_glob_matches("*.ts|*.tsx|*.js|*.jsx|*.mjs|*.cjs|*.mts", package.text)) {
    return run_file(call, scope, Interpreter::javascript, words);
  }
  const bool is_named = package.known() && (package.text.starts_with('@') || !contains(package.text, '/'));
  Stream output = is_named ? run_as(call, scope, program_of_package(call.context.library, package.text), words)
                           : call.context.runner.command(scope, words, call.input);
  // The package may be fetched first, and need not be the program that we know by its name.
  call.add(call.effect(Verb::runs_code, package.text));
  return output;
}

// The subjects are a starter's short name and its arguments, which npm wants behind a `--`.
Stream readers::package_starter(const ReaderCall<Reader::package_starter>& call) {
  Values words = call.subjects();
  std::erase_if(words, [](const Value& word) { return word.text == "--"; });
  if (words.empty()) return {};
  words.front() = words.front().with_text(starter_of(words.front().text));
  Scope inner = inner_scope(call);
  return run_package_program(call, inner, words);
}

Stream readers::python(const ReaderCall<Reader::python>& call) { return run_given_code(call, Interpreter::python); }
Stream readers::python_file(const ReaderCall<Reader::python_file>& call) {
  return run_given_file(call, Interpreter::python);
}
Stream readers::javascript(const ReaderCall<Reader::javascript>& call) {
  load_env_files(call);
  return run_given_code(call, Interpreter::javascript);
}
Stream readers::javascript_file(const ReaderCall<Reader::javascript_file>& call) {
  load_env_files(call);
  return run_given_file(call, Interpreter::javascript);
}

// A script in a language that we do not read.
Stream readers::script_file(const ReaderCall<Reader::script_file>& call) { return run_given_file(call, std::nullopt); }

// The command after `--`.
Stream readers::runs_after_separator(const ReaderCall<Reader::runs_after_separator>& call) {
  const Values& operands = call.arguments.operands;
  const auto start = static_cast<std::ptrdiff_t>(std::min(call.arguments.before_separator, operands.size()));
  Scope inner = inner_scope(call);
  return call.context.runner.command(inner, {operands.begin() + start, operands.end()}, call.input);
}

// The file is not read, but .env.production says which environment its settings are for.
Stream readers::runs_with_env_file(const ReaderCall<Reader::runs_with_env_file>& call) {
  Scope inner = inner_scope(call);
  for (const auto flag : ReaderCall<Reader::runs_with_env_file>::Names{"-e", "-f"}) {
    // Of several files, the first counts.
    const Values files = call.values(flag);
    for (auto file = files.rbegin(); file != files.rend(); ++file) note_env_file(call.context, inner, *file);
  }
  return call.context.runner.command(inner, call.subjects(), call.input);
}

Stream readers::python_module(const ReaderCall<Reader::python_module>& call) {
  Scope inner = inner_scope(call);
  Values words = call.subjects();
  if (words.empty()) return {};
  const std::string module = words.front().text;
  for (const std::string& name : {"py:" + module, module, replace_all(module, "_", "-"), module + "-admin"}) {
    if (call.context.library.find(to_lower(name)) != nullptr) return run_as(call, inner, name, words);
  }
  const std::string path = replace_all(module, ".", "/");
  const Value package = words.front().with_text(path + "/__main__.py");
  words.front() = read_source(call.context, inner, package) ? package : package.with_text(path + ".py");
  return run_script(call.context, inner, Interpreter::python, words, call.input);
}

// A command in the project's own Python environment, where a script needs no interpreter before it.
Stream readers::python_command(const ReaderCall<Reader::python_command>& call) {
  Scope inner = inner_scope(call);
  inner.set("VIRTUAL_ENV", Value::of(".venv"));
  const Values words = call.subjects();
  if (words.empty()) return {};
  const bool is_script = any_glob_matches("-|*.py", words.front().text);
  return is_script ? run_file(call, inner, Interpreter::python, words)
                   : call.context.runner.command(inner, words, call.input);
}

// A module's program is judged like an installed one, and the project's own by its name.
Stream readers::go_program(const ReaderCall<Reader::go_program>& call) {
  const Values words = call.subjects();
  if (words.empty()) return {};
  std::string_view path = words.front().text;
  path = path.substr(0, path.find('@'));
  if (any_glob_matches("v?|v??|main.go", file_name(path)) && contains(path, '/')) path = parent_path(path);
  Scope inner = inner_scope(call);
  const bool is_module = glob_matches("?*.*/*", path) && !path.starts_with('.') && !path.starts_with('/');
  if (is_module) return run_as(call, inner, file_name(path), words);
  note_unread_task(call.context, inner, path);
  Values named = words;
  named.front() = Value::of(path);
  return note_task_arguments(call.context, inner, named);
}

// `cargo +nightly build` picks a toolchain, and `cargo NAME` runs NAME or cargo-NAME.
Stream readers::cargo_plugin(const ReaderCall<Reader::cargo_plugin>& call) {
  Scope inner = inner_scope(call);
  const Values words = call.subjects();
  if (words.empty()) return {};
  const std::string& name = words.front().text;
  if (name.starts_with('+')) return run_as(call, inner, "cargo", words);
  return run_as(call, inner, is_one_of(name, {"sqlx", "tauri"}) ? name : "cargo-" + name, words);
}

}  // namespace riskgate
