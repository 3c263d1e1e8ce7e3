#include "analysis/programs/databases/framework_settings.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "base/identifiers.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/target_words.h"

namespace riskgate {
namespace {

// What follows `key:`, `key =` or `'key':` in the line.
std::string_view assigned_in(std::string_view line, std::string_view key) {
  for (std::size_t at = 0; (at = line.find(key, at)) != std::string_view::npos; ++at) {
    std::string_view rest = line.substr(at + key.size());
    rest.remove_prefix(std::min(rest.find_first_not_of("\"' "), rest.size()));
    const bool starts_name = at == 0 || !is_word_char(line[at - 1]);
    if (starts_name && (consume_prefix(rest, ":") || consume_prefix(rest, "="))) return trim(rest);
  }
  return "";
}

// Empty when there are several, between which the code chooses.
std::string_view only_value(std::string_view text, std::string_view key) {
  std::set<std::string_view> values;
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    if (line.empty() || contains("#;*", line.front()) || line.starts_with("//")) continue;
    if (const std::string_view value = assigned_in(line, key); !value.empty()) values.insert(value);
  }
  return values.size() == 1 ? *values.begin() : "";
}

std::string_view literal_in(std::string_view value) {
  if (value.empty()) return "";
  const bool is_quoted = contains("\"'`", value.front());
  value = is_quoted ? value.substr(1, value.find(value.front(), 1) - 1) : take_word(value);
  const bool has_holes = contains(value, "${") || contains(value, "%(");
  return !has_holes && (is_quoted || (contains(value, "://") && !contains(value, '('))) ? value : "";
}

// The first name in capitals, as in process.env.DB_URL or env("DB_URL").
std::string_view variable_in(std::string_view value) {
  value = value.substr(0, value.find_first_of(",}"));
  while (!value.empty()) {
    const std::string_view name = take_identifier(value);
    if (name.size() > 2 && std::none_of(name.begin(), name.end(), is_lower)) return name;
    if (name.empty()) value.remove_prefix(1);
  }
  return "";
}

// A name may start with */ for any one folder.
std::vector<std::string> paths_named(const Context& context, const std::string& folder, std::string_view name) {
  constexpr std::size_t k_most_folders = 100;
  if (!consume_prefix(name, "*/")) return {join_path(folder, name)};
  std::vector<std::string> paths;
  for (const std::string& entry : context.workspace.list(folder)) {
    if (!contains(entry, '.') && paths.size() < k_most_folders)
      paths.push_back(join_path(join_path(folder, entry), name));
  }
  return paths;
}

void read_keys(std::string_view text, std::string_view keys, FrameworkSettings& settings) {
  if (contains(text, "dotenv")) settings.env_file = literal_in(only_value(text, "path"));
  for (const std::string_view key : split(keys, ',')) {
    const std::string_view value = only_value(text, key);
    if (value.empty()) continue;
    settings.literal = literal_in(value);
    if (settings.literal.empty()) settings.variable = variable_in(value);
    break;
  }
  // A server beside a file is the other branch, which is for production.
  if (!contains(settings.literal, ':') && contains(text, "sqlite")) settings.literal.clear();
}

}  // namespace

FrameworkSettings read_framework_settings(const Context& context, const Scope& scope, const std::string& program) {
  FrameworkSettings settings;
  const std::vector<std::string> command{program};
  std::string_view row = embedded::k_framework_settings.value_for(command).value_or("");
  const auto names_another = [](std::string_view word) {
    return embedded::k_settings_flags.matches(take_until(word, '='));
  };
  if (row.empty()) return settings;
  const std::vector<std::string>& words = context.findings.words_of(scope.command);
  if (std::any_of(words.begin(), words.end(), names_another) || scope.find("DJANGO_SETTINGS_MODULE") != nullptr)
    return settings;
  settings.is_overridable = consume_prefix(row, "overridable ");
  const std::string_view keys = take_word(row);
  for (const std::string_view name : split_words(row)) {
    for (const std::string& path : paths_named(context, scope.cwd.text, name)) {
      const std::optional<FileText> file = context.workspace.read(path);
      if (!file) continue;
      settings.file = context.locator.shown(path);
      read_keys(file->text, keys, settings);
      return settings;
    }
  }
  return settings;
}

}  // namespace riskgate
