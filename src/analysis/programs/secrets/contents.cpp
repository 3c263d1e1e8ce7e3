#include "analysis/programs/secrets/contents.h"

#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "secrets/secrets.h"
#include "syntax/filters/filter_scripts.h"

namespace riskgate {
namespace {

// db_password.txt, /tmp/token
bool is_named_for_secret(std::string_view name) {
  if (name.ends_with(".txt")) name = name.substr(0, name.rfind('.'));
  return name.find('.', 1) == std::string_view::npos && may_name_secret(name);
}

std::optional<Interpreter> shell_of_script(std::string_view name, std::string_view text) {
  if (name.ends_with(".ps1")) return Interpreter::powershell;
  if (name.ends_with(".bat") || name.ends_with(".cmd")) return Interpreter::cmd;
  const std::string_view first_line = text.substr(0, text.find('\n'));
  const bool is_shell = any_glob_matches("*.sh|*.bash|*.zsh|.bashrc|.zshrc|.*profile|.zshenv", name) ||
                        any_glob_matches("#!*sh|#!*sh *", first_line);
  return is_shell ? std::optional(Interpreter::bash) : std::nullopt;
}

// The lines of a Dockerfile, makefile, workflow or manual that start with a program that may be given a secret.
std::string commands_among(const Library& library, std::string_view text) {
  constexpr std::size_t k_read = 48U << 10;
  std::string script;
  for (std::string_view line : split_lines(text.substr(0, k_read))) {
    for (const std::string_view lead : {"- ", "RUN ", "run: ", "command: ", "script: ", "$ ", "@"}) {
      line = trim(line);
      consume_prefix(line, lead);
    }
    std::string_view rest = line;
    const std::string program(take_word(rest));
    if (script.ends_with("\\\n") || is_one_of(program, {"echo", "printf", "&&"}) || library.find("secret:" + program)) {
      script.append(line).append("\n");
    }
  }
  return script;
}

}  // namespace

void note_written_secrets(Context& context, const Location& place, const Value& content) {
  const std::string_view name = file_name(place.shown);
  context.secrets.add_found_in(content.text);
  if (place.facts.has(Fact::secret) || is_named_for_secret(name)) context.secrets.add_settings(content);
  if (any_glob_matches("*.yml|*.yaml|*.ini|*.cfg|*.cnf|*.conf|*.properties", to_lower(name)))
    context.secrets.add_named_settings(content.text);
  if (!context.secrets.takes_scripts()) return;
  if (const auto shell = shell_of_script(name, content.text)) {
    context.secrets.add_script(*shell, content.text);
  } else if (any_glob_matches("*dockerfile*|containerfile|*makefile|*.mk|justfile|*.yml|*.yaml|*.md", to_lower(name))) {
    context.secrets.add_script(Interpreter::bash, commands_among(context.library, content.text));
  }
}

void note_substituted_secrets(Context& context, const Location& place, std::string_view script) {
  for (const SedCommand& command : sed_commands(script)) {
    note_written_secrets(context, place, Value::of(new_text_of(command)));
  }
}

}  // namespace riskgate
