#include <algorithm>

#include "base/text.h"
#include "spec/evaluate.h"
#include "spec/load/readers.h"

namespace riskgate {
namespace {

Rule read_rule(const SpecNode& node) {
  return node.compile([](std::string_view text) { return Rule(text); });
}

// The text between the parentheses of `name(...)`.
std::optional<std::string_view> argument_of(std::string_view call, std::string_view name) {
  if (!consume_prefix(call, name) || !consume_prefix(call, "(") || !call.ends_with(')')) return std::nullopt;
  return trim(call.substr(0, call.size() - 1));
}

RowSource read_source(const SpecNode& node) {
  const std::string_view text = trim(node.text());
  if (const auto glob = argument_of(text, "traces")) {
    if (glob->empty()) node.reject("name the transcripts, as traces(FOLDER/**/*.jsonl)");
    return {RowSource::Kind::traces, std::string(*glob)};
  }
  if (!argument_of(text, "py") && !argument_of(text, "ref")) return {RowSource::Kind::file, std::string(text)};
  node.warn("py() and ref() do not apply to a guard, and are ignored: use a CSV file or traces(GLOB)");
  return {};
}

double read_confidence(const SpecNode& node) {
  if (node.share() == 0) node.reject("must be above 0");
  return node.share();
}

Question::Act read_act(const SpecNode& node) {
  if (!node.json().is_object()) return {read_confidence(node), read_confidence(node)};
  node.allow_only({"yes", "no"});
  return {read_confidence(node.required("yes")), read_confidence(node.required("no"))};
}

Baseline read_baseline(const SpecNode& node, std::string_view gold) {
  Baseline baseline;
  if (node.json().is_object()) {
    node.allow_only({"match", "columns"});
    baseline.match = read_python_regex(node.required("match"));
    node.required("columns").limit_size(1, k_most_entries, "column");
    for (const SpecNode& column : node.required("columns").one_or_more()) baseline.columns.push_back(column.text());
  } else {
    baseline.rule = read_rule(node);
  }
  const std::vector<std::string>& read = baseline.rule ? baseline.rule->names() : baseline.columns;
  if (std::find(read.begin(), read.end(), gold) != read.end()) node.reject("a baseline may not read the gold column");
  return baseline;
}

// A label is the text yes or no, so `destroys` alone always holds, and `destroys == True` never.
void check_labels(const SpecNode& node, const Rule& rule, const Spec& spec) {
  for (const std::string& name : rule.bare_names()) {
    if (spec.find_question(name) != nullptr) node.warn(fmt::format("{0} alone always holds; write {0} == 'yes'", name));
  }
  for (const Question& question : spec.questions) {
    for (const Json& value : rule.values_tested(question.id)) {
      if (question.type == QuestionType::choice) {
        check_option(node, value.text(), question);
      } else if (!is_one_of(value.text(), {"yes", "no"})) {
        node.reject(
            fmt::format("{0} is 'yes' or 'no', never {1}; its probability is {0}_pyes", question.id, value.dump()));
      }
    }
  }
}

// The hook enforces this rule, and has only the call and the answers to give it.
void check_enforced_names(const SpecNode& node, const Rule& rule, const Spec& spec) {
  const Json answers = answer_columns(spec, {});
  std::vector<std::string_view> known = names_in(answers.members(), &Json::Member::key);
  for (const StateField& field : spec.fields) known.push_back(field.name);
  known.insert(known.end(), {"tool", "command", "description", "cwd", "request"});
  for (const std::string& name : rule.names()) {
    if (std::find(known.begin(), known.end(), name) != known.end()) continue;
    if (is_one_of(name, {"yes", "no"})) node.reject(fmt::format("put the label in quotes: '{}'", name));
    const std::string likely = did_you_mean(name, known);
    if (!likely.empty() || spec.measuring.source.kind != RowSource::Kind::file) {
      node.reject(fmt::format("no column named \"{}\"{}", name, suggest(name, known)));
    }
    node.warn(fmt::format("a live call has no column \"{}\", so the hook reads it as empty", name));
  }
}

Metric read_metric(const SpecNode& node, const Spec& spec) {
  if (spec.find_question(node.key()) != nullptr) node.reject_key("a question has this name; rename the metric");
  if (node.json().is_string()) node.reject("put this under `rule:`");
  node.allow_only({"rule", "by"});
  const SpecNode rule = node.required("rule");
  Metric metric{std::string(node.key()), read_rule(rule)};
  if (const auto by = node.find("by")) metric.by = by->text();
  if (!spec.built_in) check_labels(rule, metric.rule, spec);
  if (spec.format == SpecFormat::yaml && metric.name == k_stopped_metric) check_enforced_names(rule, metric.rule, spec);
  return metric;
}

Rule read_where(const SpecNode& node, const Spec& spec) {
  Rule rule = read_rule(node);
  const Json answers = answer_columns(spec, {});
  for (const std::string& name : rule.names()) {
    if (answers.find(name) != nullptr)
      node.reject(fmt::format("rows are dropped before {} is answered; use a metric", name));
  }
  return rule;
}

}  // namespace

Regex read_python_regex(const SpecNode& node) {
  return node.compile([](std::string_view source) {
    std::string pattern(source);
    for (std::size_t at = 0; (at = pattern.find('\\', at)) != std::string::npos && ++at < pattern.size(); ++at) {
      if (pattern[at] == 'Z') pattern[at] = 'z';
    }
    try {
      return Regex(pattern);
    } catch (const Error& error) {
      fail("{}; the syntax is RE2's, without lookaround or backreferences", error.what());
    }
  });
}

void read_question_measuring(const SpecNode& node, Question& question) {
  if (const auto act = node.find("act")) question.act = read_act(*act);
  if (const auto gold = node.find("gold")) question.gold = gold->text();
  if (const auto baseline = node.find("baseline")) {
    if (question.type != QuestionType::noul) baseline->reject_key("only a noul can have a baseline");
    question.baseline = read_baseline(*baseline, question.gold);
  }
}

void read_measuring(const SpecNode& root, Spec& spec) {
  Measuring& measuring = spec.measuring;
  if (const auto description = root.find("description")) measuring.description = description->json().text();
  if (const auto source = root.find("source")) measuring.source = read_source(*source);
  if (const auto view = root.find("view")) measuring.view = view->one_of<TraceView>({"turns", "runs", "commands"});
  if (const auto view = root.find("view"); view && measuring.view != TraceView::commands) {
    view->warn("this view does not apply to a guard, whose rows are calls: use `commands`");
  }
  if (const auto key = root.find("key")) measuring.key = key->text();
  if (const auto reviews = root.find("reviews")) measuring.reviews = reviews->text();
  if (const auto where = root.find("where")) measuring.where = read_where(*where, spec);
  if (const auto metrics = root.find("metrics")) metrics->limit_size(0, k_most_entries, "metric");
  for (const SpecNode& metric : root.members_of("metrics")) measuring.metrics.push_back(read_metric(metric, spec));
  read_examples(root, spec);
  read_tests(root, spec);
}

}  // namespace riskgate
