#include "spec/load/readers.h"

namespace riskgate {
namespace {

void read_noul_bars(const SpecNode& node, Policy& policy) {
  node.allow_only({"trueAt", "falseAt", "reviewMargin"});
  policy.true_at = node.required("trueAt").share();
  policy.false_at = node.required("falseAt").share();
  policy.review_margin = node.required("reviewMargin").share();
  if (!(0 < policy.false_at && policy.false_at < policy.true_at && policy.true_at < 1)) {
    node.warn_key("expected 0 < falseAt < trueAt < 1");
  } else if (policy.false_at + policy.review_margin >= policy.true_at - policy.review_margin) {
    node.warn_key("the two medium bands overlap; lower reviewMargin");
  }
}

Policy::Thresholds read_thresholds(const SpecNode& node, std::string_view option) {
  node.allow_only({"high", "medium"});
  Policy::Thresholds bars{std::string(option), node.required("high").share(), node.required("medium").share()};
  if (bars.medium > bars.high) node.warn_key("medium is above high, so no answer is medium");
  return bars;
}

// The value that a fallback reports, if it names one.
const Json* read_fallback(const SpecNode& config) {
  enum class Fallback { value, set, noop };
  config.allow_only({"kind", "value", "setRef"});
  const auto kind = config.required("kind").one_of<Fallback>({"value", "set", "noop"});
  if (kind == Fallback::set) config.required("setRef").warn_key("linked sets are never run");
  if (kind != Fallback::value) return nullptr;
  const SpecNode value = config.required("value");
  if (value.json().is_array() || value.json().is_object()) value.reject("expected text, a number, true, false or null");
  return &value.json();
}

void read_action(const SpecNode& node, Band band, Policy& policy) {
  node.allow_only({"kind", "handler", "config"});
  const SpecNode kind = node.required("kind");
  const auto action = kind.one_of<PolicyAction>({"auto", "escalate_to_llm", "fallback", "review"});
  policy.actions.at(static_cast<std::size_t>(band)) = action;
  if (action == PolicyAction::escalate_to_llm)
    kind.warn("there is no model to escalate to, so this acts as \"review\"");
  if (const std::optional<SpecNode> handler = node.find("handler")) {
    handler->warn_key(fmt::format("handlers are never run, so \"{}\" has no effect", handler->text()));
  }
  const std::optional<SpecNode> config = node.find("config");
  if (!config) return;
  if (action == PolicyAction::review) config->reject_key("a review takes no config; remove it");
  if (action == PolicyAction::escalate_to_llm) config->allow_only({"model", "instructions", "maxOutputTokens"});
  if (action == PolicyAction::fallback)
    policy.fallback_values.at(static_cast<std::size_t>(band)) = read_fallback(*config);
}

Policy read_policy(const SpecNode& node, const Question& question, const Spec& spec) {
  Policy policy;
  const std::string_view type = question.type == QuestionType::noul ? "noul" : "choice";
  if (const SpecNode own_type = node.required("type"); own_type.text() != type) {
    own_type.reject(fmt::format("must be \"{}\", like its question", type));
  }
  if (question.type == QuestionType::noul) {
    node.allow_only({"type", "gating", "relevantWhen", "noul", "actions"});
    read_noul_bars(node.required("noul"), policy);
  } else {
    node.allow_only({"type", "gating", "relevantWhen", "thresholds", "perOption", "actions"});
    policy.thresholds = read_thresholds(node.required("thresholds"), "");
    for (const SpecNode& option : node.members_of("perOption")) {
      check_option(option, option.key(), question);
      policy.per_option.push_back(read_thresholds(option, option.key()));
    }
  }
  policy.gating = node.required("gating").boolean();
  if (const std::optional<SpecNode> when = node.find("relevantWhen")) {
    policy.relevant_when = read_condition(*when, spec, Sees::answers);
  }
  const SpecNode actions = node.required("actions");
  actions.allow_only({"high", "medium", "low"});
  for (const Band band : {Band::high, Band::medium, Band::low})
    read_action(actions.required(name_of(band)), band, policy);
  return policy;
}

}  // namespace

void read_json_policies(const SpecNode& policies, Spec& spec) {
  for (const SpecNode& node : policies.members()) {
    Question& question = spec.questions[question_index(node, node.key(), spec)];
    question.policy = read_policy(node, question, spec);
  }
  for (const Question& question : spec.questions) {
    if (!policies.find(question.id)) policies.reject_key(fmt::format("{} has no policy; add one", question.id));
  }
}

}  // namespace riskgate
