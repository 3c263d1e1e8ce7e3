#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "base/regex.h"
#include "spec/answer.h"
#include "spec/condition.h"
#include "spec/measuring.h"

// A spec is the user's choice of what to ask about a call, and of what the answers lead to. spec/ loads one, checks it
// and evaluates answers against it. It does no I/O, so the build can run it to turn the default spec into C++, which
// the hook then need not parse. Every mistake is found on loading: evaluation never meets a dangling name.
//
// This is the one model that both spec formats load into. See load.h, state.h, evaluate.h and cost.h for what to do
// with it.
namespace riskgate {

enum class SpecFormat : std::uint8_t { json, yaml };

// What a band leads to, from the least to the most conservative. `automatic` is written "auto".
enum class PolicyAction : std::uint8_t { automatic, escalate_to_llm, fallback, review };

std::string_view name_of(Band band);
std::string_view name_of(PolicyAction action);

// A part of a spec's file that only a request needs. A compiled spec keeps it as JSON text.
class DocumentPart {
 public:
  DocumentPart() = default;
  explicit DocumentPart(const Json* value) : value_(value) {}
  explicit DocumentPart(std::string_view text) : text_(text) {}

  Json read() const { return value_ != nullptr ? *value_ : parse_json(text_); }

 private:
  const Json* value_ = nullptr;
  std::string_view text_;
};

struct Policy {
  struct Thresholds {
    std::string option;  // Empty for the default.
    double high = 0;
    double medium = 0;
  };

  bool gating = false;
  Condition relevant_when;
  double true_at = 0.5;  // These three band a noul.
  double false_at = 0.5;
  double review_margin = 0;
  Thresholds thresholds;  // These two band a choice.
  std::vector<Thresholds> per_option;
  std::array<PolicyAction, 3> actions{};         // By Band.
  std::array<const Json*, 3> fallback_values{};  // By Band: what a `fallback` reports in place of the answer.
};

struct Question {
  // The confidence that a label needs for its `<id>_route` column to be `act`.
  struct Act {
    double yes = 0;
    double no = 0;
  };

  std::string id;
  QuestionType type = QuestionType::noul;
  std::string label;  // For people.
  Policy policy;
  DocumentPart definition;                // As written.
  std::vector<std::string_view> options;  // A choice's.

  std::optional<Act> act;
  std::string gold;  // The column with the answer key, or empty.
  std::optional<Baseline> baseline;

  // {type, instructions, criteria}, with the keys inside them in the order written.
  Json wire_form() const;
  // Of the wire form, whatever its white space and key order. The same in every release.
  std::uint64_t fingerprint() const;
  // Whether id and wording are those of a built-in spec or of the published spec that it follows.
  bool has_stock_wording() const;
};

struct StateField {
  enum class Cut : std::uint8_t {
    max_length,  // JSON: no longer than the limit.
    keep_start,  // YAML's clip: an ellipsis is added to the limit.
    keep_end,
  };
  std::string name;
  std::size_t limit = 0;  // In code points. Zero for none.
  Cut cut = Cut::max_length;
};

// One entry of a YAML spec's `redact`.
struct RedactStep {
  enum class Kind : std::uint8_t { secrets, emails, home, pattern };
  Kind kind = Kind::secrets;
  std::optional<Regex> pattern;  // Its matches become k_redacted_by_pattern.
};
constexpr std::string_view k_redacted_by_pattern = "[REDACTED]";

struct SpecCheck {
  std::string id;
  Condition when;
};

constexpr std::string_view k_ask_route = "ask";

struct RouteRule {
  Condition when;
  std::string output;
};

struct SavingsSettings {
  enum class Kind : std::uint8_t { decision, escalation_avoided, context_pruned };
  Kind kind = Kind::decision;
  std::string comparator_model = "claude-haiku-4-5";
  std::int64_t output_tokens_per_question = 60;
};

// Only the loader makes one, so evaluation never meets a dangling name. Safe to copy, and to share between threads.
class Spec {
 public:
  std::string name;  // The YAML `judgment`, or the JSON file's name without its extension.
  std::string file;  // As given to the loader.
  SpecFormat format = SpecFormat::json;
  bool built_in = false;
  std::string model;
  std::vector<std::string> warnings;  // Each with its file, line and column.

  std::vector<StateField> fields;  // In the order that they are sent.
  bool bare_state = false;         // The one field goes out as a string, not in an object.
  std::optional<DocumentPart> schema;
  std::map<std::string, Pattern, std::less<>> schema_patterns;  // By source.
  std::vector<std::string> redact_paths;
  std::vector<RedactStep> redact;
  std::optional<std::int64_t> max_state_tokens;

  std::vector<SpecCheck> checks;
  Condition asked_when;  // The stage's `when`.
  std::vector<Question> questions;
  std::vector<RouteRule> routes;
  std::optional<std::string> default_route;
  PolicyAction on_unavailable = PolicyAction::review;
  SavingsSettings savings;

  Measuring measuring;

  // For the code that compile_spec writes from a loaded spec.
  static Spec compiled(void (*fill_in)(Spec&));

  const Question* find_question(std::string_view id) const;
  const StateField* find_field(std::string_view field) const;
  // Whether its state has no place for an edit.
  bool knows_only_commands() const;
  // Whether it sends or tests `request`, which costs a read of the transcript.
  bool needs_request() const;
  bool tests_request() const;

 private:
  friend class SpecDocument;
  Spec() = default;

  std::shared_ptr<const Json> document_;
};

}  // namespace riskgate
