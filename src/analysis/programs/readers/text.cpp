// sed, awk, jq and their kin: how much of a secret they let through, and what their scripts do.
#include "analysis/programs/readers/text.h"

#include <algorithm>
#include <utility>

#include "analysis/core/variables.h"
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/sources.h"
#include "analysis/programs/readers/filter.h"
#include "analysis/programs/readers/input.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/secrets/line_filters.h"
#include "analysis/programs/secrets/listings.h"
#include "analysis/programs/secrets/queried_fields.h"
#include "base/glob.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "embedded/secret_words.h"
#include "knowledge/hosts.h"
#include "secrets/secrets.h"
#include "syntax/filters/delimited.h"
#include "syntax/filters/filter_scripts.h"

namespace riskgate {
namespace {

// A secret file groups its lines by service, so a bare name such as MAILGUN picks that service's key too.
bool picks_a_service(std::string_view pattern) {
  consume_prefix(pattern, "^");
  if (pattern.ends_with('_')) pattern.remove_suffix(1);
  return std::all_of(pattern.begin(), pattern.end(), is_alnum) &&
         !embedded::k_plain_patterns.matches(to_lower(pattern));
}

// head and tail. Only a file that they are given is known to arrive with all its lines.
Stream some_lines(const ReaderCall<Reader::first_lines, Reader::last_lines>& call, bool from_end) {
  constexpr long long k_usual_count = 10;
  std::string count = call.text("-n");
  for (const Value& word : call.words) {
    if (count.empty() && word.text.size() > 1 && word.text[0] == '-' && is_digit(word.text[1]))
      count = word.text.substr(1);
  }
  const bool is_plain = !call.has("-c") && (count.empty() || is_digit(count.front()));
  const std::optional<long long> lines = count.empty() ? k_usual_count : parse_integer(count);
  Stream all;
  for (const Value& file : call.subjects()) {
    Stream content = open_operand(call, file);
    if (is_plain && lines && !names_input(file))
      content = corrected_by_sight(call.context, content, content, like_window(from_end ? -*lines : 0, *lines));
    all.append(std::move(content));
  }
  // So few of a listing's paths are seldom a secret file's.
  if (call.subjects().empty() && !call.input.items.empty() && is_plain && lines && *lines < k_usual_count) {
    all = call.input;
    narrow_listings(all.items, [](const ListedFile&) { return Listed::maybe; });
  }
  return all;
}

Stream lines_of(const Stream& source, const ShownLines& shown) {
  return shown ? picked_by(source.derived(), *shown) : names_only(source);
}

bool leaves_no_line(const std::vector<SedCommand>& commands, bool is_quiet) {
  const auto prints = [](const SedCommand& command) { return command.prints || contains("pPaicrRl=", command.letter); };
  if (commands.empty() || std::any_of(commands.begin(), commands.end(), prints)) return false;
  return is_quiet || (commands.front().letter == 'd' && is_one_of(commands.front().address, {"", "1,$"}));
}

// print > "file", print | "command", "command" | getline, system(...)
bool awk_acts(std::string_view script) {
  if (contains(script, "system") || contains(script, "getline")) return true;
  for (std::size_t at = 0; (at = script.find("print", at)) != std::string_view::npos;) {
    bool in_string = false;
    int depth = 0;
    for (; at < script.size() && (in_string || !contains(";}\n", script[at])); ++at) {
      const char c = script[at];
      if (c == '\\') ++at;
      if (c == '"') in_string = !in_string;
      if (in_string) continue;
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth == 0 && (c == '>' || c == '|')) return true;
    }
  }
  return false;
}

// ENVIRON["NAME"] is one variable, and a loop over ENVIRON all of them.
Stream environment_in_awk(const Firing& call, std::string_view script) {
  Stream read;
  for (std::size_t at = 0; (at = script.find("ENVIRON[")) != std::string_view::npos;) {
    call.context.budget.spend();
    const std::string_view before = script.substr(0, at);
    script.remove_prefix(at + std::string_view("ENVIRON[").size());
    // A test or a substitution uses the value, and only a print shows it for certain.
    const std::string_view statement = before.substr(before.find_last_of(";{}\n") + 1);
    if (!contains(statement, "print") || contains(statement, "length")) continue;
    if (!consume_prefix(script, "\"")) return call.secret_output("the whole environment", {Fact::bulk});
    read.content.add_origins(derived_from(read_variable(call.context, call.scope, take_identifier(script))));
  }
  return read;
}

// Whether a print has the variable among its arguments, outside a string and outside `length`.
bool awk_prints_variable(std::string_view script, std::string_view variable) {
  bool in_print = false;
  while (!script.empty()) {
    const std::string_view name = take_identifier(script);
    if (in_print && name == variable) return true;
    if (name == "length" && script.starts_with('(')) take_until(script, ')');
    // What a substitution looks for is being masked. Only its replacement is shown.
    const bool substitutes = is_one_of(name, {"sub", "gsub"});
    if (substitutes) take_until(script, ',');
    in_print = in_print || substitutes || is_one_of(name, {"print", "printf"});
    if (!name.empty()) continue;
    const char sign = script.front();
    script.remove_prefix(1);
    if (sign == '"') take_delimited(script, sign);
    in_print = in_print && !contains(";}\n", sign);
  }
  return false;
}

// The secrets that reach the script as NAME=VALUE, or in its own text, and that it may print.
Value secrets_given_to_awk(const Firing& call, const Value& script) {
  Value shown = Value::unknown();
  for (const Value& word : call.words) {
    const Origin* secret = word.origin(Origin::Kind::secret);
    if (secret == nullptr) continue;
    call.context.budget.spend_bytes(script.text.size());
    std::string_view text = word.text;
    if (!consume_prefix(text, "-v")) consume_prefix(text, "--assign=");
    const std::string_view name = take_identifier(text);
    const bool is_assigned = !name.empty() && text.starts_with('=');
    const std::size_t print = word.text.find("print");
    const bool is_in_print = word.text == script.text && print != std::string::npos &&
                             word.text.find(secret->name, print) != std::string::npos;
    if (!is_in_print && !is_assigned) continue;
    shown.origins.push_back(*secret);
    // It may still be printed under another name.
    if (!is_in_print && !awk_prints_variable(script.text, name)) shown.origins.back().facts.add(Fact::names);
  }
  return shown;
}

}  // namespace

