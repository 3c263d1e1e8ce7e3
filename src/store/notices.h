#pragma once

#include <string>
#include <string_view>

namespace riskgate {

// True for the first caller with this conversation and notice, who should show it. An empty file remembers it, in the
// state folder or else in the temporary one. Also true when neither can, since a repeated notice is better than none.
bool claim_notice(const std::string& state_folder, std::string_view conversation, std::string_view notice);

}  // namespace riskgate
