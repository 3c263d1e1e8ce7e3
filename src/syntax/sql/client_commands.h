#pragma once

#include <optional>
#include <string_view>

#include "syntax/sql/operations.h"

namespace riskgate::sql {

// A line that psql, sqlite3, mysql, sqlcmd or sqlplus runs itself. Nothing for one that only shows or formats.
std::optional<Operation> read_client_command(std::string_view line);

}  // namespace riskgate::sql
