#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace riskgate {

// The fields that the text's mutations call, such as deleteIssue. The text is GraphQL, bare or inside JSON.
std::vector<std::string> graphql_mutations(std::string_view text);

// volumeDelete, remove_user, dropTable
bool names_a_removal(const std::string& mutation);

}  // namespace riskgate
