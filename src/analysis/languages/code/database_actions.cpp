// Calls of database drivers and ORMs.
#include <algorithm>

#include "analysis/languages/code/actions.h"
#include "analysis/languages/code/service_calls.h"
#include "analysis/programs/databases/database.h"
#include "analysis/programs/orm/orm.h"
#include "analysis/programs/services/consoles.h"
#include "base/glob.h"

namespace riskgate::code {
namespace {

using sql::has_role;
using sql::Link;
using sql::Links;

Value connects(const LibraryCall& call) {
  Values given = call.arguments.placed;
  append(given, call.arguments.named.fields());
  for (const Value& argument : given) {
    append(call.process.databases, texts_of(argument));
    for (const Value& field : argument.fields()) append(call.process.databases, texts_of(field));
  }
  if (given.empty()) call.process.databases.emplace_back();
  constexpr std::size_t k_most_clues = 16;
  call.process.databases.resize(std::min(call.process.databases.size(), k_most_clues));
  return Value::unknown();
}

// These methods have other meanings too, so the text has to look like SQL.
Value run_query(const LibraryCall& call, const Value* query) {
  for (const Value& text : texts_of(query != nullptr ? *query : Value::unknown())) {
    std::string_view rest = text.text;
    const bool is_sql = any_glob_matches(
        "select|with|insert|update|delete|drop|truncate|alter|create|replace|pragma|begin*|grant|explain|--*",
        to_lower(take_word(rest)));
    if (is_sql || sql::looks_like_sql(text.text)) {
      const Database database =
          find_database(call.context, call.scope, {.any = call.process.databases, .program = "code"});
      run_sql(call.context, call.scope, database, text.text, call.process.rule());
    } else if (!call.process.databases.empty() && query != nullptr) {
      call.process.add_gap(call.scope, call.name);
    }
  }
  return computes(call);
}

Value queries(const LibraryCall& call) { return run_query(call, call.find(1)); }

// A table library takes an address in place of a connection.
void note_connection(const LibraryCall& call, std::size_t place) {
  const Value* connection = call.find(place, {"con", "connection", "uri"});
  const bool is_address = connection != nullptr && contains(connection->text, "://");
  if (is_address || call.process.databases.empty()) {
    append(call.process.databases, texts_of(connection != nullptr ? *connection : Value::unknown()));
  }
}

Value loads_query(const LibraryCall& call) {
  note_connection(call, 1);
  const Value* query = call.find(0, {"sql", "query"});
  if (query == nullptr) call.process.add_gap(call.scope, call.name);
  return run_query(call, query);
}

Value add_change(const LibraryCall& call, Verb verb) {
  const Database database = find_database(call.context, call.scope, {.any = call.process.databases, .program = "code"});
  Effect effect = call.effect(database.facts);
  effect.verb = verb;
  effect.target = "a database, with " + std::string(call.name.substr(1));
  effect.host = database.host;
  effect.targets = database.targets;
  add_on_database(call.context, call.scope, database, std::move(effect));
  return Value::unknown();
}

// df.to_sql(table, connection, schema, if_exists)
Value exports_table(const LibraryCall& call) {
  note_connection(call, 2);
  const Value* if_exists = call.find(4, {"if_exists", "if_table_exists"});
  const bool drops = if_exists != nullptr && is_one_of(if_exists->text, {"replace", "delete_rows"});
  if (if_exists != nullptr && !if_exists->known()) call.process.add_gap(call.scope, call.name);
  return add_change(call, drops ? Verb::drops_data : Verb::changes_data);
}

// {} or {where: {}}
bool picks_all(const Value& filter) {
  if (!is_record(filter)) return false;
  const Value* where = filter.field("where");
  return where != nullptr ? picks_all(*where) : filter.keys().empty();
}

// Only a call picks rows. A model may well be named Finding or Limit.
bool picks_rows(const Link& link) {
  const auto is = [&](std::string_view role) { return has_role(link.name, role); };
  return link.call != nullptr && (is("picks_few") || is("leaves_out") || is("filters"));
}

// order.items holds the rows of one object, where Order.objects holds those of a class.
bool is_relation(Links links) {
  const auto is_class = [](const Link& link) { return !link.name.empty() && is_upper(link.name.front()); };
  return links.size() > 1 && !has_role(links, "manager") && std::none_of(links.begin(), links.end(), is_class);
}

// Whether the links end in all the rows of a table: knex("users"), session.query(User), User.objects.all().
bool ends_in_table(Links links, bool needs_call) {
  const Link& last = links.back();
  const bool is_called = last.call != nullptr;
  if (has_role(last.name, "connection")) return is_called;
  if (links.size() == 1 || std::any_of(links.begin(), links.end(), picks_rows)) return false;
  if (is_one_of(last.name, {"query", "objects"})) return is_called || !needs_call;
  if (last.name == "all" && is_relation(links.first(links.size() - 1))) return false;
  return is_called && has_role(last.name, "whole_table");
}

// An imported name that is given to db.delete: Drizzle's table, unless it is called a key.
bool is_table(const Value& value) {
  const Imported* table = value.as<Imported>();
  if (table == nullptr) return false;
  const std::string name = to_lower(table->name);
  return contains(name, "schema") || !(any_glob_matches("*key|*.id|*_id", name) || table->name.ends_with("Id"));
}

// delete(5) and update(5, {...}). What SQLAlchemy's delete is given says how, not which.
bool is_given_key(const LibraryCall& call, bool updates, bool is_of_query) {
  if (!updates) return call.find(1) != nullptr && !(is_of_query && call.process.is_python());
  return !is_record(call.at(1)) && is_record(call.at(2));
}

// A query builder's delete or update takes every row, unless a call before or after it picks some.
bool changes_every_row(const LibraryCall& call, const sql::Chain& chain, bool updates) {
  const Links before = chain.before();
  if (before.empty()) return false;
  // Drizzle and Kysely name the table here, where db.delete(key) of a store and db.delete(row) in Python name one row.
  const bool is_of_connection = has_role(before.back().name, "connection");
  const bool is_given_table =
      is_table(call.at(1)) || (call.find(1) != nullptr && has_role(call.name.substr(1), "names_table"));
  const bool names_table = !call.process.is_python() && is_of_connection && is_given_table;
  // A variable may hold User.query.
  const Imported* object = call.find(0)->as<Imported>();
  const bool holds_query = !updates && object != nullptr && object->name.ends_with(".query");
  const bool is_of_query = holds_query || before.back().name == "query";
  // Only Knex has a del without a key, so its object may have any name.
  const bool is_knex_table =
      call.name == ".del" && call.find(1) == nullptr && before.size() == 1 && before.back().call != nullptr;
  const bool is_of_table =
      names_table || is_knex_table ||
      (!is_given_key(call, updates, is_of_query) && (holds_query || ends_in_table(before, updates)));
  const Links after = chain.after();
  return is_of_table &&
         std::all_of(after.begin(), after.end(), [](const Link& link) { return has_role(link.name, "picks_none"); });
}

// Lists and files have drop and truncate too, so the object has to be a database's.
bool drops_table(const LibraryCall& call, const sql::Chain& chain) {
  const bool is_of_database =
      call.find(0)->as<Imported>() != nullptr || has_role(chain.links, "connection") || has_role(chain.links, "models");
  const bool has_only_options = call.find(1) == nullptr || (call.find(2) == nullptr && is_record(call.at(1)));
  return is_of_database && has_only_options && call.arguments.named.keys().empty();
}

// The options can say that all is to go: sync({force: true}), destroy({truncate: true}), rollback(null, true).
bool resets_all(const LibraryCall& call) {
  const Value options = call.at(1);
  const bool destroys = call.name == ".destroy";
  const Value* flag = options.field(destroys ? "truncate" : "force");
  return (flag != nullptr && flag->text == "true") ||
         (destroys && options.field("where") != nullptr && picks_all(options)) ||
         (call.name == ".synchronize" && options.text == "true") ||
         (call.name == ".rollback" && call.at(2).text == "true");
}

Value call_orm_method(const LibraryCall& call) {
  const auto is = [&](std::string_view role) { return has_role(call.name.substr(1), role); };
  if (is("deletes_many")) {
    const Value* filter = call.find(1, "filter");
    return add_change(call, filter == nullptr || picks_all(*filter) ? Verb::drops_data : Verb::changes_data);
  }
  bool takes_all = is("drops_database") || is("drops_table") || (is("may_reset") && resets_all(call));
  const bool may_drop = is("may_drop") || (is("may_truncate") && !call.process.is_python());
  if (call.arguments.chain != nullptr && (may_drop || is("may_delete") || is("may_update"))) {
    const sql::Chain chain(*call.arguments.chain, call.arguments.step);
    takes_all = may_drop ? drops_table(call, chain) : changes_every_row(call, chain, is("may_update"));
  }
  return takes_all ? add_change(call, Verb::drops_data) : computes(call);
}

// call_command("migrate", "shop", "zero", database="old"). What is not text, such as Alembic's settings, is left out.
Value run_framework_command(const LibraryCall& call, std::string_view start) {
  Values words;
  for (const std::string_view word : split_words(start)) words.push_back(Value::of(word));
  for (const Value& argument : call.arguments.placed) {
    for (const Value& word : argument.items()) {
      if (word.kind() == Value::Kind::text && !word.is_unnamed() && !word.text.ends_with("manage.py"))
        words.push_back(word);
    }
  }
  for (const std::string& name : call.arguments.named.keys()) {
    words.push_back(joined(Value::of("--" + name), "=", *call.arguments.named.field(name)));
  }
  Scope inner = call.scope.child();
  call.process.printed.add_origins(call.context.runner.command(inner, words, {}).content);
  return Value::unknown();
}

}  // namespace

// The project's own modules hand out database objects, as in `from app import db`, whose methods we know.
Value call_unlisted(const LibraryCall& call) {
  const bool is_of_module = call.process.is_python() && !call.name.starts_with('.');
  if (const auto command = is_of_module ? framework_command_for(spelled_call(call)) : std::nullopt) {
    return run_framework_command(call, *command);
  }
  const std::size_t dot = call.name.rfind('.');
  if (dot == std::string_view::npos) return computes(call);
  LibraryCall method{call.process, call.context, call.scope, call.name.substr(dot), call.arguments};
  if (dot > 0) method.arguments.placed.insert(method.arguments.placed.begin(), imported(call.name.substr(0, dot)));
  return action_for(call.process.language, method.name) == "queries" ? queries(method) : call_orm_method(method);
}

CallActions database_actions() {
  static constexpr CallAction k_actions[] = {
      {"connects", connects}, {"queries", queries}, {"loads_query", loads_query}, {"exports_table", exports_table}};
  return k_actions;
}

}  // namespace riskgate::code
