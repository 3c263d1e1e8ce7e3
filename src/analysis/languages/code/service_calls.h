// Calls of the libraries that send mail, take payments, rent out machines or fetch secrets.
//
// Their clients are made in many ways and kept anywhere, so we do not follow the objects. Once the code has imported a
// library, a call counts by how it is spelled, and the library is in test mode if anything that set it up says so.
#pragma once

#include <optional>
#include <string_view>

#include "analysis/languages/code/actions.h"

namespace riskgate::code {

void note_service_import(Process& process, std::string_view module);

// `stripe.api_key = value`, where `owner` is stripe.
void note_service_setting(Process& process, const Scope& scope, std::string_view owner, std::string_view name,
                          const Value& value);

// What the call gives. None when it is no business of such a library.
std::optional<Value> call_service(const LibraryCall& call);

// The call as config/words/services.txt spells it.
std::string spelled_call(const LibraryCall& call);

}  // namespace riskgate::code
