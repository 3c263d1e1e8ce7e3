// What a request does to a service that sends mail, takes payments or rents out machines.
#pragma once

#include <optional>
#include <string_view>

#include "analysis/core/context.h"

namespace riskgate {

struct ServiceRequest {
  std::string_view method;  // In lower case, as the path is.
  const Value& url;
  std::string_view path;
  const Values& headers;
  const Value& body;
  std::string_view rule;
};

// None when it is no such act, or stays on this machine.
std::optional<Effect> effect_on_service(const Context& context, const Scope& scope, const ServiceRequest& request);

}  // namespace riskgate
