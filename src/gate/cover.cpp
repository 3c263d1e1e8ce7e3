#include "gate/cover.h"

#include <algorithm>

#include "base/hash.h"
#include "base/text.h"
#include "gate/acts.h"
#include "gate/command_pattern.h"
#include "gate/matching.h"

namespace riskgate {
namespace {

// Enough to tell two things apart, and too little to confirm a guess at a long secret.
constexpr std::size_t k_fingerprint_length = 6;

bool spells(std::string_view listed, const Choice& choice) {
  return CommandPattern(listed).matches_literally(choice.words);
}

std::string fingerprint_of(std::string_view text) { return sha256(text).substr(0, k_fingerprint_length); }

// As in "orders on db".
std::string target_of(const Effect& effect) {
  return effect.host.empty() || effect.host == effect.target ? effect.target : effect.target + " on " + effect.host;
}

// Whether settings that the command does not show aim it at something shared.
bool is_aimed_unseen(const Effect& effect, const std::string& pattern) {
  return !effect.facts.has_any({Fact::local, Fact::test}) &&
         std::any_of(effect.targets.begin(), effect.targets.end(), [&](const Target& target) {
           const bool is_current = target.source == Target::Source::environment ||
                                   target.source == Target::Source::tunnel ||
                                   (target.source == Target::Source::config && effect.verb != Verb::pushes);
           return is_current && (target.name == effect.host || !target.what.empty()) && !contains(pattern, target.name);
         });
}

}  // namespace

const CommandContexts& TrustedCall::contexts() {
  if (!contexts_) contexts_.emplace(action(), analysis());
  return *contexts_;
}

const Redactor& TrustedCall::redactor() {
  if (!redactor_) redactor_.emplace(decision_);
  return *redactor_;
}

std::vector<Choice> TrustedCall::choices(int command) {
  if (action().kind == Action::Kind::tool) return choices_of_tool(action());
  return command == k_no_command ? std::vector<Choice>() : contexts().choices(command);
}

std::string TrustedCall::shown_target(const Effect& effect) {
  constexpr std::size_t k_longest_target = 2000;
  const std::string target = target_of(effect) + (effect.account().empty() ? "" : " in " + effect.account());
  const std::string shown = redactor().excerpt(target, k_longest_target);
  const std::vector<std::string> hidden = CommandPattern(CommandPattern::exactly({shown})).hidden_words({&target, 1});
  return hidden.empty() ? shown : shown + " #" + fingerprint_of(target);
}

// Every substitution is spelled $(...), and so is all that a pipe supplies, so only the whole call says what is meant.
bool TrustedCall::has_hidden_source(int command) const {
  const std::vector<ParsedCommand>& commands = analysis().commands;
  const std::vector<std::string>& words = commands[command].words;
  const bool reads_input = std::find(words.begin(), words.end(), "-") != words.end();
  if (reads_input || !commands[command].known || contains(commands[command].folder, '$')) return true;
  // What it runs comes right after it.
  for (std::size_t i = command + 1; i < commands.size() && commands[i].parent >= command; ++i) {
    const bool is_wrapped = commands[i].parent == command && !commands[i].known;
    // A script's own run-time words are its affair, but not those of a command that the call spells out.
    if (is_wrapped && !commands[i].words.empty() && contains(action().command, commands[i].words.front())) return true;
  }
  return false;
}

std::string TrustedCall::fingerprint(const Entry& entry, int command) {
  std::vector<std::string> hidden;
  const auto add_hidden = [&hidden](std::string_view shown, WordSpan words) {
    for (std::string& word : CommandPattern(shown).hidden_words(words)) hidden.push_back(std::move(word));
  };
  const std::vector<Choice> chosen = choices(command);
  const std::vector<std::string> listed = entry.context.value_or(std::vector<std::string>());
  for (std::size_t i = 0; i < std::min(chosen.size(), listed.size()); ++i) add_hidden(listed[i], chosen[i].words);
  if (entry.kind == Entry::Kind::command) {
    add_hidden(entry.pattern, analysis().commands[command].words);
    const auto is_unknown = [](const Choice& choice) { return !choice.known; };
    const bool computes_words = action().command.find_first_of("(`|<") != std::string::npos;
    if (computes_words && (has_hidden_source(command) || std::any_of(chosen.begin(), chosen.end(), is_unknown))) {
      if (!digest_of_call_)
        digest_of_call_ = sha256(redactor().redact(trim(action().command), action().command.size()));
      hidden.push_back(*digest_of_call_);
    }
  }
  return hidden.empty() ? "" : fingerprint_of(CommandPattern::exactly(hidden));
}

Cover::Cover(const Entry& entry, TrustedCall& call) : entry_(entry), call_(call) {
  const Analysis& analysis = call.analysis();
  whole_ = matches_whole_call(entry, call.action()) && (!entry.context || fits_context(k_no_command));
  std::vector<int> matched = matching_commands(entry, call.action(), analysis, Breadth::narrow);
  std::erase_if(matched, [this](int index) { return !fits_context(index); });
  if (matched.empty() && !whole_) return;
  commands_.resize(analysis.commands.size());
  for (const int index : matched) commands_[index] = true;
  // A command comes after the one that runs it.
  for (std::size_t i = 0; i < commands_.size(); ++i) commands_[i] = commands_[i] || owns(analysis.commands[i].parent);
  const auto on_target = [this](const Effect& effect) { return (*this)(effect); };
  if (!entry.target.empty() && std::none_of(analysis.effects.begin(), analysis.effects.end(), on_target)) {
    commands_.clear();
    whole_ = false;
  }
}

bool Cover::operator()(const Gap& gap) const { return whole_ || owns(gap.command); }

bool Cover::operator()(const Effect& effect) const {
  const bool is_agreed = entry_.acts.empty() || is_routine(effect) || is_among_acts(effect, entry_.acts);
  if (!is_agreed || !is_named(effect)) return false;
  // An entry that was made for no account is none for another.
  const bool names_no_account = !entry_.context || effect.account().empty();
  if (entry_.target.empty()) return !entry_.context || is_routine(effect) || !is_aimed_unseen(effect, entry_.pattern);
  if (names_no_account && entry_.target == target_of(effect)) return true;
  return entry_.context && entry_.target == call_.shown_target(effect);
}

bool Cover::is_named(const Effect& effect) const {
  if (whole_ || owns(effect.command)) return true;
  if (!matches_effect(entry_, call_.action(), effect, Breadth::narrow)) return false;
  return entry_.kind == Entry::Kind::path || fits_context(effect.command);
}

bool Cover::owns(int index) const {
  return index >= 0 && static_cast<std::size_t>(index) < commands_.size() && commands_[index];
}

bool Cover::fits_context(int command) const {
  if (!entry_.folder.empty()) {
    if (command == k_no_command) return false;
    const std::string folder = call_.contexts().folder(command);
    if (!folder.empty() && folder != entry_.folder) return false;
  }
  if (!entry_.context) return shows_shared_targets(command);
  const std::vector<Choice> chosen = call_.choices(command);
  return std::equal(entry_.context->begin(), entry_.context->end(), chosen.begin(), chosen.end(), spells) &&
         (entry_.fingerprint.empty() || entry_.fingerprint == call_.fingerprint(entry_, command));
}

bool Cover::shows_shared_targets(int command) const {
  if (command == k_no_command || call_.action().kind != Action::Kind::command) return true;
  const std::string shown = to_lower(entry_.pattern + ' ' + entry_.target + ' ' + entry_.folder);
  const std::vector<std::string> targets = call_.contexts().shared_targets(command, CommandPattern(entry_.pattern));
  return std::all_of(targets.begin(), targets.end(),
                     [&shown](const std::string& target) { return contains(shown, to_lower(target)); });
}

}  // namespace riskgate
