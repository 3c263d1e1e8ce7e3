#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cmath>

#include "base/clock.h"
#include "base/error.h"
#include "base/glob.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/os/platform.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "base/word_list.h"

namespace riskgate {
namespace {

TEST(Json, KeepsOrderAndWritesWhatItRead) {
  const std::string text = R"({"b":[1,0.85,null,true],"a":"x\n\u0001é","c":{}})";
  EXPECT_EQ(parse_json(text).dump(), text);
  EXPECT_EQ(parse_json(R"({"a":[1]})").dump(2), "{\n  \"a\": [\n    1\n  ]\n}");
  EXPECT_THROW(parse_json("{\"a\":"), Error);
}

TEST(Json, ReadsDamagedTextAsReplacementCharacters) {
  EXPECT_EQ(parse_json("\xEF\xBB\xBF[\"a\xFF\"]").items()[0].text(), "a\uFFFD");
  EXPECT_EQ(parse_json(R"(["\ud83d \ud83d\ude00 \\ud83d \ude00"])").items()[0].text(), "\uFFFD 😀 \\ud83d \uFFFD");
}

TEST(Json, ReadsWholeNumbersPastSixtyFourBits) {
  const Json value = parse_json(R"([100000000000000000000, "\" 100000000000000000000"])");
  EXPECT_EQ(value.items()[0].number(), 1e20);
  EXPECT_EQ(value.items()[1].text(), "\" 100000000000000000000");
}

TEST(Json, WritesEachNumberInItsShortestForm) {
  for (int thousandths = -2000; thousandths <= 120'000; ++thousandths) {
    const double number = thousandths / 1000.0;
    ASSERT_EQ(Json(number).dump(), fmt::format("{}", number));
  }
  for (const double number : {-0.0, 0.1 + 0.2, 1e-7, 9'999'999'999'999.99, 1'798'752'564'330.0, 1e13, 1e300}) {
    EXPECT_EQ(Json(number).dump(), fmt::format("{}", number));
  }
  EXPECT_EQ(Json(std::nan("")).dump(), "null");
}

TEST(Text, SuggestsOnlyNearSpellings) {
  EXPECT_EQ(did_you_mean("env_fiel", {"is_shell", "env_file"}), "; did you mean \"env_file\"?");
  EXPECT_EQ(did_you_mean("other", {"is_shell", "env_file"}), "");
}

TEST(Unicode, CutsBetweenCodePointsAndSpellsOutControls) {
  EXPECT_EQ(shorten("a😀bc", 3), "a😀…");
  EXPECT_EQ(last_code_points("a😀b", 2), "😀b");
  EXPECT_EQ(printable("a\x1b[2J\n\xC2\x9B"), "a<U+001B>[2J\\n<U+009B>");
}

TEST(Unicode, CountsTheColumnsOfATerminal) {
  EXPECT_EQ(count_columns("a漢😀e\u0301"), 6U);
  EXPECT_EQ(shorten_to_columns("漢字漢", 6), "漢字漢");
  EXPECT_EQ(shorten_to_columns("漢字漢", 5), "漢字…");
  EXPECT_EQ(shorten_to_columns("漢字漢", 4), "漢…");
}

TEST(Path, KnowsDrivesSharesAndLetterCase) {
  EXPECT_EQ(Path(R"(C:\work\a.txt)").name(), "a.txt");
  EXPECT_EQ(Path(R"(/work/a\b)").name(), k_on_windows ? "b" : R"(a\b)");
  EXPECT_EQ(Path(R"(C:\work)").parent().text(), R"(C:\)");
  EXPECT_EQ(Path(R"(C:\)").parent().text(), "");
  EXPECT_EQ(Path(R"(\\nas\team\a)").root(), R"(\\nas\team\)");
  EXPECT_EQ(Path(R"(\\nas\team\a)").parent().parent().text(), "");
  EXPECT_EQ(Path(R"(..\..\b)").normalised(R"(\\?\UNC\nas\team\a)"), k_on_windows ? "//nas/team/b" : "/nas/team/b");
  EXPECT_EQ(Path(R"(\\?\C:\a\..\..\b)").normalised(), "C:/b");
  EXPECT_EQ(Path("/mnt/c/Work").comparable(), Path("C:/work").comparable());
  EXPECT_TRUE(Path("C:/work").is_absolute());
  EXPECT_EQ(Path("C:/work").is_absolute_here(), k_on_windows);
  EXPECT_EQ(Path("/work").is_absolute_here(), !k_on_windows);
  EXPECT_FALSE(Path("/workshop").is_within("/work"));
}

TEST(Path, HasOneSpellingForAPlaceOnWindows) {
  if (!k_on_windows) {
    EXPECT_EQ(Path("/c/a/../b").spelled_here(), "/c/a/../b");
    EXPECT_FALSE(Path("/Work/a").is_within("/work"));
    return;
  }
  for (const char* spelling : {R"(c:\a\b\)", "/c/a/b", "/cygdrive/c/a/x/../b", R"(\\?\C:\a\b)", "//?/c:/a/b"}) {
    EXPECT_EQ(Path(spelling).spelled_here(), "C:/a/b") << spelling;
  }
  EXPECT_EQ(Path(R"(\b)").normalised("D:/a"), "D:/b");
  EXPECT_EQ(Path("d:b").normalised("D:/a"), "D:/a/b");
  EXPECT_EQ(Path(R"(\\nas\team)").spelled_here(), "//nas/team/");
  EXPECT_EQ(Path("..").normalised("//nas/team/"), "//nas/team/");
  EXPECT_TRUE(Path("//nas/team/").is_root());
  EXPECT_FALSE(Path("C:work").is_absolute_here());
  EXPECT_EQ(Path(R"(c:\WORK\A)").below("C:/work"), "A");
}

TEST(Glob, StarsCrossSlashesOnlyOutsidePaths) {
  EXPECT_TRUE(any_glob_matches("x|a*c", "a/b/c"));
  EXPECT_FALSE(path_glob_matches("a*c", "a/b/c"));
  EXPECT_TRUE(path_glob_matches("a/**/c", "a/c"));
  EXPECT_TRUE(path_glob_matches("billing/**", "billing/a/b.ts"));
}

TEST(WordList, ItsFilterTurnsAwayNoNameThatAGlobMatches) {
  std::vector<std::string> globs{""};
  for (std::size_t i = 0; globs[i].size() < 4; ++i) {
    for (const char c : {'a', 'b', '*', '?'}) globs.push_back(globs[i] + c);
  }
  std::size_t turned_away = 0;
  for (const std::string& glob : globs) {
    const std::string text = "\nzz|" + glob + "|yy\n";
    const WordList list(text);
    for (const std::string& name : globs) {
      if (glob.empty() || name.empty()) continue;
      ASSERT_EQ(list.matches(name), glob_matches(glob, name)) << glob << " " << name;
      turned_away += list.may_match(name) ? 0 : 1;
    }
  }
  EXPECT_GT(turned_away, 0U);
}

TEST(Hash, MatchesThePublishedVector) {
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Clock, ReadsOffsetsAndRefusesImpossibleDates) {
  EXPECT_EQ(format_timestamp(parse_timestamp("2026-09-25T12:38:46.5+02:00").value()), "2026-09-25T10:38:46.500Z");
  EXPECT_EQ(format_timestamp(7), "1970-01-01T00:00:00.007Z");
  EXPECT_EQ(parse_timestamp("1970-01-02"), k_day);
  EXPECT_EQ(parse_timestamp("2026-02-30"), std::nullopt);
  EXPECT_EQ(parse_duration("7d"), 7 * k_day);
  EXPECT_EQ(parse_duration(""), std::nullopt);
}

}  // namespace
}  // namespace riskgate
