#include "gate/trust.h"

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "gate/command_pattern.h"
#include "gate/matching.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_pattern = 2000;
constexpr std::size_t k_most_entries = 12;

bool is_command(const Analysis& analysis, int index) {
  return index >= 0 && static_cast<std::size_t>(index) < analysis.commands.size();
}

std::string target_of(const Effect& effect) {
  return effect.host.empty() || effect.host == effect.target ? effect.target : effect.target + " on " + effect.host;
}

// Which effects and gaps one entry covers.
class Cover {
 public:
  Cover(const Entry& entry, const Action& action, const Analysis& analysis)
      : entry_(entry), action_(action), whole_(matches_whole_call(entry, action)) {
    const std::vector<int> matched = matching_commands(entry, action, analysis, Breadth::narrow);
    if (matched.empty()) return;
    commands_.resize(analysis.commands.size());
    for (const int index : matched) commands_[index] = true;
    // A command comes after the one that runs it.
    for (std::size_t i = 0; i < commands_.size(); ++i) commands_[i] = commands_[i] || owns(analysis.commands[i].parent);
    const auto on_target = [this](const Effect& effect) { return (*this)(effect); };
    if (!entry.target.empty() && std::none_of(analysis.effects.begin(), analysis.effects.end(), on_target))
      commands_.clear();
  }

  bool operator()(const Gap& gap) const { return whole_ || owns(gap.command); }
  bool operator()(const Effect& effect) const {
    if (!entry_.target.empty()) return owns(effect.command) && target_of(effect) == entry_.target;
    return whole_ || owns(effect.command) || matches_effect(entry_, action_, effect, Breadth::narrow);
  }

 private:
  bool owns(int index) const {
    return index >= 0 && static_cast<std::size_t>(index) < commands_.size() && commands_[index];
  }

  const Entry& entry_;
  const Action& action_;
  bool whole_;
  std::vector<bool> commands_;
};

bool spells_out(const ParsedCommand& parent, const ParsedCommand& child) {
  return !child.words.empty() && parent.words.size() > 1 &&
         std::any_of(parent.words.begin() + 1, parent.words.end(),
                     [&child](const std::string& word) { return contains(word, child.words.front()); });
}

// `ssh host rm x` is narrower than `rm x`, which would also be trusted here. But a script's own command is narrower
// than the script, which may change, unless it has a word that could be anything.
const ParsedCommand& narrowest_command(const Analysis& analysis, int index) {
  const ParsedCommand* command = &analysis.commands[index];
  while (is_command(analysis, command->parent) && command->parent < index) {
    const ParsedCommand& parent = analysis.commands[index = command->parent];
    if (command->known && !spells_out(parent, *command)) break;
    command = &parent;
  }
  return *command;
}

std::optional<Entry> command_entry(const Analysis& analysis, int index, const Redactor& redactor) {
  if (!is_command(analysis, index)) return std::nullopt;
  const std::string pattern = CommandPattern::exactly(narrowest_command(analysis, index).words);
  if (pattern.empty() || pattern.size() > k_longest_pattern) return std::nullopt;
  return Entry{.kind = Entry::Kind::command, .pattern = redactor.redact(pattern, k_longest_pattern)};
}

// What a pipe or a here-document supplies is not among the words. Without it, to trust `curl x | sh` would trust `sh`.
bool needs_target(const Effect& effect, std::string_view pattern) {
  const bool may_be_piped = effect.verb == Verb::runs_download || effect.verb == Verb::runs_decoded ||
                            effect.verb == Verb::drops_data || effect.verb == Verb::changes_data ||
                            effect.verb == Verb::deletes || effect.verb == Verb::sends;
  const auto spelled = [pattern](std::string_view text) {
    for (std::size_t at = 0; (at = pattern.find(text, at)) != std::string_view::npos; ++at) {
      const std::size_t end = at + text.size();
      if ((at == 0 || !is_word_char(pattern[at - 1])) && (end == pattern.size() || !is_word_char(pattern[end])))
        return true;
    }
    return text.empty();
  };
  return !spelled(effect.host) || (may_be_piped && !spelled(file_name(effect.target)));
}

