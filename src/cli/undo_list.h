// Saved calls, for people.
#pragma once

#include <string>
#include <vector>

#include "undo/restoring.h"

namespace riskgate {

// A project's worktrees count too. So does a damaged record, whose project is not known.
bool is_of_project(const SavedCall& call, const std::string& project);

// Its id, time and call, as one line.
std::string heading_of(const SavedCall& call);
std::string size_text(std::size_t bytes);

void print_saved_calls(const std::vector<SavedCall>& calls, const std::string& project, const std::string& home,
                       bool as_json);

}  // namespace riskgate
