#pragma once

#include <optional>

#include "model/client.h"
#include "model/http.h"

namespace riskgate {

struct RetryPolicy {
  int attempts;
  int rate_limited_attempts;
  int first_delay_ms;  // It doubles with each attempt, unless the server names one.
  bool retries_unreachable;
};

// One request through all its attempts. A single call and a batch differ only in how they wait.
class Exchange {
 public:
  Exchange(Endpoint endpoint, ModelRequest request, const RetryPolicy& policy);

  void prepare(Transfer& transfer, int timeout_ms) const;
  // Takes an attempt's response. Returns how many milliseconds to wait before the next, or nothing when it is over.
  std::optional<int> take(const HttpResponse& response);
  const ModelReply& reply() const { return reply_; }

 private:
  bool wants_text_criteria() const;
  bool may_pass(const HttpResponse& response) const;

  Endpoint endpoint_;
  ModelRequest request_;
  RetryPolicy policy_;
  ModelReply reply_;
  int attempts_ = 0;
};

}  // namespace riskgate
