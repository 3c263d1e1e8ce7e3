// The file that holds one conversation's memory. Hooks append to it side by side, each in one write.
#pragma once

#include <string>
#include <string_view>

namespace riskgate {

// Empty when there is no state folder or no conversation.
std::string memory_file(const std::string& state_folder, std::string_view conversation);

// Empty when it is absent, and when it cannot be written: it may then lack what makes a verdict stricter.
std::string read_memory(const std::string& path);

// Says whether that began the memory. One that cannot be added to is removed.
bool append_to_memory(const std::string& path, std::string_view lines);

// Removes the memories that have not been added to for two weeks.
void expire_memories(const std::string& state_folder);

}  // namespace riskgate
