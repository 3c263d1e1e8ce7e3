#pragma once

#include <string>
#include <string_view>

namespace riskgate {

// Why the model gave no answers.
struct ModelFailure {
  enum class Kind {
    no_key,        // Nothing is set up. Only a fault where the user chose the model as the judge.
    bad_settings,  // The [model] table cannot be used as it is.
    bad_key,
    no_credit,
    unknown_model,
    bad_endpoint,  // A wrong path, or a redirect.
    bad_request,   // The server refuses the spec's questions.
    too_large,
    blocked,  // A firewall or moderation refused this content. The key is fine, and a retry is useless.
    tls,      // The handshake failed, or the certificate cannot be verified.
    unreachable,
    timeout,
    rate_limited,
    overloaded,
    server_error,
    bad_response,
    paused,  // No request was made, after repeated failures. See store/pause.h.
  };

  Kind kind;
  std::string message;  // One redacted line: what went wrong and, where the user can fix it, how.

  // For the log: "model_timeout", "model_bad_key".
  std::string_view name() const;
  // It will not pass by itself, so show the message once a conversation.
  bool user_must_fix() const;
  // The next call would fail as well, whatever its content.
  bool counts_toward_pause() const;
};

}  // namespace riskgate
