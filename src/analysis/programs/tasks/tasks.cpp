#include "analysis/programs/tasks/tasks.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/sources.h"
#include "analysis/programs/scripts.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

// The start of a JSON file says nothing, and an editor extension's manifest can be large.
constexpr std::size_t k_largest_task_file = 4U << 20;
constexpr std::size_t k_most_includes = 20;
constexpr std::size_t k_most_tasks = 300;
constexpr std::size_t k_deepest_task = 12;

bool is_still_current(Context& context, const TaskFile& file) {
  constexpr std::size_t k_bytes_compared_in_a_step = 16'384;
  const Value* draft = context.drafts.content_at(file.path);
  if (draft == nullptr) return file.from_disk;
  context.budget.spend(file.text.size() / k_bytes_compared_in_a_step);
  return draft->text == file.text;
}

}  // namespace

const TaskFile* read_task_file(Context& context, const Scope& scope, const Value& path) {
  const Value whole = context.locator.absolute(scope, path);
  if (!whole.known() || whole.pattern || scope.is_elsewhere()) return nullptr;
  const TaskFile*& known = context.task_files[whole.text];
  if (known != nullptr && is_still_current(context, *known)) return known;

  const std::size_t limit = whole.text.ends_with(".json") ? k_largest_task_file : k_text_limit;
  // An unread rest is a gap of each task that is followed.
  std::optional<Source> source =
      read_source_start(context, scope, open_file(context, scope, whole, "shell.source"), limit);
  if (!source || source->text.size() > k_largest_task_file) return nullptr;
  known = &context.keep(TaskFile{whole.text, std::move(source->text), source->from_disk, source->is_whole});
  return known;
}

const TaskFile* find_task_file(Context& context, const Scope& scope, std::initializer_list<std::string_view> names) {
  if (!scope.cwd.known()) return nullptr;
  for (std::string_view folder = scope.cwd.text;; folder = parent_path(folder)) {
    for (const std::string_view name : names) {
      if (const TaskFile* file = read_task_file(context, scope, Value::of(join_path(folder, name)))) return file;
    }
    if (path_below(folder, context.locator.project()).value_or("").empty()) return nullptr;
  }
}

const TaskFile* Includes::read(Context& context, const Scope& scope, const Value& path) {
  if (files_.size() == k_most_includes) return nullptr;
  return files_.emplace_back(path, read_task_file(context, scope, path)).second;
}

bool Includes::are_whole() const {
  return std::all_of(files_.begin(), files_.end(), [](const auto& one) { return !one.second || one.second->is_whole; });
}

bool Includes::are_current(Context& context, const Scope& scope) const {
  return std::all_of(files_.begin(), files_.end(),
                     [&](const auto& one) { return read_task_file(context, scope, one.first) == one.second; });
}

void follow_task(Context& context, const Scope& scope, const TaskFile& file, std::string_view name,
                 const Values& arguments, const std::function<void(Scope&)>& follow) {
  const Values* outer = scope.open_tasks.get();
  if (outer == nullptr) context.followed_tasks.clear();
  Values open = outer != nullptr ? *outer : Values();
  const std::string id = fmt::format("{}\n{}\n{}", file.path, name, join_values(arguments).text);
  const Budget::Nesting nesting(context.budget, id);
  if (nesting.is_recursive() || open.size() == k_deepest_task || context.followed_tasks.size() == k_most_tasks) {
    return note_unread_task(context, scope, name);
  }
  if (!context.followed_tasks.insert(id).second) return;

  Scope inner = scope.child();
  inner.dialect = Dialect::posix;
  open.push_back(Value::of(name));
  inner.open_tasks = std::make_shared<const Values>(std::move(open));
  context.findings.add(scope, {.verb = Verb::starts, .target = std::string(name), .rule = "shell.task"});
  follow_named(context, inner, name, file.from_disk, [&] {
    if (file.from_disk) inner.facts.add({Fact::unseen, Fact::in_task});
    follow(inner);
    if (!file.is_whole) context.findings.add_gap(inner, Gap::Kind::opaque, "the rest of " + file.path);
  });
}

Stream run_recipe_line(Context& context, const Scope& scope, std::string_view line) {
  line = trim(line);
  line.remove_prefix(std::min(line.find_first_not_of("@-+ \t"), line.size()));
  Scope shell = scope.child();
  return context.runner.text(Interpreter::bash, shell, line, {});
}

}  // namespace riskgate
