// Plain makefiles: variables, conditions, includes, rules and their prerequisites.
#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <utility>

#include "analysis/programs/scripts.h"
#include "analysis/programs/tasks/make_variables.h"
#include "analysis/programs/tasks/tasks.h"
#include "base/text.h"

namespace riskgate {

struct MakeRule {
  std::string prerequisites;
  std::vector<std::string> recipe;
};

struct MakeBranch {
  std::optional<bool> holds;  // Nothing when it cannot be told, and then every branch is read.
  bool is_settled = false;    // An earlier branch was taken.
  // Of the conditions around this one.
  bool in_skipped = false;
  bool in_doubtful = false;
};

// A makefile as read in one folder, with one set of variables.
class Makefile {
 public:
  // `settings` are the command line's NAME=VALUE.
  Makefile(Context& context, const Scope& scope, const TaskFile& file, Values settings)
      : context_(context),
        file_(file),
        folder_(scope.cwd.text),
        variables_(context, scope),
        settings_(std::move(settings)) {
    for (const Value& setting : settings_) {
      std::string_view value = setting.text;
      const std::string name(take_until(value, '='));
      variables_.fix(name, value);
    }
    read(file_.text);
    for (const std::string& name : exported_) exported_values_.emplace_back(name, expand("$(" + name + ")"));
    early_commands_ = variables_.take_commands();
  }

  // Whether reading it again would give the same.
  bool suits(const Scope& other, const Values& settings) const {
    return other.cwd.text == folder_ && join_values(settings, "\n").text == join_values(settings_, "\n").text &&
           variables_.holds_in(other) && includes_.are_current(context_, other);
  }

  // A recipe may call this again.
  Stream run(const Scope& caller, std::vector<std::string> goals) {
    const MakeVariables::Run outer_run = variables_.switch_to({&caller});
    Stream outer_output = std::exchange(output_, Stream::unknown());
    const Scope recipes = recipe_scope();
    run_early_commands();
    if (goals.empty()) goals.push_back(variables_.is_defined(".DEFAULT_GOAL") ? expand("$(.DEFAULT_GOAL)") : first_);
    for (const std::string& goal : goals) {
      if (!make(recipes, goal)) note_unread_task(context_, caller, goal);
    }
    variables_.switch_to(outer_run);
    return std::exchange(output_, std::move(outer_output));
  }

 private:
  static constexpr std::size_t k_most_words = 500;
  static constexpr std::size_t k_most_patterns = 100;

  std::string expand(std::string_view text) { return std::string(trim(variables_.expand(text))); }

  void read(std::string_view text) {
    context_.budget.spend_bytes(text.size());
    const std::string joined = join_continued_lines(text);
    for (std::string_view rest = joined; !rest.empty();) {
      const std::string_view line = take_until(rest, '\n');
      if (!line.starts_with('\t') || current_ == nullptr) {
        read_statement(trim(line.substr(0, line.find('#'))), rest);
      } else if (!is_skipped()) {
        current_->recipe.emplace_back(line);
      }
    }
  }

  void read_statement(std::string_view line, std::string_view& following) {
    std::string_view rest = line;
    const std::string_view keyword = take_word(rest);
    rest = trim(rest);
    if (line.empty() || read_condition(keyword, rest)) return;
    if (keyword == "define") return read_definition(take_word(rest), following);
    if (is_skipped()) return;
    current_ = nullptr;
    if (is_one_of(keyword, {"include", "-include", "sinclude"})) return include(expand(rest));
    if (is_one_of(keyword, {"export", "override"})) line = rest;
    const std::size_t sign = find_outside_brackets(line, ":=");
    if (keyword == "export") note_exported(line.substr(0, line.find_first_of(":?+!=")));
    if (sign == std::string_view::npos) return;
    const std::size_t after_colons = std::min(line.find_first_not_of(':', sign), line.size());
    if (!line.substr(after_colons).starts_with('=')) return read_rule(line.substr(0, sign), line.substr(after_colons));
    const bool has_prefix = sign > 0 && contains("?+!", line[sign - 1]);
    const char kind = has_prefix ? line[sign - 1] : line[sign] == ':' ? ':' : ' ';
    assign(expand(line.substr(0, has_prefix ? sign - 1 : sign)), kind, trim(line.substr(after_colons + 1)));
  }

  void note_exported(std::string_view names) {
    for (const std::string_view name : split_words(names)) {
      if (exported_.size() < k_most_words) exported_.emplace_back(name);
    }
  }

