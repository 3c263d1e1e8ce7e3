#include "analysis/analysis.h"

#include "analysis/context.h"
#include "analysis/files/file_effects.h"
#include "analysis/run.h"
#include "analysis/secrets/contents.h"
#include "analysis/tools.h"

namespace riskgate {
namespace {

void follow(Context& context, Scope& scope) {
  const Action& action = context.action;
  switch (action.kind) {
    case Action::Kind::command: {
      // Its tables and expressions become no command's words, and their values are always quoted.
      if (action.shell == Shell::powershell) context.secrets.add_found_in(action.command);
      const auto run = action.shell == Shell::bash ? run_bash : run_powershell;
      return context.show(scope, run(context, scope, action.command, {}));
    }
    case Action::Kind::edit: return edit_file(context, scope, Value::of(action.path), action.changes, {.rule = "edit"});
    case Action::Kind::read: return follow_read(context, scope);
    case Action::Kind::tool: return follow_mcp_call(context, scope);
  }
}

}  // namespace

void follow_action(Context& context) {
  Scope scope;
  scope.cwd = context.locator.start();
  try {
    follow(context, scope);
  } catch (const LimitReached& reached) {
    context.add_gap(Scope(), Gap::Kind::limit, reached.limit);
  }
  note_secrets_of_scripts(context);
}

Analysis analyse(const Action& action, const AnalysisSetup& setup) {
  Context context(action, setup);
  follow_action(context);
  return context.finish();
}

}  // namespace riskgate
