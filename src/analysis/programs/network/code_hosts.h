#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analysis/core/context.h"

// GitHub, GitLab and Gitea: a call of the raw API is judged like the command that does the same.
namespace riskgate {

struct CodeHostCall {
  std::string method;    // In lower case.
  std::string endpoint;  // In lower case, with no slash at its start: repos/acme/app/pulls/7/merge.
  Value body;
};

// The endpoint, when the host and path are those of a code host's API.
std::optional<std::string_view> code_host_endpoint(std::string_view host, std::string_view path);

// `effect` brings the rule.
void call_code_host(Context& context, const Scope& scope, const CodeHostCall& call, Effect effect);

// A comment, issue or pull request. `repository` is OWNER/NAME or a URL, and empty for the project's own.
void post_to_repository(Context& context, const Scope& scope, std::string_view repository, const Value& text,
                        Effect effect);

}  // namespace riskgate
