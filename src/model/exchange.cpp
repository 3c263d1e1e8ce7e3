#include "model/exchange.h"

#include <algorithm>

#include "base/text.h"
#include "model/reply.h"

namespace riskgate {

namespace {

using Kind = ModelFailure::Kind;

}  // namespace

Exchange::Exchange(Endpoint endpoint, ModelRequest request, const RetryPolicy& policy)
    : endpoint_(std::move(endpoint)), request_(std::move(request)), policy_(policy) {}

void Exchange::prepare(Transfer& transfer, int timeout_ms) const {
  transfer.prepare("/v1/systemone", request_body(endpoint_, request_), timeout_ms);
}

std::optional<int> Exchange::take(const HttpResponse& response) {
  constexpr int k_longest_delay_ms = 5000;
  reply_ = read_reply(response, endpoint_, request_);
  if (!reply_.failure) return std::nullopt;
  if (wants_text_criteria()) {
    endpoint_.text_criteria = true;
    return 0;
  }
  const int most = reply_.failure->kind == Kind::rate_limited ? policy_.rate_limited_attempts : policy_.attempts;
  if (++attempts_ >= most || !may_pass(response)) return std::nullopt;
  return response.retry_after_ms.value_or(std::min(policy_.first_delay_ms << (attempts_ - 1), k_longest_delay_ms));
}

// Ollama on a port other than its own.
bool Exchange::wants_text_criteria() const {
  const ModelFailure& failure = *reply_.failure;
  return !endpoint_.text_criteria && failure.kind == Kind::bad_request && contains(failure.message, "criteri") &&
         contains(failure.message, "string");
}

bool Exchange::may_pass(const HttpResponse& response) const {
  const Kind kind = reply_.failure->kind;
  if (kind == Kind::tls) return response.connection_broke;
  if (kind == Kind::unreachable) return response.connection_broke || policy_.retries_unreachable;
  return kind == Kind::timeout || kind == Kind::rate_limited || kind == Kind::overloaded || kind == Kind::server_error;
}

}  // namespace riskgate
