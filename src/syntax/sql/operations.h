#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/sql/tokens.h"

// What text in a database's language does. Nothing here knows which database it is aimed at. Time is linear.
namespace riskgate::sql {

struct Operation {
  enum class Kind : std::uint8_t {
    writes,          // Adds rows, or changes a few.
    alters,          // Changes the schema or settings, and loses no data.
    retypes,         // Changes a column's type in a way that may lose nothing.
    converts,        // Changes a column's type, and its values with it.
    renames,         //
    updates_many,    // Rows picked by a broad condition.
    updates_all,     //
    deletes_many,    //
    deletes_all,     //
    drops,           // A table, column or the like.
    drops_database,  //
    // For the client rather than the server:
    connects,    // To the database `target`.
    includes,    // Runs the file `target`.
    saves,       // Writes the file `target`.
    runs_shell,  // Runs the command `target`.
    unknown,
  };
  Kind kind = Kind::unknown;
  std::string target;

  bool operator==(const Operation&) const = default;
};

using Operations = std::vector<Operation>;

// Parts two texts of one session, of which the second runs even if the first fails. A table that the first creates may
// then be an older one of the same name.
constexpr std::string_view k_batch_end = "\n;\n\\batch\n";

// Statements that only read, that are rolled back or that touch only what the text itself made give nothing.
Operations read_sql(std::string_view text, Language language = Language::sql);

// Whether the text starts as a statement that changes something does.
bool looks_like_sql(std::string_view text);

}  // namespace riskgate::sql
