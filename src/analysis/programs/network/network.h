#pragma once

#include <string>
#include <string_view>

#include "analysis/core/context.h"

// Whatever program or language talks to a host ends up here, so that one act gets one verdict.
namespace riskgate {

struct HttpRequest {
  std::string method;  // In any letter case. Empty for POST when there is a body or a file, else GET.
  Value url;
  Values headers;  // "Name: value". A password or token given in another way is an "Authorization: ..." header.
  Values body;     // Its parts, with their origins.
  Values files;    // Paths of files that are sent.
  std::string rule;
};

// Adds what the request does, and gives the response, which is a download.
Stream send_request(Context& context, const Scope& scope, const HttpRequest& request);

// Data that goes to the host in any other way. `effect` brings the rule, and any facts and wording.
void send_data(Context& context, const Scope& scope, const Value& address, const Value& data, Effect effect);

// What the host answers.
Stream download_from(const Value& address);

}  // namespace riskgate
