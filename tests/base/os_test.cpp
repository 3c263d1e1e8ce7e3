// What base/os/ promises on every system.
#include <gtest/gtest.h>
#include <sys/stat.h>

#include <cstdint>
#include <future>

#include "base/error.h"
#include "base/files.h"
#include "base/os/draft.h"
#include "base/os/process.h"
#include "base/os/system.h"
#include "support/files.h"

namespace riskgate {
namespace {

using namespace std::chrono_literals;

#ifndef _WIN32
TEST(Files, ReplacingKeepsTheSymlinkAndThePermissions) {
  const testing::ScratchFolder folder;
  const std::string real = folder.write("real", "old");
  const std::string link = folder.path() + "/link";
  ASSERT_TRUE(set_permissions(real, 0640));
  ASSERT_TRUE(make_link(link, real));
  replace_file(link, "new");
  EXPECT_EQ(read_file(real), "new");
  EXPECT_EQ(status_of(real).permissions, 0640U);
}

TEST(Files, RefusesAFifoWithoutWaiting) {
  const testing::ScratchFolder folder;
  const std::string fifo = folder.path() + "/fifo";
  ASSERT_EQ(mkfifo(fifo.c_str(), 0600), 0);
  EXPECT_THROW(read_file(fifo), Error);
}
#endif

TEST(Files, KeepEveryByteUnderAnyName) {
  const testing::ScratchFolder folder;
  const std::string bytes("a\r\nb\n\x1a\0c", 8);
  const std::string deep = std::string(200, 'd') + "/" + std::string(200, 'e');
  const std::string path = folder.write(deep + "/é漢😀.txt", bytes);
  EXPECT_EQ(read_file(path), bytes);
  EXPECT_EQ(list_folder(Path(path).parent()), std::vector<std::string>{"é漢😀.txt"});
  EXPECT_EQ(real_path(Path(path).parent() / "./é漢😀.txt"), path);
}

TEST(Files, ADraftThatIsDroppedLeavesNothing) {
  const testing::ScratchFolder folder;
  const std::string path = folder.write("a", "old");
  Draft(path, ReadableBy::owner).write("new");
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(list_folder(folder.path()), std::vector<std::string>{"a"});
}

TEST(Files, StayPrivateWhenReplaced) {
  const testing::ScratchFolder folder;
  const std::string path = folder.path() + "/key";
  replace_file(path, "old", ReadableBy::owner);
  replace_file(path, "new");
  EXPECT_TRUE(testing::is_private(path));
}

TEST(Files, ACopyTakesItsOriginalsTime) {
  const testing::ScratchFolder folder;
  const std::string path = folder.path() + "/copy";
  Draft draft(path, ReadableBy::owner);
  draft.write("a");
  draft.publish_copy({{.modified_ns = 1'000'000'000'123'456'700, .permissions = 0600}}, {}, false);
  EXPECT_EQ(status_of(path).modified_ns, 1'000'000'000'123'456'700);
}

TEST(Files, ALockKeepsOutOtherLocksButNoReader) {
  const testing::ScratchFolder folder;
  const std::string path = folder.write("a", "text");
  File first(path, File::Use::update);
  ASSERT_TRUE(first.lock());
  EXPECT_FALSE(File(path, File::Use::read).try_lock());
  EXPECT_EQ(read_file(path), "text");
  first = File();
  EXPECT_TRUE(File(path, File::Use::read).try_lock());
}

TEST(Files, ReadingElsewhereMovesNoWriter) {
  const testing::ScratchFolder folder;
  const std::string path = folder.write("a", "abcd");
  const File file(path, File::Use::update);
  EXPECT_EQ(file.read_at(1, 9), "bcd");
  ASSERT_TRUE(file.write("X"));
  EXPECT_EQ(File(path, File::Use::append).append("ef"), 6U);
  EXPECT_EQ(read_file(path), "Xbcdef");
}

TEST(Wildcards, MatchAsAShellsDo) {
  EXPECT_TRUE(wildcards_match("s*/[a-c]?[!x].t[s]", "src/bea.ts", Wildcards::within_names));
  EXPECT_FALSE(wildcards_match("*.ts", "src/a.ts", Wildcards::within_names));
  EXPECT_FALSE(wildcards_match("src/*", "src/.env", Wildcards::within_names));
  EXPECT_FALSE(wildcards_match("[!a]", "a", Wildcards::within_names));
  EXPECT_TRUE(wildcards_match("*.ts", "src/.a.ts", Wildcards::anywhere));
  EXPECT_TRUE(wildcards_match("s*", "src/a.ts", Wildcards::leading_folder));
  EXPECT_EQ(wildcards_match("*.MD", "a.md", Wildcards::within_names), k_on_windows);
}

ProcessRequest child(std::vector<std::string> words) {
  words.insert(words.begin(), {own_executable(), "--child"});
  return {.arguments = std::move(words), .environment = current_environment()};
}

// Enough to use up the pool of small_blocks.cpp. Each round frees what other threads have made.
TEST(Memory, BlocksAreAlignedAndNeverShared) {
  using Blocks = std::vector<std::vector<char>>;
  const auto renew = [](Blocks blocks, char mark) {
    for (std::size_t i = 0; i < blocks.size(); ++i) blocks[i] = std::vector<char>(1 + (i * mark) % 300, mark);
    return blocks;
  };
  std::vector<Blocks> held(4, Blocks(400));
  for (char first = 1; first < 100; first += 4) {
    std::vector<std::future<Blocks>> renewed;
    char mark = first;
    for (Blocks& blocks : held) renewed.push_back(std::async(std::launch::async, renew, std::move(blocks), mark++));
    for (std::size_t i = 0; i < held.size(); ++i) held[i] = renewed[i].get();
    for (std::size_t i = 0; i < held.size(); ++i) {
      for (const std::vector<char>& block : held[i]) {
        ASSERT_EQ(reinterpret_cast<std::uintptr_t>(block.data()) % alignof(std::max_align_t), 0U);
        ASSERT_EQ(block, std::vector<char>(block.size(), static_cast<char>(first + i)));
      }
    }
  }
}

TEST(Process, GetsItsWordsAndVariablesAsTheyAre) {
  ProcessRequest request = child({"say", "", "a b", R"(c\"d\\)", R"(C:\my files\)", "é😀*"});
  request.environment.emplace_back("GREETING=grüß");
  const ProcessResult result = run_process(request, Deadline(60s)).value();
  EXPECT_EQ(result.output, R"(|a b|c\"d\\|C:\my files\|é😀*|)");
  EXPECT_EQ(result.errors, "grüß");
  EXPECT_EQ(result.exit_code, 6);
}

TEST(Process, PassesInputAndStopsAtTheDeadline) {
  ProcessRequest request = child({"echo"});
  request.input = std::string(1U << 20, '\n') + "\x1a\r\n";  // More than a pipe holds.
  EXPECT_EQ(run_process(request, Deadline(60s)).value().output, request.input);
  EXPECT_FALSE(run_process(child({"sleep"}), Deadline(20ms)));
}

}  // namespace
}  // namespace riskgate