  // Recipes get the exported variables, which may say which database or cluster they are aimed at.
  Scope recipe_scope() {
    Scope scope = variables_.scope().child();
    for (const auto& [name, value] : exported_values_) {
      if (!contains(value, '$')) scope.set(name, Value::of(value));
    }
    return scope;
  }

  void assign(const std::string& name, char kind, std::string_view text) {
    if (is_doubtful() && kind != '+' && kind != '?' && variables_.is_defined(name)) return variables_.forget(name);
    variables_.assign(name, kind, text);
  }

  void read_definition(std::string_view name, std::string_view& following) {
    std::string body;
    for (std::string_view line; !following.empty() && trim(line = take_until(following, '\n')) != "endef";) {
      body.append(line).append("\n");
    }
    if (!is_skipped()) assign(std::string(name), ' ', trim(body));
  }

  bool is_skipped() const {
    return !branches_.empty() && (branches_.back().in_skipped || branches_.back().holds == false);
  }
  bool is_doubtful() const { return !branches_.empty() && (branches_.back().in_doubtful || !branches_.back().holds); }

  bool read_condition(std::string_view keyword, std::string_view rest) {
    if (is_one_of(keyword, {"ifeq", "ifneq", "ifdef", "ifndef"})) {
      branches_.push_back({.holds = test(keyword, rest), .in_skipped = is_skipped(), .in_doubtful = is_doubtful()});
      return true;
    }
    if (branches_.empty() || !is_one_of(keyword, {"else", "endif"})) return false;
    MakeBranch& branch = branches_.back();
    branch.is_settled = branch.is_settled || branch.holds == true;
    if (keyword == "endif") {
      branches_.pop_back();
    } else if (branch.is_settled) {
      branch.holds = false;
    } else if (branch.holds) {
      const std::string_view next = take_word(rest);
      branch.holds = next.empty() ? true : test(next, trim(rest));
    }
    return true;
  }

  std::optional<bool> test(std::string_view keyword, std::string_view text) {
    if (keyword.ends_with("def")) return variables_.has_text(expand(text)) == (keyword == "ifdef");
    if (!consume_prefix(text, "(") || !text.ends_with(')')) return std::nullopt;
    text.remove_suffix(1);
    const std::size_t comma = find_outside_brackets(text, ",");
    const std::optional<std::string> left = variables_.evaluate(text.substr(0, comma));
    const std::optional<std::string> right = variables_.evaluate(text.substr(comma + 1));
    return left && right ? std::optional((left == right) == (keyword == "ifeq")) : std::nullopt;
  }

  void include(const std::string& paths) {
    for (const std::string_view path : split_words(paths)) {
      const Value named = Value::of(path);
      if (context_.locator.locate(variables_.scope(), named).facts.has(Fact::secret)) continue;
      if (const TaskFile* file = includes_.read(context_, variables_.scope(), named)) read(file->text);
    }
  }

  void read_rule(std::string_view targets, std::string_view rest) {
    const std::string_view prerequisites = rest.substr(0, find_outside_brackets(rest, ";"));
    // A variable for one target.
    if (const std::size_t sign = find_outside_brackets(prerequisites, "="); sign != std::string_view::npos) {
      std::string_view name = prerequisites.substr(0, std::min(sign, prerequisites.find_first_of(":?+")));
      if (!contains(prerequisites, "+=")) variables_.forget(std::string(take_word(name)));
      return;
    }
    current_ = &rules_.emplace_back(MakeRule{expand(prerequisites)});
    if (prerequisites.size() < rest.size()) current_->recipe.emplace_back(rest.substr(prerequisites.size() + 1));
    const std::string names = expand(targets);
    for (const std::string_view name : split_words(names)) {
      if (first_.empty() && !name.starts_with('.') && !contains(name, '%')) first_ = name;
      if (!contains(name, '%')) {
        targets_.emplace(name, current_);
      } else if (patterns_.size() < k_most_patterns) {
        patterns_.emplace_back(name, current_);
      }
    }
  }

  // Make runs these as it reads the file, whatever the goal.
  void run_early_commands() {
    if (early_commands_.empty()) return;
    follow_task(context_, variables_.scope(), file_, "configure", {}, [&](Scope& task) {
      for (const std::string& command : early_commands_) run_recipe_line(context_, task, command);
    });
  }