bool picks_secrets(std::string_view pattern, bool from_file) {
  for (std::string_view rest = pattern; !rest.empty();) {
    std::string_view choice = take_until(rest, '|');
    // A class such as [A-Z] picks by no name.
    if (words_in(choice.substr(0, choice.find('['))).empty()) return true;
    if (from_file && picks_a_service(choice.substr(0, choice.find('\\')))) return true;
    while (!choice.empty()) {
      const std::string_view written = take_identifier(choice);
      const std::string name = to_lower(written);
      const bool sounds_secret = names_secret(written) || embedded::k_secret_patterns.matches(name);
      if (sounds_secret && !embedded::k_lookalike_patterns.matches(name)) return true;
      if (!choice.empty()) choice.remove_prefix(1);
    }
  }
  return pattern.empty();
}

Stream names_only(const Stream& source) {
  Stream names = source.derived();
  for (Origin& origin : names.content.origins) origin.facts.add(Fact::names);
  return names;
}

Stream picked_by(const Stream& source, std::string_view pattern) {
  const Origin* secret = source.content.origin(Origin::Kind::secret);
  Stream picked = secret != nullptr && !picks_secrets(pattern, secret->facts.has(Fact::file)) ? names_only(source)
                                                                                              : source.derived();
  picked.items = source.items;
  for (Origin& origin : picked.content.origins) {
    if (origin.kind != Origin::Kind::processes || pattern.empty()) continue;
    origin.name.append(origin.name.empty() ? "" : " ").append(pattern);
  }
  return picked;
}

Stream picked_in_sight(Context& context, const Stream& source, std::string_view pattern, std::string regex) {
  return corrected_by_sight(context, source, picked_by(source, pattern), like_grep({.patterns = {std::move(regex)}}));
}

