#include "gate/config.h"

#include <gtest/gtest.h>

#include "base/files.h"
#include "base/text.h"
#include "support/files.h"

namespace riskgate {
namespace {

Config parse(std::string_view text) { return parse_config(text, "/c/ann/cfg/config.toml", "/c/ann"); }

TEST(Config, ReadsTheExampleHoweverItIsSaved) {
  const std::string clean = read_file(testing::project_path("config/config.example.toml"));
  for (const std::string& text :
       {clean, "\xEF\xBB\xBF" + clean, replace_all(clean, "\n", "\r\n"), std::string(trim(clean))}) {
    const Config config = parse(text);
    ASSERT_TRUE(config.failures.empty()) << config.failures.front().message;
    EXPECT_EQ(config.mode, Mode::controlled);
    EXPECT_EQ(config.judge, Judge::automatic);
    EXPECT_EQ(config.always_ask.size(), 2U);
    ASSERT_EQ(config.trust.size(), 3U);
    EXPECT_EQ(config.trust[0].pattern, "git push origin main");
    EXPECT_EQ(config.trust[0].until, parse_timestamp("2027-02-01"));
    EXPECT_EQ(config.trust[0].last_line - config.trust[0].first_line, 3);
  }
}

TEST(Config, TakesPathsFromItsOwnFolder) {
  const Config config = parse("spec = 'specs/a.json'\n[model]\napi_key_file = '~/key'\n");
  EXPECT_EQ(config.spec, "/c/ann/cfg/specs/a.json");
  EXPECT_EQ(config.model.api_key_file, "/c/ann/key");
}

TEST(Config, ReadsAMomentWithItsOffset) {
  const Config config = parse("[[trust]]\nrule = 'a'\nuntil = 2027-01-31T12:00:00+02:00\n");
  EXPECT_EQ(config.trust.at(0).until, parse_timestamp("2027-01-31T10:00:00Z"));
}

TEST(Config, NamesEachMistakeWithItsPlace) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"mode = controlled", "config.toml:1:"},
      {"\nmdoe = 'off'", ":2:1: unknown key \"mdoe\"; did you mean \"mode\"?"},
      {"mode = 'controled'", "did you mean \"controlled\"?"},
      {"mode = true", "mode must be text in quotes"},
      {"model = 'jev'", "model must be a table"},
      {"[model]\ntimeout_ms = '3s'", ":2:1: timeout_ms must be a whole number"},
      {"[model]\nmode = 'off'", "mode must come before the first [table]"},
      {"always_ask = ['make']", "must be a table, such as"},
      {"[trust]\ncommand = 'a'", "write [[trust]]"},
      {"[[trust]]\nproject = '~/a'", "needs one of command, path, tool and rule"},
      {"[[trust]]\ncommand = 'a'\npath = 'b'", "only one of"},
      {"[[trust]]\ncommand = 'a'\nprojet = '~/b'", "did you mean \"project\"?"},
      {"[[trust]]\ncommand = 'a'\nproject = '.'", "must start with / or ~"},
      {"[[trust]]\ncommand = 'a'\nuntil = 'soon'", "until must be a date"},
      {"[[trust]]\ncommand = 'a && b'", "give each command its own entry"},
      {"[[trust]]\ncommand = 'a'\nacts = ['wirtes']", "did you mean \"writes\"?"},
      {"[[trust]]\ncommand = 'a'\nacts = []", "acts is empty"},
      {"[[trust]]\ncommand = 'a'\ncontext = 'A=1'", "context must be a list"},
      {"[[trust]]\ncommand = 'a'\nconversation = ''", "conversation is empty"},
      {"[[trust]]\npath = 'a'\nfolder = 'b'", "only narrow a trusted command"},
      {"[[always_ask]]\ncommand = 'a'\nacts = ['writes']", "only narrow trust"},
      {"[[trust]]\ncommand = 'echo “a'", "unclosed quote"},
      {"[[trust]]\ncommand = ' '", "the command is empty"},
  };
  for (const auto& [text, expected] : cases) {
    const Config config = parse(text);
    ASSERT_EQ(config.failures.size(), 1U) << text;
    EXPECT_TRUE(contains(config.failures[0].message, expected)) << config.failures[0].message;
    EXPECT_EQ(config.mode, Mode::controlled) << text;
    EXPECT_EQ(config.judge, Judge::local) << text;
    EXPECT_TRUE(config.trust.empty()) << text;
  }
}

TEST(Config, TakesOnlyItsStrictListsFromBrokenToml) {
  const std::string text =
      "mode = 'off'\nnever = [\n  { command = 'a' },\n  # Not b.\n  { path = 'c' },\n]\njudge = model\n"
      "[[always_ask]]\ncommand = 'ls --color=never'\n[targets]\nproduction = ['shop']\ndisposable = ['x']\n"
      "[[trust]]\ncommand = 'd'\n";
  for (const std::string& saved : {text, "\xEF\xBB\xBF" + text, replace_all(text, "\n", "\r\n")}) {
    const Config config = parse(saved);
    EXPECT_EQ(config.failures.size(), 1U);
    EXPECT_EQ(config.never.size(), 2U);
    EXPECT_EQ(config.always_ask.size(), 1U);
    EXPECT_EQ(config.targets.production, std::vector<std::string>{"shop"});
    EXPECT_EQ(config.file_with_lost_list, "");
    EXPECT_EQ(config.mode, Mode::controlled);
    EXPECT_TRUE(config.trust.empty() && config.targets.disposable.empty());
  }
}

TEST(Config, KnowsWhenAMistakeCostsAStrictList) {
  for (const std::string_view text :
       {"never = [{ command = 'a }]", "never = [\n{ command = 'a' }\n{ command = 'b' }\n]", "never: a",
        "never = [{ command = 'a',\nreason = 'b' }]", "[[never]\ncommand = 'a'", "[[always_ask]]\ncommand = a",
        "mode = 'off' never = [{ command = 'a' }]", "never = [{ comand = 'a' }]", "never = ['a']",
        "nevr = [{ command = 'a' }]", "[undo]\nnever = [{ command = 'a' }]", "[targets]\nproduction = [shop]",
        "[target]\nproduction = ['shop']"}) {
    EXPECT_NE(parse(text).file_with_lost_list, "") << text;
  }
  for (const std::string_view text : {"mode = off", "# never = [\nmode = off", "mdoe = 'off'\nnever = []",
                                      "[[trust]]\ncommand = 'RAILS_ENV=production a", "[[trust]]\ncomand = 'a'"}) {
    EXPECT_EQ(parse(text).file_with_lost_list, "") << text;
  }
}

TEST(Config, KeepsSecretsOutOfTheStoreWhenThatLineHasAMistake) {
  for (const std::string line : {"secret = false", "secrets = 'no'"})
    EXPECT_FALSE(parse("[undo]\n" + line).undo.secrets);
  for (const std::string line : {"secrets = true", "day = 1"}) EXPECT_TRUE(parse("[undo]\n" + line).undo.secrets);
}

TEST(Config, KeepsWhatIsValidBesideAMistake) {
  const Config config = parse("mode = 'shadow'\njudge = 'model'\ncolour = 1\n[[trust]]\ncommand = 'a'\n");
  EXPECT_EQ(config.failures.size(), 1U);
  EXPECT_EQ(config.mode, Mode::shadow);
  EXPECT_EQ(config.judge, Judge::local);
  EXPECT_EQ(config.trust.size(), 1U);
}

}  // namespace
}  // namespace riskgate
