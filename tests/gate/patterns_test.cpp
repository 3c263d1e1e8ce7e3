#include <gtest/gtest.h>

#include "base/error.h"
#include "gate/command_pattern.h"
#include "gate/matching.h"

namespace riskgate {
namespace {

using Words = std::vector<std::string>;

struct CommandCase {
  std::string_view pattern;
  Words words;
  bool trusts;
  bool asks;
  bool known = true;
};

TEST(CommandPattern, MatchesWordByWord) {
  const CommandCase cases[] = {
      {"git push origin main", {"git", "push", "origin", "main"}, true, true},
      {"  git\tpush ", {"git", "push"}, true, true},
      {"git push origin main", {"git", "push", "origin", "main", "--force"}, false, false},
      {"git push origin main", {"git", "push", "origin main"}, false, false},
      {"make release *", {"make", "release"}, true, true},
      {"make release *", {"make", "release", "V=1", "-j4"}, true, true},
      {"make release *", {"make", "released"}, false, false},
      {"make release *", {"/usr/bin/make", "release"}, false, true},
      {"git * main", {"git", "push", "main"}, true, true},
      {"git * main", {"git", "push", "origin", "main"}, false, false},
      {"rm -rf out/*", {"rm", "-rf", "out/a/b"}, true, true},
      {"rm -rf out/*", {"rm", "-rf", "out/a", "src"}, false, false},
      {"rm -rf out/*", {"rm", "-rf", "out/../src"}, false, true},
      {"rm -rf out/*", {"rm", "-rf", "out/$NAME"}, false, true, false},
      {"rm -rf $OUT", {"rm", "-rf", "$OUT"}, true, true, false},
      {"rm '*'", {"rm", "*"}, true, true},
      {"rm '*'", {"rm", "src"}, false, false},
      {"rm a?", {"rm", "ab"}, false, false},
      {"cp a*a b", {"cp", "a", "b"}, false, false},
      {"rm -r ~/old", {"rm", "-r", "/home/ann/old"}, true, true},
      {"rm -r '~/old'", {"rm", "-r", "/home/ann/old"}, false, false},
      {R"(del C:\old)", {"del", R"(C:\old)"}, true, true},
      {"ship --token [SECRET]", {"ship", "--token", "abc123"}, true, true},
      {"ship --token [SECRET]", {"ship", "--token", "abc123", "--all"}, false, false},
      {"ship [SECRET]", {"ship", "--all"}, false, true},
  };
  for (const CommandCase& c : cases) {
    const CommandPattern pattern(c.pattern);
    EXPECT_EQ(pattern.matches({c.words, c.known}, {.home = "/home/ann"}), c.trusts) << c.pattern;
    EXPECT_EQ(pattern.matches({c.words, c.known}, {.home = "/home/ann", .widely = true}), c.asks) << c.pattern;
  }
}

TEST(CommandPattern, CanSpellAnyCommandExactly) {
  for (const std::string word : {"", "*", "a b", "it's", "\"", "'\"", "a\nb", "~/x", "&&", "\\", "*.log", "é"}) {
    const Words words{"tool", word};
    const std::string text = CommandPattern::exactly(words);
    EXPECT_NO_THROW(CommandPattern::validate(text)) << text;
    EXPECT_EQ(CommandPattern(text).literal_words(), words) << text;
    EXPECT_TRUE(CommandPattern(text).matches({words}, {})) << text;
    EXPECT_FALSE(CommandPattern(text).matches({{"tool", "x" + word}}, {})) << text;
    EXPECT_FALSE(CommandPattern(text).matches({{"tool", word, "more"}}, {})) << text;
  }
}

TEST(CommandPattern, RefusesWhatCouldNeverMatch) {
  for (const std::string_view text : {"echo 'a", "make && make install", "env | sort"}) {
    EXPECT_THROW(CommandPattern::validate(text), Error) << text;
  }
}

struct PathCase {
  std::string pattern;
  Verb verb;
  std::string path;
  bool trusts;
  bool asks;
};

TEST(PathEntry, MatchesFromTheProject) {
  const Action action{.project = "/absent/ann/shop", .home = "/absent/ann"};
  const PathCase cases[] = {
      {"billing/**", Verb::writes, "/absent/ann/shop/billing/tax/a.c", true, true},
      {"billing", Verb::writes, "/absent/ann/shop/billing/a.c", true, true},
      {"./billing/", Verb::writes, "/absent/ann/shop/billing/a.c", true, true},
      {"billing/**", Verb::writes, "/absent/ann/shop/src/billing/a.c", false, false},
      {"billing/**", Verb::writes, "/absent/ann/shopping/billing/a.c", false, false},
      {"billing/**", Verb::writes, "/absent/ann/shop/Billing/a.c", false, true},
      {"billing/**", Verb::prints, "/absent/ann/shop/billing/a.c", true, false},
      {"billing/**", Verb::sends, "/absent/ann/shop/billing/a.c", false, true},
      {"src/billing/**", Verb::deletes, "/absent/ann/shop/src", false, true},
      {"src/billing/**", Verb::deletes, "/absent/ann/shop/src/bill", false, false},
      {"*.pem", Verb::writes, "/absent/ann/shop/a/b.pem", true, true},
      {"*.pem", Verb::writes, "/absent/ann/.ssh/b.pem", false, false},
      {"~/.ssh/*", Verb::writes, "/absent/ann/.ssh/config", true, true},
      {"/etc/hosts", Verb::writes, "/etc/hosts", true, true},
  };
  for (const PathCase& c : cases) {
    const Entry entry{.kind = Entry::Kind::path, .pattern = c.pattern};
    const Effect effect{.verb = c.verb, .path = c.path};
    EXPECT_EQ(matches_effect(entry, action, effect, Breadth::narrow), c.trusts) << c.pattern << ' ' << c.path;
    EXPECT_EQ(matches_effect(entry, action, effect, Breadth::wide), c.asks) << c.pattern << ' ' << c.path;
  }
}

}  // namespace
}  // namespace riskgate
