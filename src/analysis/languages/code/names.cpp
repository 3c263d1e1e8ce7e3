// The table of calls, and the modules and values that code reaches by name.
#include <fmt/core.h>

#include <unordered_map>

#include "analysis/core/variables.h"
#include "analysis/languages/code/calls.h"
#include "analysis/programs/readers/text.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/calls.h"

namespace riskgate::code {
namespace {

using Actions = std::unordered_map<std::string_view, std::string_view>;

Actions parse_actions(std::string_view language) {
  Actions actions;
  for (std::string_view line : split_lines(embedded::k_calls)) {
    if (!is_one_of(take_word(line), {language, "both"})) continue;
    const std::string_view action = trim(take_until(line, ':'));
    for (std::string_view name : split_words(line)) {
      actions[name] = action;
      while (name.find('.', 1) != std::string_view::npos) {
        name = name.substr(0, name.rfind('.'));
        actions.emplace(name, "module");
      }
    }
  }
  return actions;
}

const Actions& actions_of(Language language) {
  if (language == Language::python) {
    static const Actions k_python = parse_actions("python");
    return k_python;
  }
  static const Actions k_javascript = parse_actions("javascript");
  return k_javascript;
}

Term arguments_of(const Process& process) {
  std::vector<Term> items(1);
  const Value* script = process.scope.find("0");
  const bool has_script = script != nullptr && any_glob_matches("*js|*ts", script->text);
  if (process.language == Language::javascript && has_script) items.emplace_back();
  if (const Value* given = process.scope.find("@")) {
    for (const Value& word : given->items()) items.push_back(Term::of(word));
  }
  return Term::of_items(Term::Kind::list, std::move(items));
}

Term environment_of(const Process& process) {
  Term all{.kind = Term::Kind::environment};
  all.values.front().origins.push_back(
      {Origin::Kind::secret, "the environment", process.scope.facts, process.rule(), process.scope.command});
  return all;
}

Term script_path(Process& process) {
  const Value path = join_values(read_variable(process.context, process.scope, "0"));
  return Term::of(process.context.locator.absolute(process.scope, path));
}

Term member_of_value(Process& process, const Term& owner, const Value& key) {
  if (owner.kind == Term::Kind::environment) {
    return key.known() ? Term::of(join_values(read_variable(process.context, process.scope, key.text)))
                       : owner.derived();
  }
  if (const Term* field = owner.kind == Term::Kind::record ? owner.field(key.text) : nullptr) return *field;
  if (is_one_of(key.text, {"length", "size", "status", "status_code", "returncode", "ok", "error"})) return {};
  if (key.text == "parent") return call_library(process, "os.path.dirname", {owner});
  if (owner.kind == Term::Kind::list) {
    const auto index = static_cast<std::size_t>(parse_integer(key.text).value_or(-1));
    return index < owner.items.size() ? owner.items[index] : owner.derived();
  }
  if (is_one_of(key.text, {"stdout", "text", "content", "data", "body"})) return owner.derived();
  return Term::of(picked_by(Stream::of(owner.value()), key.known() ? key.text : "").content);
}

}  // namespace

void Process::add_gap(std::string_view what) const {
  const std::string_view name = language == Language::python ? "Python" : "JavaScript";
  context.findings.add_gap(scope, Gap::Kind::opaque, fmt::format("{} in {}", what.substr(0, 100), name));
}

std::string_view action_for(Language language, std::string_view name) {
  const Actions& actions = actions_of(language);
  if (language == Language::javascript && name.ends_with("Sync")) name.remove_suffix(4);
  auto found = actions.find(name);
  const std::size_t dot = name.rfind('.');
  if (found == actions.end() && dot != std::string_view::npos) {
    found = actions.find(std::string(name.substr(0, dot)) + ".*");
  }
  return found == actions.end() ? "" : found->second;
}

Term import_module(Process& process, std::string_view module) {
  consume_prefix(module, "node:");
  if (module.ends_with(".json")) return call_library(process, "fs.readFile", {Term::of(Value::of(module))});
  if (is_one_of(module, {"fs/promises", "fs-extra"})) module = "fs";
  if (module.starts_with('.') || action_for(process.language, module).empty()) process.add_gap(module);
  // A name that starts with a dot is a method's.
  return Term::named(module.starts_with('.') ? "the module " + std::string(module) : std::string(module));
}

Term resolve(Process& process, std::string_view name) {
  if (is_one_of(name, {"fs.promises", "fs.default"})) name = "fs";
  const std::string_view action = action_for(process.language, name);
  if (action == "environment") return environment_of(process);
  if (action == "arguments") return arguments_of(process);
  if (action == "input") return Term::of(process.input.derived().content);
  if (action == "script") return script_path(process);
  if (action == "script_folder") return call_library(process, "path.dirname", {script_path(process)});
  if (action == "opaque") process.add_gap(name);
  return Term::named(name);
}

Term member_of(Process& process, const Term& owner, const Term& key) {
  const Value name = key.value();
  const bool looks_inside = name.text == "constructor" ||
                            (name.text.starts_with("__") && name.text != "__name__" && name.text != "__version__");
  if (looks_inside) process.add_gap(name.text);
  if (owner.kind == Term::Kind::library) {
    constexpr std::size_t k_longest_name = 200;
    return resolve(process, fmt::format("{}.{}", owner.name, name.text).substr(0, k_longest_name));
  }
  Term any = member_of_value(process, owner, key.values.front());
  for (std::size_t i = 1; i < key.values.size(); ++i) {
    any = either(std::move(any), member_of_value(process, owner, key.values[i]));
  }
  any.key.clear();
  return any;
}

void note_handed_on(const Process& process, const Term& term) {
  if (term.kind != Term::Kind::library) return;
  const std::string_view action = action_for(process.language, term.name);
  if (!is_one_of(action, {"computes", "tells", "keeps", "path", "names"})) process.add_gap(term.name);
}

}  // namespace riskgate::code
