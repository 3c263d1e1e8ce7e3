#include "gate/logged_facts.h"

#include <algorithm>

#include "base/text.h"
#include "gate/command_context.h"
#include "gate/command_pattern.h"
#include "judge/wording.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_effects = 40;
constexpr std::size_t k_most_findings = 5;    // For each concern.
constexpr std::size_t k_most_lost_files = 5;  // For each effect.
constexpr std::size_t k_most_gaps = 16;
constexpr std::size_t k_most_commands = 48;
constexpr std::size_t k_longest_text = 300;

bool same_kind(const Effect& a, const Effect& b) { return a.verb == b.verb && a.facts == b.facts; }
bool same_kind(const Gap& a, const Gap& b) { return a.kind == b.kind && a.facts == b.facts; }
bool same_text(const Effect& a, const Effect& b) {
  return a.target == b.target && a.rule == b.rule && a.host == b.host;
}
bool same_text(const Gap& a, const Gap& b) { return a.detail == b.detail; }

template <typename Part>
class Selection {
 public:
  Selection(const Analysis& analysis, std::size_t capacity) : analysis_(analysis), capacity_(capacity) {}

  void add(const Part& part) {
    const auto repeats = [&](const Part* kept) {
      return same_kind(*kept, part) && same_text(*kept, part) && same_command(kept->command, part.command);
    };
    if (kept_.size() < capacity_ && std::none_of(kept_.begin(), kept_.end(), repeats)) kept_.push_back(&part);
  }

  // When not all fit, one of each kind comes first.
  const std::vector<const Part*>& fill(const std::vector<Part>& parts) {
    for (const Part& part : parts) {
      const auto alike = [&part](const Part* kept) { return same_kind(*kept, part); };
      if (parts.size() > capacity_ && std::none_of(kept_.begin(), kept_.end(), alike)) add(part);
    }
    for (const Part& part : parts) add(part);
    return kept_;
  }

 private:
  bool same_command(int a, int b) const {
    const auto count = static_cast<int>(analysis_.commands.size());
    if (a == b || std::min(a, b) < 0 || std::max(a, b) >= count) return a == b;
    const ParsedCommand& first = analysis_.commands[a];
    return first.parent == analysis_.commands[b].parent && first.words == analysis_.commands[b].words;
  }

  const Analysis& analysis_;
  std::size_t capacity_;
  std::vector<const Part*> kept_;
};

std::vector<const Effect*> effects_to_keep(const Decision& decision) {
  const std::vector<Effect>& effects = decision.analysis.effects;
  Selection<Effect> selection(decision.analysis, k_most_effects);
  if (effects.size() <= k_most_effects) return selection.fill(effects);
  const auto gate = std::find_if(effects.begin(), effects.end(), changes_gate);
  if (gate != effects.end()) selection.add(*gate);
  for (const Concern concern : {Concern::risky, Concern::destroys, Concern::reaches_outside, Concern::sends_out}) {
    std::vector<Finding> findings = judge_locally(decision.judged(), concern).findings;
    findings.resize(std::min(findings.size(), k_most_findings));
    for (const Finding& finding : findings) selection.add(*finding.effect);
  }
  return selection.fill(effects);
}

// The commands that the kept effects and gaps belong to, so that a replay can apply today's trust entries.
class CommandList {
 public:
  CommandList(const Decision& decision, const Redactor& redactor)
      : decision_(decision), analysis_(decision.analysis), redactor_(redactor) {}

  void note_owner(int command, Json& part) {
    const int place = place_of(command, 0);
    if (place == k_no_command) part.erase("command");
    if (place != k_no_command) part.set("command", place);
  }

  Json take() { return std::move(written_); }

 private:
  int place_of(int index, std::size_t depth) {
    const auto known = std::find(indices_.begin(), indices_.end(), index);
    if (known != indices_.end()) return static_cast<int>(known - indices_.begin());
    const bool exists = index >= 0 && static_cast<std::size_t>(index) < analysis_.commands.size();
    if (!exists || indices_.size() + depth >= k_most_commands) return k_no_command;
    const ParsedCommand& command = analysis_.commands[index];
    const int parent = place_of(command.parent, depth + 1);
    Json& entry = written_.push(Json());
    entry.set("text", redactor_.excerpt(CommandPattern::exactly(command.words), k_longest_text));
    if (!command.known) entry.set("known", false);
    if (parent != k_no_command) entry.set("parent", parent);
    if (decision_.would_ask() || !decision_.trusted_by.empty()) write_context(command, entry);
    indices_.push_back(index);
    return static_cast<int>(indices_.size()) - 1;
  }

