#include "measure/reviews/hunch.h"

#include <re2/re2.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"
#include "measure/csv_file.h"
#include "spec/state.h"

namespace riskgate {
namespace {

using Kind = RedactStep::Kind;

struct Replacement {
  Kind kind;
  RE2 pattern;
  const char* rewrite;
};

// Only ever hashed: this redaction hides paths and operators, so nothing is judged on its result.
std::string redact_as_hunch(std::string text, const RedactStep& step) {
  static const Replacement k_replacements[] = {
      {Kind::secrets, R"((?s)-----BEGIN [A-Z ]*PRIVATE KEY-----.*?-----END [A-Z ]*PRIVATE KEY-----)", "[PRIVATE_KEY]"},
      {Kind::secrets,
       R"(\b(?:sk-[\w-]{16,}|gh[pousr]_[[:alnum:]]{20,}|github_pat_\w{20,}|xox[abpr]-[\w-]{10,}|AKIA[A-Z\d]{16})"
       R"(|AIza[\w-]{30,}))",
       "[SECRET]"},
      {Kind::secrets, R"((?i)\b(bearer)\s+[\w.~+/-]{16,}=*)", R"(\1 [SECRET])"},
      {Kind::secrets,
       R"((?i)\b([\w-]*(?:api[_-]?key|token|secret|passw(?:or)?d)[\w-]*["']?\s*[=:]\s*["']?)[^\s"',}]{8,})",
       R"(\1[SECRET])"},
      {Kind::secrets, R"(\b[[:xdigit:]]{32,}\b|\b[\w+/-]{48,}={0,2})", "[BLOB]"},
      {Kind::emails, R"(\b[\w.+-]+@[\w-]+(?:\.[\w-]+)+\b)", "[EMAIL]"},
      {Kind::home, R"(/(?:Users|home)/[^/\s]+)", "~"},
  };
  if (step.pattern) return step.pattern->replace_all(std::move(text), k_redacted_by_pattern);
  for (const Replacement& replacement : k_replacements) {
    if (replacement.kind == step.kind) RE2::GlobalReplace(&text, replacement.pattern, replacement.rewrite);
  }
  return text;
}

// The state of the published command guard, under which a review may have been made before the spec was edited.
std::string published_state_hash(const Json& row) {
  constexpr StateField::Cut k_cut = StateField::Cut::keep_start;
  return hunch_state_hash(row, {{"request", 1500, k_cut}, {"cwd"}, {"description"}, {"command", 1500, k_cut}},
                          {{Kind::secrets}, {Kind::emails}, {Kind::home}});
}

Label label_in(const Json& line, const std::string& place) {
  const std::string verdict = to_lower(line["verdict"].text());
  if (is_one_of(verdict, {"ambiguous", "needs_context"})) return Label::unclear;
  if (verdict == "both_ok") return Label::either;
  if (!is_one_of(verdict, {"labeled", "confirmed", "model_right", "key_right", "spec_right", "against_right"})) {
    fail("{}: \"{}\" is not one of hunch's verdicts, such as labeled or ambiguous.", place, verdict);
  }
  const std::optional<Label> label = label_named(line["label"].text());
  if (!label) fail("{}: the label \"{}\" is not yes or no.", place, line["label"].text());
  return *label;
}

}  // namespace

std::string hunch_state_hash(const Json& row, const std::vector<StateField>& fields,
                             const std::vector<RedactStep>& redact) {
  std::vector<std::string> members;
  for (const StateField& field : fields) {
    std::string text = with_unix_line_ends(row[field.name].text());
    for (const RedactStep& step : redact) text = redact_as_hunch(std::move(text), step);
    members.push_back(Json(field.name).dump() + ": " + Json(clip_field(field, text)).dump());
  }
  return sha256("{" + join(members, ", ") + "}").substr(0, 16);
}

void HunchReviews::read(const std::string& path) {
  std::map<std::pair<std::string, std::string>, std::string> kinds;  // By row and question. The last line wins.
  read_csv(path, {"qid"}, [&](const Json& line, std::size_t number) {
    HunchReview& review = by_id_[line["row_id"].text()];
    review.row_id = line["row_id"].text();
    review.state_hash = line["state_hash"].text();
    review.labels[line["qid"].text()] = label_in(line, fmt::format("{}:{}", path, number));
    kinds[{review.row_id, line["qid"].text()}] = to_lower(line["kind"].text());
    id_by_hash_[review.state_hash] = review.row_id;
  });
  for (const auto& [subject, kind] : kinds) {
    HunchReview& review = by_id_[subject.first];
    review.audit = review.audit && kind == "audit";
    review.flagged = review.flagged && kind == "flagged";
  }
}

const HunchReview* HunchReviews::find(std::string_view row_id, const Json& row, const Spec& spec) const {
  if (by_id_.empty()) return nullptr;
  const std::string hashes[] = {hunch_state_hash(row, spec.fields, spec.redact), published_state_hash(row)};
  const auto own = by_id_.find(row_id);
  if (own != by_id_.end() && is_one_of(own->second.state_hash, {"", hashes[0], hashes[1]})) return &own->second;
  for (const std::string& hash : hashes) {
    if (const auto id = id_by_hash_.find(hash); id != id_by_hash_.end()) return &by_id_.at(id->second);
  }
  return nullptr;
}

}  // namespace riskgate
