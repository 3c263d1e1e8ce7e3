#include "facts/effect.h"

#include <algorithm>
#include <array>
#include <utility>

#include "facts/analysis.h"

namespace riskgate {
namespace {

#define RISKGATE_NAME(name) std::string_view(#name),
constexpr auto k_verb_names = std::to_array({RISKGATE_VERBS(RISKGATE_NAME)});
#undef RISKGATE_NAME
static_assert(k_fact_names.size() <= Facts::k_capacity);

constexpr auto k_gap_names = std::to_array<std::string_view>(
    {"syntax", "limit", "runtime_word", "unknown_program", "unknown_subcommand", "unknown_flag", "opaque"});
constexpr auto k_source_names =
    std::to_array<std::string_view>({"argument", "variable", "config", "program", "environment", "tunnel", "wrapper"});
constexpr auto k_owner_names = std::to_array<std::string_view>({"unknown", "conversation", "earlier", "newborn"});

Json json_of(const Facts& facts) {
  const std::vector<std::string_view> names = facts.names();
  return Json::Array(names.begin(), names.end());
}

Json json_of(const Target& target) {
  Json json = Json::Object{{"name", target.name}, {"source", k_source_names[static_cast<std::size_t>(target.source)]}};
  if (!target.via.empty()) json.set("via", target.via);
  if (!target.what.empty()) json.set("what", target.what);
  return json;
}

Json json_of(const Loss& loss) {
  const std::string_view owner = k_owner_names[static_cast<std::size_t>(loss.owner)];
  Json json = Json::Object{{"path", loss.path}, {"state", name_of(loss.state)}, {"owner", owner}};
  if (loss.commits > 0) json.set("commits", loss.commits);
  return json;
}

template <typename Item>
void set_list(Json& json, std::string_view key, const std::vector<Item>& items) {
  if (items.empty()) return;
  Json& list = json.set(key, Json::Array());
  for (const Item& item : items) list.push(json_of(item));
}

std::vector<Target> targets_from_json(const Json& list) {
  std::vector<Target> targets;
  for (const Json& target : list.items()) {
    const auto source = enumerator_named<Target::Source>(k_source_names, target["source"].text());
    targets.push_back({target["name"].text(), source.value_or(Target::Source::argument), target["via"].text(),
                       target["what"].text()});
  }
  return targets;
}

Facts facts_from_json(const Json& names) {
  Facts facts;
  for (const Json& name : names.items()) {
    if (const std::optional<Fact> fact = fact_named(name.text())) facts.add(*fact);
  }
  return facts;
}

}  // namespace

std::string_view name_of(Verb verb) { return k_verb_names[static_cast<std::size_t>(verb)]; }
std::string_view name_of(Fact fact) { return k_fact_names[static_cast<std::size_t>(fact)]; }
std::string_view name_of(Gap::Kind kind) { return k_gap_names[static_cast<std::size_t>(kind)]; }
std::optional<Verb> verb_named(std::string_view name) { return enumerator_named<Verb>(k_verb_names, name); }

std::vector<std::string_view> verb_names() { return {k_verb_names.begin(), k_verb_names.end()}; }
std::vector<std::string_view> fact_names() { return {k_fact_names.begin(), k_fact_names.end()}; }
std::vector<std::string_view> gap_names() { return {k_gap_names.begin(), k_gap_names.end()}; }

std::vector<std::string_view> Facts::names() const {
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < k_fact_names.size(); ++i) {
    if (has(static_cast<Fact>(i))) names.push_back(k_fact_names[i]);
  }
  return names;
}

void Effect::aim_at(Target place) {
  host = place.name;
  targets.clear();
  if (!host.empty()) targets.push_back(std::move(place));
}

std::string Effect::account() const {
  std::string all;
  for (const Target& one : targets) {
    if (!one.what.empty()) all += (all.empty() ? "" : ", in ") + one.what + ' ' + one.name;
  }
  return all;
}

Json to_json(const Effect& effect) {
  Json json;
  json.set("verb", name_of(effect.verb));
  json.set("target", effect.target);
  json.set("facts", json_of(effect.facts));
  json.set("rule", effect.rule);
  if (!effect.host.empty()) json.set("host", effect.host);
  if (!effect.says.empty()) json.set("says", effect.says);
  if (!effect.safer.empty()) json.set("safer", effect.safer);
  if (!effect.detail.empty()) json.set("detail", effect.detail);
  set_list(json, "targets", effect.targets);
  set_list(json, "losses", effect.losses);
  return json;
}

Json to_json(const Gap& gap) {
  Json json = Json::Object{{"kind", name_of(gap.kind)}, {"detail", gap.detail}};
  if (!gap.facts.empty()) json.set("facts", json_of(gap.facts));
  return json;
}

std::optional<Effect> effect_from_json(const Json& json) {
  const std::optional<Verb> verb = verb_named(json["verb"].text());
  if (!verb) return std::nullopt;
  return Effect{.verb = *verb,
                .target = json["target"].text(),
                .facts = facts_from_json(json["facts"]),
                .rule = json["rule"].text(),
                .host = json["host"].text(),
                .path = json["path"].text(),
                .says = json["says"].text(),
                .safer = json["safer"].text(),
                .detail = json["detail"].text(),
                .targets = targets_from_json(json["targets"])};
}

Gap gap_from_json(const Json& json) {
  return {.kind = enumerator_named<Gap::Kind>(k_gap_names, json["kind"].text()).value_or(Gap::Kind::opaque),
          .detail = json["detail"].text(),
          .facts = facts_from_json(json["facts"])};
}

}  // namespace riskgate
