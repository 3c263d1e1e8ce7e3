#include "model/reply.h"

#include <algorithm>

#include "base/error.h"
#include "base/glob.h"
#include "base/text.h"
#include "base/unicode.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

using Kind = ModelFailure::Kind;

// A server's words go to the log and the terminal, and may echo the key.
std::string quotable(std::string text, const Endpoint& endpoint) {
  if (endpoint.key.size() >= 4) text = replace_all(text, endpoint.key, "[SECRET]");
  return printable(shorten(redact_secrets(text), 200));
}

// Only `loc` and `msg`, since `input` echoes the request.
std::string schema_complaint(const Json& item) {
  std::vector<std::string> place;
  for (const Json& step : item["loc"].items()) place.push_back(step.is_string() ? step.text() : step.dump());
  return fmt::format("{}: {}", join(place, "."), item["msg"].text());
}

std::string server_message(const Json& body) {
  for (const Json* text : {&body["error"], &body["error"]["message"], &body["message"], &body["detail"],
                           &body["detail"]["message"], &body["detail"]["error_type"]}) {
    if (!text->text().empty()) return text->text();
  }
  return body["detail"].items().empty() ? "" : schema_complaint(body["detail"].items().front());
}

bool is_about_unknown_model(long status, std::string_view message) {
  const std::string lower = to_lower(message);
  if (!contains(lower, "model")) return false;
  return status == 404 || contains(lower, "unknown model") || contains(lower, "not a valid model") ||
         contains(lower, "does not exist");
}

// A firewall answers with a page. A gateway's moderation or guardrail answers in JSON, as a refused key does.
bool is_about_content(const std::optional<Json>& body) {
  if (!body) return true;
  const Json& error = (*body)["error"];
  const Json& metadata = error["metadata"];
  if (metadata.find("reasons") != nullptr || metadata.find("flagged_input") != nullptr) return true;
  const std::string words =
      to_lower(fmt::format("{} {} {} {} {}", server_message(*body), metadata["error_type"].text(), error["type"].text(),
                           error["code"].text(), (*body)["error_type"].text()));
  if (any_glob_matches("*moderation*|*content?policy*|*content?filter*|*prompt?injection*|*refusal*", words))
    return true;
  return any_glob_matches("*flagged*|*blocked*|*guardrail*", words) &&
         !any_glob_matches("* key*|key *|*_key*|*account*|*credential*", words);
}

Kind kind_of(long status, const std::optional<Json>& body, std::string_view message) {
  if (status == 403 && is_about_content(body)) return Kind::blocked;
  if (status == 401 || status == 403) return Kind::bad_key;
  if (status == 402) return Kind::no_credit;
  if (status == 408) return Kind::timeout;
  if (status == 429) return Kind::rate_limited;
  if (status == 529) return Kind::overloaded;
  if (status == 501) return Kind::unknown_model;  // llama.cpp, when its model is no decision model.
  if (status >= 500) return Kind::server_error;
  if (status == 413 || contains(message, "max_tokens_exceeded")) return Kind::too_large;
  if (is_about_unknown_model(status, message)) return Kind::unknown_model;
  if (status == 404 || status == 405 || (status >= 300 && status < 400)) return Kind::bad_endpoint;
  return status >= 400 ? Kind::bad_request : Kind::bad_response;
}

// What happened, and what to do about it.
std::pair<std::string, std::string> words_for(Kind kind, const Endpoint& endpoint) {
  switch (kind) {
    case Kind::blocked: return {"blocked the call for its content", ""};
    case Kind::bad_key:
      return {endpoint.key.empty() ? "needs a key" : "refused the key", "; put a valid key in " + endpoint.key_source};
    case Kind::no_credit: return {"says that the account has no credit", "; add some, or set judge = \"local\""};
    case Kind::unknown_model: return {"does not serve the model " + endpoint.model, "; set name under [model]"};
    case Kind::bad_endpoint: return {"is not a System One endpoint, or redirects", "; check base_url under [model]"};
    case Kind::bad_request: return {"refused the request", "; check the spec's questions"};
    case Kind::too_large: return {"found the call too large", ""};
    case Kind::rate_limited: return {"is limiting the rate of requests", ""};
    case Kind::overloaded: return {"is overloaded", ""};
    default: return {"failed", ""};
  }
}

bool is_probability(const Json& value) { return value.is_number() && value.number() >= 0 && value.number() <= 1; }

