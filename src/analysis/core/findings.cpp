#include "analysis/core/findings.h"

#include <algorithm>
#include <utility>

#include "knowledge/names.h"

namespace riskgate {
namespace {

// Longer words are file contents and messages. Nobody writes a pattern for them, and they would double our memory.
constexpr std::size_t k_longest_kept_word = 16'384;
constexpr std::size_t k_longest_kept_folder = 1024;
// Past this many, the words around a gap are not read, and so no name is claimed for it.
constexpr std::size_t k_most_named_gaps = 2000;

}  // namespace

std::size_t Findings::add(const Scope& scope, Effect effect) {
  budget_.spend();
  effect.facts.add(scope.facts);
  if (effect.host.empty()) effect.host = scope.host;
  if (!scope.host.empty()) effect.targets.push_back({scope.host, Target::Source::wrapper});
  if (effect.command == k_no_command) effect.command = scope.command;
  if (!scope.is_elsewhere()) tree_.note(effect);
  found_.effects.push_back(std::move(effect));
  return found_.effects.size() - 1;
}

void Findings::add_gap(const Scope& scope, Gap::Kind kind, std::string_view detail, Facts facts) {
  if (kind != Gap::Kind::runtime_word && kind != Gap::Kind::unknown_flag) tree_.note_unknown_change();
  facts.add(scope.facts);
  const bool is_nameless = !facts.has_any({Fact::by_name, Fact::in_routine});
  if (is_nameless) ++nameless_gaps_;
  if (is_nameless && (kind == Gap::Kind::opaque || kind == Gap::Kind::unknown_program)) has_unread_code_ = true;
  if (found_.gaps.size() >= k_most_named_gaps) facts.remove({Fact::in_routine});
  if (facts.has(Fact::in_routine) && scope.command != k_no_command) {
    facts.add(facts_of_words(found_.commands[scope.command].words, detail));
  }
  found_.gaps.push_back({kind, std::string(detail), scope.command, facts});
}

int Findings::add_command(const Scope& scope, const Environment& environment, const Values& words) {
  budget_.spend(1 + words.size() / 4);
  if (found_.commands.empty() || !environment.is_copy_of(found_.commands.back().environment)) {
    for (const Environment::Variable& kept : environment.variables()) {
      budget_.spend_bytes(sizeof kept + kept.name.size() + kept.value.size());
    }
  }
  ParsedCommand& command = found_.commands.emplace_back();
  command.parent = scope.command;
  command.environment = environment;
  command.folder = scope.cwd.text.size() <= k_longest_kept_folder ? scope.cwd.text : "$PWD";
  command.host = scope.host;
  budget_.spend_bytes(command.folder.size() + command.host.size());
  command.words.reserve(words.size());
  for (const Value& word : words) {
    budget_.spend_bytes(word.text.size());
    const bool kept = word.text.size() <= k_longest_kept_word;
    command.words.push_back(kept ? word.text : Value::unknown().text);
    command.known = command.known && word.known() && kept;
  }
  return static_cast<int>(found_.commands.size()) - 1;
}

const std::vector<std::string>& Findings::words_of(int command) const {
  return command == k_no_command ? no_words_ : found_.commands[command].words;
}

void Findings::add_trace(Trace trace) {
  // Past the limit, only those that make a later verdict stricter are kept.
  constexpr std::size_t k_most_traces = 200;
  const bool is_lenient = trace.kind == Trace::Kind::made || trace.kind == Trace::Kind::replaced;
  if (!is_lenient || found_.traces.size() < k_most_traces) found_.traces.push_back(std::move(trace));
}

void Findings::show(const Scope& scope, const Stream& output) {
  for (const Origin& origin : output.content.origins) {
    if (origin.kind != Origin::Kind::secret) continue;
    // With its file's path, a trust entry can name that one file.
    const auto read = std::find_if(found_.effects.rbegin(), found_.effects.rend(), [&](const Effect& effect) {
      return effect.verb == Verb::reads && effect.target == origin.name;
    });
    budget_.spend(static_cast<std::size_t>(read - found_.effects.rbegin()) / 64);
    add(scope, {.verb = Verb::reveals,
                .target = origin.name,
                .facts = origin.facts,
                .rule = origin.rule,
                .path = read != found_.effects.rend() ? read->path : "",
                .command = origin.command});
  }
}

Analysis Findings::take() {
  tree_.settle(found_);
  return std::move(found_);
}

}  // namespace riskgate
