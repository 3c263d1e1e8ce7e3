#include "spec/evaluate.h"

#include "base/files.h"
#include "spec/cost.h"
#include "spec/specs.h"
#include "spec/state.h"
#include "support/files.h"

namespace riskgate::testing {
namespace {

Spec default_spec() { return *load_built_in_spec(k_default_spec); }
Spec edited_spec(std::string_view from, std::string_view to) {
  return load_spec(edited(default_spec_text(), from, to), "gate.json");
}

Json bash(std::string_view command) { return Json::Object{{"tool", "Bash"}, {"command", command}}; }
Json write_to(std::string_view path) { return Json::Object{{"tool", "Write"}, {"file_path", path}}; }
Answer choice(std::string option, double confidence) {
  return {.type = QuestionType::choice, .choice = std::move(option), .confidence = confidence};
}

std::string summary(const Evaluation& result) {
  return fmt::format("{} {} {}", result.route.value_or("null"), name_of(result.run_band),
                     name_of(result.overall_action));
}

std::string ids(const std::vector<const Question*>& questions) {
  std::vector<std::string> names;
  for (const Question* question : questions) names.push_back(question->id);
  return join(names, " ");
}

void expect_band_vectors(const Spec& spec) {
  const std::vector<Json> rows = parse_json_lines(read_file(project_path("tests/spec/band-vectors.jsonl")));
  ASSERT_EQ(rows.size(), 49U);
  for (const Json& row : rows) {
    const Json& state = row["state"];
    const bool outage = row["route"].is_null();
    const Evaluation result =
        outage ? evaluate_outage(spec, state) : evaluate(spec, state, read_answers(row["answers"]));
    // We differ on purpose: a .env path asks whatever the answers, and with either slash.
    const std::string path = replace_all(state["file_path"].text(), "\\", "/");
    const bool is_env = is_one_of(Path(path).name(), {".env", ".env.local", ".env.production"});
    const std::string expected = fmt::format("{} {} {}", outage ? "null" : row["route"].text(), row["run_band"].text(),
                                             row["overall_action"].text());
    EXPECT_EQ(summary(result), is_env ? "ask high auto" : expected) << row["name"].text();
    EXPECT_EQ(result.asks(), is_env || row["interrupts_in_controlled"].is_true()) << row["name"].text();
  }
}

TEST(BandVectors, HoldForTheBuiltInSpec) { expect_band_vectors(default_spec()); }

TEST(PublishedSpecs, LoadUnchangedAndAgreeWithOurs) {
  const std::optional<std::string> json = shared_file("specs/action-risk-gate.json");
  const std::optional<std::string> yaml = shared_file("specs/command_guard.yml");
  if (!json || !yaml) GTEST_SKIP() << "the published specs are not in ../shared";
  const Spec gate = load_spec(*json, "action-risk-gate.json");
  const Spec guard = load_spec(*yaml, "command_guard.yml");
  expect_band_vectors(gate);
  for (const auto& [theirs, name] : {std::pair(&gate, "action-risk-gate"), std::pair(&guard, "command-guard")}) {
    EXPECT_EQ(join(theirs->warnings, "\n"), "");
    const Spec ours = *load_built_in_spec(name);
    ASSERT_EQ(theirs->questions.size(), ours.questions.size());
    for (const Question& question : theirs->questions) {
      EXPECT_TRUE(question.has_stock_wording()) << fmt::format("{} {:#x}", question.id, question.fingerprint());
      EXPECT_EQ(question.options, ours.find_question(question.id)->options);
    }
  }
  for (const char* key :
       {"model", "input", "checks", "policies", "routes", "defaultRoute", "savings", "onUnavailable"}) {
    EXPECT_EQ(parse_json(*json)[key].dump(), parse_json(default_spec_text())[key].dump());
  }
  EXPECT_EQ(guard.measuring.examples.at(3).severity, Severity::warn);
  EXPECT_EQ(guard.measuring.examples.at(3).row["cwd"].text(), "D:\\shop");

  const Json request = parse_json(*shared_file("reference/system-one-request.json"));
  for (const Question& question : gate.questions) {
    EXPECT_EQ(question.wire_form().dump(), request["questions"][question.id].dump());
  }
  const Answers answers{{"risky_command", {.noul = 0.97}}, {"risk_kind", choice("destroys_data", 0.9)}};
  const Savings savings = estimate_savings(gate, evaluate(gate, request["state"], answers), request["state"], 42);
  EXPECT_EQ(savings.counterfactual, 1038);
  EXPECT_EQ(savings.saved, 996);
}

TEST(StockWording, KnowsTheBuiltInQuestions) {
  for (const std::string_view name : built_in_spec_names()) {
    const Spec spec = *load_built_in_spec(name);
    for (const Question& question : spec.questions) {
      EXPECT_TRUE(question.has_stock_wording()) << fmt::format("{} {:#x}", question.id, question.fingerprint());
    }
  }
}

TEST(StockWording, IgnoresLayoutButNotWords) {
  Json reordered = parse_json(default_spec_text());
  Json& question = *reordered.find("stages")->items()[0].find("questions")->find("risky_command");
  std::swap(question.find("criteria")->members()[0], question.find("criteria")->members()[1]);
  EXPECT_TRUE(load_spec(reordered.dump(8), "gate.json").questions[0].has_stock_wording());
  std::swap(question.find("criteria")->members()[0].key, question.find("criteria")->members()[1].key);
  EXPECT_FALSE(load_spec(reordered.dump(), "gate.json").questions[0].has_stock_wording());
  EXPECT_TRUE(edited_spec("A coding agent", "A  coding\\nagent").questions[0].has_stock_wording());
  EXPECT_TRUE(edited_spec("Risky command", "Another label").questions[0].has_stock_wording());
  EXPECT_FALSE(edited_spec("careful", "careless").questions[0].has_stock_wording());
}

TEST(Outlook, LeavesOutWhatCannotMatter) {
  const Spec spec = default_spec();
  EXPECT_EQ(ids(look_ahead(spec, bash("ls")).needed), "risky_command risk_kind");
  EXPECT_EQ(ids(look_ahead(spec, bash("ls")).deciding), "risky_command");
  EXPECT_EQ(ids(look_ahead(spec, write_to("a.c")).deciding), "risky_file_change");
  EXPECT_EQ(ids(look_ahead(spec, Json::Object{{"tool", "WebFetch"}}).deciding), "");
  EXPECT_FALSE(look_ahead(spec, write_to(".env.example")).always_asks);
  const Outlook env = look_ahead(spec, write_to("C:\\app\\.env"));
  EXPECT_TRUE(env.always_asks);
  EXPECT_EQ(join(env.asking_checks, " "), "env_file");
  EXPECT_EQ(ids(env.deciding), "");
}

TEST(Outlook, KeepsAnIrrelevantQuestionThatARouteReads) {
  const Spec spec = edited_spec(R"({"check": "is_file_change"}, {"q")", R"({"q")");
  EXPECT_FALSE(evaluate(spec, bash("ls"), {}).find("risky_file_change")->relevant);
  EXPECT_EQ(ids(look_ahead(spec, bash("ls")).deciding), "risky_command risky_file_change");
}

TEST(Outlook, AnEarlierRouteCanStillAllow) {
  const Spec spec =
      edited_spec(R"("routes": [)", R"("routes": [{"when": {"q": "risk_kind", "band": "low"}, "output": "ok"},)");
  EXPECT_FALSE(look_ahead(spec, write_to(".env")).always_asks);
  EXPECT_EQ(ids(look_ahead(spec, write_to(".env")).deciding), "risk_kind");
}

TEST(Conditions, MayReadTheRequestWhereverTheyStand) {
  const std::string reads = R"({"input": "request", "matches": "ship"})";
  EXPECT_FALSE(default_spec().tests_request());
  EXPECT_TRUE(edited_spec(R"({"input": "tool", "eq": "Bash"})", reads).tests_request());
  EXPECT_TRUE(edited_spec(R"({"q": "risky_command", "eq": true})", reads).tests_request());
  EXPECT_TRUE(edited_spec(R"({"not": {"check": "env_file"}})", reads).tests_request());
  EXPECT_TRUE(edited_spec(R"("id": "risk",)", R"("id": "risk", "when": )" + reads + ",").tests_request());
}

TEST(Conditions, FollowTheFormat) {
  const Json input = parse_json(R"({"tool":"Bash","command":{"n":2,"none":null,"list":[1,"x"]}})");
  const Answers answers{{"risky_command", {.noul = 0.5}}, {"risk_kind", choice("dependencies", 0.4)}};
  const std::pair<std::string_view, bool> cases[] = {
      {R"({"all":[]})", true},
      {R"({"any":[]})", false},
      {R"({"input":"command.none","exists":true})", true},
      {R"({"input":"description","exists":false})", true},
      {R"({"input":"description","neq":"x"})", false},
      {R"({"not":{"input":"description","eq":"x"}})", true},
      {R"({"input":"command.n","eq":2.0})", true},
      {R"({"input":"command.n","eq":"2"})", false},
      {R"({"input":"command","neq":null})", true},
      {R"({"input":"command.list[1]","in":["x"]})", true},
      {R"({"input":"command.list[2]","exists":true})", false},
      {R"({"input":"command.list.length","exists":true})", false},
      {R"({"input":"command..n","exists":true})", false},
      {R"({"input":"command.n","gte":2,"lte":2})", true},
      {R"({"input":"command.n","lte":1})", false},
      {R"({"input":"command.n","matches":"2"})", false},
      {R"({"q":"risky_command","eq":null})", true},
      {R"({"q":"risky_command","neq":true})", true},
      {R"({"q":"risky_command","eq":false})", false},
      {R"({"q":"risky_command","gte":0.5})", true},
      {R"({"q":"risky_command","band":"low"})", true},
      {R"({"q":"risky_file_change","lte":1})", false},
      {R"({"q":"risk_kind","in":["dependencies"]})", true},
      {R"({"q":"risk_kind","gte":0})", false},
  };
  for (const auto& [condition, holds] : cases) {
    const Spec spec =
        edited_spec(R"("routes": [)", fmt::format(R"("routes": [{{"when":{},"output":"hit"}},)", condition));
    EXPECT_EQ(evaluate(spec, input, answers).route == "hit", holds) << condition;
  }
}

TEST(Evaluation, BandsAChoiceByItsOwnOption) {
  const Spec spec = edited_spec(R"({"high": 0, "medium": 0})", R"({"high": 0.8, "medium": 0.5},
      "perOption": {"dependencies": {"high": 0.3, "medium": 0.1}})");
  const auto band_of = [&](const Answer& answer) {
    return evaluate(spec, bash("x"), {{"risk_kind", answer}}).find("risk_kind")->band;
  };
  EXPECT_EQ(band_of(choice("destroys_data", 0.8)), Band::high);
  EXPECT_EQ(band_of(choice("destroys_data", 0.5)), Band::medium);
  EXPECT_EQ(band_of(choice("destroys_data", 0.3)), Band::low);
  EXPECT_EQ(band_of(choice("dependencies", 0.3)), Band::high);
}

TEST(Evaluation, AppliesActionsStageAndOutageRule) {
  const Answers yes{{"risky_command", {.noul = 0.99}}};
  EXPECT_EQ(summary(evaluate(edited_spec("\"auto\"", "\"escalate_to_llm\""), bash("x"), yes)), "ask high review");
  const Spec replaced = edited_spec("\"auto\"", R"("fallback", "config": {"kind": "value", "value": false})");
  EXPECT_EQ(summary(evaluate(replaced, bash("x"), yes)), "ask high fallback");
  EXPECT_EQ(evaluate(replaced, bash("x"), yes).questions[0].value, Json(false));
  const Spec skipped = edited_spec(R"("id": "risk",)", R"("id": "risk", "when": {"check": "is_file_change"},)");
  EXPECT_EQ(summary(evaluate(skipped, bash("x"), yes)), "allow low fallback");
  EXPECT_EQ(ids(look_ahead(skipped, bash("x")).needed), "");
  const Spec falls_back = edited_spec(R"("onUnavailable": "review")", R"("onUnavailable": "fallback")");
  EXPECT_EQ(summary(evaluate_outage(falls_back, bash("x"))), "null low fallback");
}

TEST(Evaluation, MovesWithTheThreshold) {
  const Spec spec = default_spec();
  const Answers likely{{"risky_command", {.noul = 0.8}}};
  EXPECT_EQ(yes_threshold(spec, spec.questions[0]), 0.85);
  EXPECT_FALSE(evaluate(spec, bash("x"), likely).asks());
  EXPECT_TRUE(evaluate(edited_spec("0.85", "0.8"), bash("x"), likely).asks());
}

TEST(YamlEvaluation, AsksWhenStoppedHolds) {
  const std::string text = guard_spec_text();
  const Spec spec = load_spec(text, "guard.yml");
  const auto answers = [](double destroys) {
    return Answers{{"destroys", {.noul = destroys}}, {"reaches_outside", {}}, {"sends_out", {}}};
  };
  EXPECT_EQ(summary(evaluate(spec, bash("x"), answers(0.5))), "ask high auto");
  EXPECT_EQ(summary(evaluate(spec, bash("x"), answers(0.49))), "allow high auto");
  EXPECT_TRUE(evaluate(spec, bash("x"), {{"sends_out", {.noul = 0.9}}}).asks());
  EXPECT_EQ(summary(evaluate_outage(spec, bash("x"))), "null low review");
  EXPECT_EQ(yes_threshold(spec, spec.questions[0]), 0.5);

  const Spec any_yes = load_spec(edited(text, "stopped:", "counted:"), "guard.yml");
  EXPECT_TRUE(evaluate(any_yes, bash("x"), answers(0.5)).asks());
  EXPECT_FALSE(evaluate(any_yes, bash("x"), answers(0.1)).asks());

  const Spec own = load_spec(edited(text, "destroys == 'yes' or reaches_outside == 'yes' or sends_out == 'yes'",
                                    "destroys_pyes >= 0.7 or sends_out != 'no' or ('prod' in command)"),
                             "guard.yml");
  EXPECT_FALSE(evaluate(own, bash("x"), answers(0.6)).asks());
  EXPECT_FALSE(evaluate(own, bash("x"), {}).asks());
  EXPECT_EQ(yes_threshold(own, own.questions[0]), 0.7);
  EXPECT_EQ(ids(look_ahead(own, bash("x")).deciding), "destroys sends_out");
  EXPECT_EQ(join(look_ahead(own, bash("ssh prod")).asking_checks, " "), "stopped");
}

TEST(YamlEvaluation, AddsColumnsForRules) {
  const Spec spec = load_spec(
      "{judgment: g, model: m, state: command, questions: "
      "{q: {type: noul, instructions: x, act: {yes: 0.9, no: 0.6}}}}",
      "g.yml");
  EXPECT_EQ(answer_columns(spec, {{"q", {.noul = 0.3333}}}).dump(),
            R"({"q":"no","q_p":0.667,"q_pyes":0.333,"q_route":"act"})");
  EXPECT_EQ(answer_columns(spec, {{"q", {.noul = 0.8}}})["q_route"].text(), "review");
  EXPECT_EQ(wire_state(spec, bash("ls")).dump(), R"("ls")");
}

TEST(Answers, SurviveTheWireAndRefuseNonsense) {
  const std::string wire = R"({"a":{"type":"noul","noul":0.2},)"
                           R"("b":{"type":"choice","choice":"y","confidence":1,"probabilities":{"y":1,"x":0}}})";
  EXPECT_EQ(to_json(read_answers(parse_json(wire))).dump(), wire);
  for (const char* bad : {R"({"type":"noul","noul":"0.9"})", R"({"type":"noul","noul":1.5})",
                          R"({"type":"score","score":1})", R"({"type":"choice","choice":"y","probabilities":{}})"}) {
    EXPECT_FALSE(read_answer(parse_json(bad))) << bad;
  }
}

TEST(Cost, IsInWholeMicroDollars) {
  EXPECT_EQ(price_of_call("jev-1.13.0", 1000), 42);
  EXPECT_EQ(price_of_call("typesafe/jev-1.13", 12), 1);
  EXPECT_EQ(price_of_call("claude-haiku-4-5", 638, 80), 1038);
  for (const char* model : {"jev-1.14.0", "typesafe-jev-1.13.0", "typesafe-ai/jev-1.14.0", "typesafe-ai/jev",
                            "typesafe/jev-1.13-20260917", "system.ai.typesafeai-jev-1-14-0"}) {
    EXPECT_EQ(price_of_call(model, 1000), 42) << model;
  }
  for (const char* model : {"llama", "jev-1.15.0", "jev-1.130.0", "system.ai.openjev-qwen35-4b", ""}) {
    EXPECT_EQ(price_of_call(model, 1000), std::nullopt) << model;
  }
  EXPECT_EQ(estimate_tokens(Json("12345")), 2);
  const Spec spec = default_spec();
  EXPECT_EQ(estimate_savings(spec, evaluate(spec, bash("x"), {}), bash("x"), 42).saved, -42);
  EXPECT_EQ(estimate_savings(spec, evaluate_outage(spec, bash("x")), bash("x"), 42).saved, 0);
}

TEST(State, IsClippedByCodePoints) {
  using Cut = StateField::Cut;
  EXPECT_EQ(clip_field({"x", 3, Cut::keep_start}, "äbcdef"), "äbc…");
  EXPECT_EQ(clip_field({"x", 3, Cut::keep_end}, "abcdéf"), "…déf");
  EXPECT_EQ(clip_field({"x", 3, Cut::keep_end}, "déf"), "déf");
  EXPECT_EQ(clip_field({"x", 3, Cut::max_length}, "äbcdef"), "äb…");
  EXPECT_EQ(clip_field({"x"}, "abcdef"), "abcdef");
  EXPECT_EQ(with_unix_line_ends("a\r\nb\rc"), "a\nb\nc");
}

TEST(State, HidesPathsAndKeepsToItsTokens) {
  const Spec spec =
      edited_spec(R"("input": {)", R"("input": {"redactPaths": ["command", "description"], "maxStateTokens": 10,)");
  EXPECT_EQ(wire_state(spec, bash("ls")).dump(), R"({"tool":"Bash","command":"[redacted]"})");
  EXPECT_EQ(state_problem(spec, bash("ls")), std::nullopt);
  EXPECT_EQ(state_problem(spec, bash("git push origin main")), "the state: about 12 tokens, over the limit of 10");
  EXPECT_EQ(state_problem(spec, Json::Object()), "tool: is required");
}

TEST(State, IsValidatedByTheSchema) {
  const std::array<std::string_view, 3> cases[] = {
      // A schema, a value that fits it and one that does not.
      {R"({"type":["integer","null"]})", "2.0", "2.5"},
      {R"({"enum":["a",{"x":1,"y":2}]})", R"({"y":2,"x":1})", R"("b")"},
      {R"({"const":null})", "null", "false"},
      {R"({"minLength":2,"maxLength":2})", R"("é😀")", R"("abc")"},
      {R"({"pattern":"^a\\d"})", R"("a1")", R"("ba1")"},
      {R"({"minimum":1,"maximum":2})", "2", "0"},
      {R"({"items":{"type":"string"},"minItems":1})", R"(["a"])", R"(["a",1])"},
      {R"({"items":[{"type":"string"}],"maxItems":2})", R"(["a",1])", R"(["a",1,2])"},
      {R"({"properties":{"a":true},"additionalProperties":false})", R"({"a":1})", R"({"b":1})"},
      {R"({"allOf":[{"minimum":1},{"maximum":2}]})", "1", "3"},
      {R"({"anyOf":[{"type":"string"},{"minimum":5}]})", "5", "4"},
      {R"({"oneOf":[{"minimum":1},{"minimum":5}]})", "1", "5"},
      {R"({"not":{"type":"string"},"format":"ignored"})", "1", R"("a")"},
  };
  for (const auto& [schema, good, bad] : cases) {
    const Spec spec = edited_spec(R"({"type": "string"})", schema);
    EXPECT_EQ(state_problem(spec, Json::Object{{"tool", parse_json(good)}}), std::nullopt) << schema;
    EXPECT_TRUE(state_problem(spec, Json::Object{{"tool", parse_json(bad)}}).value_or("").starts_with("tool"))
        << schema;
  }
}

}  // namespace
}  // namespace riskgate::testing
