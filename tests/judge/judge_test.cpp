#include "judge/judge.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "judge/table.h"
#include "judge/wording.h"
#include "support/files.h"

namespace riskgate {
namespace {

TEST(Policy, EndsEachSectionWithARowThatAlwaysHolds) {
  for (const std::vector<std::string_view>& names : {verb_names(), gap_names()}) {
    for (const std::string_view name : names) {
      const std::span<const Row> rows = policy_rows(name);
      ASSERT_FALSE(rows.empty()) << name;
      EXPECT_TRUE(rows.back().needs_one_of.front().empty() && rows.back().forbids.empty()) << name;
    }
  }
}

TEST(Policy, JudgesWhatTheFirstReleaseLoggedAsItDid) {
  const std::pair<std::string_view, Level> cases[] = {
      {R"({"verb": "works", "target": "PATH", "facts": ["remote", "local"]})", Level::no},
      {R"({"verb": "works", "target": "test", "facts": ["remote", "maybe"]})", Level::yes},
      {R"({"verb": "deletes", "target": "$X", "facts": ["unknown", "tree", "maybe", "unseen"]})", Level::unsure},
      {R"({"verb": "deletes", "target": "$X", "facts": ["unknown", "tree", "unseen"]})", Level::yes},
      {R"({"verb": "destroys", "target": "rm", "facts": ["unknown"]})", Level::yes},
  };
  for (const auto& [logged, level] : cases) {
    const Analysis analysis{.effects = {effect_from_json(parse_json(logged)).value()}};
    EXPECT_EQ(judge_locally(analysis, Concern::risky).level, level) << logged;
  }
  for (const std::string_view kind : gap_names())
    EXPECT_TRUE(leaves_doubt(gap_from_json(Json::Object{{"kind", kind}})));
}

TEST(Wording, NamesEveryVerb) {
  for (const Verb verb : k_verbs) EXPECT_NE(describe({.verb = verb, .target = "x"}), "") << name_of(verb);
}

TEST(Wording, CountsTheFilesThatAreNotTheConversationsOwn) {
  Effect effect{.verb = Verb::deletes, .facts = {Fact::project, Fact::wildcard, Fact::unsaved, Fact::untracked}};
  effect.losses = {{"a"}, {"new", Fact::untracked, Loss::Owner::conversation}, {"{}"}, {"c"}, {"d"}};
  EXPECT_EQ(describe(effect), "deletes 4 files (a, {}, c, …), of which git has no copy");
}

// The log keeps the wording, and only some of the losses.
TEST(Wording, IsTheSameWhenReadFromTheLog) {
  for (const Fact shape : {Fact::folder, Fact::wildcard, Fact::trashes, Fact::tree}) {
    for (const Fact state : {Fact::changed, Fact::untracked, Fact::ignored}) {
      Effect effect{
          .verb = Verb::deletes, .target = "x", .facts = {Fact::unsaved, shape, state}, .losses = {{"a", state}}};
      const std::string live = describe(effect);
      effect.says = own_wording(effect);
      EXPECT_EQ(describe(effect_from_json(to_json(effect)).value()), live);
    }
  }
}

// Those in the first column of the tables in one section of the manual, each with some text beside it.
std::vector<std::string> explained_under(std::string_view heading) {
  const std::string manual = read_file(testing::project_path("docs/command-knowledge.md"));
  std::vector<std::string> names;
  bool is_inside = false;
  for (std::string_view line : split_lines(manual)) {
    if (line.starts_with("## ")) is_inside = line.substr(3) == heading;
    if (!is_inside || !consume_prefix(line, "| `")) continue;
    const std::string_view cell = take_until(line, '|');
    if (trim(take_until(line, '|')).empty()) continue;
    for (const std::string_view name : split(cell, ',')) names.push_back(replace_all(trim(name), "`", ""));
  }
  return names;
}

TEST(Manual, ExplainsEveryVerbFactAndGapAndNoOther) {
  const auto sorted = [](auto names) {
    std::sort(names.begin(), names.end());
    return join(names, "\n");
  };
  EXPECT_EQ(sorted(explained_under("Verbs")), sorted(verb_names()));
  EXPECT_EQ(sorted(explained_under("Facts")), sorted(fact_names()));
  EXPECT_EQ(sorted(explained_under("Gaps")), sorted(gap_names()));
}

}  // namespace
}  // namespace riskgate
