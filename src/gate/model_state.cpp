#include "gate/model_state.h"

#include "base/redact.h"
#include "base/text.h"
#include "gate/redactor.h"
#include "spec/state.h"

namespace riskgate {
namespace {

// For a field that the spec does not limit.
constexpr std::size_t k_longest_field = 32'000;

}  // namespace

ModelState state_for_model(const Decision& decision) {
  const Spec& spec = *decision.spec;
  const bool yaml = spec.format == SpecFormat::yaml;
  const Redactor redactor(spec, decision.call.action, Redactor::Audience::model);
  ModelState state{Json::Object()};
  for (const StateField& field : spec.fields) {
    const Json& value = decision.input[field.name];
    if (!value.is_string() && !value.is_null()) state.fields.set(field.name, redact_secrets_in(value));
    if (!value.is_string() && !(yaml && value.is_null())) continue;
    const std::string text = yaml ? with_unix_line_ends(value.text()) : value.text();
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
