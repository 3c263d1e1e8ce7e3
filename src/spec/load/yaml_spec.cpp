#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/text.h"
#include "spec/evaluate.h"
#include "spec/load/readers.h"

namespace riskgate {
namespace {

struct ForeignKey {
  std::string_view key;
  std::string_view reason;
};

// Keys of the format that serve other uses than a guard.
constexpr auto k_foreign_keys = std::to_array<ForeignKey>({
    {"weights", "estimates follow how the reviewed rows were drawn"},
    {"targets", "choose the model and the cost limit with flags or the config"},
    {"on_change", "a changed question is always asked again"},
    {"exposures", "only the hook uses the answers"},
    {"chain", "no judgment comes before this one"},
    {"union", "there is no tree of judgments to merge"},
    {"question", "it belongs to `union`; questions go under `questions`"},
});
constexpr auto k_foreign_question_keys = std::to_array<ForeignKey>({
    {"escalate", "a call gets at most one request"},
    {"none", "list that option under `criteria`"},
});

// In this format a key that we do not use is a warning, so that a file shared with other tools still loads.
template <std::size_t Count>
void check_keys(const SpecNode& node, SpecNode::Names known, const std::array<ForeignKey, Count>& foreign_keys) {
  for (const SpecNode& member : node.members()) {
    if (is_one_of(member.key(), known)) continue;
    const auto foreign = std::find_if(foreign_keys.begin(), foreign_keys.end(),
                                      [&](const ForeignKey& entry) { return entry.key == member.key(); });
    if (foreign != foreign_keys.end()) {
      member.warn_key(fmt::format("does not apply to a guard, and is ignored: {}", foreign->reason));
      continue;
    }
    // But a misspelt `redact` or `metrics` would quietly send secrets or change what is stopped.
    const std::string likely = did_you_mean(member.key(), known);
    if (!likely.empty()) member.reject_key("unknown key" + likely);
    member.warn_key("unknown key, which is ignored");
  }
}

void check_question_keys(const SpecNode& node, SpecNode::Names known) {
  check_keys(node, known, k_foreign_question_keys);
}

std::string read_name(const SpecNode& node) {
  const std::string& name = node.text();
  if (is_one_of(name, {"answers", "traffic"}) || name.starts_with('_') || name.starts_with("sqlite_")) {
    node.reject("this name is reserved; choose another");
  }
  if (contains(name, '/') || contains(name, '\\')) node.reject("this names files too, so it cannot hold a slash");
  return name;
}

std::string read_model(const SpecNode& node) {
  if (node.text().ends_with("latest") || contains(node.text(), ":~")) {
    node.reject("this alias can move to another model, which voids what was measured; name a version, as jev-1.13.0");
  }
  return node.text();
}

void read_state(const SpecNode& root, Spec& spec) {
  const SpecNode state = root.required("state");
  state.limit_size(1, k_most_entries, "column");
  spec.bare_state = !state.json().is_array();
  for (const SpecNode& column : state.one_or_more()) {
    if (contains(column.text(), ',')) column.reject("put a list of columns in brackets, as [cwd, command]");
    if (spec.find_field(column.text()) != nullptr) column.reject("this column is listed twice; keep one");
    spec.fields.push_back({column.text()});
  }
}

void read_clip(const SpecNode& clip, Spec& spec) {
  const auto field = std::find_if(spec.fields.begin(), spec.fields.end(),
                                  [&](const StateField& candidate) { return candidate.name == clip.key(); });
  if (field == spec.fields.end()) {
    clip.reject_key("not a column of `state`" + suggest(clip.key(), names_in(spec.fields, &StateField::name)));
  }
  const std::int64_t length = clip.whole_number(-1'000'000'000);
  if (length == 0) clip.reject("must not be 0: N keeps the first N characters, and -N the last");
  field->limit = static_cast<std::size_t>(std::abs(length));
  field->cut = length > 0 ? StateField::Cut::keep_start : StateField::Cut::keep_end;
}

RedactStep read_redact_step(const SpecNode& node) {
  const SpecNode::Names classes{"secrets", "emails", "home"};
  const std::string& text = node.text();
  if (is_one_of(text, classes)) return {node.one_of<RedactStep::Kind>(classes)};
  if (const std::string likely = did_you_mean(text, classes);
      !likely.empty() && std::all_of(text.begin(), text.end(), is_alpha)) {
    node.warn("this is read as a pattern, which hides only that word" + likely);
  }
  return {RedactStep::Kind::pattern, read_python_regex(node)};
}

void read_questions(const SpecNode& questions, Spec& spec) {
  questions.limit_size(1, k_most_entries, "question");
  for (const SpecNode& node : questions.members()) {
    check_question_keys(node, {"type", "instructions", "criteria", "act", "gold", "baseline"});
    Question& question = spec.questions.emplace_back(read_question(node, spec));
    question.label = replace_all(question.id, "_", " ");
    read_question_measuring(node, question);
  }
  std::vector<std::string_view> taken = names_in(spec.fields, &StateField::name);
  const Json columns = answer_columns(spec, {});
  for (const Json::Member& column : columns.members()) {
    if (std::find(taken.begin(), taken.end(), column.key) != taken.end()) {
      questions.reject_key(fmt::format("two columns would be named \"{}\"; rename the question", column.key));
    }
    taken.push_back(column.key);
  }
}

bool rule_reads(const Rule& rule, const Question& question) {
  return std::any_of(rule.names().begin(), rule.names().end(), [&](std::string_view name) {
    return consume_prefix(name, question.id) && is_one_of(name, {"", "_p", "_pyes", "_route"});
  });
}

// The format has no routes of its own: it asks when `stopped` holds, or without that metric when any answer is yes.
void derive_route(Spec& spec) {
  static const Json k_yes(true);
  const Metric* stopped = spec.measuring.find_metric(k_stopped_metric);
  Condition stops{.kind = Condition::Kind::any};
  if (stopped != nullptr) stops = {.kind = Condition::Kind::rule, .rule = std::make_shared<const Rule>(stopped->rule)};
  for (std::size_t i = 0; i < spec.questions.size(); ++i) {
    Question& question = spec.questions[i];
    question.policy.gating =
        stopped != nullptr ? rule_reads(stopped->rule, question) : question.type == QuestionType::noul;
    if (stopped == nullptr && question.policy.gating) {
      stops.members.push_back(
          {.kind = Condition::Kind::question, .index = i, .test = Condition::Test::equals, .operand = &k_yes});
    }
  }
  spec.routes.push_back({std::move(stops), std::string(k_ask_route)});
  spec.default_route = "allow";
}

}  // namespace

void read_yaml_spec(const SpecNode& root, Spec& spec) {
  if (const auto version = root.find("schemaVersion")) version->reject_key("this is a JSON spec; name the file .json");
  check_keys(root,
             {"judgment", "model", "state", "questions", "redact", "clip", "description", "source", "view", "key",
              "where", "reviews", "metrics", "examples", "tests"},
             k_foreign_keys);
  spec.name = read_name(root.required("judgment"));
  spec.model = read_model(root.required("model"));
  read_state(root, spec);
  for (const SpecNode& clip : root.members_of("clip")) read_clip(clip, spec);
  if (const auto redact = root.find("redact")) {
    redact->limit_size(0, k_most_entries, "step");
    for (const SpecNode& step : redact->one_or_more()) spec.redact.push_back(read_redact_step(step));
  }
  read_questions(root.required("questions"), spec);
  read_measuring(root, spec);
  derive_route(spec);
  const auto is_gating = [](const Question& question) { return question.policy.gating; };
  if (std::none_of(spec.questions.begin(), spec.questions.end(), is_gating)) {
    root.required("questions").warn_key("no answer can stop a call; add a noul, or read one in the metric `stopped`");
  }
}

void read_measuring_file(const SpecNode& root, Spec& spec) {
  for (const SpecNode& member : root.members()) {
    if (is_one_of(member.key(), {"judgment", "model", "state", "redact", "clip"})) {
      member.reject_key(fmt::format("this file only says how to measure; {} decides that", spec.file));
    }
  }
  check_keys(root,
             {"description", "source", "view", "key", "where", "reviews", "questions", "metrics", "examples", "tests"},
             k_foreign_keys);
  for (const SpecNode& node : root.members_of("questions")) {
    Question& question = spec.questions[question_index(node, node.key(), spec)];
    check_question_keys(node, {"act", "gold", "baseline"});
    read_question_measuring(node, question);
  }
  read_measuring(root, spec);
}

}  // namespace riskgate
