// Calls of database drivers and ORMs.
#include <algorithm>
#include <span>

#include "analysis/languages/code/actions.h"
#include "analysis/programs/databases/database.h"
#include "base/glob.h"

namespace riskgate::code {
namespace {

// What code calls its connection to a database.
constexpr std::string_view k_connections = "db|database|knex|trx|tx";

Term connects(const LibraryCall& call) {
  for (const Term& argument : call.arguments.items) {
    call.process.databases.push_back(argument.value());
    for (const Term& field : argument.items) call.process.databases.push_back(field.value());
  }
  if (call.arguments.items.empty()) call.process.databases.emplace_back();
  constexpr std::size_t k_most_clues = 16;
  call.process.databases.resize(std::min(call.process.databases.size(), k_most_clues));
  return {};
}

// These methods have other meanings too, so the text has to look like SQL.
Term queries(const LibraryCall& call) {
  for (const Value& text : call.at(1).values) {
    std::string_view rest = text.text;
    const bool is_sql = any_glob_matches(
        "select|with|insert|update|delete|drop|truncate|alter|create|replace|pragma|begin*|grant|explain|--*",
        to_lower(take_word(rest)));
    if (is_sql || sql::looks_like_sql(text.text)) {
      const Database database = find_database(call.context, call.scope, call.process.databases);
      run_sql(call.context, call.scope, database, text.text, call.process.rule());
    } else if (!call.process.databases.empty() && call.find(1) != nullptr) {
      call.process.add_gap(call.name);
    }
  }
  return computes(call);
}

Term add_change(const LibraryCall& call, Verb verb) {
  const Database database = find_database(call.context, call.scope, call.process.databases);
  Effect effect = call.effect(database.facts);
  effect.verb = verb;
  effect.target = "a database, with " + std::string(call.name.substr(1));
  effect.host = database.host;
  call.context.findings.add(call.scope, std::move(effect));
  return {};
}

// {} or {where: {}}
bool picks_all(const Term& filter) {
  if (filter.kind != Term::Kind::record) return false;
  const Term* where = filter.field("where");
  return where != nullptr ? picks_all(*where) : filter.items.empty();
}

// Without a filter, it takes everything.
Term empties(const LibraryCall& call) {
  // What drop_all(engine) is given says where, not which rows.
  const Term* filter = call.last_name().starts_with("delete") ? call.find(1, "filter") : nullptr;
  return add_change(call, filter == nullptr || picks_all(*filter) ? Verb::drops_data : Verb::changes_data);
}

bool has_link(std::span<const Link> links, std::string_view globs) {
  return std::any_of(links.begin(), links.end(),
                     [&](const Link& link) { return any_glob_matches(globs, to_lower(link.name)); });
}

// Only a call picks rows. A model may well be named Finding or Limit.
bool picks_rows(const Link& link) {
  return link.is_called && any_glob_matches("*where*|filter*|exclude|get|find*|first|limit", to_lower(link.name));
}

// order.items holds the rows of one object, where Order.objects holds those of a class.
bool is_relation(std::span<const Link> links) {
  const auto is_class = [](const Link& link) { return !link.name.empty() && is_upper(link.name.front()); };
  return links.size() > 1 && !has_link(links, "*objects|*manager|query|db|database") &&
         std::none_of(links.begin(), links.end(), is_class);
}

// Whether the links end in all the rows of a table: knex("users"), session.query(User), User.objects.all().
bool ends_in_table(std::span<const Link> links, bool needs_call) {
  const Link& last = links.back();
  if (has_link(links.last(1), k_connections)) return last.is_called;
  if (links.size() == 1 || std::any_of(links.begin(), links.end(), picks_rows)) return false;
  if (is_one_of(last.name, {"query", "objects"})) return last.is_called || !needs_call;
  if (last.name == "all" && is_relation(links.first(links.size() - 1))) return false;
  return last.is_called && is_one_of(last.name, {"all", "using", "from", "table", "createQueryBuilder"});
}

// An imported name that is given to db.delete: Drizzle's table, unless it is called a key.
bool is_table(const Term& term) {
  if (term.kind != Term::Kind::library) return false;
  const std::string name = to_lower(term.name);
  return contains(name, "schema") || !(any_glob_matches("*key|*.id|*_id", name) || term.name.ends_with("Id"));
}

// delete(5) and update(5, {...}). What SQLAlchemy's delete is given says how, not which.
bool is_given_key(const LibraryCall& call, bool updates, bool is_of_query) {
  if (!updates) return call.find(1) != nullptr && !(is_of_query && call.process.language == Language::python);
  return call.at(1).kind != Term::Kind::record && call.at(2).kind == Term::Kind::record;
}

// A query builder's delete or update, which takes every row unless a call before or after it picks some.
Term changes_rows(const LibraryCall& call) {
  const std::vector<Link> links = call.process.chain.links();
  const auto own =
      std::find_if(links.begin(), links.end(), [&](const Link& link) { return link.name == call.name.substr(1); });
  if (own == links.begin() || own == links.end()) return computes(call);
  const std::span<const Link> before(links.begin(), own);
  const bool updates = own->name.starts_with("update");
  const Term* argument = call.find(1);
  // Drizzle and Kysely name the table here, where db.delete(key) of a store and db.delete(row) in Python name one row.
  const bool names_table = call.process.language == Language::javascript && argument != nullptr &&
                           has_link(before.last(1), k_connections) && !before.back().is_called &&
                           (is_table(*argument) || is_one_of(own->name, {"deleteFrom", "updateTable"}));
  // A variable may hold User.query.
  const Term object = call.at(0);
  const bool holds_query = !updates && object.kind == Term::Kind::library && object.name.ends_with(".query");
  const bool is_of_query = holds_query || before.back().name == "query";
  const bool is_of_table =
      names_table || (!is_given_key(call, updates, is_of_query) && (holds_query || ends_in_table(before, updates)));
  const bool picks_none = std::all_of(own + 1, links.end(), [](const Link& link) {
    return is_one_of(link.name, {"from", "set", "neq", "returning", "select", "transacting", "execute", "run", "then",
                                 "catch", "finally"});
  });
  return is_of_table && picks_none ? add_change(call, Verb::drops_data) : computes(call);
}

// Lists and files have these methods too, so the object has to be a database's.
Term drops(const LibraryCall& call) {
  const std::vector<Link> links = call.process.chain.links();
  const bool is_of_database = call.at(0).kind == Term::Kind::library || has_link(links, k_connections) ||
                              has_link(links, "sequelize|models|collection");
  const bool has_only_options =
      call.arguments.items.size() == 1 || (call.arguments.items.size() == 2 && call.at(1).kind == Term::Kind::record);
  return is_of_database && has_only_options ? add_change(call, Verb::drops_data) : computes(call);
}

// Everyday methods, whose options can say that all is to go: sync({force: true}), destroy({truncate: true}).
Term resets(const LibraryCall& call) {
  const Term options = call.at(1);
  const bool destroys = call.name == ".destroy";
  const Term* flag = options.kind == Term::Kind::record ? options.field(destroys ? "truncate" : "force") : nullptr;
  const bool takes_all = (flag != nullptr && flag->value().text == "true") ||
                         (destroys && options.field("where") != nullptr && picks_all(options)) ||
                         (call.name == ".synchronize" && options.value().text == "true");
  return takes_all ? add_change(call, Verb::drops_data) : computes(call);
}

}  // namespace

// The project's own modules hand out database objects, as in `from app import db`, whose methods we know.
Term call_unlisted(const LibraryCall& call) {
  call.process.add_gap(call.name);
  const std::string_view method = call.name.substr(std::min(call.name.rfind('.'), call.name.size()));
  const std::string_view action = method == call.name ? "" : action_for(call.process.language, method);
  for (const CallAction& known : database_actions()) {
    if (known.name != action) continue;
    LibraryCall on_object{call.process, call.context, call.scope, method, call.arguments};
    const Term object = Term::named(call.name.substr(0, call.name.size() - method.size()));
    on_object.arguments.items.insert(on_object.arguments.items.begin(), object);
    return known.apply(on_object);
  }
  return computes(call);
}

CallActions database_actions() {
  static constexpr CallAction k_actions[] = {
      {"connects", connects},         {"queries", queries}, {"empties", empties},
      {"changes_rows", changes_rows}, {"drops", drops},     {"resets", resets},
  };
  return k_actions;
}

}  // namespace riskgate::code
