#include "analysis/programs/scripts.h"

#include <algorithm>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/sources.h"
#include "analysis/programs/own_words.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "knowledge/names.h"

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
  const bool stopped_on_failure = context.drafts.stops_on_failure;
  const std::string_view first_line = std::string_view(source.text).substr(0, source.text.find('\n'));
  if (glob_matches("#!*sh -e*", first_line)) context.drafts.stops_on_failure = true;
  Stream output = context.runner.text(interpreter, scope, source.text, input);
  context.drafts.stops_on_failure = stopped_on_failure;
  scope.facts = outer;
  return output;
}

void add_by_name(Context& context, const Scope& scope, std::string_view name, Verb verb) {
  context.findings.add(scope,
                       {.verb = verb, .target = std::string(name), .facts = {Fact::by_name}, .rule = "task.name"});
}

void note_unread(Context& context, const Scope& scope, std::string_view name, std::optional<Verb> verb) {
  context.findings.add_gap(scope, Gap::Kind::opaque, name, verb ? Facts{Fact::by_name} : Facts());
  if (verb) add_by_name(context, scope, name, *verb);
}

bool has_unread_code_since(const Analysis& found, std::size_t first_gap) {
  return std::any_of(found.gaps.begin() + static_cast<std::ptrdiff_t>(first_gap), found.gaps.end(), [](const Gap& gap) {
    return gap.kind == Gap::Kind::opaque || gap.kind == Gap::Kind::unknown_program;
  });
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
  if (!source || !code.content.known()) {
    context.findings.add_gap(scope, Gap::Kind::opaque, "code that is made at run time");
  }
  if (source && !source->from_disk && !code.content.known()) context.drafts.has_code_with_holes = true;
  return source ? run_source(context, scope, interpreter, *source, input) : Stream::unknown();
}

Stream run_script(Context& context, Scope& scope, std::optional<Interpreter> interpreter, const Values& words,
                  const Stream& input) {
  const Value& path = words.front();
  if (any_glob_matches("*/bin/activate|*scripts?activate|*scripts?activate.*", to_lower(path.text)) &&
      context.drafts.content_at(context.locator.absolute(scope, path).text) == nullptr) {
    scope.set("VIRTUAL_ENV", path);
    context.findings.add(scope, {.verb = Verb::changes_shell, .target = path.text, .rule = "shell.script"});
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
  const std::optional<Source> source = read_source_start(context, scope, file);
  if (source && !interpreter) interpreter = interpreter_for(path.text, source->text);
  if (!source || !interpreter) {
    note_unread_task(context, scope, path.text);
    return note_task_arguments(context, scope, words);
  }
  scope.set("0", path);
  scope.set("BASH_SOURCE", path);
  scope.set("@", Value::list({words.begin() + 1, words.end()}));
  context.findings.add(scope, {.verb = Verb::starts, .target = path.text, .rule = "shell.script"});
  Stream output;
  const std::size_t first_gap = context.findings.gap_count();
  follow_named(context, scope, path.text, source->from_disk, [&] {
    note_unread_rest(context, scope, *source);
    output = run_source(context, scope, *interpreter, *source, input);
  });
  // A launcher of a few lines hands its arguments to code that we do not read.
  if (words.size() > 1 && has_unread_code_since(context.findings.so_far(), first_gap)) {
    Stream told = note_task_arguments(context, scope, words);
    if (told.content.origin(Origin::Kind::secret) != nullptr) output.append(std::move(told));
  }
  return output;
}

void note_unread_task(Context& context, const Scope& scope, std::string_view name) {
  note_unread(context, scope, name, verb_of_task(name));
}

void note_build_goal(Context& context, const Scope& scope, std::string_view goal) {
  note_unread(context, scope, goal, verb_of_goal(goal));
}

void follow_named(Context& context, Scope& scope, std::string_view name, bool from_disk,
                  const std::function<void()>& follow) {
  const std::optional<Verb> verb = verb_of_task(name);
  const Facts outer = scope.facts;
  // The nearest name that tells is the one that counts. What the call itself has written has no such name.
  if (verb || !from_disk) scope.facts.remove({Fact::in_routine});
  if (verb == Verb::works && from_disk) scope.facts.add(Fact::in_routine);
  const std::size_t gaps_before = context.findings.nameless_gap_count();
  follow();
  scope.facts = outer;
  const bool has_gaps = context.findings.nameless_gap_count() > gaps_before;
  if (has_gaps && verb && verb != Verb::works) add_by_name(context, scope, name, *verb);
}

}  // namespace riskgate
