#include "analysis/analysis.h"

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/languages/bash/walker.h"
#include "analysis/languages/code/code.h"
#include "analysis/languages/powershell/cmdlets.h"
#include "analysis/languages/powershell/walker.h"
#include "analysis/programs/commands.h"
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/further_changes.h"
#include "analysis/programs/readers/staged_secrets.h"
#include "analysis/tools.h"
#include "base/text.h"

namespace riskgate {
namespace {

Interpreter shell_of(const Action& action) {
  return action.shell == Shell::bash ? Interpreter::bash : Interpreter::powershell;
}

// One analysis, with its layers tied together. The action and the setup must outlive it.
class Interpretation : private Runner {
 public:
  Interpretation(const Action& action, const AnalysisSetup& setup)
      : context_{.action = action,
                 .library = setup.library,
                 .workspace = setup.workspace,
                 .runner = *this,
                 .locator = Locator(action, setup.gate_paths, setup.workspace),
                 .fired_rules = setup.fired_rules} {}

  Analysis of_action() {
    within_limits([&](Scope& scope) { follow_action(scope); });
    report_staged();
    const std::vector<std::size_t> closed_gaps = follow_cmdlets_in_bash();
    note_secrets_of_unrun_code();
    Analysis analysis = context_.findings.take();
    for (auto place = closed_gaps.rbegin(); place != closed_gaps.rend(); ++place) {
      analysis.gaps.erase(analysis.gaps.begin() + static_cast<std::ptrdiff_t>(*place));
    }
    analysis.secrets = context_.secrets.take();
    return analysis;
  }

  std::vector<Effect> of_routine_work(const ParsedCommand& command, const Program& entry) {
    within_limits([&](Scope& scope) { follow_routine_work(context_, scope, command, entry); });
    return context_.findings.take().effects;
  }

 private:
  Stream command(Scope& shell, Scope& environment, const Values& words, const Stream& input) override {
    return run_command(context_, shell, environment, words, input);
  }

  Stream text(Interpreter interpreter, Scope& scope, std::string_view text, const Stream& input) override {
    switch (interpreter) {
      case Interpreter::bash: return bash::run_text(context_, scope, Dialect::posix, text, input);
      case Interpreter::cmd: return bash::run_text(context_, scope, Dialect::cmd, text, input);
      case Interpreter::powershell: return powershell::run_text(context_, scope, text, input);
      case Interpreter::python: return code::run_text(context_, scope, code::Language::python, text, input);
      case Interpreter::javascript: return code::run_text(context_, scope, code::Language::javascript, text, input);
      case Interpreter::unread: break;
    }
    context_.findings.add_gap(scope, Gap::Kind::opaque, "code in a language that is not read");
    return input.derived();
  }

  Stream read(const Firing& firing) override {
    switch (firing.rule.reader.value()) {
#define RISKGATE_CASE(name) \
  case Reader::name: return readers::name(ReaderCall<Reader::name>(firing));
      RISKGATE_READERS(RISKGATE_CASE)
#undef RISKGATE_CASE
    }
    return {};
  }

  void within_limits(const Flow::Step& step) {
    Scope scope;
    scope.cwd = context_.locator.start();
    try {
      step(scope);
    } catch (const LimitReached& reached) {
      context_.findings.add_gap(Scope(), Gap::Kind::limit, reached.limit);
    }
  }

  void follow_action(Scope& scope) {
    const Action& action = context_.action;
    switch (action.kind) {
      case Action::Kind::command: {
        // PowerShell's tables and expressions become no command's words, and their values are always quoted.
        if (action.shell == Shell::powershell) context_.secrets.add_found_in(action.command);
        return context_.findings.show(scope, text(shell_of(action), scope, action.command, {}));
      }
      case Action::Kind::edit:
        for (const FileEdit& edit : action.edits) follow_edit(context_, scope, edit);
        return;
      case Action::Kind::read: return follow_read(context_, scope);
      case Action::Kind::tool: return follow_tool_call(context_, scope);
    }
  }

