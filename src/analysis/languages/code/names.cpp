// The table of calls, and the modules and values that code reaches by name.
#include <fmt/core.h>

#include <unordered_map>

#include "analysis/core/variables.h"
#include "analysis/languages/code/calls.h"
#include "analysis/languages/code/service_calls.h"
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

std::string_view listed_action(const Actions& actions, std::string_view name) {
  const auto found = actions.find(name);
  return found == actions.end() ? "" : found->second;
}

Value script_path(Process& process, Scope& scope) {
  return assumed_if(true,
                    process.context.locator.absolute(scope, join_values(read_variable(process.context, scope, "0"))));
}

Value field_of(const Value& record, const Value& key) {
  if (!key.is_certain()) return assumed_if(true, any_of(record.fields()));
  const Value* field = record.field(key.text);
  if (field == nullptr) field = record.field("");
  if (field != nullptr) return assumed_if(record.assumed, *field);
  return record.assumed ? Value::unknown() : null();
}

bool describes_module(std::string_view member) {
  return is_one_of(member, {"__name__", "__version__", "__file__", "__path__", "__doc__"});
}

Value member_of_choice(Process& process, Scope& scope, const Value& owner, const Value& key) {
  constexpr std::size_t k_longest_name = 200;
  if (const Imported* module = owner.as<Imported>()) {
    if (describes_module(key.text)) return Value::unknown();
    Value member = resolve(process, scope, fmt::format("{}.{}", module->name, key.text).substr(0, k_longest_name));
    const Imported* method = module->file ? member.as<Imported>() : nullptr;
    return method != nullptr ? imported(method->name, module->file) : member;
  }
  // The shell need not have exported it.
  if (has_type(owner, Type::environment)) {
    return key.known() ? assumed_if(true, join_values(read_variable(process.context, scope, key.text)))
                       : derived(owner);
  }
  if (is_record(owner)) return field_of(owner, key);
  if (key.text == "length" && is_exact_list(owner)) return number(std::ssize(owner.items()));
  if (is_one_of(key.text, {"length", "size", "status", "status_code", "returncode", "ok", "error"}))
    return Value::unknown();
  if (key.text == "buffer" && has_type(owner, Type::stream)) return owner;
  if (key.text == "parent") return call_library(process, scope, "os.path.dirname", {{owner}});
  if (is_list(owner)) {
    const std::optional<long long> place = integer_in(key);
    if (place && (*place >= 0 || process.is_python())) return item_at(owner, *place);
    if (key.known() && !has_type(key, Type::number)) return derived(owner);
    return assumed_if(true, for_choices(any_of(items_of(owner)), one_item));
  }
  if (is_one_of(key.text, {"stdout", "text", "content", "data", "body", "payload", "value", "Value", "Parameter"}))
    return derived(owner);
  return picked_by(Stream::of(owner.rewritten(owner.text)), key.known() ? key.text : "").derived().content;
}

}  // namespace

void Process::add_gap(const Scope& scope, std::string_view what) const {
  const std::string_view name = is_python() ? "Python" : "JavaScript";
  context.findings.add_gap(scope, Gap::Kind::opaque, fmt::format("{} in {}", what.substr(0, 100), name));
}

void Process::lose_track(const Scope& scope, std::string_view what) {
  add_gap(scope, what);
  reaches_anything = doubts_tests = true;
}

std::string_view action_for(Language language, std::string_view name) {
  const Actions& actions = actions_of(language);
  if (language == Language::javascript && name.ends_with("Sync")) name.remove_suffix(4);
  const std::string_view own = listed_action(actions, name);
  const std::size_t dot = name.rfind('.');
  if ((!own.empty() && own != "module") || dot == std::string_view::npos) return own;
  // A class such as datetime.date has functions of its own, and is also one of its module's.
  const std::string_view parent = name.substr(0, dot);
  std::string_view shared = listed_action(actions, std::string(parent) + ".*");
  if (shared.empty() && contains(parent, '.')) {
    shared = listed_action(actions, std::string(parent.substr(0, parent.rfind('.'))) + ".*.*");
  }
  return shared.empty() ? own : shared;
}

Value import_module(Process& process, Scope& scope, std::string_view module) {
  consume_prefix(module, "node:");
  note_service_import(process, module);
  if (module.ends_with(".json")) return call_library(process, scope, "fs.readFile", {{Value::of(module)}});
  if (is_one_of(module, {"fs/promises", "fs-extra"})) module = "fs";
  if (module.starts_with('.') || action_for(process.language, module).empty()) process.add_gap(scope, module);
  // A name that starts with a dot is a method's.
  return imported(module.starts_with('.') ? "the module " + std::string(module) : std::string(module));
}

Value resolve(Process& process, Scope& scope, std::string_view name) {
  if (is_one_of(name, {"fs.promises", "fs.default"})) name = "fs";
  const std::string_view action = action_for(process.language, name);
  if (action == "environment") {
    const Origin secret{Origin::Kind::secret, "the environment", scope.facts, process.rule(), scope.command};
    return typed(Stream::from(secret).content, Type::environment);
  }
  if (action == "arguments") return *scope.find(k_arguments, NameKind::code);
  if (action == "main") return Value::of("__main__");
  if (action == "input") return typed(process.input.derived().content, Type::stream);
  if (action == "script") return script_path(process, scope);
  if (action == "script_folder") return call_library(process, scope, "path.dirname", {{script_path(process, scope)}});
  if (action == "opaque") process.lose_track(scope, name);
  return imported(name);
}

Value member_of(Process& process, Scope& scope, const Value& owner, const Value& key) {
  const bool is_special = key.text.starts_with("__") && !describes_module(key.text) && key.text != "__init__";
  if (is_special || key.text == "constructor") process.add_gap(scope, key.text);
  return for_choices(owner, [&](const Value& one) {
    return for_choices(key, [&](const Value& name) { return member_of_choice(process, scope, one, name); });
  });
}

void note_handed_on(const Process& process, const Scope& scope, const Value& value) {
  for (const Value& choice : value.choices()) {
    const Imported* function = choice.as<Imported>();
    if (function == nullptr) continue;
    const std::string_view action = action_for(process.language, function->name);
    if (!is_one_of(action,
                   {"computes", "computes_formula", "tells", "keeps", "reorders", "path", "names", "counts", "exits"}))
      process.add_gap(scope, function->name);
  }
}

void note_method_handed_on(const Process& process, const Scope& scope, std::string_view name) {
  // In JavaScript it would lose its object.
  if (!process.is_python()) return;
  const std::string method = "." + std::string(name);
  const std::string_view action = action_for(process.language, method);
  const bool changes_files = is_one_of(action, {"writes", "exports", "deletes", "deletes_tree", "moves", "permits"});
  const bool runs_sql = is_one_of(action, {"queries", "exports_table"}) && !process.databases.empty();
  if (changes_files || runs_sql) process.add_gap(scope, method);
}

}  // namespace riskgate::code
