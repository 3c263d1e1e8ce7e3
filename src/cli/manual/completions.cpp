#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "cli/command.h"
#include "cli/help.h"
#include "cli/manual/manual.h"
#include "cli/terminal.h"
#include "spec/load.h"

namespace riskgate {
namespace {

// What can stand in a flag's value or an operand.
struct Offer {
  std::string words;  // Separated by spaces.
  bool files = false;
};

// `placeholder` is as in the usage line: "FILE", "[SOURCE...]" or "[shadow|controlled|off]".
Offer offer_for(std::string_view placeholder) {
  Offer offer;
  for (const std::string_view name : {"FILE", "FOLDER", "PATH", "SOURCE", "SPEC"}) {
    offer.files = offer.files || contains(placeholder, name);
  }
  if (placeholder == k_spec_flag.value || contains(placeholder, "SPEC")) offer.words = join(built_in_spec_names(), " ");
  if (std::none_of(placeholder.begin(), placeholder.end(), is_upper)) {
    offer.words = replace_all(replace_all(replace_all(placeholder, "[", ""), "]", ""), "|", " ");
  }
  return offer;
}

Offer offer_for(const Flag& flag) { return offer_for(flag.choices.empty() ? flag.value : flag.choices); }

std::string bash_offer(const Offer& offer) { return fmt::format("words='{}' files={:d}", offer.words, offer.files); }

std::string bash_cases(const Command& command) {
  std::string cases;
  std::string flags;
  for (const Flag& flag : command.flags) {
    flags += fmt::format("--{} ", flag.name);
    if (!flag.takes_value()) continue;
    cases += fmt::format("    '{} --{} '*) {} ;;\n", command.name, flag.name, bash_offer(offer_for(flag)));
  }
  return cases + fmt::format("    '{0} '*' -') words='{1}--help' ;;\n    '{0} '*) {2} ;;\n", command.name, flags,
                             bash_offer(offer_for(command.operands)));
}

std::string zsh_action(const Offer& offer) {
  if (offer.words.empty()) return offer.files ? "_files" : " ";
  return offer.files ? fmt::format("{{compadd {}; _files}}", offer.words) : fmt::format("({})", offer.words);
}

std::string zsh_case(const Command& command) {
  std::string text = fmt::format("  {}) _arguments '--help[describe this command]'", command.name);
  for (const Flag& flag : command.flags) {
    const std::string help = replace_all(replace_all(with_agent(flag.help), "\\", "\\\\"), "]", "\\]");
    const std::string value = flag.takes_value() ? ":value:" + zsh_action(offer_for(flag)) : "";
    text += " \\\n    " + shell_word(fmt::format("*--{}{}[{}]{}", flag.name, value.empty() ? "" : "=", help, value));
  }
  if (command.max_operands > 0)
    text += " \\\n    " + shell_word("*:argument:" + zsh_action(offer_for(command.operands)));
  return text + " ;;\n";
}

std::string fish_quoted(std::string_view text) {
  return fmt::format("'{}'", replace_all(replace_all(text, "\\", "\\\\"), "'", "\\'"));
}

std::string fish_offer(const Offer& offer) {
  return fmt::format("{}{}", offer.files ? " -F" : " -f", offer.words.empty() ? "" : " -a " + fish_quoted(offer.words));
}

}  // namespace

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const Command* command : all_commands()) {
    names += fmt::format("{} ", command->name);
    cases += bash_cases(*command);
  }
  return fmt::format(R"sh(# shellcheck shell=bash
_riskgate() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words='' files=0 found
  [ "$current" != = ] || current=''
  [ "$previous" != = ] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  [ "$COMP_CWORD" != 1 ] || words='{}--help --version'
  [ "$COMP_CWORD" = 1 ] || case "${{COMP_WORDS[1]}} $previous ${{current:0:1}}" in
{}  esac
  COMPREPLY=()
  while IFS= read -r found; do COMPREPLY+=("$found"); done < <(
    compgen -W "$words" -- "$current"
    [ "$files" = 0 ] || compgen -f -- "$current"
  )
  [ "$files" = 0 ] || compopt -o filenames 2>/dev/null
  return 0
}}
complete -F _riskgate riskgate
)sh",
                     names, cases);
}

std::string zsh_completion() {
  std::string names;
  std::string cases;
  for (const Command* command : all_commands()) {
    names += fmt::format("    {}\n", shell_word(fmt::format("{}:{}", command->name, with_agent(command->summary))));
    cases += zsh_case(*command);
  }
  return fmt::format(R"sh(#compdef riskgate
if (( CURRENT == 2 )); then
  local -a subcommands=(
{}  )
  _describe command subcommands
  return
fi
shift words
(( CURRENT-- ))
case $words[1] in
{}esac
)sh",
                     names, cases);
}

std::string fish_completion() {
  std::string text = "complete -c riskgate -f\n";
  for (const Command* command : all_commands()) {
    text += fmt::format("complete -c riskgate -n __fish_use_subcommand -a {} -d {}\n", command->name,
                        fish_quoted(with_agent(command->summary)));
    const std::string start = fmt::format("complete -c riskgate -n '__fish_seen_subcommand_from {}'", command->name);
    if (command->max_operands > 0) text += start + fish_offer(offer_for(command->operands)) + '\n';
    for (const Flag& flag : command->flags) {
      const std::string value = flag.takes_value() ? " -r" + fish_offer(offer_for(flag)) : "";
      text += fmt::format("{} -l {}{} -d {}\n", start, flag.name, value, fish_quoted(with_agent(flag.help)));
    }
  }
  return text;
}

}  // namespace riskgate
