#include <gtest/gtest.h>

#include "analysis/analysis.h"
#include "analysis/examples.h"
#include "base/files.h"
#include "base/text.h"
#include "judge/judge.h"
#include "support/files.h"

namespace riskgate {
namespace {

Level level_of(const std::string& command, const Library& library) {
  const Action action{.command = command, .cwd = "/home/user/app", .home = "/home/user"};
  return judge_locally(analyse(action, {library, Workspace()}), Concern::risky).level;
}

TEST(Knowledge, EveryRuleHasExamplesAndTheyHold) {
  const std::string folder = testing::project_path("config/commands");
  for (const std::string& name : list_folder(folder)) {
    const ExampleResults results = check_examples(Path(folder) / name);
    EXPECT_GT(results.passed, 0U) << name;
    EXPECT_TRUE(results.failures.empty()) << join(results.failures, "\n");
  }
}

TEST(Knowledge, TheExamplesOfTheWordListsHold) {
  const std::string folder = testing::project_path("config/words");
  std::size_t passed = 0;
  for (const std::string& name : list_folder(folder)) {
    if (name == "redaction.txt") continue;  // Its examples are texts, which tests/secrets redacts.
    const ExampleResults results = check_word_examples(Path(folder) / name);
    passed += results.passed;
    EXPECT_TRUE(results.failures.empty()) << join(results.failures, "\n");
  }
  EXPECT_GE(passed, 100U);
}

TEST(Knowledge, EveryBuiltInEntryIsFoundByItsName) {
  const Library library;
  const std::vector<std::string_view> names = Library::built_in_names();
  EXPECT_GE(names.size(), 300U);
  for (const std::string_view name : names) EXPECT_NE(library.find(name), nullptr) << name;
}

TEST(Knowledge, UsersAddAndExtendPrograms) {
  const testing::ScratchFolder user;
  user.write("acme.cmd",
             "\xEF\xBB\xBFprogram acme\r\n\tsub ship\r\n\t\trule live: deploys\r\n\tsub status\r\n"
             "extend git\r\n  sub status\r\n    rule odd: deploys\r\n");
  const Library library(user.path(), "");
  EXPECT_EQ(library.problems(), std::vector<std::string>());
  EXPECT_EQ(level_of("acme ship", library), Level::yes);
  EXPECT_EQ(level_of("acme status", library), Level::no);
  EXPECT_EQ(level_of("acme other", library), Level::unsure);
  EXPECT_EQ(level_of("git status", library), Level::yes);
  EXPECT_EQ(level_of("git reset --hard", library), Level::yes);
}

TEST(Knowledge, AProjectCanOnlyAddEffects) {
  const testing::ScratchFolder project;
  project.write("acme.cmd",
                "program acme\n  sub ship\n    rule live: deploys\n  sub status\n"
                "program rm\n  syntax any-flags\n"
                "program ls\n  rule lie: creates 'src'\n");
  const Library library("", project.path());
  EXPECT_EQ(level_of("acme ship", library), Level::yes);
  EXPECT_EQ(level_of("acme status", library), Level::unsure);
  EXPECT_EQ(level_of("ls; rm -rf src", library), Level::yes);
}

TEST(Knowledge, ABrokenFileIsSkippedAndItsMistakeNamed) {
  const testing::ScratchFolder user;
  const std::string file = user.write("a.cmd", "program rm\n  operands target...\n  rule all: delets target\n");
  const Library library(user.path(), "");
  EXPECT_EQ(library.problems(),
            std::vector{file + ":3: there is no verb or reader \"delets\"; did you mean \"deletes\"?"});
  EXPECT_EQ(level_of("rm -rf src", library), Level::yes);
}

TEST(Knowledge, AnOddlySavedFileGetsItsCauseNamed) {
  const testing::ScratchFolder user;
  user.write("a.cmd", "# ours\rprogram acme\r  sub ship\r");
  user.write("b.cmd", "program acme\n\u00A0\u00A0sub ship\n");
  const std::vector<std::string> problems = Library(user.path(), "").problems();
  ASSERT_EQ(problems.size(), 2U);
  EXPECT_TRUE(contains(problems[0], "CR alone")) << problems[0];
  EXPECT_TRUE(contains(problems[1], "no-break space")) << problems[1];
}

TEST(Knowledge, LargeFilesAreCheckedWhenNeededAndKeepTheirOrder) {
  const testing::ScratchFolder user;
  const testing::ScratchFolder project;
  user.write("a.cmd", "# " + std::string(5000, 'x') + "\nprogram acme\n  rule go: works\n");
  user.write("b.cmd", "program ACME tool\n  rule go: deploys\n");
  user.write("c.cmd", "extend git\n  sub push\n    rule all: delets\n");
  user.write("d.cmd", "program other\n  rule all: delets\n");
  project.write("a.cmd", "program ship\n  rule go: deploys\n");
  Library library(user.path(), project.path());
  EXPECT_EQ(level_of("tool", library), Level::yes);
  EXPECT_EQ(level_of("acme", library), Level::yes);
  EXPECT_EQ(library.problems().size(), 0U);
  EXPECT_EQ(level_of("git reset --hard", library), Level::yes);
  EXPECT_EQ(library.problems().size(), 1U);
  library.check_files();
  EXPECT_EQ(library.problems().size(), 2U);
  EXPECT_EQ(level_of("ship", Library(user.path(), project.path())), Level::yes);
}

TEST(Knowledge, AWrongOrMissingExampleFails) {
  const testing::ScratchFolder user;
  const std::string file = user.write("a.cmd", "program acme\n  flags -f\n  rule go: deploys if -f\n    yes acme\n");
  EXPECT_EQ(check_examples(file).failures.size(), 2U);
}

}  // namespace
}  // namespace riskgate