std::optional<Entry> narrowed(Entry entry, const Effect& effect, const Redactor& redactor) {
  // Any substitution is spelled like this, so the entry would trust deleting anything.
  if (effect.verb == Verb::deletes && effect.target.starts_with("$(")) return std::nullopt;
  if (needs_target(effect, entry.pattern)) entry.target = redactor.excerpt(target_of(effect), k_longest_pattern);
  return entry;
}

std::optional<Entry> tool_entry(const Action& action) {
  if (action.kind != Action::Kind::tool) return std::nullopt;
  return Entry{.kind = Entry::Kind::tool, .pattern = action.tool};
}

std::optional<Entry> path_entry(const Action& action, const Effect& effect, const Redactor& redactor) {
  if (effect.path.empty() || effect.verb == Verb::sends) return std::nullopt;
  const std::string pattern = path_pattern_for(effect.path, action);
  if (pattern.size() > k_longest_pattern || redactor.redact(pattern, k_longest_pattern) != pattern) return std::nullopt;
  return Entry{.kind = Entry::Kind::path, .pattern = pattern};
}

std::optional<Entry> entry_for(const Decision& decision, const Effect& effect, const Redactor& redactor) {
  const Action& action = decision.call.action;
  if (action.kind == Action::Kind::command) {
    if (auto entry = command_entry(decision.analysis, effect.command, redactor))
      return narrowed(*entry, effect, redactor);
  }
  if (auto entry = path_entry(action, effect, redactor)) return entry;
  if (auto entry = tool_entry(action)) return entry;
  if (effect.rule.empty()) return std::nullopt;
  return Entry{.kind = Entry::Kind::rule, .pattern = effect.rule};
}

std::optional<Entry> entry_for(const Decision& decision, const Gap& gap, const Redactor& redactor) {
  if (auto entry = tool_entry(decision.call.action)) return entry;
  return command_entry(decision.analysis, gap.command, redactor);
}

// Adds entries until all the parts are covered, and says whether that could be done.
template <typename Part>
bool cover_parts(const Decision& decision, std::vector<const Part*> parts, const Redactor& redactor,
                 std::vector<Entry>& entries) {
  for (std::size_t applied = 0; !parts.empty(); ++applied) {
    const Part* first = parts.front();
    const bool adding = applied == entries.size();
    if (adding) {
      std::optional<Entry> entry = entry_for(decision, *first, redactor);
      if (!entry || entries.size() == k_most_entries) return false;
      entries.push_back(std::move(*entry));
    }
    const Cover covers(entries[applied], decision.call.action, decision.analysis);
    if (adding && !covers(*first)) return false;
    std::erase_if(parts, [&covers](const Part* part) { return covers(*part); });
  }
  return true;
}

}  // namespace

void apply_trust(Decision& decision, const std::vector<Entry>& entries) {
  const Action& action = decision.call.action;
  for (const Entry& entry : entries) {
    const Cover covers(entry, action, decision.analysis);
    const Analysis& left = decision.judged();
    const bool covers_any = std::any_of(left.effects.begin(), left.effects.end(), std::cref(covers)) ||
                            std::any_of(left.gaps.begin(), left.gaps.end(), std::cref(covers));
    if (!covers_any || !applies(entry, action)) continue;
    if (decision.trusted_by.empty()) decision.untrusted = {left.effects, left.gaps};
    decision.trusted_by.push_back(&entry);
    std::erase_if(decision.untrusted.effects, std::cref(covers));
    std::erase_if(decision.untrusted.gaps, std::cref(covers));
  }
}

std::vector<Entry> entries_covering(const Decision& decision, const std::vector<const Effect*>& effects,
                                    const std::vector<const Gap*>& gaps, const Redactor& redactor) {
  std::vector<Entry> entries;
  const bool covered =
      cover_parts(decision, effects, redactor, entries) && cover_parts(decision, gaps, redactor, entries);
  return covered ? entries : std::vector<Entry>();
}

}  // namespace riskgate
