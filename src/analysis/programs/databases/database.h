#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/programs/rules/firing.h"
#include "syntax/sql/operations.h"

// What any client, script or tool does to a database ends up here, so that one act gets one verdict.
namespace riskgate {

struct Database {
  std::string host;  // Empty when it is not named.
  Facts facts;       // One of `shared`, `test` and `local`, or none when nothing tells.
  sql::Language language = sql::Language::sql;
  std::vector<Target> targets;  // The hosts and names that told.
  std::string file;             // Where it is one file on this machine.
};

// The database that these clues lead to: URLs, connection strings, file names, `:memory:`, names of databases or
// environments, and variables that were not expanded ($PROD_DB_URL). The scope's own variables (DATABASE_URL, PGHOST,
// RAILS_ENV) count too. `hosts` are known to be host names.
Database find_database(const Context& context, const Scope& scope, const Values& clues, const Values& hosts = {});

// The one that a command is aimed at, by the rule's `on`, by flags such as --host and --url, and by the variables.
Database database_of(const Firing& call);

// Adds the rule's effect on that database.
void add_database_effect(const Firing& call, Verb verb, std::string_view target);

// What one Redis command does, by its words.
sql::Operations read_redis(const Values& words);

// Adds the effects of operations that have been read already.
void run_operations(Context& context, const Scope& scope, Database database, const sql::Operations& operations,
                    std::string_view rule);

// Adds the effects of the text, or a gap for what it cannot tell. Reading adds nothing.
void run_sql(Context& context, const Scope& scope, const Database& database, std::string_view sql,
             std::string_view rule);

}  // namespace riskgate
