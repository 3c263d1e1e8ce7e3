#include "gate/command_context.h"

#include <algorithm>

#include "base/glob.h"
#include "base/path.h"
#include "base/text.h"
#include "embedded/contexts.h"
#include "gate/command_pattern.h"
#include "gate/matching.h"
#include "gate/places.h"
#include "gate/spellings.h"
#include "judge/judge.h"
#include "knowledge/hosts.h"
#include "secrets/secrets.h"
#include "world/repository.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_switches = 8;
constexpr std::size_t k_longest_choice = 2000;

// The word, such as "prod", by which a name says that it is a shared environment's.
std::string shared_word_in(std::string_view name) {
  for (std::string& word : words_in(name)) {
    if (facts_of_name(word).has(Fact::shared)) return std::move(word);
  }
  return "";
}

std::string shared_target_of(std::string_view name, std::string_view value) {
  if (contains(value, "://") || embedded::k_address_variables.matches(name)) {
    std::string host = host_of(value);
    // A name without a dot is most often a service of the project's own containers.
    const bool is_other_machine = contains(host, '.') || value.starts_with("ssh://");
    if (is_other_machine && !host.starts_with('.') && !facts_of_host(host).has(Fact::local)) return host;
  }
  const bool is_switched_on = is_one_of(to_lower(value), {"1", "true", "yes"});
  return shared_word_in(is_switched_on ? name : value);
}

// A cluster, an account or a workspace is a shared one unless its name says otherwise.
std::string shared_target_of_switch(const std::vector<std::string>& words) {
  const std::string operands = join(WordSpan(words).subspan(1), " ");
  const auto is_own = [](const std::string& word) {
    return facts_of_host(word).has(Fact::local) || facts_of_name(word).has_any({Fact::local, Fact::test}) ||
           is_one_of(word, {".", "default", "desktop-linux"});
  };
  std::string named = shared_word_in(replace_all(operands, "remote", ""));
  if (!named.empty() || std::any_of(words.begin(), words.end(), is_own)) return named;
  return is_one_of(words.back(), {"run", "setup"}) ? "" : words.back();
}

// Of a wrapper, only its own words: `aws-vault exec prod`.
Choice switch_choice(const ParsedCommand& command) {
  Choice choice{{command.words.begin(), std::find(command.words.begin() + 1, command.words.end(), "--")}};
  choice.known = command.known;
  choice.shared_target = shared_target_of_switch(choice.words);
  return choice;
}

bool names_relative_file(const std::string& word) {
  return any_glob_matches(".|..|./*|../*|*=./*|*=../*|@*|*=@*|file://*|fileb://*|-f|-k|-T|--file*|--kustomize*", word);
}

bool is_git_work(Verb verb) {
  return verb == Verb::pushes || verb == Verb::discards || verb == Verb::commits || verb == Verb::drops_ref ||
         verb == Verb::rewrites_history;
}

// From the top of the repository, so that a folder has one name in every worktree, wherever the conversation began.
std::string folder_name(const std::string& folder, const Action& action) {
  const Action from_top{.project = project_of(action.project), .home = action.home};
  const std::string name = path_pattern_for(in_main_worktree(folder), from_top);
  return name == "./" ? "." : name;
}

void add_choice(Choice choice, std::vector<Choice>& choices) {
  const auto is_same = [&choice](const Choice& other) {
    return choice.variable.empty() ? other.words == choice.words : other.variable == choice.variable;
  };
  if (std::none_of(choices.begin(), choices.end(), is_same)) choices.push_back(std::move(choice));
}

// --context prod, --context=prod or RAILS_ENV=production among a command's own words.
void add_shared_targets_in(const std::vector<std::string>& words, std::vector<std::string>& targets) {
  for (std::size_t i = 1; i < words.size(); ++i) {
    std::string_view value = words[i];
    const std::string_view name = take_until(value, '=');
    const bool is_flag = name.starts_with("--") && embedded::k_choosing_flags.matches(name);
    if (is_flag && value.empty() && i + 1 < words.size()) value = words[i + 1];
    if (value.empty() || !(is_flag || embedded::k_choosing_variables.matches(name))) continue;
    targets.push_back(shared_target_of(to_upper(name), value));
  }
}

}  // namespace

