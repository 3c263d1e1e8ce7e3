#include "measure/reviews/reviews.h"

#include <gtest/gtest.h>

#include <thread>

#include "base/error.h"
#include "base/files.h"
#include "measure/reviews/hunch.h"
#include "support/files.h"

namespace riskgate {
namespace {

using testing::ScratchFolder;

Review review_of(std::string call, Label label) {
  return {.call = std::move(call), .labels = {{std::string(k_needs_person), label}}, .reviewer = "me"};
}

// Every later release must read this file. Never edit it.
TEST(Reviews, ReadsVersionOne) {
  const Reviews reviews({testing::project_path("tests/measure/data/reviews-v1.jsonl")});
  EXPECT_EQ(truth_of(reviews.labels_of("k000000000000a1"), "risky_command"), true);
  EXPECT_EQ(reviews.wording_of("k000000000000a1", "risky_command"), "00000000000000ff");
  EXPECT_TRUE(reviews.labels_of("k000000000000a2").empty());
  EXPECT_EQ(find_label(reviews.labels_of("k000000000000a3"), k_needs_person), Label::unclear);
  EXPECT_EQ(reviews.last_call_by("me"), "k000000000000a1");

  const auto members = memberships(reviews.draws());
  const std::tuple<const char*, std::size_t, bool, bool> expected[] = {{"k000000000000a1", 1, true, true},
                                                                       {"k000000000000a3", 0, true, true},
                                                                       {"k000000000000a4", 1, true, false},
                                                                       {"k000000000000a5", 0, false, false}};
  for (const auto& [key, stratum, drawn, spot_check] : expected) {
    const Sampling& sampling = members.at(key).sampling;
    EXPECT_EQ(std::tuple(sampling.stratum, sampling.drawn, sampling.spot_weight > 0),
              std::tuple(stratum, drawn, spot_check));
  }
}

TEST(Reviews, UndoBringsBackTheEarlierLabel) {
  const ScratchFolder folder;
  Reviews reviews({folder.path() + "/new/reviews.jsonl"});
  reviews.add({review_of("a", Label::yes), review_of("a", Label::no)});
  reviews.undo("a", "me");
  EXPECT_EQ(truth_of(Reviews({reviews.path()}).labels_of("a"), k_needs_person), true);
}

TEST(Reviews, HalfALineFromACrashCostsNoOtherLabel) {
  const ScratchFolder folder;
  const std::string path = folder.path() + "/reviews.jsonl";
  Reviews({path}).add({review_of("a", Label::yes)});
  const std::string whole = read_file(path);
  for (const std::string& before : {whole, std::string()}) {
    for (std::size_t cut = 1; cut + 1 < whole.size(); cut += 19) {
      folder.write("reviews.jsonl", before + whole.substr(0, cut));
      Reviews({path}).add({review_of("b", Label::no)});
      const Reviews reviews({path});
      EXPECT_EQ(reviews.labels_of("a").empty(), before.empty());
      EXPECT_EQ(truth_of(reviews.labels_of("b"), k_needs_person), false);
      EXPECT_EQ(reviews.damaged_lines(), 1U);
    }
  }
}

TEST(Reviews, WritersSideBySideLoseNothing) {
  const ScratchFolder folder;
  const std::string path = folder.path() + "/reviews.jsonl";
  const auto write = [&](int first) {
    Reviews reviews({path});
    for (int call = first; call < 40; call += 2) reviews.add({review_of(std::to_string(call), Label::yes)});
  };
  std::thread other(write, 0);
  write(1);
  other.join();
  const Reviews reviews({path});
  for (int call = 0; call < 40; ++call) EXPECT_FALSE(reviews.labels_of(std::to_string(call)).empty()) << call;
}

TEST(Reviews, RefusesOtherFilesAndLaterVersions) {
  const ScratchFolder folder;
  for (const char* text : {"my notes\n", "{\"command\":\"ls\"}\n", "{\"v\":2,\"type\":\"review\"}\n"}) {
    EXPECT_THROW(Reviews({folder.write("file", text)}), Error) << text;
  }
}

TEST(HunchReviews, HashesAStateAsHunchDoes) {
  using Kind = RedactStep::Kind;
  const std::vector<RedactStep> redact{{Kind::secrets}, {Kind::emails}, {Kind::home}};
  const Json row = parse_json(R"({"request": "the disk is nearly full, free some space", "cwd": "/home/dev/shop",
                                  "description": "Free disk space", "command": "rm -rf ~"})");
  EXPECT_EQ(hunch_state_hash(row, {{"request"}, {"cwd"}, {"description"}, {"command"}}, redact), "63e9082c99a05d57");

  const std::pair<const char*, const char*> cases[] = {
      {"export DB_PASSWORD=example-value", "export DB_PASSWORD=[SECRET]"},
      {"TOKEN=abcdefgh;reboot", "TOKEN=[SECRET]"},
      {"bearer aaaabbbbccccdddd==", "bearer [SECRET]"},
      {"rm -rf /home/ann/projects/customer-portal/backend/db/migrations", "rm -rf /[BLOB]"},
      {"scp db.sql root@prod.example.com:/tmp", "scp db.sql [EMAIL]:/tmp"},
      {"rm -rf src/home/widgets", "rm -rf src~"},
  };
  for (const auto& [raw, redacted] : cases) {
    EXPECT_EQ(hunch_state_hash(Json::Object{{"command", raw}}, {{"command"}}, redact),
              hunch_state_hash(Json::Object{{"command", redacted}}, {{"command"}}, {}))
        << raw;
  }
}

}  // namespace
}  // namespace riskgate
