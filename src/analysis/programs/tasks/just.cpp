// Plain justfiles: variables, aliases, imports, and recipes with their parameters and dependencies.
#include <algorithm>
#include <map>
#include <memory>

#include "analysis/programs/scripts.h"
#include "analysis/programs/tasks/tasks.h"
#include "base/files.h"
#include "base/text.h"

namespace riskgate {

struct Recipe {
  std::string parameters;
  std::string dependencies;
  std::vector<std::string> lines;
};

namespace {

using JustVariables = std::map<std::string, std::string, std::less<>>;

// The first of the characters that stands outside quotes.
std::size_t find_unquoted(std::string_view text, std::string_view characters) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (contains(characters, text[i])) return i;
    if (contains("'\"`", text[i])) i = std::min(text.find(text[i], i + 1), text.size());
  }
  return text.size();
}

std::string_view take_piece(std::string_view& text, std::string_view separators) {
  text = trim(text);
  const std::string_view piece = text.substr(0, find_unquoted(text, separators));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return trim(piece);
}

// Literals and variables, joined by + or /. The rest is left to the shell, as an unknown variable.
std::string evaluate(std::string_view expression, const JustVariables& variables) {
  constexpr std::size_t k_longest_value = 4096;
  std::string value;
  for (expression = trim(expression); !expression.empty();) {
    const bool joins_path = expression.substr(find_unquoted(expression, "+/")).starts_with('/');
    const std::string_view term = take_piece(expression, "+/");
    const auto found = variables.find(term);
    if (found != variables.end()) {
      value += found->second;
    } else if (term.size() > 1 && contains("'\"", term.front()) && term.find(term.front(), 1) == term.size() - 1) {
      value += term.substr(1, term.size() - 2);
    } else if (term == "justfile_directory()") {
      value += "${PWD}";
    } else {
      return "${just_value}";
    }
    if (value.size() > k_longest_value) return "${just_value}";
    if (joins_path) value += '/';
    expression = trim(expression);
  }
  return value;
}

std::string interpolate(std::string_view line, const JustVariables& variables) {
  std::string result;
  for (std::size_t open = 0; (open = line.find("{{")) != std::string_view::npos;) {
    const std::size_t close = line.find("}}", open);
    if (close == std::string_view::npos) break;
    result.append(line.substr(0, open)).append(evaluate(line.substr(open + 2, close - open - 2), variables));
    line.remove_prefix(close + 2);
  }
  return result.append(line);
}

}  // namespace

struct Justfile {
  std::vector<std::pair<std::string, std::string>> definitions;  // Each variable with its expression, in order.
  JustVariables aliases;
  std::map<std::string, Recipe, std::less<>> recipes;
  std::string first;
  Includes imports;

  void read(Context& context, const Scope& home, std::string_view text) {
    context.budget.spend_bytes(text.size());
    const std::string joined = join_continued_lines(text);
    Recipe* current = nullptr;
    for (const std::string_view line : split_lines(joined)) {
      if (line.empty() || is_space(line.front())) {
        if (current != nullptr && !trim(line).empty()) current->lines.emplace_back(line);
      } else if (!contains("#[", line.front())) {
        current = read_statement(context, home, trim(line.substr(0, find_unquoted(line, "#"))));
      }
    }
  }