  // Patterns count for names such as deploy-%, not for the many files that are compiled alike.
  std::vector<std::pair<const MakeRule*, std::string>> rules_for(const std::string& target) const {
    std::vector<std::pair<const MakeRule*, std::string>> found;
    for (auto [next, end] = targets_.equal_range(target); next != end; ++next) found.emplace_back(next->second, "");
    context_.budget.spend(found.size());
    if (!found.empty() || contains(target, '.')) return found;
    for (const auto& [name, rule] : patterns_) {
      if (const auto stem = stem_of(name, target)) return {{rule, std::string(*stem)}};
    }
    return found;
  }

  // Such as `.env:`, which is only made when it is missing.
  bool is_up_to_date(const std::string& target, const MakeRule& rule) const {
    if (!rule.prerequisites.empty() || !contains(target, '.')) return false;
    const auto status =
        context_.workspace.status(context_.locator.absolute(variables_.scope(), Value::of(target)).text);
    return status && status->kind == FileStatus::Kind::file;
  }

  bool make(const Scope& scope, const std::string& target) {
    const auto rules = rules_for(target);
    if (rules.empty()) return false;
    follow_task(context_, scope, file_, target, settings_, [&](Scope& task) {
      // A make that a recipe starts gets them too.
      for (const Value& setting : settings_) {
        std::string_view value = setting.text;
        const std::string_view name = take_until(value, '=');
        task.set(name, setting.with_text(value));
        task.export_variable(name);
      }
      for (const auto& [rule, stem] : rules) {
        if (!is_up_to_date(target, *rule)) run_rule(task, target, *rule, stem);
      }
      if (!includes_.are_whole())
        context_.findings.add_gap(task, Gap::Kind::opaque, "the rest of an included makefile");
    });
    return true;
  }

  void run_rule(const Scope& task, const std::string& target, const MakeRule& rule, const std::string& stem) {
    const std::string listed = replace_all(rule.prerequisites, "%", stem.substr(0, k_most_words));
    const std::vector<std::string_view> prerequisites = split_words(listed);
    for (std::size_t i = 0; i < std::min(prerequisites.size(), k_most_words); ++i) {
      make(task, std::string(prerequisites[i]));
    }
    variables_.fix("@", target);
    variables_.fix("*", stem);
    variables_.fix("^", listed);
    variables_.fix("<", prerequisites.empty() ? "" : prerequisites.front());
    std::vector<std::string> lines;
    for (const std::string& line : rule.recipe) {
      const std::string expanded = expand(line);
      for (const std::string_view one : split_lines(expanded)) lines.emplace_back(one);
    }
    if (is_one_shell_) lines = {join(lines, "\n")};
    for (const std::string& line : lines) output_.append(run_recipe_line(context_, task, line));
  }

  Context& context_;
  const TaskFile& file_;
  std::string folder_;
  bool is_one_shell_ = contains(file_.text, ".ONESHELL:");
  MakeVariables variables_;
  Values settings_;
  std::vector<std::string> exported_;
  std::vector<std::pair<std::string, std::string>> exported_values_;
  std::vector<std::string> early_commands_;
  std::deque<MakeRule> rules_;
  std::multimap<std::string, const MakeRule*> targets_;
  std::vector<std::pair<std::string, const MakeRule*>> patterns_;
  MakeRule* current_ = nullptr;
  std::vector<MakeBranch> branches_;
  std::string first_;
  Includes includes_;
  Stream output_ = Stream::unknown();
};

Stream run_makefile(Context& context, const Scope& scope, const TaskFile& file, const Values& words) {
  constexpr std::size_t k_most_readings = 8;
  Values settings;
  std::vector<std::string> goals;
  for (const Value& word : words) {
    if (contains(word.text, '=')) {
      settings.push_back(word);
    } else if (!parse_integer(word.text)) {
      goals.push_back(word.text);
    }
  }
  std::vector<std::shared_ptr<Makefile>>& readings = file.makefiles;
  const auto known =
      std::find_if(readings.begin(), readings.end(), [&](const auto& one) { return one->suits(scope, settings); });
  if (known != readings.end()) return (*known)->run(scope, std::move(goals));
  const auto makefile = std::make_shared<Makefile>(context, scope, file, std::move(settings));
  if (readings.size() < k_most_readings) readings.push_back(makefile);
  return makefile->run(scope, std::move(goals));
}

}  // namespace riskgate
