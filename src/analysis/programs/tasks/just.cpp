// Follows the recipes of a justfile.
#include <algorithm>
#include <memory>

#include "analysis/programs/scripts.h"
#include "analysis/programs/tasks/tasks.h"
#include "base/files.h"
#include "base/text.h"
#include "syntax/tasks/justfile.h"

namespace riskgate {

// A justfile with all that it imports.
struct JustReading : just::Justfile {
  Includes imports;

  void add(Context& context, const Scope& home, const TaskFile& file) {
    context.budget.spend_bytes(file.text.size());
    read(file.text, [&](const std::string& path) {
      if (const TaskFile* imported = imports.read(context, home, Value::of(path))) add(context, home, *imported);
    });
  }
};

namespace {

// One start of just.
class JustRun {
 public:
  JustRun(Context& context, const Scope& scope, const TaskFile& file) : context_(context), file_(file) {
    home_ = scope.child();
    home_.cwd = Value::of(parent_path(file.path));
    if (!file.justfile || !file.justfile->imports.are_current(context, home_)) {
      const auto parsed = std::make_shared<JustReading>();
      parsed->add(context, home_, file);
      file.justfile = parsed;
    }
    justfile_ = file.justfile;
    for (const auto& [name, expression] : justfile_->definitions) define(name, expression);
  }

  Stream run(Values words) {
    if (words.empty()) words.push_back(Value::of(justfile_->first));
    for (auto next = words.begin(); next != words.end();) {
      const std::string& name = (next++)->text;
      const just::Recipe* recipe = justfile_->find(name);
      const auto count = recipe != nullptr ? arity(*recipe, words.end() - next) : 0;
      call(home_, name, {next, next + count});
      next += count;
    }
    return std::move(output_);
  }

 private:
  void define(std::string_view name, std::string_view expression) {
    context_.budget.spend();
    const bool is_exported = consume_prefix(name, "export ");
    const Value* given = home_.find(name);
    std::string value = given != nullptr ? join_values(given->items()).text : just::evaluate(expression, variables_);
    if (is_exported) home_.set(name, Value::unknown().with_text(value));
    variables_[std::string(name)] = std::move(value);
  }

  static std::ptrdiff_t arity(const just::Recipe& recipe, std::ptrdiff_t available) {
    const auto takes_all = [](const just::Parameter& parameter) { return parameter.takes_all; };
    if (std::any_of(recipe.parameters.begin(), recipe.parameters.end(), takes_all)) return available;
    return std::min(std::ssize(recipe.parameters), available);
  }

  just::Variables bind(Scope& task, const just::Recipe& recipe, const Values& arguments) const {
    just::Variables variables = variables_;
    context_.budget.spend(variables.size());
    auto next = arguments.begin();
    for (const just::Parameter& parameter : recipe.parameters) {
      const auto end = parameter.takes_all || next == arguments.end() ? arguments.end() : next + 1;
      std::string value = next == end ? just::evaluate(parameter.fallback, variables) : join_values({next, end}).text;
      if (parameter.is_exported) task.set(parameter.name, Value::unknown().with_text(value));
      variables[parameter.name] = std::move(value);
      next = end;
    }
    task.set("@", Value::list(arguments));
    return variables;
  }

  void call(const Scope& scope, const std::string& name, const Values& arguments) {
    const just::Recipe* recipe = justfile_->find(name);
    if (recipe == nullptr) return note_unread_task(context_, scope, name);
    follow_task(context_, scope, file_, name, arguments, [&](Scope& task) {
      const just::Variables variables = bind(task, *recipe, arguments);
      for (const just::Dependency& dependency : recipe->dependencies) call_dependency(task, dependency, variables);
      std::vector<std::string> lines;
      for (const std::string& line : recipe->lines) {
        lines.push_back(just::interpolate(line, variables));
        context_.budget.spend_bytes(lines.back().size());
      }
      run_body(task, lines);
      if (!justfile_->imports.are_whole())
        context_.findings.add_gap(task, Gap::Kind::opaque, "the rest of an imported justfile");
    });
  }

  void call_dependency(const Scope& task, const just::Dependency& dependency, const just::Variables& variables) {
    Values arguments;
    for (const std::string& expression : dependency.arguments) {
      arguments.push_back(Value::unknown().with_text(just::evaluate(expression, variables)));
    }
    call(task, dependency.name, arguments);
  }

  void run_body(Scope& task, const std::vector<std::string>& lines) {
    if (lines.empty() || !trim(lines.front()).starts_with("#!")) {
      for (const std::string& line : lines) output_.append(run_recipe_line(context_, task, line));
      return;
    }
    const std::size_t margin = lines.front().find('#');
    std::string script;
    for (const std::string& line : lines) script.append(line, std::min(margin, line.size())).append("\n");
    const std::optional<Interpreter> interpreter = interpreter_for("", script);
    if (!interpreter) return context_.findings.add_gap(task, Gap::Kind::opaque, trim(lines.front()));
    output_.append(context_.runner.text(*interpreter, task, script, {}));
  }

  Context& context_;
  const TaskFile& file_;
  Scope home_;
  just::Variables variables_;
  std::shared_ptr<const JustReading> justfile_;
  Stream output_ = Stream::unknown();
};

}  // namespace

Stream run_justfile(Context& context, const Scope& scope, const TaskFile& file, const Values& words) {
  return JustRun(context, scope, file).run(words);
}

}  // namespace riskgate
