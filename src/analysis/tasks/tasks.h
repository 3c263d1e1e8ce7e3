#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/context.h"

// Tasks that a project's own files define. One that cannot be read is judged by its name.
namespace riskgate {

struct TaskFile {
  std::string path;
  std::string text;
  bool from_disk = false;
};

std::optional<TaskFile> read_task_file(Context& context, const Scope& scope, const Value& path);
// The first of these names in the scope's folder, else in the nearest one above it, as far as the project's root.
std::optional<TaskFile> find_task_file(Context& context, const Scope& scope,
                                       std::initializer_list<std::string_view> names);

// Calls `follow` with the task's own scope, unless the outermost task has led here before or this is too deep.
void follow_task(Context& context, const Scope& scope, const TaskFile& file, std::string_view name,
                 const Values& arguments, const std::function<void(Scope&)>& follow);

// With LF line ends, and each line that ends in a backslash joined to the next.
std::string join_continued_lines(std::string_view text);

// One line of a recipe, in a shell of its own.
Stream run_recipe_line(Context& context, const Scope& scope, std::string_view line);

// A script of package.json, deno.json or composer.json, with its pre and post scripts. `words` are its name and its
// arguments. Nothing when there is no such script.
std::optional<Stream> run_package_script(Context& context, const Scope& scope, const TaskFile& manifest,
                                         const Values& words);
std::vector<std::string> package_script_names(const TaskFile& manifest);
// The manifests of the workspace's packages that any of the filters picks; of all of them without a filter.
std::vector<TaskFile> find_workspace_packages(Context& context, const Scope& scope, const Values& filters);

// `words` are goals and NAME=VALUE.
Stream run_makefile(Context& context, const Scope& scope, const TaskFile& file, const Values& words);
// `words` are recipes, each followed by its arguments.
Stream run_justfile(Context& context, const Scope& scope, const TaskFile& file, const Values& words);

}  // namespace riskgate
