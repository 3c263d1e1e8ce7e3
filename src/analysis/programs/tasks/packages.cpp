// The scripts of package.json and its kin, and the packages of a workspace.
#include <algorithm>
#include <map>
#include <memory>

#include "analysis/programs/tasks/tasks.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {

struct Manifest {
  Json json;
  std::map<std::string_view, const Json::Member*> scripts;  // By name. They point into `json`.
};

namespace {

constexpr std::size_t k_most_packages = 100;

const Manifest& manifest_of(const TaskFile& file) {
  if (file.manifest) return *file.manifest;
  const auto manifest = std::make_shared<Manifest>();
  manifest->json = try_parse_json(file.text).value_or(Json());
  const Json& json = manifest->json;
  for (const Json::Member& script : json[json["tasks"].is_object() ? "tasks" : "scripts"].members()) {
    manifest->scripts[script.key] = &script;
  }
  file.manifest = manifest;
  return *manifest;
}

// Composer writes `@php`, `@composer` and `@other-script`.
std::string command_of(std::string_view line) {
  if (!consume_prefix(line, "@")) return std::string(line);
  const bool is_program = line.starts_with("php ") || line.starts_with("composer ");
  return (is_program ? "" : "composer run ") + std::string(line);
}

std::string text_of(const Json& script) {
  if (script.is_object()) return script["command"].text();
  std::vector<std::string> lines;
  for (const Json& line : script.items()) lines.push_back(command_of(line.text()));
  return script.is_array() ? join(lines, "\n") : command_of(trim(script.text()));
}

// The items of the list `packages`, which is all that matters here of that YAML.
std::vector<std::string> pnpm_patterns(std::string_view text) {
  std::vector<std::string> patterns;
  bool in_list = false;
  for (const std::string_view line : split_lines(text)) {
    std::string_view item = trim(line);
    if (!line.empty() && is_alpha(line.front())) in_list = line.starts_with("packages:");
    if (!in_list || !consume_prefix(item, "-")) continue;
    patterns.push_back(replace_all(replace_all(take_word(item), "'", ""), "\"", ""));
  }
  return patterns;
}

std::vector<std::string> workspace_patterns(const TaskFile& file) {
  if (file.path.ends_with(".yaml")) return pnpm_patterns(file.text);
  const Json& listed = manifest_of(file).json["workspaces"];
  std::vector<std::string> patterns;
  for (const Json& item : (listed.is_object() ? listed["packages"] : listed).items()) patterns.push_back(item.text());
  return patterns;
}

std::vector<std::string> folders_matching(Context& context, std::string_view root, std::string_view pattern) {
  std::vector<std::string> folders{std::string(root)};
  for (const std::string_view name : split(pattern, '/')) {
    std::vector<std::string> below;
    for (const std::string& folder : folders) {
      context.budget.spend();
      if (!contains(name, '*')) {
        below.push_back(absolute_path(folder, name));
        continue;
      }
      for (const std::string& entry : context.workspace.list(folder)) {
        const bool is_wanted = glob_matches(name, entry) && entry != "node_modules" && !entry.starts_with('.');
        if (is_wanted && below.size() <= k_most_packages) below.push_back(join_path(folder, entry));
      }
    }
    folders = std::move(below);
  }
  return folders;
}

// A filter by exclusion, by dependency or by change may pick any package.
bool picks(std::string_view filter, const TaskFile& manifest) {
  if (filter.starts_with('!') || contains(filter, "...") || contains(filter, '[')) return true;
  const std::string& name = manifest_of(manifest).json["name"].text();
  consume_prefix(filter, "./");
  if (filter.ends_with('/')) filter.remove_suffix(1);
  return glob_matches(filter, name) || glob_matches(filter, file_name(name)) ||
         glob_matches("*/" + std::string(filter), parent_path(manifest.path));
}

}  // namespace

std::optional<Stream> run_package_script(Context& context, const Scope& scope, const TaskFile& manifest,
                                         const Values& words) {
  const auto& scripts = manifest_of(manifest).scripts;
  const std::string& name = words.front().text;
  if (!scripts.contains(name)) return std::nullopt;
  Values arguments(words.begin() + 1, words.end());
  if (!arguments.empty() && arguments.front().text == "--") arguments.erase(arguments.begin());
  Stream output = Stream::unknown();
  follow_task(context, scope, manifest, name, arguments, [&](Scope& task) {
    task.cwd = Value::of(parent_path(manifest.path));
    for (const std::string& step : {"pre" + name, name, "post" + name}) {
      if (!scripts.contains(step)) continue;
      const bool takes_arguments = step == name && !arguments.empty();
      Scope shell = task.child();
      shell.set("@", Value::list(takes_arguments ? arguments : Values()));
      output.append(context.runner.text(Interpreter::bash, shell,
                                        text_of(scripts.at(step)->value) + (takes_arguments ? " \"$@\"" : ""), {}));
    }
  });
  return output;
}

std::vector<std::string> package_script_names(Context& context, const TaskFile& manifest, std::string_view pattern) {
  constexpr std::size_t k_names_in_a_step = 16;
  const auto& scripts = manifest_of(manifest).scripts;
  const std::string_view start = pattern.substr(0, pattern.find_first_of("*?"));
  if (start == pattern) return scripts.contains(start) ? std::vector{std::string(start)} : std::vector<std::string>();
  std::vector<const Json::Member*> matches;
  std::size_t tried = 0;
  for (auto next = scripts.lower_bound(start); next != scripts.end() && next->first.starts_with(start); ++next) {
    if (++tried % k_names_in_a_step == 0) context.budget.spend();
    if (glob_matches(pattern, next->first)) matches.push_back(next->second);
  }
  // They lie in one array, in the order written.
  std::sort(matches.begin(), matches.end());
  std::vector<std::string> names;
  for (const Json::Member* script : matches) names.push_back(script->key);
  return names;
}

std::vector<const TaskFile*> find_workspace_packages(Context& context, const Scope& scope, const Values& filters) {
  const TaskFile* root = find_task_file(context, scope, {"pnpm-workspace.yaml"});
  if (!root) root = find_task_file(context, scope, {"package.json"});
  if (root && workspace_patterns(*root).empty()) {
    root = read_task_file(context, scope, Value::of(join_path(context.locator.project(), "package.json")));
  }
  if (!root) return {};
  std::vector<const TaskFile*> packages;
  for (const std::string& pattern : workspace_patterns(*root)) {
    for (const std::string& folder : folders_matching(context, parent_path(root->path), pattern)) {
      const TaskFile* manifest = read_task_file(context, scope, Value::of(join_path(folder, "package.json")));
      const auto is_picked = [&](const Value& filter) { return !filter.known() || picks(filter.text, *manifest); };
      if (!manifest || (!filters.empty() && std::none_of(filters.begin(), filters.end(), is_picked))) continue;
      if (packages.size() == k_most_packages) return {};
      packages.push_back(manifest);
    }
  }
  return packages;
}

}  // namespace riskgate
