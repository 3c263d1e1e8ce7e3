#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/core/context.h"

namespace riskgate {

// A well-known secret file that the last name of a wildcard picks. No folder is listed for this.
std::optional<Value> secret_picked_by(const Context& context, const Scope& scope, const Value& wildcard);

// What an absolute pattern matches, hidden names too. Nothing when there are too many folders to look into.
std::optional<std::vector<std::string>> entries_matching(Context& context, const std::string& pattern);

// The files that a wildcard with a secret's name stands for. Nothing where the disk cannot tell, and the name must do.
std::optional<Values> files_behind(Context& context, const Scope& scope, const Value& wildcard);

}  // namespace riskgate
