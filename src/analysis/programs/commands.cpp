#include "analysis/programs/commands.h"

#include "analysis/core/variables.h"
#include "analysis/programs/databases/unread_code.h"
#include "analysis/programs/files/output_flags.h"
#include "analysis/programs/own_words.h"
#include "analysis/programs/rules/firing.h"
#include "analysis/programs/scripts.h"
#include "analysis/programs/secrets/arguments.h"
#include "analysis/programs/targets/tunnels.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/machine_words.h"
#include "knowledge/names.h"

namespace riskgate {
namespace {

const Program* find_program(const Library& library, const Scope& scope, const std::string& name, bool is_bare) {
  // The commands of PowerShell and cmd, and their aliases, are kept apart from the programs of the same name.
  if (is_bare && scope.dialect != Dialect::posix) {
    const Program* own = scope.dialect == Dialect::cmd ? library.find("cmd:" + name) : find_cmdlet(library, name);
    if (own != nullptr) return own;
  }
  if (const Program* program = library.find(name)) return program;
  // python3.12, gcc-13
  const std::size_t last = name.find_last_not_of("0123456789.-");
  return last + 1 < name.size() ? library.find(std::string_view(name).substr(0, last + 1)) : nullptr;
}

// Whether a path leads to an installed program, as opposed to a script that happens to have its name.
bool is_installed(const Context& context, const Scope& scope, const Value& path) {
  const Location place = context.locator.locate(scope, path);
  if (context.drafts.content_at(place.path) != nullptr) return false;
  return !place.facts.has_any({Fact::project, Fact::temp}) ||
         embedded::k_installed_folders.matches(to_lower(place.path));
}

Stream run_program(Context& context, Scope& shell, Scope& scope, const Values& words, const Stream& input) {
  const Value& first = words.front();
  const std::string name = program_name(first.text);
  note_secret_arguments(context, scope, name, words, input);
  const bool is_path = first.text.find_first_of("/\\") != std::string::npos;
  const bool is_bare = !is_path && equals_ignoring_case(first.text, name);
  if (const Program* added = context.library.find_with_project_files(name)) {
    // On a copy of the drafts, so that a project's rule cannot make later deletes look harmless.
    Scope apart = scope.child();
    Drafts drafts = context.drafts;
    context.findings.show(scope, apply_entry(context, apart, apart, *added, words, input, true));
    context.drafts = std::move(drafts);
  }
  const Program* program = find_program(context.library, scope, name, is_bare);
  if (program != nullptr && (!is_path || program->syntax.in_project || is_installed(context, scope, first))) {
    // Anything can hide behind a path that is not the system's.
    if (is_path && !any_glob_matches("/bin/*|/usr/*|/opt/homebrew/*", context.locator.absolute(scope, first).text)) {
      context.findings.add(scope, {.verb = Verb::starts, .target = first.text, .rule = "shell.path"});
    }
    if (any_glob_matches("*env*/bin/*|*env*?scripts?*", to_lower(first.text)) && !contains(first.text, "pyenv")) {
      scope.set("VIRTUAL_ENV", first);
    }
    return apply_entry(context, shell, scope, *program, words, input);
  }
  if (any_glob_matches("/etc/init.d/?*|/etc/rc.d/?*|/usr/local/etc/rc.d/?*", first.text)) {
    Values as_service{Value::of("service"), first.with_text(last_name(first.text))};
    append(as_service, {words.begin() + 1, words.end()});
    return context.runner.command(scope, as_service, input);
  }
  note_tunnels_of_unknown(context, scope);
  if (first.origin(Origin::Kind::download) != nullptr || first.origin(Origin::Kind::decoded) != nullptr) {
    return run_code(context, scope, Interpreter::bash, Stream::of(first), input);
  }
  if (is_path || any_glob_matches("*.sh|*.ps1|*.bat|*.cmd", first.text))
    return run_script(context, scope, std::nullopt, words, input);
  context.findings.add_gap(scope, first.known() ? Gap::Kind::unknown_program : Gap::Kind::runtime_word, first.text);
  return note_own_words(context, scope, words, first.known() ? 0 : 1);
}

}  // namespace

const Program* find_cmdlet(const Library& library, const std::string& name) {
  if (const Program* cmdlet = library.find("ps:" + name)) return cmdlet;
  const std::size_t dash = name.find('-');
  if (dash == std::string::npos || library.find(name) != nullptr) return nullptr;
  // A module's cmdlets share the start of their noun: ps:remove-az* stands for Remove-AzVM and the rest.
  const Program* family = library.find("ps:" + name.substr(0, dash + 4) + "*");
  return family != nullptr ? family : library.find("ps:" + name.substr(0, dash + 3) + "*");
}

Stream run_command(Context& context, Scope& shell, Scope& environment, const Values& words, const Stream& input) {
  if (words.empty()) return {};
  const Budget::Nesting nesting(context.budget);
  environment.command = context.findings.add_command(shell, environment.environment(), words);
  const std::size_t first_gap = context.findings.gap_count();
  const std::size_t first_effect = context.findings.so_far().effects.size();
  for (const Value& word : words) {
    if (word.origin(Origin::Kind::secret) != nullptr && is_tracing(shell))
      context.findings.show(environment, Stream::of(word).derived());
  }
  Stream output = run_program(context, shell, environment, words, input);
  note_unread_code(context, environment, words, first_gap, first_effect);
  note_output_flags(context, environment, words, first_gap, first_effect);
  for (Origin& origin : output.content.origins) {
    if (origin.command == k_no_command) origin.command = environment.command;
  }
  return output;
}

void note_unparsed(Context& context, const Scope& scope, std::string_view text) {
  constexpr std::size_t k_shown = 200;
  context.secrets.add_found_in(text);
  context.findings.add_gap(scope, Gap::Kind::syntax, text.substr(0, k_shown));
  if (const std::optional<std::string_view> word = find_destructive_word(text)) {
    context.findings.add(scope, {.verb = Verb::destroys,
                                 .target = std::string(*word),
                                 .facts = {Fact::unknown, Fact::by_name},
                                 .rule = "shell.unparsed"});
  }
}

}  // namespace riskgate
