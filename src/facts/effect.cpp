#include "facts/effect.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "facts/analysis.h"

namespace riskgate {
namespace {

#define RISKGATE_NAME(name) std::string_view(#name),
constexpr std::array k_verb_names{RISKGATE_VERBS(RISKGATE_NAME)};
constexpr std::array k_fact_names{RISKGATE_FACTS(RISKGATE_NAME)};
#undef RISKGATE_NAME
static_assert(k_fact_names.size() <= Facts::k_capacity);

constexpr auto k_gap_names = std::to_array<std::string_view>(
    {"syntax", "limit", "runtime_word", "unknown_program", "unknown_subcommand", "unknown_flag", "opaque"});

template <typename Enum, typename Names>
std::optional<Enum> named(const Names& names, std::string_view name) {
  const auto found = std::find_if(names.begin(), names.end(), [name](std::string_view known) {
    return known.size() == name.size() && known.front() == name.front() && known == name;
  });
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

Effect effect_from_json(Verb verb, const Json& json) {
  Effect effect{.verb = verb,
                .target = json["target"].text(),
                .rule = json["rule"].text(),
                .host = json["host"].text(),
                .says = json["says"].text(),
                .safer = json["safer"].text()};
  for (const Json& name : json["facts"].items()) {
    if (const std::optional<Fact> fact = fact_named(name.text())) effect.facts.add(*fact);
  }
  return effect;
}

}  // namespace

std::string_view name_of(Verb verb) { return k_verb_names[static_cast<std::size_t>(verb)]; }
std::string_view name_of(Fact fact) { return k_fact_names[static_cast<std::size_t>(fact)]; }
std::string_view name_of(Gap::Kind kind) { return k_gap_names[static_cast<std::size_t>(kind)]; }
std::optional<Verb> verb_named(std::string_view name) { return named<Verb>(k_verb_names, name); }
std::optional<Fact> fact_named(std::string_view name) { return named<Fact>(k_fact_names, name); }

std::vector<std::string_view> verb_names() { return {k_verb_names.begin(), k_verb_names.end()}; }
std::vector<std::string_view> fact_names() { return {k_fact_names.begin(), k_fact_names.end()}; }

std::vector<std::string_view> Facts::names() const {
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < k_fact_names.size(); ++i) {
    if (bits_[i]) names.push_back(k_fact_names[i]);
  }
  return names;
}

Json to_json(const Effect& effect) {
  Json json;
  json.set("verb", name_of(effect.verb));
  json.set("target", effect.target);
  Json& facts = json.set("facts", Json::Array());
  for (const std::string_view name : effect.facts.names()) facts.push(name);
  json.set("rule", effect.rule);
  if (!effect.host.empty()) json.set("host", effect.host);
  if (!effect.says.empty()) json.set("says", effect.says);
  if (!effect.safer.empty()) json.set("safer", effect.safer);
  return json;
}

Json to_json(const Gap& gap) { return Json::Object{{"kind", name_of(gap.kind)}, {"detail", gap.detail}}; }

Analysis analysis_from_json(const Json& effects, const Json& gaps) {
  Analysis analysis;
  for (const Json& effect : effects.items()) {
    if (const std::optional<Verb> verb = verb_named(effect["verb"].text())) {
      analysis.effects.push_back(effect_from_json(*verb, effect));
    } else {
      analysis.gaps.push_back({Gap::Kind::opaque, "an effect that this release does not know"});
    }
  }
  for (const Json& gap : gaps.items()) {
    const std::optional<Gap::Kind> kind = named<Gap::Kind>(k_gap_names, gap["kind"].text());
    analysis.gaps.push_back({kind.value_or(Gap::Kind::opaque), gap["detail"].text()});
  }
  return analysis;
}

}  // namespace riskgate