  Recipe* read_statement(Context& context, const Scope& home, std::string_view line) {
    if (consume_prefix(line, "import ") || consume_prefix(line, "import? ")) {
      const Value path = Value::of(evaluate(line, {}));
      if (const TaskFile* file = imports.read(context, home, path)) read(context, home, file->text);
      return nullptr;
    }
    if (find_unquoted(line, ":") == line.size()) return nullptr;
    std::string_view head = take_piece(line, ":");
    if (consume_prefix(line, "=")) {
      if (consume_prefix(head, "alias ")) {
        aliases[std::string(trim(head))] = trim(line);
      } else {
        definitions.emplace_back(head, trim(line));
      }
      return nullptr;
    }
    consume_prefix(head, "@");
    const std::string name(take_word(head));
    if (first.empty()) first = name;
    // One name can have a recipe for each system, and all are read.
    Recipe& recipe = recipes[name];
    recipe.parameters = trim(head);
    recipe.dependencies.append(" ").append(line);
    return &recipe;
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
      const auto parsed = std::make_shared<Justfile>();
      parsed->read(context, home_, file.text);
      file.justfile = parsed;
    }
    justfile_ = file.justfile;
    for (const auto& [name, expression] : justfile_->definitions) define(name, expression);
  }

  Stream run(Values words) {
    if (words.empty()) words.push_back(Value::of(justfile_->first));
    for (auto next = words.begin(); next != words.end();) {
      const std::string& name = (next++)->text;
      const Recipe* recipe = find(name);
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
    std::string value = given != nullptr ? join_values(given->items()).text : evaluate(expression, variables_);
    if (is_exported) home_.set(name, Value::unknown().with_text(value));
    variables_[std::string(name)] = std::move(value);
  }

  const Recipe* find(std::string_view name) const {
    const auto alias = justfile_->aliases.find(name);
    const auto found =
        justfile_->recipes.find(alias != justfile_->aliases.end() ? std::string_view(alias->second) : name);
    return found != justfile_->recipes.end() ? &found->second : nullptr;
  }

  static std::ptrdiff_t arity(const Recipe& recipe, std::ptrdiff_t available) {
    std::ptrdiff_t count = 0;
    for (std::string_view rest = recipe.parameters; !rest.empty(); ++count) {
      if (take_piece(rest, " ").find_first_of("*+") == 0) return available;
    }
    return std::min(count, available);
  }

  JustVariables bind(Scope& task, const Recipe& recipe, const Values& arguments) const {
    JustVariables variables = variables_;
    context_.budget.spend(variables.size());
    auto next = arguments.begin();
    for (std::string_view rest = recipe.parameters; !rest.empty();) {
      std::string_view fallback = take_piece(rest, " ");
      const bool takes_all = consume_prefix(fallback, "*") || consume_prefix(fallback, "+");
      const bool is_exported = consume_prefix(fallback, "$");
      const std::string name(take_until(fallback, '='));
      const auto end = takes_all || next == arguments.end() ? arguments.end() : next + 1;
      variables[name] = next == end ? evaluate(fallback, variables) : join_values({next, end}).text;
      if (is_exported) task.set(name, Value::unknown().with_text(variables[name]));
      next = end;
    }
    task.set("@", Value::list(arguments));
    return variables;
  }

  void call(const Scope& scope, const std::string& name, const Values& arguments) {
    const Recipe* recipe = find(name);
    if (recipe == nullptr) return note_unread_task(context_, scope, name);
    follow_task(context_, scope, file_, name, arguments, [&](Scope& task) {
      const JustVariables variables = bind(task, *recipe, arguments);
      call_dependencies(task, recipe->dependencies, variables);
      std::vector<std::string> lines;
      for (const std::string& line : recipe->lines) {
        lines.push_back(interpolate(line, variables));
        context_.budget.spend_bytes(lines.back().size());
      }
      run_body(task, lines);
      if (!justfile_->imports.are_whole())
        context_.findings.add_gap(task, Gap::Kind::opaque, "the rest of an imported justfile");
    });
  }

  // `build`, or `(build "release")`.
  void call_dependencies(const Scope& task, std::string_view list, const JustVariables& variables) {
    while (!(list = trim(list)).empty()) {
      std::string_view words = consume_prefix(list, "(") ? take_piece(list, ")") : take_word(list);
      const std::string name(take_word(words));
      Values arguments;
      while (!(words = trim(words)).empty()) {
        arguments.push_back(Value::unknown().with_text(evaluate(take_piece(words, " "), variables)));
      }
      if (name != "&&") call(task, name, arguments);
    }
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
  JustVariables variables_;
  std::shared_ptr<const Justfile> justfile_;
  Stream output_ = Stream::unknown();
};

}  // namespace

Stream run_justfile(Context& context, const Scope& scope, const TaskFile& file, const Values& words) {
  return JustRun(context, scope, file).run(words);
}

}  // namespace riskgate
