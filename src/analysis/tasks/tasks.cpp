#include "analysis/tasks/tasks.h"

#include <fmt/core.h>

#include "analysis/files/paths.h"
#include "analysis/files/sources.h"
#include "analysis/run.h"
#include "analysis/scripts.h"
#include "base/files.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr std::size_t k_largest_task_file = 512U << 10;
constexpr std::size_t k_most_tasks = 300;
constexpr std::size_t k_deepest_task = 12;
// No shell can name this variable.
constexpr std::string_view k_open_tasks = "open tasks";

}  // namespace

std::optional<TaskFile> read_task_file(Context& context, const Scope& scope, const Value& path) {
  const Value whole = context.locator.absolute(scope, path);
  std::optional<Source> source = read_source(context, scope, whole);
  if (!source || source->text.size() > k_largest_task_file) return std::nullopt;
  return TaskFile{whole.text, std::move(source->text), source->from_disk};
}

std::optional<TaskFile> find_task_file(Context& context, const Scope& scope,
                                       std::initializer_list<std::string_view> names) {
  if (!scope.cwd.known) return std::nullopt;
  for (std::string_view folder = scope.cwd.text;; folder = parent_path(folder)) {
    for (const std::string_view name : names) {
      if (auto file = read_task_file(context, scope, Value::of(join_path(folder, name)))) return file;
    }
    if (path_below(folder, context.locator.project()).value_or("").empty()) return std::nullopt;
  }
}

void follow_task(Context& context, const Scope& scope, const TaskFile& file, std::string_view name,
                 const Values& arguments, const std::function<void(Scope&)>& follow) {
  const Values* outer = scope.variable(k_open_tasks);
  if (outer == nullptr) context.followed_tasks.clear();
  Values open = outer != nullptr ? *outer : Values();
  const std::string id = fmt::format("{}\n{}\n{}", file.path, name, join_values(arguments).text);
  const Context::Nesting nesting(context, id);
  if (nesting.is_recursive() || open.size() == k_deepest_task || context.followed_tasks.size() == k_most_tasks) {
    return judge_by_name(context, scope, name);
  }
  if (!context.followed_tasks.insert(id).second) return;

  Scope inner = scope.child();
  inner.dialect = Dialect::posix;
  open.push_back(Value::of(name));
  inner.set(k_open_tasks, std::move(open));
  context.add(scope, {.verb = Verb::works, .target = std::string(name), .rule = "shell.task"});
  // What a task's variables hold is the project's affair, so not knowing one is no reason to ask.
  if (file.from_disk) inner.facts.add({Fact::unseen, Fact::maybe});
  const std::size_t gaps_before = context.gap_count();
  follow(inner);
  judge_rest_by_name(context, scope, name, gaps_before, file.from_disk);
}

std::string join_continued_lines(std::string_view text) {
  return replace_all(replace_all(text, "\r\n", "\n"), "\\\n", " ");
}

Stream run_recipe_line(Context& context, const Scope& scope, std::string_view line) {
  line = trim(line);
  line.remove_prefix(std::min(line.find_first_not_of("@-+ \t"), line.size()));
  Scope shell = scope.child();
  return run_bash(context, shell, line, {});
}

}  // namespace riskgate
