#include "analysis/programs/scripts.h"

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/sources.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

// Says whether the code came from a place that nobody has looked at.
bool note_untrusted(Context& context, const Scope& scope, const Value& code) {
  const Origin* download = code.origin(Origin::Kind::download);
  const Origin* decoded = code.origin(Origin::Kind::decoded);
  if (download != nullptr) {
    context.findings.add(
        scope,
        {.verb = Verb::runs_download, .target = download->name, .facts = download->facts, .rule = "shell.download"});
  } else if (decoded != nullptr) {
    context.findings.add(scope, {.verb = Verb::runs_decoded, .target = decoded->name, .rule = "shell.decoded"});
  }
  return download != nullptr || decoded != nullptr;
}

Stream run_source(Context& context, Scope& scope, Interpreter interpreter, const Source& source, const Stream& input) {
  const Facts outer = scope.facts;
  if (source.from_disk) scope.facts.add(Fact::unseen);
  Stream output = context.runner.text(interpreter, scope, source.text, input);
  scope.facts = outer;
  return output;
}

}  // namespace

std::optional<Interpreter> interpreter_for(std::string_view path, std::string_view text) {
  const std::string_view first_line = text.substr(0, text.find('\n'));
  if (first_line.starts_with("#!")) {
    if (contains(first_line, "pwsh")) return Interpreter::powershell;
    if (any_glob_matches("*python*|*uv run*", first_line)) return Interpreter::python;
    if (any_glob_matches("*node*|*bun*|*deno*|*tsx*|*zx*", first_line) && !contains(first_line, "bundle")) {
      return Interpreter::javascript;
    }
    return any_glob_matches("*sh|*sh *|*sh\r", first_line) && !contains(first_line, "fish")
               ? std::optional(Interpreter::bash)
               : std::nullopt;
  }
  const std::string name = to_lower(file_name(path));
  if (name.ends_with(".ps1")) return Interpreter::powershell;
  if (any_glob_matches("*.bat|*.cmd", name)) return Interpreter::cmd;
  if (any_glob_matches("*.sh|*.bash|*.zsh", name)) return Interpreter::bash;
  return contains(name, '.') || contains(text, '\0') ? std::nullopt : std::optional(Interpreter::bash);
}

Stream run_code(Context& context, Scope& scope, Interpreter interpreter, const Stream& code, const Stream& input) {
  // A download that only fills in a word of the code is not the code.
  if (code.content.starts_unknown() && note_untrusted(context, scope, code.content)) return Stream::unknown();
  const std::optional<Source> source = read_source(context, scope, code);
  if (!source || !code.content.known())
    context.findings.add_gap(scope, Gap::Kind::opaque, "code that is made at run time");
  return source ? run_source(context, scope, interpreter, *source, input) : Stream::unknown();
}

Stream run_script(Context& context, Scope& scope, std::optional<Interpreter> interpreter, const Values& words,
                  const Stream& input) {
  const Value& path = words.front();
  if (any_glob_matches("*/bin/activate|*scripts?activate|*scripts?activate.*", to_lower(path.text)) &&
      !context.drafts.contents.contains(context.locator.absolute(scope, path).text)) {
    scope.set("VIRTUAL_ENV", path);
    context.findings.add(scope,
                         {.verb = Verb::works, .target = path.text, .facts = {Fact::local}, .rule = "shell.script"});
    return {};
  }
  const Stream file = open_file(context, scope, path, "shell.script");
  const Budget::Nesting nesting(context.budget, context.locator.absolute(scope, path).text);
  if (nesting.is_recursive()) {
    context.findings.add_gap(scope, Gap::Kind::opaque, path.text + " runs itself");
    return Stream::unknown();
  }
  // A downloaded program is an unknown one, but a downloaded script is `curl | sh` in two steps.
  const bool is_script = interpreter || any_glob_matches("*.sh|*.ps1|*.py|*install*", path.text);
  if (is_script && file.content.starts_unknown() && note_untrusted(context, scope, file.content))
    return Stream::unknown();
  const std::size_t gaps_before = context.findings.gap_count();
  const std::optional<Source> source = read_source(context, scope, file);
  if (source && !interpreter) interpreter = interpreter_for(path.text, source->text);
  if (!source || !interpreter) {
    // The name stands for all of it, read or not.
    context.findings.close_gaps_since(gaps_before);
    judge_by_name(context, scope, path.text);
    return Stream::unknown();
  }
  scope.set("0", path);
  scope.set("BASH_SOURCE", path);
  scope.set("@", Value::list({words.begin() + 1, words.end()}));
  // Running a script is work, whatever it holds: the trusted skip is for what can be seen in the call.
  context.findings.add(scope, {.verb = Verb::works, .target = path.text, .rule = "shell.script"});
  Stream output = run_source(context, scope, *interpreter, *source, input);
  judge_rest_by_name(context, scope, path.text, gaps_before, source->from_disk);
  return output;
}

}  // namespace riskgate
