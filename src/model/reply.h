#pragma once

#include "model/client.h"
#include "model/http.h"

namespace riskgate {

// Why a response is no success, in the terms of any server that we know. Nothing for a whole 200.
std::optional<ModelFailure> failure_in(const HttpResponse& response, const Endpoint& endpoint);

// Checks every answer against its question, and keeps only the fields that we know.
ModelReply read_reply(const HttpResponse& response, const Endpoint& endpoint, const Json& questions);

}  // namespace riskgate
