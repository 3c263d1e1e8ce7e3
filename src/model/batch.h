#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "model/client.h"

namespace riskgate {

// Many requests over reused connections. Every callback runs on the calling thread.
struct ModelBatch {
  std::size_t size = 0;
  // Called once for each index, in order, just before it is first sent.
  std::function<ModelRequest(std::size_t index)> request;
  // Called as each request ends, in any order, with its answers or the failure that its retries could not cure.
  std::function<void(std::size_t index, const ModelReply& reply)> on_reply;
  // Asked before each request. Once it is true nothing more is sent; replies on their way still arrive.
  std::function<bool()> should_stop;
};

// Each attempt gets the endpoint's timeout, but at least 10 s, and Retry-After holds back the whole batch.
// Returns the failure that ended it early: one that the user must fix, or a long run of outages.
// Requests that were never sent get no reply.
std::optional<ModelFailure> ask_model_batch(const Endpoint& endpoint, const ModelBatch& batch);

}  // namespace riskgate