Stream variables_named(Context& context, const Stream& environment, std::string_view glob) {
  const std::string regex = "(?i)^" + replace_all(replace_all(glob, "*", "[^=]*"), "?", "[^=]") + "=";
  return picked_in_sight(context, environment, glob, regex);
}

Stream readers::first_lines(const ReaderCall<Reader::first_lines>& call) { return some_lines(call, false); }
Stream readers::last_lines(const ReaderCall<Reader::last_lines>& call) { return some_lines(call, true); }

Stream readers::sed(const ReaderCall<Reader::sed>& call) {
  // The sed of macOS takes the suffix of -i as a word of its own.
  Filter filter(call, call.has("-e") || call.has("-f"));
  if (call.has("-i") && !filter.files.empty() &&
      (filter.script.text.empty() || any_glob_matches(".bak|.orig|.tmp", filter.script.text))) {
    filter.take_script();
  }
  std::erase_if(filter.files, [](const Value& file) { return file.text.empty(); });
  if (call.has("-f")) call.add_gap(Gap::Kind::opaque, call.text("-f"));
  const std::vector<SedCommand> commands = sed_commands(filter.script.text);
  for (const SedCommand& command : commands) {
    if (command.letter == 'e') call.add_gap(Gap::Kind::opaque, "a sed script that runs commands");
    if (to_lower(command.letter) != 'w' || command.argument.empty() || !filter.script.known()) continue;
    write_file(call.context, call.scope, Value::of(command.argument), Value::unknown(), call.effect(Verb::writes));
  }
  if (call.has("-i")) {
    const bool keeps_a_copy = !call.text("-i").empty();
    const bool is_read = filter.script.known() && !call.has("-f") && !keeps_a_copy;
    filter.write_in_place(call, filter.script, is_read && leaves_no_line(commands, call.has("-n")));
    return Stream::of({});
  }
  const Stream source = filter.source(call);
  Stream output = lines_of(source, shown_by_sed(commands, source.picked_by, call.has("-n"), picks_secrets));
  if (filter.script.known() && !call.has("-f")) {
    const PatternSyntax syntax = call.has("-E") ? PatternSyntax::extended : PatternSyntax::basic;
    output = corrected_by_sight(call.context, source, std::move(output), like_sed(commands, syntax, call.has("-n")));
  }
  for (const SedCommand& command : commands) {
    output.content.add_literal(new_text_of(command));
    // In the pattern, a secret is being masked. In the replacement, it is being filled in.
    const Origin* secret = filter.script.origin(Origin::Kind::secret);
    if (secret != nullptr && contains(command.replacement, secret->name)) output.content.origins.push_back(*secret);
    if (to_lower(command.letter) == 'r' && !trim(command.argument).empty())
      output.content.add_origins(open_operand(call, filter.script.with_text(trim(command.argument))).content);
  }
  return output;
}

Stream readers::awk(const ReaderCall<Reader::awk>& call) {
  const Filter filter(call, call.has("-e") || call.has("-f"));
  const std::string& script = filter.script.text;
  if (call.has("-f") || awk_acts(script))
    call.add_gap(Gap::Kind::opaque, "an awk script that writes files or runs commands");
  if (const std::size_t at = script.find("system(\""); at != std::string::npos) {
    std::string_view rest = std::string_view(script).substr(at + std::string_view("system(\"").size());
    const std::string command(take_until(rest, '"'));
    Scope inner = call.scope.child();
    call.context.findings.show(
        inner,
        call.context.runner.text(Interpreter::bash, inner, rest.starts_with(')') ? command : command + "$line", {}));
  }
  if (call.text("-i") == "inplace") {
    filter.write_in_place(call, filter.script);
    return Stream::of({});
  }
  const Stream source = filter.source(call);
  const ShownLines shown = shown_by_awk(script, call.text("-F"));
  Stream output = lines_of(source, shown);
  if (shown && !shown->empty()) {
    output = corrected_by_sight(call.context, source, std::move(output), like_grep({.patterns = {*shown}}));
  } else if (replace_all(script, " ", "") == "{print$1}" && call.text("-F").size() == 1) {
    output = corrected_by_sight(call.context, source, std::move(output), like_cut(call.text("-F"), "1"));
  }
  output.content.add_origins(environment_in_awk(call, script).content);
  output.content.add_origins(secrets_given_to_awk(call, filter.script));
  const std::vector<std::string_view> pieces = split(script, '"');
  for (std::size_t string = 1; string < pieces.size(); string += 2) output.content.add_literal(pieces[string]);
  return output;
}

