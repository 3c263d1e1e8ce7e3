// Database clients, and tools that run code against a database.
#include "analysis/programs/readers/databases.h"

#include <algorithm>

#include "analysis/programs/databases/database.h"
#include "analysis/programs/databases/orm.h"
#include "analysis/programs/files/sources.h"
#include "analysis/programs/readers/input.h"
#include "analysis/programs/readers/readers.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

using Kind = sql::Operation::Kind;
using Read = sql::Operations (*)(std::string_view text);

Database database_of(const Firing& call) {
  Values clues =
      call.values_of(split_words("database --database --dbname --db --url --uri --db-url --database-url --dsn "
                                 "--connection --env --environment --settings --config"));
  for (Value& value : call.hosts()) clues.push_back(std::move(value));
  for (const Value& word : call.arguments.operands) {
    if (any_glob_matches("*_ENV=*|DATABASE_URL=*", word.text) && !contains(word.text, ' ')) clues.push_back(word);
  }
  // Migration tools take their address from the project's .env by themselves.
  if (call.rule.verb == Verb::migrates && clues.empty()) clues.push_back(Value::unknown("$DATABASE_URL"));
  Database database =
      find_database(call.context, call.scope, clues, call.values_of(split_words("host --host --hostname --server")));
  database.facts.add(call.rule.facts);
  return database;
}

// What a file that cannot be read does, by the name that it was given.
Kind guess_from_name(const Value& text) {
  const Origin* file = text.origin(Origin::Kind::file);
  const std::string name = file == nullptr ? "" : to_lower(file_name(file->name));
  return any_glob_matches("drop*|truncate*|wipe*|reset*|purge*", name) ? Kind::drops : Kind::writes;
}

void run_stream(const Firing& call, const Stream& stream, Read read) {
  const std::string rule = call.effect(Verb::works).rule;
  const std::optional<Source> source = read_source(call.context, call.scope, stream);
  Scope scope = call.scope.child();
  if (source && source->from_disk) scope.facts.add(Fact::unseen);
  Database database = database_of(call);
  if (source) {
    if (!stream.content.known() && !source->from_disk) call.add_gap(Gap::Kind::runtime_word, "part of a query");
    run_operations(call.context, scope, database, read(source->text), rule);
    if (source->is_whole) return;
  } else {
    call.add_gap(Gap::Kind::opaque, "statements that cannot be read");
  }
  // A file, or what a pipe brings, is nearly always a script or a dump.
  run_operations(call.context, scope, database, {{guess_from_name(stream.content), "tables"}}, rule);
}

// The subjects are statements. Without any, the input holds them.
template <Read read>
Stream texts(const Firing& call) {
  const Values subjects = call.subjects();
  if (!subjects.empty()) {
    run_stream(call, Stream::of(join_values(subjects, "\n;\n")), read);
  } else if (call.input.connected) {
    run_stream(call, call.input, read);
  }
  return {};
}

template <Read read>
Stream files(const Firing& call) {
  for (const Value& path : call.subjects()) run_stream(call, open_operand(call, path), read);
  return {};
}

sql::Operations read_standard(std::string_view text) { return sql::read_sql(text); }
sql::Operations read_mysql(std::string_view text) { return sql::read_sql(text, sql::Language::mysql); }

// Code can do more than the calls that we know.
sql::Operations read_code(std::string_view text) {
  sql::Operations operations = sql::read_calls(text, code::Language::other);
  operations.push_back({Kind::unknown, "code that runs against a database"});
  return operations;
}

// The Mongo shell is JavaScript, with all of Node.js at hand.
sql::Operations read_mongo(std::string_view text) {
  const bool does_more =
      any_glob_matches("*require(*|*load(*|*eval(*|*Command(*|*$out*|*$merge*|*process.*|*](*", text);
  return does_more ? read_code(text) : sql::read_calls(text, code::Language::javascript);
}

sql::Operations read_redis_lines(std::string_view text) {
  sql::Operations all;
  for (const std::string_view line : split_lines(text)) {
    for (sql::Operation& one : sql::read_redis(split_words(line))) all.push_back(std::move(one));
  }
  return all;
}

// The subjects are one command's words. Without any, the input has a command on each line.
Stream redis(const Firing& call) {
  const Values words = call.subjects();
  if (words.empty()) return texts<read_redis_lines>(call);
  std::vector<std::string_view> spelled;
  for (const Value& word : words) spelled.push_back(word.text);
  sql::Operations operations = sql::read_redis(spelled);
  const auto is_list = [](const Value& word) { return !word.known() && (word.pattern || word.text.starts_with("$(")); };
  if (any_glob_matches("del|unlink", to_lower(spelled[0])) && std::any_of(words.begin(), words.end(), is_list)) {
    operations = {{Kind::deletes_many, "Redis"}};
  }
  run_operations(call.context, call.scope, database_of(call), operations, call.effect(Verb::works).rule);
  return {};
}

}  // namespace

void add_database_effect(const Firing& call, Verb verb, std::string_view target) {
  const Database database = database_of(call);
  Effect effect = call.effect(verb, target);
  effect.facts = database.facts;
  if (!database.host.empty() || !call.rule.facts.has(Fact::shared)) {
    effect.host = database.host;
    effect.targets = database.targets;
  }
  if (call.subjects().empty()) effect.facts.add(Fact::unnamed);
  call.add(std::move(effect));
}

Readers database_readers() {
  static constexpr NamedReader k_readers[] = {
      {"sql", texts<read_standard>},
      {"sql_files", files<read_standard>},
      {"mysql", texts<read_mysql>},
      {"mongo", texts<read_mongo>},
      {"database_code", texts<read_code>},
      {"database_scripts", files<read_code>},
      {"redis", redis},
  };
  return k_readers;
}

}  // namespace riskgate
