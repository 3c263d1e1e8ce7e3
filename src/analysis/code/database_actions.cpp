// Calls of database drivers and ORMs.
#include <algorithm>

#include "analysis/code/actions.h"
#include "analysis/sql/database.h"
#include "base/glob.h"

namespace riskgate::code {
namespace {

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
    if (is_sql) {
      const Database database = find_database(call.context, call.scope, call.process.databases);
      run_sql(call.context, call.scope, database, text.text, call.process.rule());
    } else if (!call.process.databases.empty() && call.find(1) != nullptr) {
      call.process.add_gap(call.name);
    }
  }
  return computes(call);
}

// Without a filter, it takes everything.
Term empties(const LibraryCall& call) {
  // What drop_all(engine) is given says where, not which rows.
  const Term* filter = call.last_name().starts_with("delete") ? call.find(1, "filter") : nullptr;
  const bool takes_all = filter == nullptr || (filter->kind == Term::Kind::record && filter->items.empty());
  const Database database = find_database(call.context, call.scope, call.process.databases);
  Effect effect = call.effect(database.facts);
  effect.verb = takes_all ? Verb::drops_data : Verb::changes_data;
  effect.target = "a database, with " + std::string(call.name.substr(1));
  effect.host = database.host;
  call.context.add(call.scope, std::move(effect));
  return {};
}

}  // namespace

// The project's own modules hand out database objects, as in `from app import db`, whose methods we know.
Term call_unlisted(const LibraryCall& call) {
  call.process.add_gap(call.name);
  const std::string_view method = call.name.substr(std::min(call.name.rfind('.'), call.name.size()));
  const std::string_view action = method == call.name ? "" : action_for(call.process.language, method);
  if (call.name.ends_with(".query.delete")) return empties({call.process, call.context, call.scope, method, {}});
  if (!is_one_of(action, {"queries", "empties"})) return computes(call);
  LibraryCall on_object{call.process, call.context, call.scope, method, call.arguments};
  on_object.arguments.items.insert(on_object.arguments.items.begin(), Term());
  return action == "queries" ? queries(on_object) : empties(on_object);
}

CallActions database_actions() {
  static constexpr CallAction k_actions[] = {
      {"connects", connects},
      {"queries", queries},
      {"empties", empties},
  };
  return k_actions;
}

}  // namespace riskgate::code
