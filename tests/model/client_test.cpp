#include "model/client.h"

#include <gtest/gtest.h>

#include <cstdlib>

#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "model/platform.h"
#include "model/reply.h"
#include "support/files.h"

namespace riskgate {
namespace {

using Kind = ModelFailure::Kind;

// Nothing in this file makes a request.
class Settings : public ::testing::Test {
 protected:
  void SetUp() override {
    for (const char* name : {"TYPESAFE_API_KEY", "TYPESAFE_BASE_URL", "OPENROUTER_API_KEY", "AI_GATEWAY_API_KEY",
                             "MODEL_ACCESS_KEY", "SSL_CERT_FILE", "SSL_CERT_DIR"}) {
      set_environment_variable(name, "");
    }
  }
  void TearDown() override { SetUp(); }

  static ModelSetup set_up(const ModelSettings& settings) { return set_up_model(settings, "jev-1.13.0"); }
  static std::string_view failure_name(const ModelSettings& settings) {
    const ModelSetup setup = set_up(settings);
    return setup.failure ? setup.failure->name() : "";
  }

  testing::ScratchFolder scratch;
};

TEST_F(Settings, NeedAKeyOrALoopbackServer) {
  EXPECT_EQ(failure_name({}), "model_no_key");
  for (const char* url : {"http://localhost:8000", "http://127.0.0.1:8080/", "http://[::1]:8080", "HTTP://LOCALHOST"}) {
    EXPECT_EQ(failure_name({.base_url = url}), "") << url;
  }
  set_environment_variable("TYPESAFE_API_KEY", " made-up\n");
  EXPECT_EQ(failure_name({.api_key_env = "TYPESAFE_API_KEY"}), "");
  EXPECT_EQ(set_up({.name = "jev-9"}).endpoint.key, "made-up");
}

TEST_F(Settings, TakeNoKeyThatIsMerelyInTheEnvironment) {
  set_environment_variable("TYPESAFE_API_KEY", "made-up");
  EXPECT_EQ(failure_name({}), "model_no_key");
  EXPECT_EQ(set_up({.timeout_ms = 10}).endpoint.key, "");
}

TEST_F(Settings, RefusePlainHttpBeyondLoopbackAndOddAddresses) {
  set_environment_variable("TYPESAFE_API_KEY", "made-up");
  for (const char* url : {"http://model.test", "http://localhost.model.test", "http://127.0.0.1.model.test",
                          "http://localhost@model.test", "http://localhost:1@model.test", "http://127.0.0.999",
                          "http://model.test#@localhost", "http://model.test\\@localhost", "ftp://localhost",
                          "model.test", "https://", "https://model.test:0", "https://model.test/a?b"}) {
    EXPECT_EQ(failure_name({.base_url = url}), "model_bad_settings") << url;
    EXPECT_EQ(set_up({.base_url = url}).endpoint.key, "") << url;
  }
}

TEST_F(Settings, KnowTheGateways) {
  constexpr const char* k_rows[][4] = {
      {"https://openrouter.ai/api/v1/", "https://openrouter.ai/api", "typesafe/jev-1.13", "OPENROUTER_API_KEY"},
      {"https://ai-gateway.vercel.sh", "https://ai-gateway.vercel.sh/typesafe", "typesafe-ai/jev-1.13.0",
       "AI_GATEWAY_API_KEY"},
      {"https://inference.do-ai.run", "https://inference.do-ai.run", "typesafe-jev-1.13.0", "MODEL_ACCESS_KEY"},
      {"http://localhost:11434/v1/systemone", "http://localhost:11434", "nimble", "TYPESAFE_API_KEY"},
  };
  for (const auto& [given, base_url, model, variable] : k_rows) {
    const Endpoint endpoint = set_up({.base_url = given}).endpoint;
    EXPECT_EQ(endpoint.base_url, base_url);
    EXPECT_EQ(endpoint.model, model);
    EXPECT_EQ(endpoint.key_source, variable);
    EXPECT_EQ(set_up({.base_url = given, .name = "jev-9"}).endpoint.model, "jev-9");
  }
}

TEST_F(Settings, NeverFollowTheEnvironmentsEndpoint) {
  set_environment_variable("TYPESAFE_BASE_URL", "https://gateway.test");
  EXPECT_EQ(failure_name({}), "model_no_key");
  set_environment_variable("TYPESAFE_API_KEY", "made-up");
  EXPECT_EQ(failure_name({.api_key_env = "TYPESAFE_API_KEY"}), "model_bad_settings");
  EXPECT_EQ(set_up({.base_url = "https://mine.test"}).endpoint.base_url, "https://mine.test");
  EXPECT_EQ(failure_name({.base_url = "https://mine.test", .api_key_env = "TYPESAFE_API_KEY"}), "");
}

TEST_F(Settings, SendAKeyOnlyToItsOwnService) {
  set_environment_variable("TYPESAFE_API_KEY", "made-up");
  for (const char* url : {"https://openrouter.ai/api", "https://mine.test", "https://api.typesafe.ai.mine.test"}) {
    EXPECT_EQ(failure_name({.base_url = url}), "model_bad_settings") << url;
    EXPECT_EQ(set_up({.base_url = url}).endpoint.key, "") << url;
    EXPECT_EQ(set_up({.base_url = url, .api_key_env = "TYPESAFE_API_KEY"}).endpoint.key, "made-up") << url;
  }
  for (const char* url : {"https://api.typesafe.ai/v1", "http://127.0.0.1:8080"}) {
    EXPECT_EQ(set_up({.base_url = url}).endpoint.key, "made-up") << url;
  }
  set_environment_variable("OPENROUTER_API_KEY", "the-gateways");
  EXPECT_EQ(set_up({.base_url = "https://openrouter.ai/api"}).endpoint.key, "the-gateways");
}

TEST_F(Settings, ReadAKeyFileAsEditorsSaveIt) {
  EXPECT_EQ(set_up({.api_key_file = scratch.write("key", "\xEF\xBB\xBFmade-up\r\n")}).endpoint.key, "made-up");
  for (const char* content : {"", "made-up\nX-Other: 1"}) {
    EXPECT_EQ(failure_name({.api_key_file = scratch.write("key", content)}), "model_bad_settings");
  }
  EXPECT_EQ(failure_name({.api_key_file = scratch.path() + "/absent"}), "model_bad_settings");
}

TEST_F(Settings, TakeAProjectsCertificatesOnlyForLoopback) {
  const std::string planted = *real_path(scratch.write("ca.pem", ""));
  set_environment_variable("SSL_CERT_FILE", planted);
  EXPECT_NE(find_trust_store({}).bundle, planted);
  EXPECT_EQ(find_trust_store({.loopback = true}).bundle, planted);
  EXPECT_EQ(find_trust_store({.ca_file = planted}).bundle, planted);
}

TEST(Libcurl, SpeaksOnlyHttpInTheStaticBuild) {
  if (!has_own_libcurl()) GTEST_SKIP() << "not applicable: this build uses the system's libcurl";
  std::vector<std::string> protocols;
  for (const char* const* name = curl_version_info(CURLVERSION_NOW)->protocols; *name != nullptr; ++name)
    protocols.emplace_back(*name);
  EXPECT_EQ(join(protocols, " "), "http https");
}

TEST(Request, IsTheSdksByteForByte) {
  const auto sdk = testing::shared_file("reference/system-one-request.json");
  if (!sdk) GTEST_SKIP() << "../shared/reference/system-one-request.json is absent";
  const Json body = parse_json(*sdk);
  EXPECT_EQ(request_body({.model = "jev-1.13.0"}, {body["state"], body["questions"]}), *sdk);
}

TEST(Request, SuitsTheServer) {
  const ModelRequest request{"s", parse_json(R"({"q":{"type":"noul","criteria":{"true":{"a":1}}}})")};
  const auto criteria = [&](const Endpoint& to) {
    return parse_json(request_body(to, request))["questions"]["q"]["criteria"];
  };
  EXPECT_EQ(criteria({.text_criteria = true})["true"].text(), R"({"a":1})");
  EXPECT_TRUE(criteria({.base_url = "https://openrouter.ai/api"})["false"].is_string());
}

ModelReply reply_to(long status, std::string body) {
  const Json questions = parse_json(R"({"n":{"type":"noul"},"c":{"type":"choice","criteria":{"a":"","b":""}}})");
  return read_reply({.status = status, .body = std::move(body)}, {.key = "made-up-key"}, {.questions = questions});
}

std::string answers(std::string_view noul, std::string_view choice, std::string_view more = "") {
  return std::string(R"({"answers":{"n":{"type":"noul",)")
      .append(noul)
      .append(R"(},"c":{"type":"choice",)")
      .append(choice)
      .append("}}")
      .append(more)
      .append("}");
}

TEST(Reply, KeepsOnlyWhatWasAsked) {
  const ModelReply reply =
      reply_to(200, answers(R"("noul":1,"stats":{})", R"("choice":"b","probabilities":{"x":1,"b":0.75,"a":0.25})"));
  EXPECT_EQ(reply.answers.dump(), R"({"n":{"type":"noul","noul":1},"c":{"type":"choice","choice":"b","confidence":0.5,)"
                                  R"("probabilities":{"a":0.25,"b":0.75}}})");
  EXPECT_FALSE(reply.cost_usd);
}

TEST(Reply, HasTheProvidersCost) {
  for (const char* cost : {R"(,"usage":{"cost":0.00005})", R"(,"provider_metadata":{"gateway":{"cost":"0.00005"}})"}) {
    EXPECT_EQ(reply_to(200, answers(R"("noul":0)", R"("choice":"a")", cost)).cost_usd, 0.00005);
  }
}

TEST(Reply, OneBadAnswerSpoilsIt) {
  const char* good = R"("choice":"a","confidence":1)";
  for (const std::string& body :
       {std::string(), std::string("[]"), std::string(R"({"answers":{}})"), answers(R"("noul":1.01)", good),
        answers(R"("noul":-1)", good), answers(R"("noul":"0.9")", good), answers(R"("noul":0,"type":"score")", good),
        answers(R"("noul":0)", R"("choice":"x")"), answers(R"("noul":0)", R"("choice":"a","confidence":2)"),
        answers(R"("noul":0)", R"("choice":"a","probabilities":{"a":"high"})"),
        answers(R"("noul":0)", R"("choice":"a","confidence":0,"probabilities":{})")}) {
    const ModelReply reply = reply_to(200, body);
    EXPECT_TRUE(reply.failure && reply.failure->kind == Kind::bad_response && reply.answers.is_null()) << body;
  }
}

TEST(Reply, NamesTheGatewaysErrors) {
  const std::tuple<long, const char*, Kind> rows[] = {
      {400, R"({"error":{"code":400,"message":"typesafe/jev-1.13.0 is not a valid model ID"}})", Kind::unknown_model},
      {404, R"({"message":"Model not found","error_type":"not_found"})", Kind::unknown_model},
      {501, R"({"error":{"message":"no decision model"}})", Kind::unknown_model},
      {402, R"({"error":{"code":402,"message":"Insufficient credits"}})", Kind::no_credit},
      {413, "", Kind::too_large},
      {403, "error code: 1010", Kind::blocked},
      {204, "", Kind::bad_response},
  };
  for (const auto& [status, body, kind] : rows) EXPECT_EQ(reply_to(status, body).failure.value().kind, kind) << body;
}

TEST(Reply, QuotesTheServerSafely) {
  const std::string body = R"({"error":"\u001b[2Jbad key made-up-key\n)" + std::string(5000, '!') + "\"}";
  const std::string message = reply_to(401, body).failure.value().message;
  EXPECT_TRUE(contains(message, "bad key [SECRET]")) << message;
  EXPECT_FALSE(contains(message, '\x1b') || contains(message, '\n'));
  EXPECT_LT(message.size(), 400U);
}

}  // namespace
}  // namespace riskgate
