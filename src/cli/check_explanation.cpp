#include "cli/check_explanation.h"

#include "base/text.h"
#include "base/unicode.h"
#include "cli/layers.h"
#include "cli/terminal.h"
#include "gate/logged_facts.h"
#include "judge/wording.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

// Prints its label beside the first line only.
class Section {
 public:
  explicit Section(std::string_view label) : label_(styled(Style::dim, label)) {}

  void add(std::string_view line) { print_wrapped(printable(line), pad_right(std::exchange(label_, ""), 13)); }

 private:
  std::string label_;
};

std::string_view in_words(AnsweredBy who) {
  switch (who) {
    case AnsweredBy::gate: return "one of the gate's own rules, which nothing overrides";
    case AnsweredBy::check: return "a check of the spec, whatever the answers";
    case AnsweredBy::trusted: return "every part only reads, or is on your trust list";
    case AnsweredBy::local: return "the local judge; its numbers are levels, not probabilities";
    case AnsweredBy::store: return "the model's stored answers";
    case AnsweredBy::model: return "the model";
    case AnsweredBy::none: break;
  }
  return "nobody could answer, so the gate adds nothing";
}

void print_verdict(const std::optional<Ask>& ask, bool denies) {
  print_line("{}",
             ask ? styled(Style::red, denies ? "Would deny" : "Would ask") : styled(Style::green, "No objection"));
  // Only the hook logs an ask, and `trust` finds ids in the log.
  std::vector<std::string_view> lines = split_lines(ask ? std::string_view(ask->reason) : "");
  if (!lines.empty()) lines.pop_back();
  for (const std::string_view line : lines) print_wrapped(line, "  ");
  print_line();
}

std::string with_labels(const std::string& text, std::string_view rule, const Facts& facts) {
  std::vector<std::string_view> labels = facts.names();
  if (!rule.empty()) labels.insert(labels.begin(), rule);
  return labels.empty() ? text : fmt::format("{} [{}]", text, join(labels, ", "));
}

void print_facts(const Analysis& facts) {
  Section effects("Effects");
  for (const Effect& effect : facts.effects) effects.add(with_labels(describe(effect), effect.rule, effect.facts));
  if (facts.effects.empty()) effects.add("none found");
  Section gaps("Gaps");
  for (const Gap& gap : facts.gaps) {
    gaps.add(with_labels(fmt::format("{}: {}", name_of(gap.kind), gap.detail), "", gap.facts));
  }
}

void print_entries(std::string_view label, const Json& entries) {
  Section section(label);
  for (const Json& entry : entries.items()) {
    std::vector<std::string> values;
    for (const auto& [key, value] : entry.members()) values.push_back(fmt::format("{} = {}", key, value.dump()));
    section.add(join(values, ", "));
  }
}

void print_saving(const Gate& gate, const Decision& decision) {
  if (decision.analysis.endangered.empty() || !gate.config().undo.enabled) return;
  const std::vector<Effect>& effects = decision.judged().effects;
  const bool tells = !decision.would_ask() && std::any_of(effects.begin(), effects.end(), deserves_notice);
  Section("Undo").add(tells ? "what it takes would be saved first, with a notice"
                            : "what it takes would be saved first");
}

void print_answers(const Decision& decision) {
  const AnsweredBy who = decision.answered_by;
  Section("Answered by").add(fmt::format("{}: {}", name_of(who), in_words(who)));
  if (who != AnsweredBy::local && !decision.from_model()) return;
  Section section("Answers");
  for (const auto& [question, answer, value, band, relevant, action] : decision.evaluation.questions) {
    if (!answer || !relevant) continue;
    const bool is_choice = answer->type == QuestionType::choice;
    const std::string_view label = value.is_null() ? "unsure" : value.is_true() ? "yes" : "no";
    const auto raw = decision.model_answers.find(question->id);
    const bool raised = raw != decision.model_answers.end() && raw->second.noul < answer->noul;
    section.add(fmt::format("{}: {} ({:.2f}, {} band){}", question->id, is_choice ? answer->choice : label,
                            is_choice ? answer->confidence : answer->noul, name_of(band),
                            raised ? "; raised for what the model was not shown" : ""));
  }
}

// The defaults go without saying.
void print_settings(const Config& config) {
  Section section("Settings");
  for (const Setting& setting : settings_in_force(config)) {
    if (setting.layer != Layer::built_in) section.add(redact_secrets(describe(setting)));
  }
}

// The config's own mistakes come first, and were printed as warnings when it was read.
void print_failures(const Gate& gate, const Json::Array& failures) {
  Section section("Failures");
  for (std::size_t i = gate.failures().size(); i < failures.size(); ++i) {
    section.add(fmt::format("{}: {}", failures[i]["name"].text(), failures[i]["message"].text()));
  }
}

}  // namespace

void print_explanation(const Gate& gate, const Decision& decision, const std::optional<Ask>& ask) {
  // Going through the JSON form gives text that is redacted and bounded.
  const Json json = decision_json(gate, decision, ask);
  const Evaluation& evaluation = decision.evaluation;
  print_verdict(ask, decision.would_deny());
  print_facts(read_facts(json));
  print_saving(gate, decision);
  if (json["listed_by"].is_object()) print_entries("Listed by", Json::Array{json["listed_by"]});
  print_entries("Trusted by", json["trusted_by"]);
  print_answers(decision);
  Section("Route").add(fmt::format("{} ({} band, action {}) under {}", evaluation.route.value_or("none"),
                                   name_of(evaluation.run_band), name_of(evaluation.overall_action),
                                   decision.spec->name));
  if (ask) Section("Rule").add(ask->rule);
  print_entries("To trust it", json["trust"]);
  if (ask && gate.config().mode != Mode::controlled) {
    Section("Mode").add(fmt::format("{}, so the hook would not hold this call", name_of(gate.config().mode)));
  }
  print_settings(gate.config());
  print_failures(gate, json["failures"].items());
}

}  // namespace riskgate