// For a gateway that leaves the confidence out.
double confidence_of(const Json& probabilities, std::size_t options) {
  double top = 0;
  for (const Json::Member& option : probabilities.members()) top = std::max(top, option.value.number());
  const double even = 1.0 / static_cast<double>(options);
  return options == 1 ? 1 : std::max(0.0, (top - even) / (1 - even));
}

void read_choice(const Json& given, const Json& options, Json& answer) {
  if (!given["choice"].is_string() || options.find(given["choice"].text()) == nullptr) fail("is none of the options");
  Json probabilities = Json::Object();
  for (const Json::Member& option : options.members()) {
    const Json* probability = given["probabilities"].find(option.key);
    if (probability != nullptr && !is_probability(*probability)) fail("has a probability outside 0 to 1");
    if (probability != nullptr) probabilities.set(option.key, *probability);
  }
  const Json& confidence = given["confidence"];
  if (!confidence.is_null() && !is_probability(confidence)) fail("has a confidence outside 0 to 1");
  if (confidence == Json(0) && probabilities.members().empty()) fail("came from the gateway's fallback model");
  answer.set("choice", given["choice"]);
  answer.set("confidence", confidence.is_null() ? confidence_of(probabilities, options.members().size()) : confidence);
  answer.set("probabilities", std::move(probabilities));
}

Json read_answer(const Json& given, const Json& question) {
  if (!given.is_object()) fail("is missing");
  if (given["type"] != question["type"]) fail("is of the wrong type");
  Json answer;
  answer.set("type", question["type"]);
  if (question["type"].text() == "choice") {
    read_choice(given, question["criteria"], answer);
  } else {
    if (!is_probability(given["noul"])) fail("is not a number from 0 to 1");
    answer.set("noul", given["noul"]);
  }
  return answer;
}

Json read_answers(const Json& given, const ModelRequest& request) {
  Json answers = Json::Object();
  for (const Json::Member& question : request.questions.members()) {
    try {
      answers.set(question.key, read_answer(given[question.key], question.value));
    } catch (const Error& error) {
      const std::vector<std::string>& dispensable = request.dispensable;
      if (std::find(dispensable.begin(), dispensable.end(), question.key) != dispensable.end()) continue;
      fail("the answer to {} {}", question.key, error.what());
    }
  }
  return answers;
}

long long token_count(const Json& count) { return static_cast<long long>(std::clamp(count.number(), 0.0, 1e12)); }

std::optional<double> reported_cost(const Json& body) {
  for (const Json* field : {&body["usage"]["cost"], &body["provider_metadata"]["gateway"]["cost"]}) {
    const double cost = field->is_number() ? field->number() : parse_number(field->text()).value_or(-1);
    if (cost >= 0 && cost < 1e6) return cost;
  }
  return std::nullopt;
}

// Nothing for a whole 200.
std::optional<ModelFailure> failure_in(const HttpResponse& response, const Endpoint& endpoint) {
  if (response.failure || response.status == 200) return response.failure;
  const std::optional<Json> body = try_parse_json(response.body);
  const std::string said = body ? quotable(server_message(*body), endpoint) : "";
  const Kind kind = kind_of(response.status, body, said);
  const auto [what, remedy] = words_for(kind, endpoint);
  return ModelFailure{kind, printable(fmt::format("{} {} (HTTP {}{}{}){}", endpoint.base_url, what, response.status,
                                                  said.empty() ? "" : ": ", said, remedy))};
}

}  // namespace

ModelReply read_reply(const HttpResponse& response, const Endpoint& endpoint, const ModelRequest& request) {
  ModelReply reply{.failure = failure_in(response, endpoint), .request_id = response.request_id};
  if (reply.failure) return reply;
  const Json body = try_parse_json(response.body).value_or(Json());
  reply.model = body["model"].text().empty() ? endpoint.model : quotable(body["model"].text(), endpoint);
  reply.input_tokens = token_count(body["usage"]["input_tokens"]);
  reply.output_tokens = token_count(body["usage"]["output_tokens"]);
  reply.cost_usd = reported_cost(body);
  try {
    if (!body["answers"].is_object()) fail("it is not JSON with answers");
    if (response.answered_by_fallback) fail("it came from the gateway's fallback model");
    reply.answers = read_answers(body["answers"], request);
  } catch (const Error& error) {
    reply.failure = {Kind::bad_response,
                     printable(fmt::format("cannot use the response of {}: {}", endpoint.base_url, error.what()))};
  }
  return reply;
}

}  // namespace riskgate
