#include "store/answers.h"

#include <gtest/gtest.h>

#include "base/files.h"
#include "store/database.h"
#include "support/files.h"

namespace riskgate {
namespace {

Json noul(double value) { return Json::Object{{"risky", Json::Object{{"type", "noul"}, {"noul", value}}}}; }

class Answers : public ::testing::Test {
 protected:
  static Deadline soon() { return Deadline(std::chrono::milliseconds(200)); }
  AnswerQuery query(const Json& about) const { return {"https://api.typesafe.ai", "jev-1.13.0", about, questions}; }
  std::string failure_name() { return store.take_failure().value_or(StoreFailure{}).name; }

  testing::ScratchFolder scratch;
  std::string path = scratch.path() + "/answers.sqlite";
  AnswerStore store{scratch.path()};
  Json state = parse_json(R"({"tool":"Bash","command":"./déploy now"})");
  Json questions = parse_json(R"({"risky":{"type":"noul","instructions":"Is it risky?"}})");
  Json nothing = Json::Object();
};

TEST_F(Answers, LookingCreatesNothing) {
  EXPECT_EQ(store.find(query(state), soon()), nothing);
  EXPECT_EQ(failure_name(), "");
  EXPECT_FALSE(path_exists(path));
}

TEST_F(Answers, TheFirstStandsAndIsPrivate) {
  EXPECT_EQ(store.keep(query(state), noul(0.84), soon()), noul(0.84));
  EXPECT_EQ(AnswerStore(scratch.path()).keep(query(state), noul(0.86), soon()), noul(0.84));
  EXPECT_EQ(store.find(query(state), soon()), noul(0.84));
  EXPECT_TRUE(testing::is_private(path));
}

TEST_F(Answers, BelongToTheirEndpointModelStateAndWording) {
  store.keep(query(state), noul(0.9), soon());
  EXPECT_EQ(store.find({"https://other", "jev-1.13.0", state, questions}, soon()), nothing);
  EXPECT_EQ(store.find({"https://api.typesafe.ai", "jev-1.14.0", state, questions}, soon()), nothing);
  EXPECT_EQ(store.find(query("another state"), soon()), nothing);
  questions = parse_json(R"({"renamed":{"type":"noul","instructions":"Is it risky?"},
                             "risky":{"type":"noul","instructions":"Is it very risky?"}})");
  EXPECT_EQ(store.find(query(state), soon()).dump(), R"({"renamed":{"type":"noul","noul":0.9}})");
}

TEST_F(Answers, TheOldestGoWhenItIsFull) {
  AnswerStore small(scratch.path(), 3);
  for (int i = 0; i < 5; ++i) small.keep(query(i), noul(0.5), soon());
  for (int i = 0; i < 5; ++i) EXPECT_EQ(small.find(query(i), soon()), i < 2 ? nothing : noul(0.5)) << i;
}

TEST_F(Answers, ACorruptFileIsSetAside) {
  store.keep(query(state), noul(0.9), soon());
  const std::string good = read_file(path);
  for (const std::string& bad :
       {std::string(5000, 'x'), good.substr(0, 4096) + std::string(good.size() - 4096, '\xFF')}) {
    store = AnswerStore(scratch.path());
    scratch.write("answers.sqlite", bad);
    EXPECT_EQ(store.find(query(state), soon()), nothing);
    EXPECT_EQ(failure_name(), "store_corrupt");
    EXPECT_EQ(read_file(path + ".corrupt"), bad);
    store.keep(query(state), noul(0.2), soon());
    EXPECT_EQ(store.find(query(state), soon()), noul(0.2));
    EXPECT_EQ(failure_name(), "");
  }
}

TEST_F(Answers, ADamagedRowIsWrittenOver) {
  store.keep(query(state), noul(0.9), soon());
  SqliteFile(path).run(R"(UPDATE answers SET answer = '{"type":"noul"}')");
  EXPECT_EQ(store.find(query(state), soon()), nothing);
  EXPECT_EQ(store.keep(query(state), noul(0.2), soon()), noul(0.2));
}

TEST_F(Answers, ALockIsAMissWhileItLasts) {
  store.keep(query(state), noul(0.9), soon());
  SqliteFile other(path);
  other.run("BEGIN EXCLUSIVE");
  EXPECT_EQ(store.find(query(state), soon()), nothing);
  EXPECT_EQ(failure_name(), "store_locked");
  EXPECT_EQ(store.keep(query("new"), noul(0.3), soon()), noul(0.3));
  EXPECT_EQ(failure_name(), "store_locked");
  other.run("COMMIT");
  EXPECT_EQ(store.find(query(state), soon()), noul(0.9));
}

TEST_F(Answers, ALaterFormatIsLeftAlone) {
  store.keep(query(state), noul(0.9), soon());
  SqliteFile(path).run("PRAGMA user_version = 2");
  const std::string before = read_file(path);
  EXPECT_EQ(store.keep(query("new"), noul(0.3), soon()), noul(0.3));
  EXPECT_EQ(failure_name(), "store_too_new");
  EXPECT_EQ(read_file(path), before);
}

// Never make this fixture again: every release must open the file that the first one wrote.
TEST_F(Answers, VersionOneOpens) {
  scratch.write("answers.sqlite", read_file(testing::project_path("tests/store/fixtures/answers-v1.sqlite")));
  EXPECT_EQ(store.find(query(state), soon()), noul(0.97));
  store.keep(query("new"), noul(0.3), soon());
  EXPECT_EQ(store.find(query("new"), soon()), noul(0.3));
  EXPECT_EQ(failure_name(), "");
}

}  // namespace
}  // namespace riskgate