  void write_context(const ParsedCommand& command, Json& entry) const {
    constexpr std::size_t k_most_variables = 8;
    const Action& action = decision_.call.action;
    if (command.folder != action.cwd) entry.set("folder", redactor_.excerpt(command.folder, k_longest_text));
    if (!command.host.empty()) entry.set("host", redactor_.excerpt(command.host, k_longest_text));
    Json variables;
    for (const auto& [name, value, known] : command.environment.variables()) {
      if (variables.items().size() == k_most_variables) break;
      variables.push(clip(redacted_text({{name + '=' + value}, name, known}, action, redactor_), k_longest_text));
    }
    if (!variables.is_null()) entry.set("variables", std::move(variables));
  }

  const Decision& decision_;
  const Analysis& analysis_;
  const Redactor& redactor_;
  std::vector<int> indices_;
  Json written_ = Json::Array();
};

// Only a few of its losses are kept, so the wording that counts them is kept too.
Json logged_form(const Effect& effect, const Redactor& redactor) {
  Effect kept = effect;
  kept.says = own_wording(effect);
  kept.safer = safer_way(effect);
  kept.losses.resize(std::min(kept.losses.size(), k_most_lost_files));
  std::vector<std::string*> texts{&kept.target, &kept.host, &kept.path, &kept.says, &kept.safer, &kept.detail};
  for (Target& target : kept.targets) texts.push_back(&target.name);
  for (Loss& loss : kept.losses) texts.push_back(&loss.path);
  for (std::string* text : texts) *text = redactor.excerpt(*text, k_longest_text);
  Json json = to_json(kept);
  if (!kept.losses.empty()) json.set("loss_count", static_cast<long long>(effect.losses.size()));
  if (!kept.path.empty()) json.set("path", kept.path);
  return json;
}

int index_in(const Json& value, std::size_t count) {
  const bool valid = value.is_number() && value.number() >= 0 && value.number() < static_cast<double>(count);
  return valid ? static_cast<int>(value.number()) : k_no_command;
}

void read_context(const Json& logged, const std::string& cwd, ParsedCommand& command) {
  command.folder = logged["folder"].is_string() ? logged["folder"].text() : cwd;
  command.host = logged["host"].text();
  for (const Json& variable : logged["variables"].items()) {
    const std::string assignment = join(CommandPattern(variable.text()).literal_words(), " ");
    std::string_view value = assignment;
    const std::string_view name = take_until(value, '=');
    command.environment.set(name, value, true);
  }
}

}  // namespace

void write_facts(const Decision& decision, const Redactor& redactor, Json& object) {
  CommandList commands(decision, redactor);
  Json effects = Json::Array();
  for (const Effect* effect : effects_to_keep(decision)) {
    commands.note_owner(effect->command, effects.push(logged_form(*effect, redactor)));
  }
  Json gaps = Json::Array();
  Selection<Gap> selection(decision.analysis, k_most_gaps);
  for (const Gap* gap : selection.fill(decision.analysis.gaps)) {
    const Gap kept{.kind = gap->kind, .detail = redactor.excerpt(gap->detail, k_longest_text), .facts = gap->facts};
    commands.note_owner(gap->command, gaps.push(to_json(kept)));
  }
  object.set("effects", std::move(effects));
  object.set("gaps", std::move(gaps));
  object.set("commands", commands.take());
}

Analysis read_facts(const Json& object) {
  Analysis analysis;
  for (const Json& command : object["commands"].items()) {
    analysis.commands.push_back({CommandPattern(command["text"].text()).literal_words(), !command["known"].is_bool(),
                                 index_in(command["parent"], analysis.commands.size())});
    read_context(command, object["cwd"].text(), analysis.commands.back());
  }
  const auto owner_of = [&analysis](const Json& part) { return index_in(part["command"], analysis.commands.size()); };
  for (const Json& logged : object["effects"].items()) {
    if (std::optional<Effect> effect = effect_from_json(logged)) {
      analysis.effects.emplace_back(std::move(*effect)).command = owner_of(logged);
    } else {
      analysis.gaps.push_back({Gap::Kind::opaque, "an effect that this release does not know", owner_of(logged)});
    }
  }
  for (const Json& logged : object["gaps"].items()) {
    analysis.gaps.emplace_back(gap_from_json(logged)).command = owner_of(logged);
  }
  return analysis;
}

}  // namespace riskgate
