#include "analysis/programs/databases/unread_code.h"

#include <algorithm>

#include "analysis/programs/databases/database.h"
#include "analysis/programs/files/written_tests.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/database_words.h"
#include "embedded/target_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_shown_command = 80;

// --env=production, -e production or RAILS_ENV=production among a command's words.
Values labels_among(const Values& words) {
  Values labels;
  const bool is_framework = embedded::k_env_files.fits(std::vector{words.front().text});
  for (std::size_t i = 1; is_framework && i < words.size(); ++i) {
    std::string_view value = words[i].text;
    const std::string_view name = take_until(value, '=');
    if (name != "-e" && !name.ends_with("_ENV") && !embedded::k_environment_flags.matches(name)) continue;
    if (!value.empty()) labels.push_back(words[i].with_text(value));
    if (value.empty() && i + 1 < words.size()) labels.push_back(words[i + 1]);
  }
  return labels;
}

// Most commands have no variable at all.
bool may_be_aimed(const Scope& scope, const Values& labels) {
  return !labels.empty() || !scope.environment().variables().empty() || scope.find("DOTENV_CONFIG_PATH") != nullptr;
}

bool has_unread_part(const Analysis& found, int command, std::size_t first_gap) {
  return std::any_of(
      found.gaps.begin() + static_cast<std::ptrdiff_t>(first_gap), found.gaps.end(), [&](const Gap& gap) {
        const bool is_code = gap.kind == Gap::Kind::opaque || gap.kind == Gap::Kind::unknown_program ||
                             gap.kind == Gap::Kind::unknown_subcommand;
        return is_code && gap.command == command && !gap.facts.has_any({Fact::by_name, Fact::in_routine});
      });
}

// Its own words, or those of the task that runs it.
bool is_local_work(const Analysis& found, int command) {
  for (; command != k_no_command; command = found.commands[command].parent) {
    const std::vector<std::string>& words = found.commands[command].words;
    const auto says_so = [](const std::string& word) {
      return !contains(word, ' ') && !word.starts_with('-') && has_word_among(last_name(word), embedded::k_local_work);
    };
    if (std::any_of(words.begin() + (words.front() == "bundle" ? 1 : 0), words.end(), says_so)) return true;
  }
  return false;
}

Effect effect_on(const Database& database, Verb verb, std::string target, std::string_view rule) {
  return {.verb = verb,
          .target = std::move(target),
          .facts = database.facts,
          .rule = std::string(rule),
          .host = database.host,
          .targets = database.targets};
}

void note_aimed_code(Context& context, const Scope& scope, const Values& words, const DatabaseClues& clues,
                     bool is_test) {
  Database database = find_database(context, scope, clues);
  // NODE_ENV says how tests are built, and not which database they use.
  const auto tells = [&](const Target& target) { return !is_test || target.via != "$NODE_ENV"; };
  if (!database.facts.has(Fact::shared) || std::none_of(database.targets.begin(), database.targets.end(), tells))
    return;
  if (database.host.empty()) database.host = database.targets.front().name;
  std::string shown =
      words.front().text + (words.size() > 1 && !words[1].text.starts_with('-') ? " " + words[1].text : "");
  context.findings.add(
      scope, effect_on(database, Verb::runs_code, shown.substr(0, k_longest_shown_command), "database.unread"));
}

// A runner that is given files runs those, and what every test loads.
bool is_run_by(const Context& context, const Scope& scope, const Values& words, const std::string& test) {
  if (!is_within(test, scope.cwd.text)) return false;
  if (embedded::k_test_setup_files.matches(to_lower(file_name(test)))) return true;
  bool names_files = false;
  for (auto word = words.begin() + 1; word != words.end(); ++word) {
    if (word->text.starts_with('-') || (!contains(word->text, '/') && !looks_like_file(word->text))) continue;
    const std::string_view name = std::string_view(word->text).substr(0, word->text.find_first_of(":*"));
    if (!word->known() || name.ends_with("...") || contains(test, name) ||
        test.starts_with(context.locator.absolute(scope, Value::of(name)).text))
      return true;
    names_files = true;
  }
  return !names_files;
}

void note_wiping_tests(Context& context, const Scope& scope, const Values& words, std::string_view framework) {
  if (scope.is_elsewhere() || !context.workspace.has_disk()) return;
  const std::string program(framework.empty() ? "code" : framework);
  Database database = find_database(
      context, scope, {.labels = {Value::of(program == "artisan" ? "testing" : "test")}, .program = program});
  if (!database.facts.has_any({Fact::shared, Fact::local})) return;
  std::vector<std::string> tests = context.workspace.conversation().wiping_tests();
  for (const Trace& trace : context.findings.so_far().traces) {
    if (trace.kind == Trace::Kind::wipes) tests.push_back(trace.subject);
  }
  for (const std::string& test : tests) {
    const bool still_wipes = context.drafts.content_at(test) != nullptr ||
                             wipes_tables(context.workspace.read(test).value_or(FileText()).text);
    if (!still_wipes || !is_run_by(context, scope, words, test)) continue;
    Effect effect = effect_on(database, Verb::drops_data, context.locator.shown(test), "database.test");
    effect.facts.add({Fact::wipes, Fact::unseen});
    return add_on_database(context, scope, database, std::move(effect));
  }
}

}  // namespace

void note_unread_code(Context& context, const Scope& scope, const Values& words, std::size_t first_gap,
                      std::size_t first_effect) {
  const Analysis& found = context.findings.so_far();
  const auto is_on_database = [](const Effect& effect) {
    return effect.verb == Verb::drops_data || effect.verb == Verb::changes_data || effect.verb == Verb::migrates ||
           (effect.verb == Verb::runs_code && effect.facts.has(Fact::shared));
  };
  const bool has_gaps = found.gaps.size() > first_gap;
  const bool has_run_others = found.commands.size() > static_cast<std::size_t>(scope.command) + 1;
  // One that only reads adds no effect. One that runs others, as a task does, is judged by those.
  if (!has_gaps && (found.effects.size() == first_effect || has_run_others)) return;
  if (std::any_of(found.effects.begin() + static_cast<std::ptrdiff_t>(first_effect), found.effects.end(),
                  is_on_database))
    return;
  const std::optional<std::string_view> framework =
      embedded::k_test_runners.value_for(context.findings.words_of(scope.command));
  const bool is_unread = has_gaps && has_unread_part(found, scope.command, first_gap);
  if (!framework && !is_unread) return;
  const std::size_t effects_before = found.effects.size();
  if (Values labels = labels_among(words);
      may_be_aimed(scope, labels) && (framework || !is_local_work(found, scope.command))) {
    // A variable with a name of the project's own is no sign against code whose queries we have read.
    const auto is_read_code = [](const Effect& effect) {
      return is_one_of(effect.rule, {"python.code", "javascript.code"});
    };
    const bool was_read = std::any_of(found.effects.begin() + static_cast<std::ptrdiff_t>(first_effect),
                                      found.effects.end(), is_read_code);
    const DatabaseClues clues{
        .labels = std::move(labels), .program = was_read ? "" : "code", .only_the_calls_own = true};
    note_aimed_code(context, scope, words, clues, framework.has_value());
  }
  if (framework && found.effects.size() == effects_before) note_wiping_tests(context, scope, words, *framework);
}

}  // namespace riskgate
