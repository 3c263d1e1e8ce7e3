#include <algorithm>

#include "base/text.h"
#include "spec/cost.h"
#include "spec/load/readers.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_id = 64;

// Checks and questions share one set of names.
std::optional<std::string_view> id_problem(std::string_view id, const Spec& spec) {
  const auto is_id_char = [](char c) { return is_lower(c) || is_digit(c) || c == '_'; };
  if (id.empty() || id.size() > k_longest_id || !is_lower(id.front()) ||
      !std::all_of(id.begin(), id.end(), is_id_char)) {
    return "an id starts with a lower-case letter, and has up to 64 of those, digits and underscores";
  }
  if (std::any_of(spec.checks.begin(), spec.checks.end(), [&](const SpecCheck& check) { return check.id == id; })) {
    return "a check already has this id; rename one";
  }
  return std::nullopt;
}

void read_checks(const SpecNode& checks, Spec& spec) {
  checks.limit_size(0, k_most_entries, "check");
  for (const SpecNode& check : checks.items()) {
    check.allow_only({"id", "when"});
    const SpecNode id = check.required("id");
    if (const auto problem = id_problem(id.text(), spec)) id.reject(*problem);
    spec.checks.push_back({id.text(), read_condition(check.required("when"), spec, Sees::input)});
  }
}

void read_stage(const SpecNode& stages, Spec& spec) {
  const std::vector<SpecNode> all = stages.items();
  if (all.empty()) stages.reject("needs one stage");
  if (all.size() > 1) all[1].reject("second stages are not supported; put every question in the first");
  const SpecNode& stage = all.front();
  stage.allow_only({"id", "when", "stateFrom", "questions"});
  stage.required("id").text();
  if (const auto from = stage.find("stateFrom"); from && from->json().text() != "input") {
    from->reject("must be \"input\": merging answers needs second stages, which are not supported");
  }
  if (const auto when = stage.find("when")) spec.asked_when = read_condition(*when, spec, Sees::checks);

  const SpecNode questions = stage.required("questions");
  questions.limit_size(1, k_most_entries, "question");
  spec.questions.reserve(questions.json().members().size());
  for (const SpecNode& node : questions.members()) {
    if (const auto problem = id_problem(node.key(), spec)) node.reject_key(*problem);
    node.allow_only({"type", "instructions", "criteria", "meta"});
    spec.questions.push_back(read_question(node, spec));
    spec.questions.back().label = node.required("meta").required("label").text();
  }
}

void read_routes(const SpecNode& root, Spec& spec) {
  const std::optional<SpecNode> routes = root.find("routes");
  if (routes) routes->limit_size(0, k_most_entries, "route");
  for (const SpecNode& route : root.items_of("routes")) {
    route.allow_only({"when", "output"});
    spec.routes.push_back(
        {read_condition(route.required("when"), spec, Sees::answers), route.required("output").text()});
  }
  if (const auto fallback = root.find("defaultRoute")) spec.default_route = fallback->text();
  const auto asks = [](const RouteRule& route) { return route.output == k_ask_route; };
  if (spec.default_route != k_ask_route && std::none_of(spec.routes.begin(), spec.routes.end(), asks)) {
    routes.value_or(root).warn_key("no route has the output \"ask\", so this spec never asks");
  }
}

void read_savings(const SpecNode& node, SavingsSettings& savings) {
  node.allow_only({"comparatorModel", "estOutputTokensPerQuestion", "kind"});
  if (const auto model = node.find("comparatorModel")) {
    savings.comparator_model = model->text();
    if (!price_of_call(model->text(), 0)) model->warn("this model has no known price, so no savings can be estimated");
  }
  if (const auto tokens = node.find("estOutputTokensPerQuestion")) {
    savings.output_tokens_per_question = tokens->whole_number(0);
  }
  if (const auto kind = node.find("kind")) {
    savings.kind = kind->one_of<SavingsSettings::Kind>({"decision", "escalation_avoided", "context_pruned"});
  }
}

PolicyAction read_outage_rule(const SpecNode& node) {
  if (node.text() == "auto") node.reject("\"auto\" would act without an answer; use \"review\" or \"fallback\"");
  constexpr std::array k_rules{PolicyAction::review, PolicyAction::fallback, PolicyAction::escalate_to_llm};
  return k_rules.at(node.index_in({"review", "fallback", "escalate_to_llm"}));
}

}  // namespace

void read_json_spec(const SpecNode& root, Spec& spec) {
  if (const auto rollout = root.find("rollout")) rollout->reject_key("not part of a spec; set it with `riskgate mode`");
  if (const auto composites = root.find("composites"); composites && !composites->items().empty()) {
    composites->reject_key("composites are not supported; combine the answers in a route");
  }
  root.allow_only({"schemaVersion", "model", "input", "checks", "stages", "policies", "composites", "routes",
                   "defaultRoute", "savings", "onUnavailable"});
  if (const SpecNode version = root.required("schemaVersion"); version.number() != 1) version.reject("must be 1");
  spec.model = root.required("model").text();
  read_json_input(root.required("input"), spec);
  if (const auto checks = root.find("checks")) read_checks(*checks, spec);
  read_stage(root.required("stages"), spec);
  read_json_policies(root.required("policies"), spec);
  read_routes(root, spec);
  if (const auto savings = root.find("savings")) read_savings(*savings, spec.savings);
  if (const auto rule = root.find("onUnavailable")) spec.on_unavailable = read_outage_rule(*rule);
}

}  // namespace riskgate
