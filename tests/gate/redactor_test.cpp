#include "gate/redactor.h"

#include <gtest/gtest.h>

#include "base/text.h"
#include "base/unicode.h"
#include "gate/named_spec.h"

namespace riskgate {
namespace {

std::string filler(std::size_t bytes) {
  std::string text;
  while (text.size() < bytes) text += "plain words\n";
  return text.substr(0, bytes);
}

Redactor redactor_for(std::string command = "", std::vector<NotedSecret> secrets = {}) {
  static const Spec k_spec = load_named_spec("action-risk-gate");
  Decision decision;
  decision.spec = &k_spec;
  decision.call.action.command = std::move(command);
  decision.analysis.secrets = std::move(secrets);
  return Redactor(decision);
}

TEST(Redactor, LeavesAPlainWordThatIsAlsoAPassword) {
  EXPECT_EQ(redactor_for("sh a.sh", {{"postgres", "PGPASSWORD"}}).excerpt("postgres -D db", 100), "postgres -D db");
}

TEST(Redactor, RemovesASecretWhereItTurnsUpAlone) {
  const Redactor redactor = redactor_for("API_TOKEN=zq81made2up; ship $API_TOKEN");
  EXPECT_EQ(redactor.excerpt("ship zq81made2up", 100), "ship [SECRET]");
}

TEST(Redactor, KeepsBothEndsOfALongText) {
  const std::string kept = redactor_for().excerpt("start " + filler(1U << 20) + "\ngit reset --hard", 400);
  EXPECT_TRUE(kept.starts_with("start "));
  EXPECT_TRUE(kept.ends_with("git reset --hard"));
  EXPECT_LE(count_code_points(kept), 400U);
}

// Wherever the cuts fall, no line of a key may be left without the marker that gives it away.
TEST(Redactor, NoCutExposesAKey) {
  std::string key = std::string("\n-----BEGIN RSA PRIVATE") + " KEY-----\n";
  for (int line = 0; line < 60; ++line) key += "madeupkeymaterial\n";
  key += std::string("-----END RSA PRIVATE") + " KEY-----\n";
  const std::string text = filler(200U << 10);
  for (std::size_t offset = 0; offset < (50U << 10); offset += 1021) {
    for (const std::size_t at : {offset, text.size() - offset}) {
      const std::string kept = redactor_for().excerpt(std::string(text).insert(at, key), 200'000);
      ASSERT_FALSE(contains(kept, "madeupkey")) << at;
    }
  }
}

}  // namespace
}  // namespace riskgate