CommandContexts::CommandContexts(const Action& action, const Analysis& analysis)
    : action_(action),
      analysis_(analysis),
      reach_(analysis.commands.size(), Reach::files),
      effects_(analysis.commands.size()),
      children_(analysis.commands.size()) {
  const auto widen = [this](int index, Reach reach) {
    if (index != k_no_command) reach_.at(index) = std::max(reach_.at(index), reach);
  };
  for (const Effect& effect : analysis.effects) {
    if (effect.command == k_no_command) continue;
    effects_.at(effect.command).push_back(&effect);
    const bool stays_in_files = !effect.path.empty() && effect.verb != Verb::sends && effect.verb != Verb::drops_data;
    if (is_git_work(effect.verb)) {
      widen(effect.command, Reach::git);
    } else if (!stays_in_files && !is_routine(effect) && effect.verb != Verb::elevates) {
      widen(effect.command, Reach::anything);
    }
  }
  for (const Gap& gap : analysis.gaps) {
    if (gap.kind != Gap::Kind::runtime_word && leaves_doubt(gap)) widen(gap.command, Reach::anything);
  }
  // A command comes after the one that runs it.
  for (int index = static_cast<int>(analysis.commands.size()) - 1; index >= 0; --index) {
    const ParsedCommand& command = analysis.commands[index];
    widen(command.parent, reach_[index]);
    if (command.parent != k_no_command) children_.at(command.parent).push_back(index);
    if (embedded::k_switches.fits(command.words)) switches_.emplace_back(index, Reach::anything);
    if (embedded::k_git_switches.fits(command.words)) switches_.emplace_back(index, Reach::git);
  }
}

void CommandContexts::add_variables(const ParsedCommand& command, Reach reach, std::vector<Choice>& choices) {
  if (reach == Reach::files) return;
  for (const auto& [name, value, known] : command.environment.variables()) {
    const std::string listed = to_upper(name);
    if (embedded::k_harmless_variables.matches(listed)) continue;
    if (reach == Reach::git && !embedded::k_git_variables.matches(listed)) continue;
    add_choice({{name + '=' + value}, name, known, shared_target_of(listed, value)}, choices);
  }
}

void CommandContexts::add_switches(int index, Reach reach, std::vector<Choice>& choices) const {
  const auto is_later = [index](const auto& found) { return found.first >= index; };
  std::vector<Choice> latest_first;
  for (auto found = std::partition_point(switches_.begin(), switches_.end(), is_later);
       found != switches_.end() && latest_first.size() < k_most_switches; ++found) {
    if (found->second == reach) latest_first.push_back(switch_choice(analysis_.commands[found->first]));
  }
  std::move(latest_first.rbegin(), latest_first.rend(), std::back_inserter(choices));
}

std::vector<Choice> CommandContexts::choices(int index) const {
  std::vector<Choice> choices;
  const ParsedCommand* command = &analysis_.commands.at(index);
  add_variables(*command, reach_[index], choices);
  // Another host has variables of its own, but those of the command that goes there decide which host it is.
  for (; command->parent != k_no_command; command = &analysis_.commands[command->parent]) {
    const ParsedCommand& parent = analysis_.commands[command->parent];
    if (parent.host == command->host) continue;
    const auto is_remote = [](const Effect* effect) { return effect->facts.has(Fact::remote); };
    const bool is_other_machine = std::any_of(effects_[index].begin(), effects_[index].end(), is_remote);
    add_choice({.words = {"on", command->host},
                .shared_target = is_other_machine ? command->host : shared_word_in(command->host)},
               choices);
    add_variables(parent, Reach::anything, choices);
  }
  std::sort(choices.begin(), choices.end(), [](const Choice& a, const Choice& b) { return a.words < b.words; });
  add_switches(index, reach_[index], choices);
  return choices;
}

