#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/os/process.h"
#include "base/text.h"
#include "base/unicode.h"
#include "support/files.h"

namespace riskgate {
namespace {

using namespace std::chrono_literals;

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
  EXPECT_EQ(Path(R"(/work/a\b)").name(), R"(a\b)");
  EXPECT_EQ(Path(R"(C:\work)").parent().text(), R"(C:\)");
  EXPECT_EQ(Path(R"(C:\)").parent().text(), "");
  EXPECT_EQ(Path(R"(\\nas\team\a)").root(), R"(\\nas\team\)");
  EXPECT_EQ(Path(R"(\\nas\team\a)").parent().parent().text(), "");
  EXPECT_EQ(Path(R"(..\..\b)").normalised(R"(\\?\UNC\nas\team\a)"), "/nas/team/b");
  EXPECT_EQ(Path(R"(\\?\C:\a\..\..\b)").normalised(), "C:/b");
  EXPECT_EQ(Path("/mnt/c/Work").comparable(), Path("C:/work").comparable());
  EXPECT_TRUE(Path("C:/work").is_absolute());
  EXPECT_FALSE(Path("C:/work").is_absolute_here());
  EXPECT_FALSE(Path("/workshop").is_within("/work"));
}

TEST(Glob, StarsCrossSlashesOnlyOutsidePaths) {
  EXPECT_TRUE(any_glob_matches("x|a*c", "a/b/c"));
  EXPECT_FALSE(path_glob_matches("a*c", "a/b/c"));
  EXPECT_TRUE(path_glob_matches("a/**/c", "a/c"));
  EXPECT_TRUE(path_glob_matches("billing/**", "billing/a/b.ts"));
}

TEST(Hash, MatchesThePublishedVector) {
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Clock, ReadsOffsetsAndRefusesImpossibleDates) {
  EXPECT_EQ(format_timestamp(parse_timestamp("2026-09-25T12:38:46.5+02:00").value()), "2026-09-25T10:38:46.500Z");
  EXPECT_EQ(parse_timestamp("1970-01-02"), k_day);
  EXPECT_EQ(parse_timestamp("2026-02-30"), std::nullopt);
  EXPECT_EQ(parse_duration("7d"), 7 * k_day);
  EXPECT_EQ(parse_duration(""), std::nullopt);
}

TEST(Files, ReplacingKeepsTheSymlinkAndThePermissions) {
  const testing::ScratchFolder folder;
  const std::string real = folder.write("real", "old");
  const std::string link = folder.path() + "/link";
  ASSERT_EQ(chmod(real.c_str(), 0640), 0);
  ASSERT_EQ(symlink(real.c_str(), link.c_str()), 0);
  replace_file(link, "new");
  struct stat status {};
  ASSERT_EQ(stat(real.c_str(), &status), 0);
  EXPECT_EQ(read_file(real), "new");
  EXPECT_EQ(status.st_mode & 0777, 0640U);
}

TEST(Files, RefusesAFifoWithoutWaiting) {
  const testing::ScratchFolder folder;
  const std::string fifo = folder.path() + "/fifo";
  ASSERT_EQ(mkfifo(fifo.c_str(), 0600), 0);
  EXPECT_THROW(read_file(fifo), Error);
}

TEST(Process, PassesInputAndStopsAtTheDeadline) {
  const std::string large(1U << 20, 'x');  // More than a pipe holds.
  const auto echoed = run_process({.arguments = {find_on_path("cat").at(0)}, .input = large}, Deadline(60s));
  EXPECT_EQ(echoed.value().output, large);
  EXPECT_FALSE(run_process({.arguments = {find_on_path("sleep").at(0), "600"}}, Deadline(20ms)));
}

}  // namespace
}  // namespace riskgate
