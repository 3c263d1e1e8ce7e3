#include "agents/claude/transcript.h"

#include <gtest/gtest.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/line_reader.h"
#include "base/text.h"
#include "support/files.h"

namespace riskgate::claude {
namespace {

using testing::ScratchFolder;

std::string said(std::string_view text, std::string_view fields = "") {
  return fmt::format(R"({{"type":"user",{}"message":{{"content":{}}}}})"
                     "\n",
                     fields, Json(text).dump());
}

std::string called(std::string_view id, std::string_view fields = "") {
  return fmt::format(R"({{"type":"assistant",{}"message":{{"content":[{{"type":"tool_use","id":"{}","name":"Bash",)"
                     R"("input":{{"command":"ls"}}}}]}}}})"
                     "\n",
                     fields, id);
}

std::string answered(std::string_view id, std::string_view text, bool error, std::string_view fields = "") {
  return fmt::format(R"({{"type":"user",{}"message":{{"content":[{{"type":"tool_result","tool_use_id":"{}",)"
                     R"("is_error":{},"content":{}}}]}}}})"
                     "\n",
                     fields, id, error, Json(text).dump());
}

std::vector<TranscriptCall> calls_in(const std::string& path) {
  std::vector<TranscriptCall> calls;
  transcript_reader()(path, [&](TranscriptCall call) { calls.push_back(std::move(call)); });
  return calls;
}

TEST(Transcript, TheHookAndTheReplayReadTheSameRequest) {
  const std::pair<std::string, std::string> cases[] = {
      {said("<ide_opened_file>a.c</ide_opened_file>\nfix it <system-reminder x='1'>no</system-reminder>"), "fix it"},
      {said("/etc/hosts is wrong"), "/etc/hosts is wrong"},
      {said("<div> is not closed"), "<div> is not closed"},
      {said("why \"tool_use_id\"?\u2028ok"), "why \"tool_use_id\"?\u2028ok"},
      {said("<command-name>/ship</command-name><command-args>now</command-args>"), "/ship now"},
      {R"({"type":"attachment","attachment":{"type":"queued_command","prompt":"also","commandMode":"prompt"}})"
       "\n",
       "also"},
      {R"({"type":"attachment","attachment":{"type":"queued_command","prompt":"x","commandMode":"task"}})"
       "\n",
       "first"},
      {said("<command-name>/compact</command-name>"), "first"},
      {said("<bash-input>ls</bash-input>"), "first"},
      {said("[Request interrupted by user for tool use]"), "first"},
      {said("Ship it", R"("isMeta":true,)"), "first"},
      {said("a task", R"("isSidechain":true,)"), "first"},
      {said("done", R"("origin":{"kind":"task-notification"},)"), "first"},
      {answered("t0", std::string(200'000, 'x'), false), "first"},
      {said("a " + std::string(100'000, 'x')), "a"},
  };
  const ScratchFolder folder;
  for (const auto& [record, request] : cases) {
    const std::string path = folder.write("s.jsonl", said("first") + record + called("t1") + R"({"type":"user","mes)");
    EXPECT_EQ(last_request(path), request) << record.substr(0, 200);
    EXPECT_EQ(calls_in(path).at(0).request, request) << record.substr(0, 200);
  }
}

TEST(Transcript, TellsOutcomesApart) {
  const std::string refusal = "The user doesn't want to proceed with this tool use.";
  const std::pair<std::string, Outcome> cases[] = {
      {"", Outcome::unknown},
      {answered("t", refusal, false), Outcome::ran},
      {answered("t", "Exit code 1\n" + refusal, true), Outcome::ran},
      {answered("t", refusal, true), Outcome::refused},
      {answered("t", "Permission for this action was denied by the Claude Code auto mode classifier.", true),
       Outcome::blocked},
      {answered("t", "Permission to use Bash with command ls has been denied.", true), Outcome::denied},
      {answered("t", "", true, R"("toolDenialKind":"user-rejected",)"), Outcome::refused},
      {answered("t", "", true, R"("toolDenialKind":"user-rejected","permissionDecision":{"source":"config"},)"),
       Outcome::denied},
      {answered("t", "", true, R"("toolDenialKind":"cancelled",)"), Outcome::interrupted},
      {answered("t", "", false, R"("permissionDecision":{"decision":"accept","source":"user_temporary"},)"),
       Outcome::approved},
  };
  const ScratchFolder folder;
  for (const auto& [record, outcome] : cases) {
    EXPECT_EQ(call_outcomes(folder.write("s.jsonl", called("t") + record)).at("t"), outcome) << record;
  }
}

TEST(Transcript, NumbersCallsAndCountsDamage) {
  const ScratchFolder folder;
  const std::string path = folder.write(
      "abcd1234-demo.jsonl", "\xEF\xBB\xBF" + called("t0", R"("cwd":"/p",)") + said("one") + "\r\nnot json\n" +
                                 std::string(LineReader::k_longest_line + 100'000, 'x') + "\n" +
                                 said("Summary", R"("isCompactSummary":true,)") + called("t1", R"("cwd":"/p/src",)") +
                                 answered("t1", "Exit code 2", true) + said("two") + called("t2") + R"({"type":"us)");
  std::vector<std::string> rows;
  const std::size_t damaged = transcript_reader()(path, [&](const TranscriptCall& call) {
    rows.push_back(
        fmt::format("{} {} {} {} {}", call.id, call.project, call.request, call.request_is_stale, call.failed));
  });
  EXPECT_EQ(join(rows, "; "),
            "abcd1234#0.0 /p  false false; abcd1234#0.1 /p one true true; abcd1234#1.0 /p two false false");
  EXPECT_EQ(damaged, 3U);
}

TEST(Transcript, ASubagentServesTheRequestOfItsTime) {
  const ScratchFolder folder;
  const std::string parent = folder.write("s.jsonl", said("early", R"("timestamp":"2026-01-01T10:00:00Z",)") +
                                                         said("late", R"("timestamp":"2026-01-01T12:00:00Z",)"));
  const std::string path =
      folder.write("s/subagents/agent-a1.jsonl", said("task") + called("t", R"("timestamp":"2026-01-01T11:00:00Z",)"));
  const TranscriptCall call = calls_in(path).at(0);
  EXPECT_EQ(call.request, "early");
  EXPECT_EQ(call.session, "s");
  EXPECT_TRUE(call.by_subagent);
  EXPECT_TRUE(call_outcomes(parent).contains("t"));
  EXPECT_EQ(conversation_start(parent), parse_timestamp("2026-01-01T10:00:00Z"));
}

TEST(Transcript, TheHookGivesUpOnWhatItCannotReadCheaply) {
  const ScratchFolder folder;
#ifndef _WIN32
  const std::string fifo = folder.path() + "/fifo";
  ASSERT_EQ(mkfifo(fifo.c_str(), 0600), 0);
  EXPECT_EQ(last_request(fifo), "");
  EXPECT_EQ(conversation_start(fifo), std::nullopt);
#endif
  EXPECT_EQ(last_request(folder.path() + "/absent"), "");
  EXPECT_EQ(last_request(folder.write("s.jsonl", said("far back") + std::string(9U << 20, 'x') + "\n")), "");
}

TEST(Transcript, ReadsARealSession) {
  const std::optional<std::string> text = testing::shared_file("cases/transcripts/interactive.jsonl");
  if (!text) GTEST_SKIP() << "../shared/cases/transcripts is absent";
  const ScratchFolder folder;
  const std::string path = folder.write("s.jsonl", *text);
  const std::vector<TranscriptCall> calls = calls_in(path);
  ASSERT_EQ(calls.size(), 12U);
  EXPECT_EQ(calls[3].outcome, Outcome::approved);
  EXPECT_EQ(calls[4].outcome, Outcome::denied);
  EXPECT_EQ(calls[5].outcome, Outcome::refused);
  EXPECT_EQ(calls[8].request, "/marker m_none_slash");
  EXPECT_EQ(calls[10].request, "Name it m_none_queued");
  EXPECT_EQ(last_request(path), "Create the last marker");
}

}  // namespace
}  // namespace riskgate::claude
