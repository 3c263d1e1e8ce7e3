#include "gate/trust.h"

#include <algorithm>
#include <set>

#include "base/path.h"
#include "base/text.h"
#include "gate/acts.h"
#include "gate/command_pattern.h"
#include "gate/cover.h"
#include "gate/matching.h"
#include "gate/redactor.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_pattern = 2000;
constexpr std::size_t k_most_entries = 12;

bool is_command(const Analysis& analysis, int index) {
  return index >= 0 && static_cast<std::size_t>(index) < analysis.commands.size();
}

bool spells_out(const ParsedCommand& parent, const ParsedCommand& child) {
  return !child.words.empty() && parent.words.size() > 1 &&
         std::any_of(parent.words.begin() + 1, parent.words.end(),
                     [&child](const std::string& word) { return contains(word, child.words.front()); });
}

// `ssh host rm x` is narrower than `rm x`, which would also be trusted here. But a script's own command is narrower
// than the script, which may change, unless it has a word that could be anything.
int narrowest_command(const Analysis& analysis, int index) {
  while (is_command(analysis, analysis.commands[index].parent) && analysis.commands[index].parent < index) {
    const ParsedCommand& command = analysis.commands[index];
    if (command.known && !spells_out(analysis.commands[command.parent], command)) break;
    index = command.parent;
  }
  return index;
}

void add_context(Entry& entry, TrustedCall& call, int command) {
  entry.context.emplace();
  for (const Choice& choice : call.choices(command)) {
    entry.context->push_back(redacted_text(choice, call.action(), call.redactor()));
  }
  if (call.action().kind == Action::Kind::command && command != k_no_command) {
    entry.folder = call.redactor().excerpt(call.contexts().folder(command), k_longest_pattern);
  }
  entry.fingerprint = call.fingerprint(entry, command);
}

// All that the entry covers in this call is what the person agrees to, and a later call may do no more.
void add_acts(Entry& entry, TrustedCall& call) {
  std::set<std::string> acts;
  const Cover covers(entry, call);
  for (const Effect& effect : call.analysis().effects) {
    if (!is_routine(effect) && covers(effect)) acts.insert(act_of(effect));
  }
  // With no act at all, an entry would stand for any.
  if (acts.empty()) acts.emplace(k_routine_act);
  entry.acts.assign(acts.begin(), acts.end());
  if (std::any_of(acts.begin(), acts.end(), loses_unsaved_work)) entry.conversation = conversation_of(call.action());
}

std::optional<Entry> command_entry(TrustedCall& call, int index) {
  if (!is_command(call.analysis(), index)) return std::nullopt;
  const int command = narrowest_command(call.analysis(), index);
  const std::string pattern = CommandPattern::exactly(call.analysis().commands[command].words);
  if (pattern.empty() || pattern.size() > k_longest_pattern) return std::nullopt;
  Entry entry{.kind = Entry::Kind::command, .pattern = call.redactor().redact(pattern, k_longest_pattern)};
  add_context(entry, call, command);
  return entry;
}

// What a pipe or a here-document supplies is not among the words. Without it, to trust `curl x | sh` would trust `sh`.
bool needs_target(const Effect& effect, std::string_view pattern) {
  const bool may_be_piped = effect.verb == Verb::runs_download || effect.verb == Verb::runs_decoded ||
                            effect.verb == Verb::drops_data || effect.verb == Verb::changes_data ||
                            effect.verb == Verb::deletes || effect.verb == Verb::sends;
  // A bare `git push` goes wherever the current branch does.
  const bool may_vary = may_be_piped || effect.verb == Verb::pushes;
  const auto spelled = [pattern](std::string_view text) {
    for (std::size_t at = 0; (at = pattern.find(text, at)) != std::string_view::npos; ++at) {
      const std::size_t end = at + text.size();
      if ((at == 0 || !is_word_char(pattern[at - 1])) && (end == pattern.size() || !is_word_char(pattern[end])))
        return true;
    }
    return text.empty();
  };
  const auto is_unspelled_account = [&](const Target& target) { return !target.what.empty() && !spelled(target.name); };
  return !spelled(effect.host) || std::any_of(effect.targets.begin(), effect.targets.end(), is_unspelled_account) ||
         (may_vary && !spelled(Path(effect.target).name()));
}

