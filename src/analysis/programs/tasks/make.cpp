// Follows the goals of a makefile.
#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "analysis/programs/scripts.h"
#include "analysis/programs/tasks/tasks.h"
#include "base/text.h"
#include "syntax/tasks/makefile.h"

namespace riskgate {
namespace {

std::optional<std::string> text_of_variable(const Scope& scope, std::string_view name) {
  const Value* value = scope.find(name);
  return value != nullptr ? std::optional(join_values(value->items()).text) : std::nullopt;
}

}  // namespace

// A makefile as read in one folder, with one set of variables.
class MakeReading final : private MakeSurroundings {
 public:
  // `settings` are the command line's NAME=VALUE.
  MakeReading(Context& context, const Scope& scope, const TaskFile& file, Values settings)
      : context_(context), file_(file), caller_(&scope), folder_(scope.cwd.text), settings_(std::move(settings)) {
    std::vector<std::string> texts;
    for (const Value& setting : settings_) texts.push_back(setting.text);
    makefile_.emplace(file.text, texts, static_cast<MakeSurroundings&>(*this));
  }

  // Whether reading it again would give the same.
  bool suits(const Scope& other, const Values& settings) const {
    constexpr std::size_t k_variables_in_a_step = 16;
    if (other.cwd.text != folder_ || join_values(settings, "\n").text != join_values(settings_, "\n").text)
      return false;
    context_.budget.spend(consulted_.size() / k_variables_in_a_step);
    const auto is_unchanged = [&](const auto& one) { return text_of_variable(other, one.first) == one.second; };
    return std::all_of(consulted_.begin(), consulted_.end(), is_unchanged) && includes_.are_current(context_, other);
  }

  // A recipe may call this again.
  Stream run(const Scope& caller, std::vector<std::string> goals) {
    const Scope* outer_caller = std::exchange(caller_, &caller);
    const MakeVariables::Run outer_run = makefile_->variables.switch_to({});
    Stream outer_output = std::exchange(output_, Stream::unknown());
    // The exported variables may say which database or cluster the recipes are aimed at.
    Scope recipes = caller.child();
    for (const auto& [name, value] : makefile_->exported) recipes.set(name, Value::of(value));
    run_early_commands();
    if (goals.empty()) goals.push_back(makefile_->default_goal());
    for (const std::string& goal : goals) {
      if (!make(recipes, goal)) note_unread_task(context_, caller, goal);
    }
    makefile_->variables.switch_to(outer_run);
    caller_ = outer_caller;
    return std::exchange(output_, std::move(outer_output));
  }

 private:
  std::optional<std::string> variable(std::string_view name) override {
    return consulted_[std::string(name)] = text_of_variable(*caller_, name);
  }

  std::string_view included_text(std::string_view path) override {
    if (context_.locator.locate(*caller_, Value::of(path)).facts.has(Fact::secret)) return "";
    const TaskFile* file = includes_.read(context_, *caller_, Value::of(path));
    return file != nullptr ? std::string_view(file->text) : "";
  }

  void spend_bytes(std::size_t bytes) override { context_.budget.spend_bytes(bytes); }

  void run_early_commands() {
    if (makefile_->early_commands.empty()) return;
    follow_task(context_, *caller_, file_, "configure", {}, [&](Scope& task) {
      for (const std::string& command : makefile_->early_commands) run_recipe_line(context_, task, command);
    });
  }

  // Such as `.env:`, which is only made when it is missing.
  bool is_up_to_date(const std::string& target, const MakeRule& rule) const {
    if (!rule.prerequisites.empty() || !contains(target, '.')) return false;
    const auto status = context_.workspace.status(context_.locator.absolute(*caller_, Value::of(target)).text);
    return status && status->kind == FileStatus::Kind::file;
  }

  bool make(const Scope& scope, const std::string& target) {
    const std::vector<MakeMatch> matches = makefile_->rules_for(target);
    if (matches.empty()) return false;
    context_.budget.spend(matches.size());
    follow_task(context_, scope, file_, target, settings_, [&](Scope& task) {
      // A make that a recipe starts gets them too.
      for (const Value& setting : settings_) {
        std::string_view value = setting.text;
        const std::string_view name = take_until(value, '=');
        task.set(name, setting.with_text(value));
        task.export_variable(name);
      }
      for (const MakeMatch& match : matches) {
        if (!is_up_to_date(target, *match.rule)) run_rule(task, target, match);
      }
      if (!includes_.are_whole())
        context_.findings.add_gap(task, Gap::Kind::opaque, "the rest of an included makefile");
    });
    return true;
  }

  void run_rule(const Scope& task, const std::string& target, const MakeMatch& match) {
    for (const std::string& prerequisite : match.prerequisites()) make(task, prerequisite);
    for (const std::string& line : makefile_->commands_of(target, match))
      output_.append(run_recipe_line(context_, task, line));
  }

  Context& context_;
  const TaskFile& file_;
  const Scope* caller_;
  std::string folder_;
  Values settings_;
  std::map<std::string, std::optional<std::string>> consulted_;  // What it has taken from the environment.
  Includes includes_;
  std::optional<Makefile> makefile_;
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
  std::vector<std::shared_ptr<MakeReading>>& readings = file.makefiles;
  const auto known =
      std::find_if(readings.begin(), readings.end(), [&](const auto& one) { return one->suits(scope, settings); });
  if (known != readings.end()) return (*known)->run(scope, std::move(goals));
  const auto makefile = std::make_shared<MakeReading>(context, scope, file, std::move(settings));
  if (readings.size() < k_most_readings) readings.push_back(makefile);
  return makefile->run(scope, std::move(goals));
}

}  // namespace riskgate
