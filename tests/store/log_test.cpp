#include "store/log.h"

#include <gtest/gtest.h>

#include <filesystem>

#include <set>
#include <thread>

#include "base/error.h"
#include "base/files.h"
#include "store/notices.h"
#include "store/pause.h"
#include "support/files.h"

namespace riskgate {
namespace {

Json record(int number) { return Json::Object{{"v", k_log_version}, {"n", number}, {"pad", std::string(100, 'x')}}; }

class StateFolder : public ::testing::Test {
 protected:
  std::vector<int> numbers(Timestamp since = 0) {
    std::vector<int> found;
    damaged = read_log(state, since, [&](Json&& read) { found.push_back(static_cast<int>(read["n"].number())); });
    return found;
  }

  testing::ScratchFolder scratch;
  std::string state = scratch.path() + "/state";
  std::size_t damaged = 0;
};

using Log = StateFolder;
using Notices = StateFolder;
using Pausing = StateFolder;

TEST_F(Log, IsPrivate) {
  append_to_log(state, record(1));
  for (const std::string& path : {state, log_folder(state), log_files(state).at(0)}) {
    EXPECT_TRUE(testing::is_private(path)) << path;
  }
}

TEST_F(Log, ARecordThatWasCutNeverSwallowsTheNext) {
  const std::string line = record(2).dump();
  for (std::size_t length = 1; length < line.size(); length += 7) {
    scratch.write("state/log/current.jsonl", record(1).dump() + "\n" + line.substr(0, length));
    append_to_log(state, record(3));
    append_to_log(state, record(4));
    EXPECT_EQ(numbers(), (std::vector{1, 3, 4}));
    EXPECT_EQ(damaged, 1U);
  }
}

TEST_F(Log, CountsDamagedLinesAndTakesAnEditorsChanges) {
  scratch.write("state/log/current.jsonl", "\xEF\xBB\xBF{\"n\":1}\r\n\r\nnot json\n[]\n{\"n\":2}");
  EXPECT_EQ(numbers(), (std::vector{1, 2}));
  EXPECT_EQ(damaged, 2U);
}

TEST_F(Log, DropsOnlyTheOldestRecords) {
  for (int n = 1; n <= 500; ++n) append_to_log(state, record(n), {.file_bytes = 1000, .files = 4});
  EXPECT_EQ(log_files(state).size(), 4U);
  const std::vector<int> kept = numbers();
  ASSERT_GE(kept.size(), 24U);
  for (std::size_t i = 0; i < kept.size(); ++i) EXPECT_EQ(kept[i], static_cast<int>(501 - kept.size() + i));
}

TEST_F(Log, LosesNothingToRotationUnderManyWriters) {
  std::vector<std::thread> writers;
  writers.reserve(200);
  for (int writer = 0; writer < 200; ++writer) {
    writers.emplace_back([this, writer] {
      for (int i = 0; i < 10; ++i) append_to_log(state, record(writer * 10 + i), {.file_bytes = 5000, .files = 1000});
    });
  }
  for (std::thread& writer : writers) writer.join();
  const std::vector<int> found = numbers();
  EXPECT_EQ(found.size(), 2000U);
  EXPECT_EQ(std::set(found.begin(), found.end()).size(), 2000U);
  EXPECT_EQ(damaged, 0U);
  EXPECT_GT(log_files(state).size(), 1U);
}

TEST_F(Log, SkipsFilesFromBeforeTheTimeAskedFor) {
  const std::string old = scratch.write("state/log/00000001.jsonl", record(1).dump() + "\n");
  std::filesystem::last_write_time(old, std::filesystem::last_write_time(old) - std::chrono::days(30));
  append_to_log(state, record(2));
  EXPECT_EQ(numbers(), (std::vector{1, 2}));
  EXPECT_EQ(numbers(now() - k_day), std::vector{2});
}

TEST_F(Log, SaysWhenItCannotBeWritten) {
  scratch.write("state", "a file in the folder's place");
  EXPECT_THROW(append_to_log(state, record(1)), Error);
}

TEST_F(Notices, AreClaimedOnceAConversation) {
  EXPECT_TRUE(claim_notice(state, "../a", "bad key"));
  EXPECT_FALSE(claim_notice(state, "../a", "bad key"));
  EXPECT_TRUE(claim_notice(state, "../a", "broken spec"));
  EXPECT_TRUE(claim_notice(state, "b", "bad key"));
}

TEST_F(Notices, StayFew) {
  for (int i = 0; i < 700; ++i) claim_notice(state, std::to_string(i), "bad key");
  EXPECT_LE(list_folder(state + "/notices").size(), 256U);
  EXPECT_FALSE(claim_notice(state, "699", "bad key"));
}

TEST_F(Pausing, StartsAfterThreeFailuresAndEndsByItself) {
  const Pause pause(state, "a");
  const Timestamp start = 1000 * k_day;
  for (int i = 0; i < 3; ++i) {
    EXPECT_FALSE(pause.reason(start));
    pause.note_failure("timed out", start);
  }
  EXPECT_EQ(pause.reason(start + 29'000), "timed out");
  EXPECT_FALSE(Pause(state, "b").reason(start));
  EXPECT_FALSE(pause.reason(start + 30'000));
  EXPECT_FALSE(pause.reason(start - k_day)) << "the clock jumped back";
  pause.note_failure("again", start + 31'000);
  EXPECT_EQ(pause.reason(start + 32'000), "again");
  pause.note_success();
  EXPECT_FALSE(pause.reason(start + 32'000));
}

TEST_F(Pausing, IgnoresFailuresThatAreFarApart) {
  const Pause pause(state, "a");
  for (int day = 1; day <= 3; ++day) pause.note_failure("timed out", day * k_day);
  EXPECT_FALSE(pause.reason(3 * k_day));
}

}  // namespace
}  // namespace riskgate
