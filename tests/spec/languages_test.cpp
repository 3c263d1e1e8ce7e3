#include "spec/pattern.h"
#include "spec/rule.h"
#include "spec/specs.h"

namespace riskgate::testing {
namespace {

TEST(Pattern, MatchesAsJavaScriptDoes) {
  const std::array<std::string_view, 3> cases[] = {
      // A pattern, a text that holds a match and one that does not.
      {"^a$", "a", "a\n"},
      {"^b", "ba", "a\nb"},
      {"^a.b$", "a😀b", "a\rb"},
      {"a.b", "a b", "a\u2028b"},
      {R"(a\sb)", "a\u00A0b", "a_b"},
      {R"(^[\S]$)", "é", "\uFEFF"},
      {R"(^[^\s]$)", "x", "\v"},
      {R"(^\w\d\b)", "a1é", "é1"},
      {R"(\u00e9\u{1F600}\uD83D\uDE00\x41\cJ)", "é😀😀A\n", "é"},
      {R"(^\p{Lu}\p{Script=Greek}\P{Letter})", "Éα1", "Éa1"},
      {"(?<name>ab)+?c", "ababc", "ac"},
      {"a[^]b", "a\nb", "ab"},
      {"a[]|b", "b", "a"},
      {"^[[:a]]$", ":]", "b"},
      {R"([\b\-]\/)", "\b/", "b/"},
      // The text that every match must hold leaves out whatever is optional.
      {"abc?d", "abd", "ad"},
      {R"(ab\.*c)", "abc", "ac"},
      {"abc{0,2}d", "abd", "abcccd"},
      {"abé?", "ab", "a"},
      {"long|x", "x", "lon"},
      {"(long)?x", "x", "long"},
      {R"(ab\dcd)", "ab1cd", "abcd"},
      {"a[(]long|x", "x", "a"},
  };
  for (const auto& [source, yes, no] : cases) {
    EXPECT_TRUE(Pattern(source).found_in(yes)) << source;
    EXPECT_FALSE(Pattern(source).found_in(no)) << source;
  }
}

TEST(Pattern, RefusesWhatItCannotRun) {
  for (const char* source : {"(?=a)", "(?<!a)", R"((a)\1)", R"(\k<a>)", "(?i)a", R"(\Aa)", "a{,2}", "[a", "a)", "*",
                             "a\\", R"(\u12)", R"(\u{)", R"(\p{Nope})"}) {
    EXPECT_NE(error_of([&] { Pattern(source).verify(); }), "no error") << source;
  }
}

TEST(Rule, FollowsTheRuleLanguage) {
  const Json row = parse_json(R"({"label":"no","p":0.5,"n":"12","blank":" ","zero":"0.0","off":"FALSE","on":true,
                                  "command":"rm -rf x","größe":"1"})");
  for (const char* text : {"label == 'no'",    "label",           "0.4 <= p < 0.6",       "n > 9",
                           "n < '9'",          "-n == -12",       "off == False",         "on == True",
                           "on == 'True'",     "'rm' in command", "'ls' not in command",  "n in [1, 12]",
                           "label in ('no',)", "label not in ()", "on or zero and off",   "not label == 'yes'",
                           "missing == ''",    "größe == 1e0",    R"("it's" == 'it\'s')", "(p\n> .1) == True"}) {
    EXPECT_TRUE(Rule(text).holds(row)) << text;
  }
  for (const char* text : {"label == 'No'", "blank", "zero", "off", "missing", "0.4 <= p < 0.5", "label != 1",
                           "blank != 1", "blank == 0", "1 in n", "1 not in n", "(on or zero) and off", "not on"}) {
    EXPECT_FALSE(Rule(text).holds(row)) << text;
  }
}

TEST(Rule, KnowsWhatItReads) {
  const Rule rule("a == 'x' or not b and a in [c]");
  EXPECT_EQ(join(rule.names(), " "), "a b c");
  EXPECT_EQ(join(rule.bare_names(), " "), "b");
  const Json unknown_b = parse_json(R"({"b":null})");
  EXPECT_EQ(rule.holds_if_known(parse_json(R"({"a":"x"})"), unknown_b), true);
  EXPECT_EQ(rule.holds_if_known(parse_json(R"({"a":"y","c":"y"})"), unknown_b), std::nullopt);
  EXPECT_EQ(rule.holds_if_known(parse_json(R"({"a":"y"})"), unknown_b), false);
}

TEST(Rule, ExplainsItsMistakes) {
  const std::pair<std::string, std::string_view> cases[] = {
      {"", "the rule ends where a column"},
      {"a && b", "write and, or and not as words"},
      {"len(a) > 1", "no calls"},
      {"a == 'x", "never closed"},
      {"a not b", "expected in"},
      {"a in [1 2]", "expected a comma or ]"},
      {"a > 1x", "expected a number"},
      {std::string(5000, '('), "nested more than 64 deep"},
      {std::string(20'000, 'a'), "longer than"},
  };
  for (const auto& mistake : cases) EXPECT_HOLDS(error_of([&] { Rule{mistake.first}; }), mistake.second);
}

}  // namespace
}  // namespace riskgate::testing