std::optional<Entry> narrowed(Entry entry, const Effect& effect, TrustedCall& call) {
  // Every substitution is spelled alike, so the entry would trust deleting anything.
  if (effect.verb == Verb::deletes && effect.facts.has(Fact::computed)) return std::nullopt;
  const ParsedCommand& command = call.analysis().commands[narrowest_command(call.analysis(), effect.command)];
  if (needs_target(effect, CommandPattern::exactly(command.words))) entry.target = call.shown_target(effect);
  return entry;
}

std::optional<Entry> tool_entry(TrustedCall& call) {
  if (call.action().kind != Action::Kind::tool) return std::nullopt;
  Entry entry{.kind = Entry::Kind::tool, .pattern = call.action().tool};
  add_context(entry, call, k_no_command);
  return entry;
}

std::optional<Entry> path_entry(const Action& action, const Effect& effect, const Redactor& redactor) {
  if (effect.path.empty() || effect.verb == Verb::sends) return std::nullopt;
  const std::string pattern = path_pattern_for(effect.path, action);
  if (pattern.size() > k_longest_pattern || redactor.redact(pattern, k_longest_pattern) != pattern) return std::nullopt;
  return Entry{.kind = Entry::Kind::path, .pattern = pattern};
}

std::optional<Entry> entry_for(TrustedCall& call, const Effect& effect) {
  if (call.action().kind == Action::Kind::command) {
    if (auto entry = command_entry(call, effect.command)) return narrowed(*entry, effect, call);
  }
  if (auto entry = path_entry(call.action(), effect, call.redactor())) return entry;
  std::optional<Entry> entry = tool_entry(call);
  if (!entry && !effect.rule.empty()) {
    entry = Entry{.kind = Entry::Kind::rule, .pattern = effect.rule};
    add_context(*entry, call, effect.command);
  }
  if (entry) entry->target = call.shown_target(effect);
  return entry;
}

std::optional<Entry> entry_for(TrustedCall& call, const Gap& gap) {
  if (auto entry = tool_entry(call)) return entry;
  return command_entry(call, gap.command);
}

// Adds entries until all the parts are covered, and says whether that could be done.
template <typename Part>
bool cover_parts(TrustedCall& call, std::vector<const Part*> parts, std::vector<Entry>& entries) {
  for (std::size_t applied = 0; !parts.empty(); ++applied) {
    const Part* first = parts.front();
    const bool adding = applied == entries.size();
    if (adding) {
      std::optional<Entry> entry = entry_for(call, *first);
      if (!entry || entries.size() == k_most_entries) return false;
      add_acts(*entry, call);
      entries.push_back(std::move(*entry));
    }
    const Cover covers(entries[applied], call);
    if (adding && !covers(*first)) return false;
    std::erase_if(parts, [&covers](const Part* part) { return covers(*part); });
  }
  return true;
}

}  // namespace

void apply_trust(Decision& decision, const std::vector<Entry>& entries) {
  TrustedCall call(decision);
  for (const Entry& entry : entries) {
    const Cover covers(entry, call);
    const Analysis& left = decision.judged();
    const bool covers_any = std::any_of(left.effects.begin(), left.effects.end(), std::cref(covers)) ||
                            std::any_of(left.gaps.begin(), left.gaps.end(), std::cref(covers));
    if (!covers_any || !applies(entry, call.action())) continue;
    decision.trusted_by.push_back(&entry);
    std::erase_if(decision.left_to_judge().effects, std::cref(covers));
    std::erase_if(decision.left_to_judge().gaps, std::cref(covers));
  }
}

std::vector<Entry> entries_covering(const Decision& decision, const std::vector<const Effect*>& effects,
                                    const std::vector<const Gap*>& gaps) {
  TrustedCall call(decision);
  std::vector<Entry> entries;
  const bool covered = cover_parts(call, effects, entries) && cover_parts(call, gaps, entries);
  return covered ? entries : std::vector<Entry>();
}

void complete_entry(Entry& entry, const Decision& logged, const Decision& reread) {
  TrustedCall call(reread);
  const std::vector<int> matched = matching_commands(entry, call.action(), call.analysis(), Breadth::narrow);
  // The logged facts have what only the disk could tell, such as unsaved work.
  Entry with_acts = entry;
  TrustedCall facts(logged);
  add_acts(with_acts, facts);
  const bool has_facts = with_acts.acts.back() != k_routine_act;
  if (!matched.empty()) add_context(entry, call, matched.front());
  if (has_facts) entry.acts = with_acts.acts;
  entry.conversation = with_acts.conversation;
}

}  // namespace riskgate
