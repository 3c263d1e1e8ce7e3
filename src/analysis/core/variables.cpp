#include "analysis/core/variables.h"

#include <fmt/core.h>

#include "base/glob.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "embedded/machine_words.h"
#include "secrets/secrets.h"
#include "secrets/stored.h"

namespace riskgate {
namespace {

// Only the kind of place matters, so the usual location stands for the real one.
std::optional<Value> usual_value(const Context& context, const Scope& scope, std::string_view name) {
  const std::string key = to_lower(name);
  // In a POSIX shell, a name in lower case is the script's own.
  if (scope.dialect == Dialect::posix && key == name) return std::nullopt;
  if (key == "pwd") return scope.cwd;
  if (key == "claude_project_dir" && !scope.is_elsewhere()) return Value::of(context.locator.project());
  for (std::string_view row : embedded::k_usual_folders.rows()) {
    if (!any_glob_matches(take_until(row, ' '), key)) continue;
    const std::string home = consume_prefix(row, "~") ? context.locator.home(scope).text : "";
    return Value::of(home + std::string(row));
  }
  return std::nullopt;
}

// Under a name that does not say so, such as a proxy's address with a password in it.
bool is_set_to_secret(Context& context, std::string_view name) {
  const std::optional<std::string> value = context.workspace.variable(std::string(name));
  if (!value) return false;
  context.budget.spend_bytes(value->size());
  return !find_stored_secrets(*value, Storage::any_file).empty();
}

Values folder_stack(Context& context, const Scope& shell) {
  const Value* held = shell.find("folders", NameKind::session);
  Values stack = held != nullptr ? held->items() : Values();
  context.budget.spend(stack.size());
  return stack;
}

}  // namespace

Values read_variable(Context& context, const Scope& scope, std::string_view name) {
  if (const Value* held = scope.find(name)) {
    Values values = held->items();
    for (const Value& value : values) context.budget.spend_bytes(sizeof value + value.text.size());
    return values;
  }
  if (std::optional<Value> usual = usual_value(context, scope, name)) return as_assumptions({std::move(*usual)});
  Value value = Value::unknown(fmt::format("${}", name));
  if (names_secret(name)) {
    value.origins.push_back({Origin::Kind::secret, value.text, scope.facts, "shell.variable"});
  } else if (!scope.is_elsewhere() && is_set_to_secret(context, name)) {
    value.origins.push_back({Origin::Kind::secret, value.text, scope.facts, "shell.variable"});
    value.origins.back().facts.add(Fact::unseen);
  }
  return {std::move(value)};
}

void note_assignment(Context& context, const Scope& scope, std::string_view name, const Values& values) {
  const bool does_nothing = values.size() == 1 && is_one_of(values.front().text, {"", ":", "true", "cat", "less"});
  if (embedded::k_program_variables.matches(name) && !does_nothing) {
    context.findings.add_gap(scope, Gap::Kind::opaque, name);
  }
  // A new PATH can put another program behind a trusted name.
  if (name == "PATH") {
    context.findings.add(scope, {.verb = Verb::changes_shell, .target = "PATH", .rule = "shell.path"});
  }
  for (const Value& value : values) {
    context.secrets.add_if_named(name, value);
    context.secrets.add_found_in(value.text);
  }
}

void assign_variable(Context& context, Scope& scope, std::string_view name, Values values) {
  note_assignment(context, scope, name, values);
  scope.set(name, one_or_list(std::move(values)));
}

void push_folder(Context& context, Scope& shell) {
  Values stack = folder_stack(context, shell);
  stack.push_back(shell.cwd);
  shell.set_in(nullptr, "folders", Value::list(std::move(stack)), NameKind::session);
}

void pop_folder(Context& context, Scope& shell) {
  Values stack = folder_stack(context, shell);
  shell.cwd = stack.empty() ? Value::unknown("$PWD") : stack.back();
  if (!stack.empty()) stack.pop_back();
  shell.set_in(nullptr, "folders", Value::list(std::move(stack)), NameKind::session);
}

// The option is kept as a variable that no script can name.
void set_tracing(Scope& shell, bool is_on) {
  if (is_on != is_tracing(shell)) shell.set("-x", Value::of(is_on ? "on" : "off"));
}

bool is_tracing(const Scope& shell) {
  const Value* option = shell.find("-x");
  return option != nullptr && option->text == "on";
}

void forget_variables_named_in(Scope& scope, std::string_view text) {
  while (!text.empty()) {
    const std::string_view name = take_identifier(text);
    if (name.empty()) text.remove_prefix(1);
    if (!name.empty() && scope.find(name) != nullptr) scope.set(name, Value::unknown(fmt::format("${}", name)));
  }
}

}  // namespace riskgate
