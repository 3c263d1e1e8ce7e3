#include "analysis/programs/databases/database.h"

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/migrations.h"
#include "analysis/programs/files/sources.h"
#include "analysis/programs/targets/tunnels.h"
#include "base/text.h"

namespace riskgate {
namespace {

using Kind = sql::Operation::Kind;

Verb verb_of(Kind kind) {
  if (kind == Kind::writes) return Verb::changes_data;
  return kind < Kind::updates_many ? Verb::migrates : Verb::drops_data;
}

// Another database of the same server: it is shared if the server is, and a test database only by its own name.
Facts facts_of_sibling(const Context& context, const Scope& scope, const Database& database, const std::string& name) {
  return database.facts.has(Fact::shared) ? database.facts
                                          : find_database(context, scope, {.any = {Value::of(name)}}).facts;
}

void add_change(Context& context, const Scope& scope, const Database& database, const sql::Operation& operation,
                std::string_view rule) {
  Effect effect{.verb = verb_of(operation.kind),
                .target = object_of(operation),
                .facts = database.facts,
                .rule = std::string(rule),
                .host = database.host,
                .targets = database.targets};
  if (operation.kind == Kind::drops_database && !operation.target.empty()) {
    effect.facts = facts_of_sibling(context, scope, database, operation.target);
  }
  effect.facts.add(facts_of_operation(operation.kind));
  add_on_database(context, scope, database, std::move(effect));
}

void run_file(Context& context, const Scope& scope, const Database& database, const std::string& path,
              std::string_view rule) {
  const Budget::Nesting nesting(context.budget, "sql:" + path);
  const std::optional<Source> source =
      nesting.is_recursive() ? std::nullopt : read_source(context, scope, Value::of(path));
  if (!source) return run_operations(context, scope, database, {{Kind::unknown, path}, {Kind::writes, path}}, rule);
  Scope inner = scope.child();
  if (source->from_disk) inner.facts.add(Fact::unseen);
  run_sql(context, inner, database, source->text, rule);
  if (!source->is_whole) run_operations(context, inner, database, {{Kind::writes, path}}, rule);
}

}  // namespace

void add_on_database(Context& context, const Scope& scope, const Database& database, Effect effect) {
  const std::string far_end = scope.is_elsewhere() ? "" : tunnel_behind(context, database.port);
  if (!far_end.empty()) {
    effect.facts.remove({Fact::local, Fact::test});
    effect.facts.add({Fact::shared, Fact::unseen});
    effect.aim_at({far_end, Target::Source::tunnel, "port " + std::to_string(database.port)});
  }
  const bool loses_data = effect.verb == Verb::drops_data && !effect.facts.has(Fact::test);
  const std::size_t added = context.findings.add(scope, std::move(effect));
  if (loses_data)
    context.tree.put_at_stake(added, {.kind = Stake::Kind::copy, .path = database.file, .is_for_saving = true});
}

void run_operations(Context& context, const Scope& scope, Database database, const sql::Operations& operations,
                    std::string_view rule) {
  for (const sql::Operation& operation : operations) {
    context.budget.spend();
    if (operation.kind == Kind::connects) {
      database.facts = facts_of_sibling(context, scope, database, operation.target);
    } else if (operation.kind == Kind::includes) {
      run_file(context, scope, database, operation.target, rule);
    } else if (operation.kind == Kind::saves) {
      write_file(context, scope, Value::of(operation.target), Value::unknown(), {.rule = std::string(rule)});
    } else if (operation.kind == Kind::runs_shell) {
      const Budget::Nesting nesting(context.budget);
      Scope inner = scope.child();
      context.findings.show(scope, context.runner.text(Interpreter::bash, inner, operation.target, {}));
    } else if (operation.kind == Kind::unknown) {
      context.findings.add_gap(scope, Gap::Kind::opaque, operation.target);
    } else {
      add_change(context, scope, database, operation, rule);
    }
  }
}

void run_sql(Context& context, const Scope& scope, const Database& database, std::string_view sql,
             std::string_view rule) {
  run_operations(context, scope, database, sql::read_sql(sql, database.language), rule);
}

void add_database_effect(const Firing& call, Verb verb, std::string_view target) {
  const Database database = database_of(call);
  Effect effect = call.effect(verb, target);
  effect.facts = database.facts;
  if (!database.host.empty() || !call.rule.facts.has(Fact::shared)) {
    effect.host = database.host;
    effect.targets = database.targets;
  }
  if (call.subjects().empty()) effect.facts.add(Fact::unnamed);
  add_on_database(call.context, call.scope, database, std::move(effect));
}

}  // namespace riskgate