CommandContexts::Folder CommandContexts::folder_needed(int index) const {
  const ParsedCommand& command = analysis_.commands[index];
  const std::vector<std::string>& words = command.words;
  const auto has_path = [](const Effect* effect) { return !effect->path.empty(); };
  const auto is_relative = [&words](const Effect* effect) {
    const auto spells_it = [effect](const std::string& word) {
      return Path(word).is_absolute() && Path(effect->path).is_within(Path(word).normalised());
    };
    return !effect->path.empty() && std::none_of(words.begin(), words.end(), spells_it);
  };
  const std::vector<const Effect*>& effects = effects_[index];
  if (std::any_of(words.begin(), words.end(), names_relative_file)) return Folder::exact;
  if (embedded::k_any_folder_of_repository.fits(words)) return Folder::repository;
  if (std::any_of(effects.begin(), effects.end(), is_relative)) return Folder::exact;
  const bool names_its_files = !effects.empty() && std::all_of(effects.begin(), effects.end(), has_path);
  if (!names_its_files && !embedded::k_any_folder.fits(words)) return Folder::exact;
  Folder needed = Folder::any;
  for (const int child : children_[index]) {
    if (analysis_.commands[child].host == command.host) needed = std::max(needed, folder_needed(child));
  }
  return needed;
}

std::string CommandContexts::folder(int index) const {
  const ParsedCommand& command = analysis_.commands.at(index);
  const Folder needed = folder_needed(index);
  if (needed == Folder::any) return "";
  if (!command.host.empty() || !Path(command.folder).is_absolute()) return command.folder;
  if (needed == Folder::exact) return folder_name(command.folder, action_);
  if (const std::optional<Repository> repository = find_repository(command.folder)) {
    return folder_name(repository->root, action_);
  }
  // With no repository to be found, as in a replay, a folder of the project counts as the project's.
  return Path(command.folder).is_within(action_.project) ? "." : folder_name(command.folder, action_);
}

std::vector<std::string> CommandContexts::shared_targets(int index, const CommandPattern& pattern) const {
  std::vector<std::string> targets;
  for (Choice& choice : choices(index)) {
    if (!pattern.names_variable(choice.variable)) targets.push_back(std::move(choice.shared_target));
  }
  const ParsedCommand& command = analysis_.commands[index];
  if (reach_[index] == Reach::anything) {
    add_shared_targets_in(command.words, targets);
    const bool has_moved = !Path(Path(action_.cwd).normalised()).is_within(command.folder);
    if (has_moved) targets.push_back(shared_word_in(folder(index)));
  }
  std::erase(targets, "");
  return targets;
}

std::vector<Choice> choices_of_tool(const Action& action) {
  const bool is_own_tool = !action.tool.starts_with("mcp__");
  std::vector<Choice> choices;
  for (const auto& [name, value] : action.arguments.members()) {
    const bool chooses = is_own_tool ? embedded::k_own_tools_choices.matches(name)
                                     : !value.is_object() && embedded::k_choosing_arguments.matches(to_lower(name));
    if (!chooses) continue;
    choices.push_back({{name + '=' + (value.is_string() ? value.text() : value.dump())}});
  }
  std::sort(choices.begin(), choices.end(), [](const Choice& a, const Choice& b) { return a.words < b.words; });
  return choices;
}

std::string redacted_text(const Choice& choice, const Action& action, const Redactor& redactor) {
  if (!choice.variable.empty() && choice.known) {
    // What a script on the disk exports may be a secret under any name, and has not been through the call's text.
    const std::string_view value = std::string_view(choice.words.front()).substr(choice.variable.size() + 1);
    const bool is_open = contains(action.command, value) || embedded::k_choosing_variables.matches(choice.variable);
    const bool is_address = contains(value, "://");
    if (!is_open || (names_secret(choice.variable) && !is_address)) return choice.variable + "=[SECRET]";
  }
  return redactor.excerpt(CommandPattern::exactly(choice.words), k_longest_choice);
}

}  // namespace riskgate
