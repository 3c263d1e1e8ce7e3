#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/clock.h"
#include "base/json.h"
#include "model/endpoint.h"
#include "model/failure.h"

// model/ is the client of a System One endpoint: it sends a state and questions, and checks the answers. It knows
// nothing of calls or specs. A failure is a value with a name, not an exception, since each has its own consequence for
// the verdict. libcurl and TLS start with the first request, so a call that needs none never pays for them.
namespace riskgate {

struct ModelRequest {
  Json state;                            // Already redacted and clipped.
  Json questions;                        // By id: {"type": "noul" or "choice", "instructions": ..., "criteria": ...}.
  std::vector<std::string> dispensable;  // The questions whose answers may be missing or malformed. Not sent.
};

struct ModelReply {
  // By id, for every question but the dispensable, or null beside a failure: {"type": "noul", "noul": 0.97} or
  // {"type": "choice", "choice": "a", "confidence": 0.9, "probabilities": {"a": 0.95, "b": 0.05}}.
  Json answers;
  std::optional<ModelFailure> failure;
  std::string model;  // The version that answered.
  std::string request_id;
  long long input_tokens = 0;
  long long output_tokens = 0;
  std::optional<double> cost_usd;  // Only where the provider reports it.
};

// The exact bytes that ask_model sends.
std::string request_body(const Endpoint& endpoint, const ModelRequest& request);

// One request, retried where that may help. It returns by the deadline, and a failure is a reply, not an exception.
ModelReply ask_model(const Endpoint& endpoint, const ModelRequest& request, const Deadline& deadline);

}  // namespace riskgate
