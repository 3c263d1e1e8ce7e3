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
  long long port = 0;           // Of a server on this machine, where a tunnel may begin.
  std::string file;             // Where it is one file on this machine.
};

struct DatabaseClues {
  // URLs, connection strings, file names, `:memory:`, names of databases or environments, and variables that were not
  // expanded ($PROD_DB_URL).
  Values any;
  Values hosts;
  Values labels;  // Names of environments.
  long long port = 0;
  // The program, which may load env files by itself. "code" is a project's own, which is taken to.
  std::string program;
  bool only_the_calls_own = false;  // What the call itself does not say is left out.
};

// The database that the clues lead to, else the call's variables (DATABASE_URL, PGHOST, RAILS_ENV), else the agent's
// own variables and the project's env files.
Database find_database(const Context& context, const Scope& scope, const DatabaseClues& clues);

// Adds an effect on the database. It is aimed through any tunnel, and a file is saved before its data is dropped.
void add_on_database(Context& context, const Scope& scope, const Database& database, Effect effect);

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
