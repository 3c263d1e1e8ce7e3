#include "analysis/core/variables.h"

#include <fmt/core.h>

#include "base/glob.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "secrets/secrets.h"

namespace riskgate {
namespace {

// Only the kind of place matters, so the usual location stands for the real one.
std::optional<Value> usual_value(const Context& context, const Scope& scope, std::string_view name) {
  const auto in_home = [&](std::string_view rest) {
    return Value::of(context.locator.home(scope).text + std::string(rest));
  };
  const std::string key = to_lower(name);
  // In a POSIX shell, a name in lower case is the script's own.
  if (scope.dialect == Dialect::posix && key == name) return std::nullopt;
  if (is_one_of(key, {"home", "userprofile", "homepath"})) return in_home("");
  if (is_one_of(key, {"tmpdir", "temp", "tmp", "runner_temp"})) return Value::of("/tmp");
  if (key == "pwd") return scope.cwd;
  if (key == "claude_project_dir" && !scope.is_elsewhere()) return Value::of(context.locator.project());
  if (key == "claude_config_dir") return in_home("/.claude");
  if (key == "xdg_config_home") return in_home("/.config");
  if (key == "xdg_cache_home") return in_home("/.cache");
  if (key == "xdg_state_home") return in_home("/.local/state");
  if (key == "xdg_data_home") return in_home("/.local/share");
  if (key == "appdata") return in_home("/AppData/Roaming");
  if (key == "localappdata") return in_home("/AppData/Local");
  if (is_one_of(key, {"systemroot", "windir"})) return Value::of("C:/Windows");
  if (key == "programfiles") return Value::of("C:/Program Files");
  if (key == "programdata") return Value::of("C:/ProgramData");
  return std::nullopt;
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
  if (names_secret(name)) value.origins.push_back({Origin::Kind::secret, value.text, scope.facts, "shell.variable"});
  return {std::move(value)};
}

void note_assignment(Context& context, const Scope& scope, std::string_view name, const Values& values) {
  constexpr std::string_view k_name_programs =
      "LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES|BASH_ENV|PROMPT_COMMAND|PS4|*PAGER|LESSOPEN|GIT_*EDITOR|GIT_SSH*|"
      "GIT_EXTERNAL_DIFF|GIT_ASKPASS|GIT_CONFIG_*|GIT_DIR|GIT_WORK_TREE|GIT_INDEX_FILE|RIPGREP_CONFIG_PATH";
  const bool does_nothing = values.size() == 1 && is_one_of(values.front().text, {"", ":", "true", "cat", "less"});
  if (any_glob_matches(k_name_programs, name) && !does_nothing) {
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

void forget_variables_named_in(Scope& scope, std::string_view text) {
  while (!text.empty()) {
    const std::string_view name = take_identifier(text);
    if (name.empty()) text.remove_prefix(1);
    if (!name.empty() && scope.find(name) != nullptr) scope.set(name, Value::unknown(fmt::format("${}", name)));
  }
}

}  // namespace riskgate
