// Fires the rules of a command's entry.
#include <algorithm>
#include <span>

#include "analysis/core/variables.h"
#include "analysis/programs/commands.h"
#include "analysis/programs/databases/database.h"
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/picked_paths.h"
#include "analysis/programs/own_words.h"
#include "analysis/programs/targets/current.h"
#include "base/text.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

// What an effect with no subject is aimed at: the command itself, as in "terraform apply".
std::string command_name(const Firing& call) {
  return call.arguments.is_cmdlet ? call.words.front().text : call.arguments.title;
}

// With what it is aimed at, as in "kubectl delete ns shop". A word after a flag may be that flag's secret value.
std::string command_with_operands(const Firing& call) {
  constexpr std::size_t k_most_operands = 4;
  const Values& operands = call.arguments.operands;
  std::string text = command_name(call);
  if (operands.size() > k_most_operands) return text;
  for (const Value& operand : operands) {
    const auto follows_flag = [&](const Value& a, const Value& b) {
      return a.text.starts_with('-') && b.text == operand.text;
    };
    if (std::adjacent_find(call.words.begin(), call.words.end(), follows_flag) != call.words.end()) break;
    text += ' ' + operand.text;
  }
  return text;
}

Stream apply_to_path(const Firing& call, Verb verb, const Value& path) {
  Effect effect = call.effect(verb);
  if (verb == Verb::prints || verb == Verb::reads) {
    Stream content = path.text == "-" ? call.input : open_file(call.context, call.scope, path, effect.rule);
    return verb == Verb::prints ? std::move(content) : Stream{};
  }
  if (verb == Verb::deletes) {
    delete_path(call.context, call.scope, path, std::move(effect));
  } else if (verb == Verb::writes) {
    write_file(call.context, call.scope, path, call.input.reshaped().content, std::move(effect));
  } else if (verb == Verb::creates) {
    create_path(call.context, call.scope, path, std::move(effect));
  } else {
    touch_path(call.context, call.scope, path, std::move(effect));
  }
  return {};
}

void apply_to_host(const Firing& call, Verb verb, const Value& address) {
  Effect effect = call.effect(verb, host_of(address.text));
  effect.facts.add(facts_of_host(effect.target));
  effect.facts.add(facts_of_data(call.input.content));
  if (address.starts_unknown()) effect.facts.add(Fact::unknown);
  call.add(std::move(effect));
}

Stream apply_verb(const Firing& call, Verb verb) {
  const Values subjects = call.subjects();
  const auto target = [&] { return subjects.empty() ? command_name(call) : join_values(subjects).text; };
  Stream output;
  switch (verb) {
    case Verb::inspects: break;
    case Verb::reads:
    case Verb::prints:
    case Verb::creates:
    case Verb::writes:
    case Verb::deletes:
    case Verb::changes_permissions:
      for (const Value& path : subjects) output.append(apply_to_path(call, verb, path));
      break;
    case Verb::fetches:
    case Verb::sends:
      for (const Value& address : subjects) apply_to_host(call, verb, address);
      if (subjects.empty()) call.add(call.effect(verb, command_name(call)));
      break;
    case Verb::reveals: output = call.secret_output(subjects.empty() ? "the output of " + target() : target()); break;
    case Verb::drops_data:
    case Verb::changes_data:
    case Verb::migrates: add_database_effect(call, verb, target()); break;
    case Verb::deletes_live:
      call.add(call.effect(verb, subjects.empty() ? command_with_operands(call) : target()));
      break;
    default: call.add(call.effect(verb, target()));
  }
  return output;
}

Values listed_paths(const Firing& call) {
  const std::vector<Operand>& declared = call.arguments.entry->operands;
  const bool takes_pathspecs = declared.size() == 1 && declared.front().name == "pathspec";
  return picked_by_pathspecs(takes_pathspecs ? call.arguments.operands : Values());
}

