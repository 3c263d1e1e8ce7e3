#include "agents/project_variables.h"

#include <utility>

#include "agents/agent.h"
#include "base/error.h"
#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"

namespace riskgate {
namespace {

// What we cannot read, no program has loaded.
std::string text_if_readable(const std::string& path) try {
  return read_text_if_present(path, k_settings_limit).value_or("");
} catch (const Error&) {
  return "";
}

Json env_in_settings(const std::string& path) {
  const std::string_view key = default_agent().variables_key;
  const std::string text = text_if_readable(path);
  if (text.empty()) return {};
  // Most files have none, and need no parsing.
  const bool may_have_env = contains(text, fmt::format("\"{}\"", key)) || contains(text, "\\u00");
  return may_have_env ? Json(try_parse_json(text).value_or(Json())[key]) : Json();
}

bool is_same_variable(std::string_view one, std::string_view other) {
  return k_on_windows ? equals_ignoring_case(one, other) : one == other;
}

// As dotenv reads it: NAME=VALUE or NAME: VALUE, perhaps after `export`.
bool has_assignment_of(std::string_view text, std::string_view name) {
  for (std::string_view line : split_lines(text)) {
    const std::vector<std::string_view> words = split_words(line.substr(0, line.find_first_of("=:")));
    if (!words.empty() && is_same_variable(words.back(), name) && !trim(line).starts_with('#')) return true;
  }
  return false;
}

}  // namespace

ProjectVariables::ProjectVariables(std::vector<std::string> folders, std::span<const std::string_view> env_files)
    : folders_(std::move(folders)) {
  for (const std::string& folder : folders_) {
    for (const std::string_view name : default_agent().project_settings) {
      std::string path = Path(folder) / name;
      Json env = env_in_settings(path);
      if (env.is_object()) settings_.push_back({std::move(path), std::move(env)});
    }
    for (const std::string_view name : env_files)
      env_files_.emplace_back(Path(folder) / name, text_if_readable(Path(folder) / name));
  }
}

std::optional<std::string> ProjectVariables::settings_behind(const std::string& name) const {
  for (const Settings& file : settings_) {
    for (const auto& [key, given] : file.env.members()) {
      if (!is_same_variable(key, name)) continue;
      // An agent turns any other type into text in its own way.
      if (!given.is_string() || trim(given.text()) == environment_variable(name.c_str()).value_or("")) return file.path;
    }
  }
  for (const auto& [path, text] : env_files_) {
    const std::optional<std::string> value = environment_variable(name.c_str());
    if (value && has_assignment_of(text, name) && contains(text, *value)) return path;
  }
  return std::nullopt;
}

std::optional<std::string> ProjectVariables::loader_behind(const std::string& name) const {
  const std::string value = environment_variable(name.c_str()).value_or("");
  // The value is often made from another variable, or from the working folder.
  const std::string_view ending = Path(std::string_view(value).substr(0, value.find_last_not_of('/') + 1)).name();
  for (const std::string& folder : folders_) {
    for (const std::string_view file : {".envrc", ".env", "mise.toml", ".mise.toml"}) {
      const std::string text = text_if_readable(Path(folder) / file);
      for (std::string_view line : split_lines(text)) {
        line = trim(line);
        consume_prefix(line, "export ");
        if (!is_same_variable(trim(take_until(line, '=')), name)) continue;
        if (contains(line, ending) || contains(to_lower(line), "pwd")) return Path(folder) / file;
      }
    }
  }
  return std::nullopt;
}

std::optional<std::string> value_in_user_settings(std::string_view name) try {
  const Json env = env_in_settings(default_agent().settings_path(SettingsScope::user, ""));
  for (const auto& [key, value] : env.members()) {
    if (is_same_variable(key, name) && !trim(value.text()).empty()) return value.text();
  }
  return std::nullopt;
} catch (const Error&) {
  return std::nullopt;  // There is no home folder.
}

}  // namespace riskgate
