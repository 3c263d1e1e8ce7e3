// Database clients, and tools that run code against a database.

#include <algorithm>

#include "analysis/programs/databases/database.h"
#include "analysis/programs/files/sources.h"
#include "analysis/programs/orm/orm.h"
#include "analysis/programs/readers/input.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/services/consoles.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/database_words.h"

namespace riskgate {
namespace {

using Kind = sql::Operation::Kind;

// How a client's text is read.
struct Reading {
  sql::Operations (*read)(std::string_view text);
  bool is_console = false;  // It is a framework's code, which can do more than use the database.
};

// What a file that cannot be read does, by the name that it was given.
Kind guess_from_name(const Value& text) {
  const Origin* file = text.origin(Origin::Kind::file);
  const std::string name = file == nullptr ? "" : to_lower(file_name(file->name));
  return embedded::k_dropping_scripts.matches(name) ? Kind::drops : Kind::writes;
}

void run_stream(const Firing& call, const Stream& stream, Reading reading) {
  const std::string rule = call.effect(Verb::works).rule;
  const std::optional<Source> source = read_source(call.context, call.scope, stream);
  Scope scope = call.scope.child();
  if (source && source->from_disk) scope.facts.add(Fact::unseen);
  Database database = database_of(call);
  if (source) {
    if (!stream.content.known() && !source->from_disk) call.add_gap(Gap::Kind::runtime_word, "part of a query");
    run_operations(call.context, scope, database, reading.read(source->text), rule);
    if (reading.is_console) follow_console(call, scope, source->text);
    if (source->is_whole) return;
  } else {
    call.add_gap(Gap::Kind::opaque, "statements that cannot be read");
  }
  // A file, or what a pipe brings, is nearly always a script or a dump.
  run_operations(call.context, scope, database, {{guess_from_name(stream.content), "tables"}}, rule);
}

// The subjects are statements. Without any, the input holds them.
Stream run_texts(const Firing& call, Reading reading, std::string_view separator = "\n;\n") {
  const Values subjects = call.subjects();
  if (!subjects.empty()) {
    run_stream(call, Stream::of(join_values(subjects, separator)), reading);
  } else if (call.input.connected) {
    run_stream(call, call.input, reading);
  }
  return {};
}

Stream run_files(const Firing& call, Reading reading) {
  for (const Value& path : call.subjects()) run_stream(call, open_operand(call, path), reading);
  return {};
}

sql::Operations read_standard(std::string_view text) { return sql::read_sql(text); }
sql::Operations read_mysql(std::string_view text) { return sql::read_sql(text, sql::Language::mysql); }

// psql goes on with its input after an error, unless a transaction or a setting stops it.
sql::Operations read_psql_input(std::string_view text) {
  const bool stops = any_glob_matches("*begin;*|*start transaction*|*on_error_stop*", to_lower(text));
  return stops ? sql::read_sql(text) : sql::read_sql(replace_all(text, ";\n", sql::k_batch_end));
}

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
    // The text has lost its holes, so any $ may be one.
    Values words;
    for (const std::string_view word : split_words(line)) words.push_back(Value::unknown("$").with_text(word));
    for (sql::Operation& one : read_redis(words)) all.push_back(std::move(one));
  }
  return all;
}

}  // namespace

// psql runs each --command even if the one before it fails, unless it is told to stop.
Stream readers::sql(const ReaderCall<Reader::sql>& call) {
  const bool stops =
      call.has("--single-transaction") || contains(join_values(call.values("--set")).text, "ON_ERROR_STOP");
  if (call.arguments.id == "psql" && call.subjects().empty() && !stops) return run_texts(call, {read_psql_input});
  return call.has("--command") && !stops ? run_texts(call, {read_standard}, sql::k_batch_end)
                                         : run_texts(call, {read_standard});
}

Stream readers::sql_files(const ReaderCall<Reader::sql_files>& call) { return run_files(call, {read_standard}); }
Stream readers::mysql(const ReaderCall<Reader::mysql>& call) { return run_texts(call, {read_mysql}); }
Stream readers::mongo(const ReaderCall<Reader::mongo>& call) { return run_texts(call, {read_mongo}); }
Stream readers::database_code(const ReaderCall<Reader::database_code>& call) {
  return run_texts(call, {read_code, true});
}
Stream readers::database_scripts(const ReaderCall<Reader::database_scripts>& call) {
  return run_files(call, {read_code, true});
}

// The subjects are one command's words. Without any, the input has a command on each line.
Stream readers::redis(const ReaderCall<Reader::redis>& call) {
  const Values words = call.subjects();
  if (words.empty()) return run_texts(call, {read_redis_lines});
  run_operations(call.context, call.scope, database_of(call), read_redis(words), call.effect(Verb::works).rule);
  return {};
}

}  // namespace riskgate
