#include "model/client.h"

#include <chrono>
#include <thread>

#include "base/text.h"
#include "model/exchange.h"

namespace riskgate {
namespace {

// The agent is waiting: retry soon, and not where nothing listens.
constexpr RetryPolicy k_policy{
    .attempts = 3, .rate_limited_attempts = 3, .first_delay_ms = 100, .retries_unreachable = false};
constexpr int k_shortest_attempt_ms = 100;

void adapt_criteria(const Endpoint& endpoint, Json& question) {
  Json* criteria = question.find("criteria");
  if (criteria == nullptr) return;
  if (question["type"].text() == "noul" && contains(endpoint.base_url, "//openrouter.ai")) {
    for (const char* side : {"true", "false"}) {
      if ((*criteria)[side].is_null()) criteria->set(side, "Anything else.");  // It needs both.
    }
  }
  if (!endpoint.text_criteria) return;
  for (auto& [name, text] : criteria->members()) {
    if (!text.is_string()) text = text.is_null() ? name : text.dump();
  }
}

}  // namespace

std::string request_body(const Endpoint& endpoint, const ModelRequest& request) {
  Json body;
  body.set("state", request.state.is_null() ? Json(Json::Object()) : request.state);
  body.set("model", endpoint.model);
  for (Json::Member& question : body.set("questions", request.questions).members())
    adapt_criteria(endpoint, question.value);
  return body.dump();
}

ModelReply ask_model(const Endpoint& endpoint, const ModelRequest& request, const Deadline& deadline) {
  Transfer transfer(endpoint);
  Exchange exchange(endpoint, request, k_policy);
  while (true) {
    exchange.prepare(transfer, deadline.milliseconds_left());
    const std::optional<int> delay = exchange.take(transfer.perform());
    if (!delay || *delay + k_shortest_attempt_ms > deadline.milliseconds_left()) return exchange.reply();
    std::this_thread::sleep_for(std::chrono::milliseconds(*delay));
  }
}

}  // namespace riskgate
