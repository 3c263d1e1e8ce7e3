#pragma once

#include <string>
#include <string_view>

namespace riskgate {

// True for the first caller with this conversation and notice, who should show it. An empty file remembers it, in the
// state folder or else in the temporary one. Also true when neither can, since a repeated notice is better than none.
bool claim_notice(const std::string& state_folder, std::string_view conversation, std::string_view notice);

// The name of the failure, and so of its notice.
constexpr std::string_view k_log_unwritable = "log_unwritable";

// A quiet read is not logged, so an empty file remembers that the hook ran in its conversation.
void note_unlogged_read(const std::string& state_folder, std::string_view conversation);
// For a conversation with no record: whether that is why, rather than a hook that never ran or could not log.
bool had_only_unlogged_reads(const std::string& state_folder, std::string_view conversation);

}  // namespace riskgate
