#pragma once

#include "model/client.h"
#include "model/http.h"

namespace riskgate {

// Checks every answer against its question, and keeps only the fields that we know.
ModelReply read_reply(const HttpResponse& response, const Endpoint& endpoint, const ModelRequest& request);

}  // namespace riskgate
