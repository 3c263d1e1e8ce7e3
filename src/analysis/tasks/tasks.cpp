#include "analysis/tasks/tasks.h"

#include <fmt/core.h>

#include "analysis/files/paths.h"
#include "analysis/files/sources.h"
#include "analysis/run.h"
#include "analysis/scripts.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr std::size_t k_largest_task_file = 512U << 10;
constexpr std::size_t k_most_tasks = 300;
constexpr std::size_t k_deepest_task = 12;
// No shell can name this variable.
constexpr std::string_view k_open_tasks = "open tasks";

// What people write or collect. A build may make such files too, but their ending is no sign of it.
constexpr std::string_view k_kept_endings =
    "c|cc|cpp|cxx|h|hh|hpp|s|asm|m|mm|go|rs|zig|py|ipynb|r|jl|js|jsx|mjs|ts|tsx|vue|svelte|css|scss|java|kt|scala|cs|"
    "swift|dart|rb|php|pl|lua|ex|exs|erl|hs|ml|el|f|f90|v|sv|vhd|proto|sh|ps1|mk|tf|sql|md|rst|txt|tex|bib|doc*|xls*|"
    "json*|y*ml|toml|xml|ini|conf|cfg|lock|csv|tsv|parquet|dump|png|jp*g|svg|mp?|wav|pt|ckpt|safetensors";

// A project's own `clean` says what its build makes: *.gch there is output, though no list has that ending.
// Gives the patterns in the line that are taken so.
PathSet cleaned_patterns(const Context& context, const Scope& scope, std::string_view line) {
  const Values* open = scope.variable(k_open_tasks);
  if (open == nullptr || !scope.facts.has(Fact::unseen) || !contains(open->back().text, "clean")) return {};
  PathSet patterns;
  const std::string unquoted = replace_all(replace_all(line, "'", ""), "\"", "");
  for (const std::string_view word : split_words(unquoted)) {
    std::string_view ending = file_name(word);
    if (!consume_prefix(ending, "*.") || ending.empty() || !std::all_of(ending.begin(), ending.end(), is_alnum) ||
        any_glob_matches(k_kept_endings, to_lower(ending))) {
      continue;
    }
    // As rm gets it, and as find does.
    for (const std::string& pattern : {std::string(word), "**/" + std::string(word)}) {
      const Location place = context.locator.locate(scope, {pattern, true, true});
      const bool is_precious = place.facts.has_any({Fact::secret, Fact::database, Fact::git_internal});
      if (place.facts.has(Fact::project) && !is_precious && !context.drafts.made.contains(place.path)) {
        patterns.insert(place.path);
      }
    }
  }
  return patterns;
}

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
  const PathSet output_files = cleaned_patterns(context, scope, line);
  context.drafts.made.insert(output_files.begin(), output_files.end());
  Stream output = run_bash(context, shell, line, {});
  for (const std::string& pattern : output_files) context.drafts.made.erase(pattern);
  return output;
}

}  // namespace riskgate
