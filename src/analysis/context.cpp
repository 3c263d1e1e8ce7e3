#include "analysis/context.h"

#include <fmt/core.h>

#include <algorithm>

namespace riskgate {
namespace {

constexpr std::size_t k_most_steps = 1'000'000;
constexpr std::size_t k_most_megabytes = 128;
constexpr std::size_t k_deepest_nesting = 200;
// Longer words are file contents and messages. Nobody writes a pattern for them, and they would double our memory.
constexpr std::size_t k_longest_kept_word = 16'384;
constexpr std::size_t k_longest_kept_folder = 1024;

}  // namespace

Context::Context(const Action& analysed, const AnalysisSetup& setup)
    : action(analysed),
      library(setup.library),
      workspace(setup.workspace),
      locator(analysed, setup.gate_paths, setup.workspace),
      tree(setup.workspace) {}

std::size_t Context::add(const Scope& scope, Effect effect) {
  spend();
  effect.facts.add(scope.facts);
  if (effect.host.empty()) effect.host = scope.host;
  if (effect.command == k_no_command) effect.command = scope.command;
  if (!scope.is_elsewhere()) tree.note(effect);
  found_.effects.push_back(std::move(effect));
  return found_.effects.size() - 1;
}

void Context::add_gap(const Scope& scope, Gap::Kind kind, std::string_view detail) {
  if (kind != Gap::Kind::runtime_word && kind != Gap::Kind::unknown_flag) tree.note_unknown_change();
  found_.gaps.push_back({kind, std::string(detail), scope.command});
}

int Context::add_command(const Scope& scope, const Environment& environment, const Values& words) {
  spend(1 + words.size() / 4);
  if (found_.commands.empty() || !environment.is_copy_of(found_.commands.back().environment)) {
    for (const Environment::Variable& kept : environment.variables()) {
      spend_bytes(sizeof kept + kept.name.size() + kept.value.size());
    }
  }
  ParsedCommand& command = found_.commands.emplace_back();
  command.parent = scope.command;
  command.environment = environment;
  command.folder = scope.cwd.text.size() <= k_longest_kept_folder ? scope.cwd.text : "$PWD";
  command.host = scope.host;
  spend_bytes(command.folder.size() + command.host.size());
  command.words.reserve(words.size());
  for (const Value& word : words) {
    spend_bytes(word.text.size());
    const bool kept = word.text.size() <= k_longest_kept_word;
    command.words.push_back(kept ? word.text : Value::unknown().text);
    command.known = command.known && word.known && kept;
  }
  return static_cast<int>(found_.commands.size()) - 1;
}

void Context::show(const Scope& scope, const Stream& output) {
  for (const Origin& origin : output.content.origins) {
    if (origin.kind != Origin::Kind::secret) continue;
    // With its file's path, a trust entry can name that one file.
    const auto read = std::find_if(found_.effects.rbegin(), found_.effects.rend(), [&](const Effect& effect) {
      return effect.verb == Verb::reads && effect.target == origin.name;
    });
    spend(static_cast<std::size_t>(read - found_.effects.rbegin()) / 64);
    add(scope, {.verb = Verb::reveals,
                .target = origin.name,
                .facts = origin.facts,
                .rule = origin.rule,
                .path = read != found_.effects.rend() ? read->path : "",
                .command = origin.command});
  }
}

void Context::spend(std::size_t steps) {
  steps_ += steps;
  if (steps_ > k_most_steps) throw LimitReached{"following it takes more than a million steps"};
}

void Context::spend_bytes(std::size_t bytes) {
  bytes_ += bytes;
  if (bytes_ > k_most_megabytes << 20) throw LimitReached{fmt::format("it expands past {} MB", k_most_megabytes)};
}

Context::Nesting::Nesting(Context& context, std::string_view name) : context_(context) {
  context.spend();
  if (context.open_.size() == k_deepest_nesting) {
    throw LimitReached{fmt::format("it nests more than {} levels deep", k_deepest_nesting)};
  }
  context.open_.emplace_back(name);
}

bool Context::Nesting::is_recursive() const {
  const std::vector<std::string>& open = context_.open_;
  return std::count(open.begin(), open.end(), open.back()) > 1;
}

Analysis Context::finish() {
  tree.settle(found_.effects);
  found_.secrets = secrets.take();
  return std::move(found_);
}

}  // namespace riskgate