// `printed` is what the rules gave; a filter that was given no file prints its input.
Stream shape_output(const Firing& call, Output::Kind kind, Stream printed) {
  const Stream& source = printed.connected ? printed : call.input;
  switch (kind) {
    case Output::Kind::nothing: return Stream::of({});
    case Output::Kind::summary: return Stream::unknown();
    case Output::Kind::input: return printed.connected ? std::move(printed) : Stream(call.input);
    case Output::Kind::lines: {
      Stream some = source.reshaped();
      some.items = sifted(source.items);
      return some;
    }
    case Output::Kind::derived: return source.reshaped();
    case Output::Kind::paths: return Stream::of_items(printed.items.empty() ? listed_paths(call) : printed.items);
    case Output::Kind::download: return Stream::from({Origin::Kind::download, command_name(call)});
    case Output::Kind::processes: return Stream::from({Origin::Kind::processes});
    case Output::Kind::decoded: {
      Stream decoded = source.reshaped();
      decoded.content.origins.push_back({Origin::Kind::decoded, command_name(call)});
      return decoded;
    }
  }
  return printed;
}

void enter_command_scope(Context& context, Scope& scope, const CommandLine& arguments) {
  for (const auto& [name, value] : arguments.assignments) {
    assign_variable(context, scope, name, {value});
    scope.export_variable(name);
  }
  for (const CommandLine::GivenFlag& given : arguments.flags) {
    if (given.flag->type == ValueType::cwd) scope.cwd = context.locator.absolute(scope, given.value);
  }
}

// A word that only the shell knows may turn out to be the flag that a rule waits for.
void note_runtime_words(Context& context, const Scope& scope, const CommandLine& arguments) {
  const std::vector<ProgramRule>& rules = arguments.entry->rules;
  const auto waits = [](const ProgramRule& rule) { return !rule.guard.when.empty() && rule.verb != Verb::works; };
  // The arguments of another command are its own, as in `npx eslint $(git ls-files)`.
  const std::vector<Operand>& declared = arguments.entry->operands;
  std::span<const Value> own = arguments.operands;
  const bool ends_in_command = !declared.empty() && declared.back().type == ValueType::command;
  if (ends_in_command) own = own.first(std::min(own.size(), declared.size()));
  const auto found = std::find_if(own.begin(), own.end(), [](const Value& word) { return word.starts_unknown(); });
  if (found != own.end() && std::any_of(rules.begin(), rules.end(), waits)) {
    context.findings.add_gap(scope, Gap::Kind::runtime_word, found->text);
  }
}

// An entry that says when it prints a secret has said when it does not, so its name is no further evidence.
bool knows_its_secrets(const Program& entry) {
  return std::any_of(entry.rules.begin(), entry.rules.end(),
                     [](const ProgramRule& rule) { return rule.verb == Verb::reveals; });
}

// A build empties its folder before it works, so what the delete takes is what the disk shows now.
std::vector<const ProgramRule*> in_firing_order(const Program& entry) {
  std::vector<const ProgramRule*> rules;
  rules.reserve(entry.rules.size());
  for (const bool deletes : {true, false}) {
    for (const ProgramRule& rule : entry.rules) {
      if ((rule.verb == Verb::deletes) == deletes) rules.push_back(&rule);
    }
  }
  return rules;
}

bool is_live(const Effect& effect) {
  const bool is_elsewhere = effect.verb == Verb::sends || effect.facts.has(Fact::remote);
  return is_elsewhere || effect.verb == Verb::changes_live || effect.verb == Verb::deletes_live ||
         effect.verb == Verb::deploys;
}

// Whether all that a command has run since is understood, and only reads no secret.
bool only_looks(const Analysis& found, std::size_t first_effect, std::size_t first_gap, int command,
                const Stream& output) {
  const auto looks = [&](const Effect& effect) {
    if (effect.verb == Verb::elevates) return effect.command == command || effect.facts.has(Fact::only_looks);
    return !effect.facts.has(Fact::secret) &&
           (effect.verb == Verb::inspects || effect.verb == Verb::reads || effect.verb == Verb::fetches);
  };
  const bool has_run_any = found.commands.size() > static_cast<std::size_t>(command) + 1;
  return has_run_any && found.gaps.size() == first_gap && output.content.origin(Origin::Kind::secret) == nullptr &&
         std::all_of(found.effects.begin() + static_cast<std::ptrdiff_t>(first_effect), found.effects.end(), looks);
}

