#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/core/context.h"

// Tasks that a project's own files define. One that cannot be read is judged by its name.
namespace riskgate {

struct Manifest;
struct JustReading;
class MakeReading;

// The context holds it. Tasks start their runner again and again, so each file is read and parsed only once.
struct TaskFile {
  std::string path;
  std::string text;
  bool from_disk = false;
  bool is_whole = true;

  mutable std::shared_ptr<const Manifest> manifest;
  mutable std::shared_ptr<const JustReading> justfile;
  mutable std::vector<std::shared_ptr<MakeReading>>
      makefiles;  // What it says depends on the variables that it is given.
};

// Null when it cannot be read.
const TaskFile* read_task_file(Context& context, const Scope& scope, const Value& path);
// The first of these names in the scope's folder, else in the nearest one above it, as far as the project's root.
const TaskFile* find_task_file(Context& context, const Scope& scope, std::initializer_list<std::string_view> names);

// The files that a task file includes, up to a limit.
class Includes {
 public:
  const TaskFile* read(Context& context, const Scope& scope, const Value& path);
  bool are_whole() const;
  // Whether the call has left them as they were.
  bool are_current(Context& context, const Scope& scope) const;

 private:
  std::vector<std::pair<Value, const TaskFile*>> files_;
};

// Calls `follow` with the task's own scope, unless the outermost task has led here before or this is too deep.
void follow_task(Context& context, const Scope& scope, const TaskFile& file, std::string_view name,
                 const Values& arguments, const std::function<void(Scope&)>& follow);

// One line of a recipe, in a shell of its own.
Stream run_recipe_line(Context& context, const Scope& scope, std::string_view line);

// A script of package.json, deno.json or composer.json, with its pre and post scripts. `words` are its name and its
// arguments. Nothing when there is no such script.
std::optional<Stream> run_package_script(Context& context, const Scope& scope, const TaskFile& manifest,
                                         const Values& words);
// Those that match the pattern, in the order written.
std::vector<std::string> package_script_names(Context& context, const TaskFile& manifest, std::string_view pattern);
// The manifests of the workspace's packages that any of the filters picks; of all of them without a filter.
std::vector<const TaskFile*> find_workspace_packages(Context& context, const Scope& scope, const Values& filters);

// `words` are goals and NAME=VALUE.
Stream run_makefile(Context& context, const Scope& scope, const TaskFile& file, const Values& words);
// `words` are recipes, each followed by its arguments.
Stream run_justfile(Context& context, const Scope& scope, const TaskFile& file, const Values& words);

}  // namespace riskgate
