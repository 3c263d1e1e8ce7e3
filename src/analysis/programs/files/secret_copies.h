// Copies of a secret file. A later call knows a secret only by its file's name, so a copy is judged when it is made.
#pragma once

#include <string_view>

#include "analysis/core/context.h"

namespace riskgate {

// As .env.bak is of .env. Nothing loads it, and its name keeps it a secret.
bool is_backup_of(std::string_view original, std::string_view path);

// Adds an effect if a secret file's secret lands in an ordinary file of a project, which git does not ignore.
void add_copied_secret(Context& context, const Scope& scope, const Location& place, const Value& content);

}  // namespace riskgate