bool only_works(const Program& program) {
  return program.subcommands.empty() && program.operands.empty() && program.rules.size() == 1 &&
         program.rules.front().verb == Verb::works;
}

bool has_only_read(const Analysis& found, std::size_t first_effect) {
  return std::all_of(found.effects.begin() + static_cast<std::ptrdiff_t>(first_effect), found.effects.end(),
                     [](const Effect& effect) { return effect.verb == Verb::fetches; });
}

// Adds to the command's own effects what only its whole run tells.
void complete_effects(const Firing& call, std::size_t first_effect, std::size_t first_gap, const Stream& output) {
  Findings& findings = call.context.findings;
  for (std::size_t i = first_effect; i < findings.so_far().effects.size(); ++i) {
    Effect& effect = findings.effect_at(i);
    if (effect.command != call.scope.command) continue;
    if (effect.verb == Verb::elevates &&
        only_looks(findings.so_far(), first_effect, first_gap, effect.command, output)) {
      effect.facts.add(Fact::only_looks);
    }
    if (is_live(effect)) aim_at_current(call, effect);
  }
}

}  // namespace

Stream apply_entry(Context& context, Scope& shell, Scope& scope, const Program& program, const Values& words,
                   const Stream& input, bool from_project) {
  const std::size_t first_effect = context.findings.so_far().effects.size();
  const std::size_t first_gap = context.findings.gap_count();
  const CommandLine arguments = match_arguments(program, words);
  for (const Gap& gap : from_project ? std::vector<Gap>() : arguments.gaps)
    context.findings.add_gap(scope, gap.kind, gap.detail, gap.facts);
  if (arguments.entry == nullptr) return from_project ? Stream::unknown() : note_own_words(context, scope, words, 1);
  enter_command_scope(context, scope, arguments);
  note_runtime_words(context, scope, arguments);

  Stream printed;
  bool fired = arguments.wants_help;
  for (const ProgramRule* next : in_firing_order(*arguments.entry)) {
    const ProgramRule& rule = *next;
    const Firing call{context, shell, scope, words, arguments, input, rule};
    // The rm of macOS takes --help after a file for another file.
    if (rule.examples.from_project != from_project || (arguments.wants_help && rule.verb != Verb::deletes)) continue;
    if (!call.holds(rule.guard)) continue;
    fired = true;
    if (context.fired_rules != nullptr) context.fired_rules->push_back(&rule);
    printed.append(rule.verb ? apply_verb(call, *rule.verb) : context.runner.read(call));
  }
  const ProgramRule none;
  const Firing call{context, shell, scope, words, arguments, input, none};
  complete_effects(call, first_effect, first_gap, printed);
  if (!from_project) note_aiming_command(call);
  if (arguments.syntax.closed && !fired && !from_project) {
    call.add_gap(Gap::Kind::unknown_subcommand, command_name(call) + " " + join_values(arguments.operands).text);
    return note_own_words(context, scope, words, 1);
  }
  if (only_works(program) && !arguments.operands.empty() && !from_project) {
    note_first_operand(context, scope, words, arguments.operands.front());
  }
  if (arguments.is_guessed && !arguments.wants_help && !from_project && !knows_its_secrets(*arguments.entry) &&
      has_only_read(context.findings.so_far(), first_effect)) {
    printed.append(note_getter(context, scope, arguments.title));
  }
  for (const Output& output : arguments.entry->outputs) {
    if (call.holds(output.guard)) return shape_output(call, output.kind, std::move(printed));
  }
  return printed.connected ? std::move(printed) : Stream::unknown();
}

}  // namespace riskgate
