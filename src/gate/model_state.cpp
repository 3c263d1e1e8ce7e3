#include "gate/model_state.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "gate/redactor.h"
#include "secrets/redact.h"
#include "secrets/secrets.h"
#include "spec/state.h"

namespace riskgate {
namespace {

// For a field that the spec does not limit.
constexpr std::size_t k_longest_field = 32'000;

}  // namespace

std::optional<std::string> without_values(const Decision& decision, std::string_view field) {
  if (field != "content_preview") return std::nullopt;
  const std::vector<Effect>& effects = decision.analysis.effects;
  const auto is_secret = [](const Effect& one) { return one.verb == Verb::writes && one.facts.has(Fact::secret); };
  if (std::none_of(effects.begin(), effects.end(), is_secret)) return std::nullopt;
  std::set<std::string_view> bare;
  for (const NotedSecret& secret : decision.analysis.secrets) bare.insert(secret.value);
  std::string names;
  for (const std::string_view line : split_lines(decision.input[field].text())) {
    // What looks like a name may be the start of a bare password.
    if (!trim(line).empty()) names.append(bare.contains(trim(line)) ? "" : name_of_setting(line)).append("[SECRET]\n");
    if (names.size() > k_longest_field) break;
  }
  return names;
}

ModelState state_for_model(const Decision& decision) {
  const Spec& spec = *decision.spec;
  const bool yaml = spec.format == SpecFormat::yaml;
  const Redactor redactor(decision, Redactor::Audience::model);
  ModelState state{Json::Object()};
  const std::vector<FileEdit>& edits = decision.call.action.edits;
  // The state can tell of one file's new text, and of nothing else that a patch does.
  state.clipped = edits.size() > 1 || (edits.size() == 1 && (edits[0].deletes || !edits[0].moved_from.empty()));
  for (const StateField& field : spec.fields) {
    const Json& value = decision.input[field.name];
    if (!value.is_string() && !value.is_null()) state.fields.set(field.name, redact_secrets_in(value));
    if (!value.is_string() && !(yaml && value.is_null())) continue;
    std::string text = yaml ? with_unix_line_ends(value.text()) : value.text();
    if (std::optional<std::string> names = without_values(decision, field.name)) text = std::move(*names);
    const std::string redacted = redactor.redact(text, field.limit > 0 ? field.limit : k_longest_field);
    // A YAML spec says which end it keeps. Otherwise both are kept, since the harm often comes last.
    const bool both_ends = field.cut == StateField::Cut::max_length && field.limit > 0;
    std::string sent = both_ends ? clip(redacted, field.limit) : clip_field(field, redacted);
    if (is_one_of(field.name, {"command", "content_preview"})) {
      state.clipped |= !Redactor::reads_whole(text) || sent != redacted;
    }
    state.fields.set(field.name, std::move(sent));
  }
  return state;
}

}  // namespace riskgate
