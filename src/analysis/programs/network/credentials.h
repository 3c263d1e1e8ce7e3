#pragma once

#include <cstdint>
#include <string_view>

#include "analysis/core/value.h"

namespace riskgate {

enum class KeyOwner : std::uint8_t { host, other, unknown };

// Whose a secret is, by its name: GITHUB_TOKEN is api.github.com's and no other host's; API_KEY may be anyone's.
KeyOwner owner_of_key(const Origin& secret, std::string_view host);

bool is_known_service(std::string_view host);

// Whether a header or URL passes its secret in the way that keys are passed: "Authorization: ...", "?api_key=...".
bool looks_like_sign_in(std::string_view text);

}  // namespace riskgate
