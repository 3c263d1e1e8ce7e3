// Task runners.
#include "analysis/programs/tasks/tasks.h"

#include <algorithm>
#include <iterator>

#include "analysis/programs/own_words.h"
#include "analysis/programs/readers/languages.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/readers/wrappers.h"
#include "analysis/programs/scripts.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/machine_words.h"
#include "knowledge/names.h"

namespace riskgate {
namespace {

using TaskFiles = std::vector<const TaskFile*>;
using PackageCall =
    ReaderCall<Reader::package_script, Reader::package_command, Reader::package_program, Reader::workspace_scripts>;

// The command's words from the task's name on. None if they do not hold it.
Values words_from(const Firing& call, std::string_view name) {
  constexpr std::size_t k_most_words = 40;
  const auto end = call.words.begin() + static_cast<std::ptrdiff_t>(std::min(call.words.size(), k_most_words));
  return {std::find_if(call.words.begin() + 1, end, [&](const Value& word) { return word.text == name; }), end};
}

Stream by_name(const Firing& call, std::string_view name) {
  note_unread_task(call.context, call.scope, name);
  const Values words = words_from(call, name);
  return words.size() > 1 ? note_task_arguments(call.context, call.scope, words) : Stream::unknown();
}

// Each subject is the name of a task, or a setting.
Stream by_names(const Firing& call, std::string_view default_task) {
  Values names = call.subjects();
  std::erase_if(names, [](const Value& name) { return contains(name.text, '=') || parse_integer(name.text); });
  if (names.empty()) return by_name(call, default_task);
  for (std::size_t i = 0; i + 1 < names.size(); ++i) note_unread_task(call.context, call.scope, names[i].text);
  return by_name(call, names.back().text);
}

const TaskFile* nearest_manifest(const Firing& call) {
  return find_task_file(call.context, call.scope, {"package.json"});
}

TaskFiles picked_packages(const PackageCall& call) {
  Values filters = call.values("--workspace");
  if (filters.empty()) filters = call.values("--filter");
  return find_workspace_packages(call.context, call.scope, filters);
}

TaskFiles as_list(const TaskFile* file) { return file ? TaskFiles{file} : TaskFiles(); }

TaskFiles manifests_of(const PackageCall& call) {
  if (call.has("--workspace") || call.has("--workspaces")) return picked_packages(call);
  if (!call.has("--workspace-root")) return as_list(nearest_manifest(call));
  Scope root = call.scope.child();
  root.cwd = Value::of(call.context.locator.project());
  return as_list(find_task_file(call.context, root, {"package.json"}));
}

// A package's program runs in the folder of each package that the call picks.
Stream run_in_picked(const PackageCall& call, const Values& words) {
  const bool picks = call.has("--workspace") || call.has("--workspaces") || call.has("--workspace-root");
  const TaskFiles packages = picks ? manifests_of(call) : TaskFiles();
  Stream output;
  for (std::size_t i = 0; i == 0 || i < packages.size(); ++i) {
    Scope inner = inner_scope(call);
    if (!packages.empty()) inner.cwd = Value::of(parent_path(packages[i]->path));
    Stream printed = run_package_program(call, inner, words);
    if (packages.size() <= 1) return printed;
    output.append(std::move(printed));
  }
  return output;
}

// No stream when none of the manifests has the script.
Stream run_in_each(const Firing& call, const TaskFiles& manifests, const Values& words) {
  Stream output;
  for (const TaskFile* manifest : manifests) {
    output.append(run_package_script(call.context, call.scope, *manifest, words).value_or(Stream()));
  }
  return output;
}

Stream run_or_name(const Firing& call, const TaskFiles& manifests, const Values& words) {
  if (words.empty()) return {};
  Stream output = run_in_each(call, manifests, words);
  return output.connected ? output : by_name(call, words.front().text);
}

// What turbo.json has run before these tasks: TASK in the same packages, ^TASK in others, or PACKAGE#TASK.
std::vector<std::string> turbo_dependencies(const Firing& call, const Values& tasks) {
  constexpr std::size_t k_most_dependencies = 20;
  Scope root = call.scope.child();
  root.cwd = Value::of(call.context.locator.project());
  const TaskFile* file = find_task_file(call.context, root, {"turbo.json"});
  if (file == nullptr) file = find_task_file(call.context, call.scope, {"turbo.json"});
  const Json settings = file == nullptr ? Json() : try_parse_json(file->text).value_or(Json());
  const Json& defined = settings[settings["tasks"].is_object() ? "tasks" : "pipeline"];
  std::vector<std::string> all;
  for (const Value& task : tasks) all.push_back(task.text);
  for (std::size_t i = 0; i < all.size() && all.size() < tasks.size() + k_most_dependencies; ++i) {
    const bool is_in_others = all[i].starts_with('^');
    const std::string name = all[i].substr(is_in_others ? 1 : 0);
    const Json& task = defined[name].is_object() ? defined[name] : defined[name.substr(name.find('#') + 1)];
    for (const Json& item : task["dependsOn"].items()) {
      const bool is_plain = item.text().find_first_of("^#") == std::string::npos;
      const std::string next = (is_in_others && is_plain ? "^" : "") + item.text();
      if (std::find(all.begin(), all.end(), next) == all.end()) all.push_back(next);
    }
  }
  return {all.begin() + std::ssize(tasks), all.end()};
}

Stream run_dependency(const Firing& call, const TaskFiles& picked, std::string_view task) {
  TaskFiles packages = picked;
  if (consume_prefix(task, "^")) packages = find_workspace_packages(call.context, call.scope, {});
  if (contains(task, '#')) {
    const Value package = Value::of(take_until(task, '#'));
    packages = package.text == "//" ? as_list(nearest_manifest(call))
                                    : find_workspace_packages(call.context, call.scope, {package});
  }
  return run_in_each(call, packages, {Value::of(task)});
}

// A script with its arguments in one word, whose name may be a pattern: "lint:* -- --fix".
Stream run_matching(const Firing& call, std::string_view text) {
  const std::string_view pattern = take_word(text);
  const TaskFile* manifest = nearest_manifest(call);
  if (manifest == nullptr) return by_name(call, pattern);
  Stream output;
  for (const std::string& name : package_script_names(call.context, *manifest, pattern)) {
    Values words{Value::of(name)};
    for (const std::string_view word : split_words(text)) words.push_back(Value::of(word));
    output.append(run_in_each(call, {manifest}, words));
  }
  return output.connected ? output : by_name(call, pattern);
}

// What CMake and Automake write is all machinery, and its goals have conventional names.
bool is_generated(const TaskFile& file) {
  const std::string_view head = std::string_view(file.text).substr(0, 200);
  return file.from_disk && (contains(head, "CMAKE generated") || contains(head, "generated by automake"));
}

}  // namespace

// With no task among the subjects, the runner picks one.
Stream readers::task_named(const ReaderCall<Reader::task_named>& call) { return by_names(call, call.arguments.id); }

// The subjects are tasks that the project defines, in a language that we do not read. With none, nothing runs.
Stream readers::named_tasks(const ReaderCall<Reader::named_tasks>& call) {
  const Values tasks = call.subjects();
  bool has_nameless = false;
  for (const Value& task : tasks) {
    if (contains(task.text, '=')) continue;
    note_unread_task(call.context, call.scope, task.text);
    has_nameless = has_nameless || !verb_of_task(task.text);
  }
  // They are the framework's subcommands too.
  return has_nameless ? note_own_words(call.context, call.scope, call.words, 1) : Stream();
}

Stream readers::build_goals(const ReaderCall<Reader::build_goals>& call) {
  for (const Value& goal : call.subjects()) note_build_goal(call.context, call.scope, goal.text);
  return {};
}

// `mise run a ARGUMENT ::: b`
Stream readers::mise(const ReaderCall<Reader::mise>& call) {
  bool is_name = true;
  for (const Value& word : call.subjects()) {
    if (is_name) by_name(call, word.text);
    is_name = word.text == ":::";
  }
  return {};
}

// The subjects are a script and its arguments.
Stream readers::package_script(const ReaderCall<Reader::package_script>& call) {
  return run_or_name(call, manifests_of(call), call.subjects());
}

Stream readers::deno_task(const ReaderCall<Reader::deno_task>& call) {
  const TaskFile* manifest = find_task_file(call.context, call.scope, {"deno.json", "package.json"});
  return run_or_name(call, as_list(manifest), call.subjects());
}

Stream readers::composer_script(const ReaderCall<Reader::composer_script>& call) {
  return run_or_name(call, as_list(find_task_file(call.context, call.scope, {"composer.json"})), call.subjects());
}

// A script if there is one of that name, else a package's program or a file.
Stream readers::package_command(const ReaderCall<Reader::package_command>& call) {
  const Values words = call.subjects();
  if (words.empty()) return {};
  Stream output = run_in_each(call, manifests_of(call), words);
  if (output.connected) return output;
  const std::string& name = words.front().text;
  // These are the system's programs, and common names of scripts.
  const bool is_ambiguous = embedded::k_common_script_names.matches(name);
  const bool is_program = call.context.library.find(name) != nullptr || any_glob_matches("*.?s|*.?sx|*.??s", name);
  if (is_ambiguous || !is_program) return by_name(call, name);
  return run_in_picked(call, words);
}

Stream readers::package_program(const ReaderCall<Reader::package_program>& call) {
  return run_in_picked(call, call.subjects());
}

Stream readers::package_scripts(const ReaderCall<Reader::package_scripts>& call) {
  Stream output;
  for (const Value& script : call.subjects()) output.append(run_matching(call, script.text));
  return output;
}

// Each subject is shell text, or `npm:SCRIPT`.
Stream readers::concurrently(const ReaderCall<Reader::concurrently>& call) {
  Stream output;
  for (const Value& command : call.subjects()) {
    Scope inner = inner_scope(call);
    std::string_view script = command.text;
    const bool is_script = is_one_of(take_until(script, ':'), {"npm", "pnpm", "yarn", "bun"}) && !script.empty();
    output.append(is_script ? run_matching(call, script)
                            : run_code(call.context, inner, Interpreter::bash, Stream::of(command), {}));
  }
  return output;
}

// Each subject is a script to run in every package of the workspace, or PACKAGE#SCRIPT.
Stream readers::workspace_scripts(const ReaderCall<Reader::workspace_scripts>& call) {
  const TaskFiles packages = picked_packages(call);
  Values scripts = call.subjects();
  scripts.resize(std::min(scripts.size(), call.arguments.before_separator));
  Stream output;
  if (call.arguments.id.starts_with("turbo") && !call.has("--only")) {
    for (const std::string& task : turbo_dependencies(call, scripts))
      output.append(run_dependency(call, packages, task));
  }
  for (const Value& script : scripts) {
    output.append(run_or_name(call, packages, {script.with_text(script.text.substr(script.text.find('#') + 1))}));
  }
  return output;
}

// The subjects are a command, to run in each package that is named after `on`.
Stream readers::in_workspace(const ReaderCall<Reader::in_workspace>& call) {
  const TaskFiles packages = find_workspace_packages(call.context, call.scope, call.hosts());
  Stream output;
  for (std::size_t i = 0; i == 0 || i < packages.size(); ++i) {
    Scope inner = inner_scope(call);
    if (!packages.empty()) inner.cwd = Value::of(parent_path(packages[i]->path));
    output.append(call.context.runner.command(inner, call.subjects(), call.input));
  }
  return output;
}

Stream readers::make(const ReaderCall<Reader::make>& call) {
  Values names = call.values("-f");
  if (names.empty()) names = {Value::of("GNUmakefile"), Value::of("Makefile"), Value::of("makefile")};
  for (const Value& name : names) {
    const TaskFile* file = read_task_file(call.context, call.scope, name);
    if (file && !is_generated(*file)) return run_makefile(call.context, call.scope, *file, call.subjects());
  }
  return by_names(call, "all");
}

Stream readers::just(const ReaderCall<Reader::just>& call) {
  for (const Value& setting : call.values("--set")) {
    std::string_view text = setting.text;
    const std::string_view name = take_until(text, '=');
    call.scope.set(name, setting.with_text(text));
  }
  const Values words = call.subjects();
  const TaskFile* file = call.has("-f")
                             ? read_task_file(call.context, call.scope, call.values("-f").back())
                             : find_task_file(call.context, call.scope, {"justfile", "Justfile", ".justfile"});
  if (file) return run_justfile(call.context, call.scope, *file, words);
  return by_name(call, words.empty() ? "just" : words.front().text);
}

}  // namespace riskgate