// Prints text made from the subjects, or from the input. With the fact `names`, only the names in it.
Stream readers::filters(const ReaderCall<Reader::filters>& call) {
  const Stream source = Filter(call, true).source(call);
  return call.rule.facts.has(Fact::names) ? names_only(source) : source.derived();
}

// envsubst. A subject names the only variables that it fills in.
Stream readers::fills_variables(const ReaderCall<Reader::fills_variables>& call) {
  const std::optional<Source> source = read_source(call.context, call.scope, call.input);
  const std::string only = join_values(call.subjects()).text;
  Stream output = call.input.derived();
  for (std::string_view rest = source ? std::string_view(source->text) : only; contains(rest, '$');) {
    call.context.budget.spend();
    take_until(rest, '$');
    consume_prefix(rest, "{");
    const std::string_view name = take_identifier(rest);
    if (name.empty() || (!only.empty() && !contains(only, name))) continue;
    // A path or a port says nothing new of where the text comes from.
    const Value value = derived_from(read_variable(call.context, call.scope, name));
    if (value.origin(Origin::Kind::secret) != nullptr) output.content.add_origins(value);
  }
  return output;
}

// cut
Stream readers::columns(const ReaderCall<Reader::columns>& call) {
  Stream source;
  for (const Value& file : call.subjects()) source.append(open_operand(call, file));
  if (call.subjects().empty()) source = call.input;
  const std::string delimiter = call.has("-d") ? call.text("-d") : "\t";
  if (is_among(call.words, Value::of("--complement"))) return source.derived();
  return corrected_by_sight(call.context, source, source.derived(),
                            call.has("-f") ? like_cut(delimiter, call.text("-f")) : like_cut("", call.text("-c")));
}

// jq and yq: the first subject is a query.
Stream readers::query(const ReaderCall<Reader::query>& call) {
  Filter filter(call, call.has("-f"));
  if (is_one_of(filter.script.text, {"e", "eval", "ea", "eval-all"}) && !filter.files.empty()) filter.take_script();
  // Without a query, yq prints the file.
  if (any_glob_matches("*.yml|*.yaml|*.json|*.toml", filter.script.text) && filter.script.text.front() != '.' &&
      filter.files.empty()) {
    filter.files.push_back(std::exchange(filter.script, Value::of(".")));
  }
  const std::string& script = filter.script.text;
  if (call.has("-i")) {
    filter.write_in_place(call, filter.script);
    return Stream::of({});
  }
  if (is_one_of(script, {"env", "$ENV"})) return call.secret_output("the whole environment", {Fact::bulk});
  const Stream source = filter.source(call).derived();
  const ShownByQuery shown = shown_by_jq(script, picks_secrets);
  Stream output =
      corrected_by_sight(call.context, source, shown.secrets ? source : names_only(source), like_query(shown));
  if (source.content.origin(Origin::Kind::secret) == nullptr) {
    output.content.add_origins(
        named_secret_fields(call.context, call.scope, source, shown, call.effect(Verb::reads).rule).content);
  }
  if (std::string_view name = script; consume_prefix(name, "env.") || consume_prefix(name, "$ENV.") ||
                                      consume_prefix(name, "env(") || consume_prefix(name, "strenv(")) {
    const std::string_view variable = take_identifier(name);
    if (is_one_of(name, {"", ")"}))
      output.content.add_origins(derived_from(read_variable(call.context, call.scope, variable)));
  }
  if (shown.arguments) output.content.add_origins(derived_from(call.values("--arg")));
  return output;
}

}  // namespace riskgate
