#include "spec/evaluate.h"
#include "spec/specs.h"

namespace riskgate::testing {
namespace {

struct Mistake {
  std::string_view from;
  std::string_view to;
  std::string_view message;
};

constexpr std::string_view k_guard = R"(judgment: guard
model: jev-1.13.0
source: rows.csv
state: [cwd, command]
redact: [secrets, 'corp-\d+\Z']
clip: {command: -20}
where: cwd != ''
questions:
  destroys:
    type: noul
    instructions: Does `command` destroy anything?
    criteria: {true: It does., "false": no}
    act: 0.9
    gold: harmful
    baseline: {match: '\brm\b', columns: [command]}
metrics:
  stopped: {rule: destroys == 'yes', by: cwd}
examples:
  - row: &row {cwd: /p, command: true}
    expect: {destroys: false}
  - name: wipes
    severity: warn
    row: {<<: *row, command: rm -rf ~}
    expect: {destroys: yes}
tests:
  destroys: {min_recall: 0.9}
  stopped: {max_rate: 0.15, higher: [a, b], severity: warn}
)";

std::string guard_with(const Mistake& mistake) { return edited(std::string(k_guard), mistake.from, mistake.to); }
std::string gate_with(const Mistake& mistake) { return edited(default_spec_text(), mistake.from, mistake.to); }

TEST(BuiltInSpecs, PassTheChecksThatTheHookSkips) {
  EXPECT_EQ(load_warnings(default_spec_text(), "gate.json"), "");
  EXPECT_EQ(load_warnings(guard_spec_text(), "guard.yml"), "");
  EXPECT_FALSE(load_built_in_spec("gate.json"));
}

TEST(BuiltInSpecs, SayWhatStateTheyWant) {
  Spec gate = *load_built_in_spec("action-risk-gate");
  const Spec guard = *load_built_in_spec("command-guard");
  EXPECT_TRUE(guard.knows_only_commands() && guard.needs_request());
  EXPECT_FALSE(gate.knows_only_commands() || gate.needs_request());
  EXPECT_EQ(gate.find_field("content_preview")->limit, 2000U);
  EXPECT_EQ(gate.find_field("tool")->limit, 4000U);
  EXPECT_FALSE(guard.measuring.examples.empty());
  EXPECT_TRUE(gate.measuring.examples.empty());
  load_built_in_measuring(gate);
  EXPECT_FALSE(gate.measuring.examples.empty());
  EXPECT_TRUE(gate.warnings.empty());
}

TEST(JsonSpec, PointsAtEachMistake) {
  const Mistake mistakes[] = {
      {R"("input": "tool", "eq")", R"("input": "tool", "eqq")",
       R"(gate.json:18:50: checks[0].when.eqq: unknown key; did you mean "eq"?)"},
      {R"(  {"check": "env_file"},)", R"(  {"check": "env_fiel"},)",
       R"(routes[0].when.any[0].check: no check named "env_fiel"; did you mean "env_file"?)"},
      {R"("schemaVersion": 1)", R"("schemaVersion": 2)", "gate.json:2:20: schemaVersion: must be 1"},
      {R"("model": "jev-1.13.0",)", "", R"(gate.json:1:1: "model" is missing)"},
      {R"("model": "jev-1.13.0",)", R"("model": "a", "model": "b",)", "3:17: model: this key is given twice"},
      {R"("model")", R"("rollout": "full", "model")", "set it with `riskgate mode`"},
      {R"("model")", R"("composites": [{}], "model")", "composites are not supported"},
      {R"("stages": [)", R"("stages": [{},)", "stages[1]: second stages are not supported"},
      {R"("type": "choice")", R"("type": "score")", "risk_kind.type: score questions are not supported"},
      {R"("type": "noul")", R"("type": "bool")", R"(did you mean "noul"?)"},
      {R"("id": "env_file")", R"("id": "risk_kind")", "a check already has this id"},
      {R"("id": "is_shell")", R"("id": "IsShell")", "an id starts with a lower-case letter"},
      {R"({"label": "Risky command"})", "{}", R"(risky_command.meta: "label" is missing)"},
      {"0.85", "85", "trueAt: must be from 0 to 1; for 85% write 0.85"},
      {"0.85", R"("0.85")", "it is text while it has quotes"},
      {R"("defaultRoute": "allow")", R"("defaultRoute": null)", "defaultRoute: expected text, not null"},
      {R"("onUnavailable": "review")", R"("onUnavailable": "auto")", "would act without an answer"},
      {R"("eq": true)", R"("eq": "true")", "a noul is true, false or null"},
      {R"("q": "risky_command", "eq": true)", R"("q": "risk_kind", "eq": "destroys")", R"(has no option "destroys")"},
      {R"("eq": "Bash")", R"("eq": "Bash", "neq": "Edit")", "a condition takes one test"},
      {R"({"input": "tool", "eq": "Bash"})", R"({"check": "env_file"})", "a check cannot use another check"},
      {R"({"input": "tool", "eq": "Bash"})", R"({"q": "risk_kind", "eq": null})", "no answer is known yet"},
      {"(^|/)", "(^|/", "checks[2].when.matches: not a valid pattern"},
      {"(^|/)", "(?<=/)", "lookaround is not supported"},
      {R"("type": "object")", R"("type": "objet")", R"(did you mean "object"?)"},
      {"\"risk_kind\": {\n      \"type\"", "\"risk_knd\": {\"type\"", R"(did you mean "risk_kind"?)"},
      {R"("review"}})", R"("reveiw"}})", R"(actions.low.kind: "reveiw" is not known here; did you mean "review"?)"},
      {R"(["tool"])", R"(["tool",])", "gate.json:7:26: not valid JSON: remove this last comma"},
      {R"("jev-1.13.0",)", R"("jev-1.13.0")", "gate.json:4:3: not valid JSON: expected a comma"},
      {R"("jev-1.13.0",)", R"("jév", // pinned)",
       "gate.json:3:19: not valid JSON: expected a key in double quotes; JSON has no"},
      {R"("jev-1.13.0")", "'jev'", "JSON takes plain double quotes only"},
      {R"("jev-1.13.0")", R"("jev)", "gate.json:3:12: not valid JSON: this text has no closing quote"},
      {R"(\\.env)", R"(\.env)", R"(write a backslash as \\)"},
      {"\"review\"\n}", "\"review\"", "but the file ends here"},
      {"jev", "j\xE9v", "gate.json:3:14: this character is not UTF-8"},
  };
  for (const Mistake& mistake : mistakes) EXPECT_HOLDS(load_error(gate_with(mistake), "gate.json"), mistake.message);
}

TEST(JsonSpec, WarnsOfWhatStillRuns) {
  const Mistake doubts[] = {
      {"0.85", "0.35", "the two medium bands overlap"},
      {R"("output": "ask")", R"("output": "Ask")", "this spec never asks"},
      {R"("input": "file_path")", R"("input": "filepath")", R"(did you mean "file_path"?)"},
      {"`command`", "`comand`", R"(`comand` is not in the state; did you mean "command"?)"},
      {R"("schema")", R"("adapter": {"id": "x", "config": {}}, "schema")",
       "gate.json:5:5: input.adapter: adapters are"},
  };
  for (const Mistake& doubt : doubts) EXPECT_HOLDS(load_warnings(gate_with(doubt), "gate.json"), doubt.message);
}

TEST(YamlSpec, ReadsEveryKey) {
  const Spec spec = load_spec(k_guard, "specs/guard.YAML");
  EXPECT_EQ(join(spec.warnings, "\n"), "");
  EXPECT_EQ(spec.fields.at(1).cut, StateField::Cut::keep_end);
  EXPECT_EQ(spec.redact.at(1).pattern->replace_all("corp-1 corp-2", "#"), "corp-1 #");
  const Question& question = spec.questions.at(0);
  EXPECT_EQ(question.wire_form().dump(), R"({"type":"noul","instructions":"Does `command` destroy anything?",)"
                                         R"("criteria":{"true":"It does.","false":"no"}})");
  EXPECT_EQ(question.gold, "harmful");
  EXPECT_EQ(question.act->no, 0.9);
  const Measuring& measuring = spec.measuring;
  EXPECT_EQ(measuring.source.kind, RowSource::Kind::file);
  EXPECT_EQ(measuring.reviews, "guard.reviews.csv");
  EXPECT_EQ(measuring.find_metric("stopped")->by, "cwd");
  EXPECT_EQ(measuring.examples.at(0).name, "example 1");
  EXPECT_EQ(measuring.examples.at(0).row.dump(), R"({"cwd":"/p","command":"true"})");
  EXPECT_EQ(measuring.examples.at(0).expect.at(0).label, "no");
  EXPECT_EQ(measuring.examples.at(1).row.dump(), R"({"command":"rm -rf ~","cwd":"/p"})");
  EXPECT_TRUE(measuring.where->holds(measuring.examples[0].row));
  EXPECT_FALSE(question.baseline->says_yes(measuring.examples[0].row));
  EXPECT_TRUE(question.baseline->says_yes(measuring.examples[1].row));
  const TestLimits& test = measuring.tests.at(1);
  EXPECT_TRUE(test.on_metric && test.severity == Severity::warn);
  EXPECT_EQ(test.limits.at(0).share, 0.15);
  EXPECT_EQ(test.higher->second, "b");
  EXPECT_EQ(load_spec(guard_with({"rows.csv", "traces(~/a/**/*.jsonl)"}), "g.yml").measuring.source.path,
            "~/a/**/*.jsonl");
}

TEST(YamlSpec, PointsAtEachMistake) {
  const Mistake mistakes[] = {
      {"redact:", "redacts:", R"(g.yml:5:1: redacts: unknown key; did you mean "redact"?)"},
      {"jev-1.13.0", "jev-latest", "g.yml:2:8: model: this alias can move"},
      {"judgment: guard", "judgment: answers", "this name is reserved"},
      {"judgment: guard", "judgment:", "judgment: needs a value"},
      {"[cwd, command]", "cwd, command", "put a list of columns in brackets"},
      {"[cwd, command]", "[destroys_p, command]", R"(two columns would be named "destroys_p")"},
      {"{command: -20}", "{comand: 20}", R"(clip.comand: not a column of `state`; did you mean "command"?)"},
      {"-20", "0", "must not be 0"},
      {"corp-", "(?=a)", "without lookaround"},
      {"type: noul", "type: multi", "multi questions are not supported"},
      {"{true:", "{yes:", "criteria.yes: a noul's criteria are"},
      {"act: 0.9", "act: 0", "must be above 0"},
      {"[command]}", "[harmful]}", "may not read the gold column"},
      {"cwd != ''", "destroys == 'no'", "rows are dropped before destroys is answered"},
      {"destroys == 'yes'", "destroy == 'yes'",
       R"(g.yml:17:19: metrics.stopped.rule: no column named "destroy"; did you)"},
      {"== 'yes'", "== yes", "put the label in quotes"},
      {"== 'yes'", "== True", "destroys is 'yes' or 'no', never true"},
      {"== 'yes'", "= 'yes'", "compare with =="},
      {"  stopped: {rule", "  destroys: {rule", "a question has this name"},
      {"cwd: /p, ", "", R"(examples[0].row: the state column "cwd" is missing)"},
      {"{destroys: yes}", "{destroys: maybe}", "expected yes or no"},
      {"{destroys: yes}", "{}", "needs at least 1 answer"},
      {"severity: warn", "severity: warning", "the choices are error, warn"},
      {"    act: 0.9\n", "", "this needs `act`"},
      {", by: cwd", "", "the metric needs `by`"},
      {"  destroys: {min", "  harm: {min", "no question or metric has this name"},
      {"max_rate", "min_auroc", "tests.stopped.min_auroc: unknown key"},
      {"    type", "\ttype",
       "g.yml:10:1: not valid YAML: found character that cannot start any token; indent with spaces"},
      {"anything?", "this: anything?", R"(quote text that holds ": ")"},
      {"Does `command`", "`command`", "put this text in quotes"},
      {"rows.csv", R"("C:\data.csv")", "put text with backslashes in single quotes"},
      {"name: wipes", "name: \"wipes", "g.yml:21:11: not valid YAML: this quote is never closed"},
      {"rows.csv", "*csv", "no anchor named &csv"},
      {"tests:", "---\ntests:", "a second document starts here"},
      {"source: rows.csv", "model: other", "g.yml:3:1: model: this key is given twice"},
  };
  for (const Mistake& mistake : mistakes) EXPECT_HOLDS(load_error(guard_with(mistake), "g.yml"), mistake.message);
}

TEST(YamlSpec, SaysWhatDoesNotApply) {
  for (const char* key : {"weights", "targets", "on_change", "exposures", "chain", "union", "question"}) {
    EXPECT_HOLDS(load_warnings(fmt::format("{}: x\n{}", key, k_guard), "g.yml"),
                 fmt::format("g.yml:1:1: {}: does not apply to a guard", key));
  }
  const Mistake doubts[] = {
      {"gold: harmful", "escalate: {model: x}", "escalate: does not apply to a guard"},
      {"min_recall: 0.9", "order_stability: {}", "order_stability: does not apply to a guard"},
      {"rows.csv", "py(rows.py:load)", "do not apply to a guard"},
      {"source: rows.csv", "view: turns", "does not apply to a guard"},
      {"source:", "owner_team:", "unknown key, which is ignored"},
      {"[secrets", "[secret", R"(did you mean "secrets"?)"},
      {"destroys == 'yes'", "destroys", "destroys alone always holds"},
      {"destroys == 'yes'", "destroys == 'yes' and branch == 'main'", "the hook reads it as empty"},
  };
  for (const Mistake& doubt : doubts) EXPECT_HOLDS(load_warnings(guard_with(doubt), "g.yml"), doubt.message);
}

TEST(MeasuringFile, AddsToAJsonSpec) {
  Spec spec = load_spec(default_spec_text(), "a.b/gate.json");
  EXPECT_EQ(measuring_file_for(spec.file), "a.b/gate.measure.yml");
  EXPECT_EQ(spec.measuring.reviews, "gate.reviews.csv");
  const auto error_in = [&](std::string_view text) { return error_of([&] { load_measuring(spec, text, "m.yml"); }); };
  EXPECT_HOLDS(error_in("model: other"), "m.yml:1:1: model: this file only says how to measure");
  EXPECT_HOLDS(error_in("examples: [{row: {command: ls}, expect: {risky_command: no}}]"), R"("tool" is missing)");
  EXPECT_EQ(error_in("questions: {risky_command: {gold: risky}}\ntests: {stopped: {max_rate: 0.1}}"), "no error");
  EXPECT_EQ(spec.questions[0].gold, "risky");
  EXPECT_TRUE(spec.measuring.tests.at(0).on_metric);
}

TEST(SpecFiles, LoadAsPeopleSaveThem) {
  for (const auto& [text, file] : {std::pair(default_spec_text(), "s.json"), std::pair(guard_spec_text(), "s.yml")}) {
    const Spec clean = load_spec(text, file);
    for (const std::string& saved : {replace_all(text, "\n", "\r\n"), replace_all(text, "\n", "\r"),
                                     "\n" + text + "\n\n", std::string(trim(text))}) {
      const Spec spec = load_spec(saved, file);
      ASSERT_EQ(spec.questions.size(), clean.questions.size());
      EXPECT_EQ(spec.questions[0].wire_form(), clean.questions[0].wire_form());
      EXPECT_TRUE(spec.warnings.empty());
    }
    EXPECT_HOLDS(load_error("```\n" + text + "```\n", file), ":1:1: this is a Markdown fence");
    EXPECT_HOLDS(load_error(edited(text, ": ", ":\u00A0"), file), "no-break space");
    EXPECT_HOLDS(load_error(" \n", file), "the file is empty");
  }
  EXPECT_HOLDS(load_error("{}", "spec.toml"), "must end in .json, .yml or .yaml");
}

TEST(SpecFiles, AreBounded) {
  std::string laughs = "a0: &a0 [x, x, x, x]\n";
  for (int i = 1; i < 40; ++i) laughs += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
  EXPECT_HOLDS(load_error(laughs, "s.yml"), "aliases expand to more than");
  EXPECT_HOLDS(load_error("a: &a [*a]", "s.yml"), "no anchor named &a");
  for (const char* file : {"s.json", "s.yml"}) {
    for (const std::size_t depth : {100, 400'000}) {
      EXPECT_HOLDS(load_error(std::string(depth, '[') + std::string(depth, ']'), file), "nested more than 64 deep");
    }
    EXPECT_HOLDS(load_error(std::string(k_spec_size_limit + 1, ' '), file), "at most 1 MB");
  }
}

}  // namespace
}  // namespace riskgate::testing