  void report_staged() {
    if (!context_.drafts.git.staged_secrets.empty()) within_limits([&](Scope&) { report_staged_secrets(context_); });
  }

  // Bash finds no cmdlet, but on Windows a tool of that name may be PowerShell. So the text is followed as both, and a
  // cmdlet is no gap of the first reading. One that another shell is given stays a gap of the second.
  std::vector<std::size_t> follow_cmdlets_in_bash() {
    constexpr std::size_t k_most_weighed = 200;  // Each costs a search of the text. Any later one stays a gap.
    std::vector<std::size_t> places;
    const std::vector<Gap>& gaps = context_.findings.so_far().gaps;
    const Action& action = context_.action;
    if (action.kind != Action::Kind::command || action.shell != Shell::bash) return places;
    for (std::size_t place = 0; place < std::min(gaps.size(), k_most_weighed); ++place) {
      const std::string& name = gaps[place].detail;
      const bool may_be_cmdlet = gaps[place].kind == Gap::Kind::unknown_program && contains(name, '-');
      if (may_be_cmdlet && contains(action.command, name) && find_cmdlet(context_.library, to_lower(name)) != nullptr) {
        places.push_back(place);
      }
    }
    if (places.empty()) return places;
    context_.drafts = {};
    within_limits(
        [&](Scope& scope) { context_.findings.show(scope, text(Interpreter::powershell, scope, action.command, {})); });
    report_staged();
    return places;
  }

  // Code that does not run still stands in the call, passwords and all.
  void note_secrets_of_unrun_code() {
    std::vector<SecretNotes::Script> scripts = context_.secrets.take_scripts();
    if (context_.flow.has_ruled_out()) scripts.push_back({shell_of(context_.action), context_.action.command});
    for (const SecretNotes::Script& script : scripts) {
      Budget own;
      note_secrets_of(script, own);
    }
    // Comments, and scripts within those above. There can be many, so they share one budget.
    Budget shared;
    std::set<std::string> followed;
    for (const SecretNotes::Script& script : context_.secrets.take_asides()) {
      if (followed.insert(script.text).second) note_secrets_of(script, shared);
    }
  }

  // Its effects and gaps are none of the call's.
  void note_secrets_of(const SecretNotes::Script& script, Budget& budget) {
    const Workspace withheld;
    const AnalysisSetup setup{context_.library, withheld};
    Interpretation apart(context_.action, setup);
    apart.context_.budget = budget;
    apart.context_.flow.follow_all_code();
    apart.within_limits([&](Scope& scope) { apart.text(script.shell, scope, script.text, {}); });
    budget = apart.context_.budget;
    SecretNotes& found = apart.context_.secrets;
    for (NotedSecret& secret : found.take()) context_.secrets.add(std::move(secret));
    for (const auto& inner : {found.take_scripts(), found.take_asides()}) {
      for (const SecretNotes::Script& one : inner) context_.secrets.add_aside(one.shell, one.text);
    }
  }

  Context context_;
};

}  // namespace

Analysis analyse(const Action& action, const AnalysisSetup& setup) { return Interpretation(action, setup).of_action(); }

std::vector<Effect> further_changes(const Action& action, const Analysis& analysis, const AnalysisSetup& setup) {
  const Workspace withheld;  // So that git is not asked again.
  const AnalysisSetup by_words{setup.library, withheld};
  std::vector<Effect> changes;
  for (const ParsedCommand& command : analysis.commands) {
    const Program* entry = entry_of_changes(setup.library, command);
    if (entry == nullptr) continue;
    for (Effect& effect : Interpretation(action, by_words).of_routine_work(command, *entry))
      changes.push_back(std::move(effect));
  }
  const Locator locator(action, setup.gate_paths, setup.workspace);
  add_files_reached(analysis, locator, setup.workspace, changes);
  return changes;
}

}  // namespace riskgate
