// grep, sed, awk and their kin: how much of a secret they let through, and what their scripts do.
#include "analysis/programs/readers/text.h"

#include <algorithm>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/readers/input.h"
#include "analysis/programs/readers/readers.h"
#include "base/glob.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "embedded/secret_words.h"
#include "knowledge/hosts.h"
#include "secrets/secrets.h"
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

using FilterCall = ReaderCall<Reader::search, Reader::sed, Reader::awk, Reader::filters, Reader::query>;

// The first subject is the script, unless a flag gave one. The others are files.
struct Filter {
  Value script;
  Values files;

  Filter(const FilterCall& call, bool has_script_flag, std::string_view separator = "\n") : files(call.subjects()) {
    script = join_values(call.values("-e"), separator);
    if (has_script_flag || files.empty()) return;
    script = files.front();
    files.erase(files.begin());
  }

  Stream source(const Firing& call) const {
    Stream all;
    for (const Value& file : files) {
      const Stream content = open_operand(call, file);
      all.append(names_input(file) ? content : content.derived());
    }
    return files.empty() ? call.input : all;
  }

  void write_in_place(const Firing& call, const Value& content, bool empties = false) const {
    Effect effect = call.effect(Verb::writes);
    effect.facts.add(empties ? Fact::empties : Fact::modifies);
    for (const Value& file : files) write_file(call.context, call.scope, file, content, effect);
  }
};

// A few lines around a match are most often its comment or its kin. More are whatever the file holds.
bool shows_far_context(const ReaderCall<Reader::search>& call) {
  constexpr long long k_near = 5;
  const auto is_far = [](std::string_view count) { return parse_integer(count).value_or(0) > k_near; };
  // -10 is short for -C 10, and may follow flags that take no value.
  const auto is_far_flag = [&](const Value& word) {
    const std::size_t count = word.text.find_first_not_of("inrwEFH", 1);
    return word.text.starts_with('-') && count != std::string::npos && is_far(word.text.substr(count));
  };
  return is_far(call.text("-A")) || is_far(call.text("-B")) || is_far(call.text("-C")) ||
         std::any_of(call.words.begin(), call.words.end(), is_far_flag);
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
      if (names_secret(written) || embedded::k_secret_patterns.matches(name)) {
        return true;
      }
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

Stream readers::search(const ReaderCall<Reader::search>& call) {
  Filter filter(call, call.has("-e") || call.has("-f"), "|");
  for (Value glob : call.values("--include")) {
    glob.pattern = true;
    if (!glob.text.starts_with('!') && !contains(glob.text, '{')) filter.files.push_back(std::move(glob));
  }
  const Stream source = filter.source(call);
  if (call.has("-v") || shows_far_context(call)) return picked_by(source, "");
  const std::string& pattern = filter.script.text;
  if (call.has("-o") && any_glob_matches("*=|^[*]*|^[*]+", pattern) && !contains(pattern, ".*"))
    return names_only(source);
  Stream picked = picked_by(source, filter.script.known() ? pattern : "name");
  picked.picked_by = pattern;
  return picked;
}

Stream readers::sed(const ReaderCall<Reader::sed>& call) {
  // The sed of macOS takes the suffix of -i as a word of its own.
  Filter filter(call, call.has("-e") || call.has("-f"));
  if (call.has("-i") && !filter.files.empty() &&
      (filter.script.text.empty() || any_glob_matches(".bak|.orig|.tmp", filter.script.text))) {
    filter.script = filter.files.front();
    filter.files.erase(filter.files.begin());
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
  for (const SedCommand& command : commands) output.content.add_literal(new_text_of(command));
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
  Stream output = lines_of(filter.source(call), shown_by_awk(script, call.text("-F")));
  const std::vector<std::string_view> pieces = split(script, '"');
  for (std::size_t string = 1; string < pieces.size(); string += 2) output.content.add_literal(pieces[string]);
  return output;
}

// Prints text made from the subjects, or from the input. With the fact `names`, only the names in it.
Stream readers::filters(const ReaderCall<Reader::filters>& call) {
  const Stream source = Filter(call, true).source(call);
  return call.rule.facts.has(Fact::names) ? names_only(source) : source.derived();
}

// jq and yq: the first subject is a query.
Stream readers::query(const ReaderCall<Reader::query>& call) {
  const Filter filter(call, call.has("-f"));
  const std::string& script = filter.script.text;
  if (call.has("-i")) {
    filter.write_in_place(call, filter.script);
    return Stream::of({});
  }
  if (is_one_of(script, {"env", "$ENV"})) return call.secret_output("the whole environment", {Fact::bulk});
  const Stream source = filter.source(call).derived();
  const ShownByQuery shown = shown_by_jq(script, picks_secrets);
  Stream output = shown.secrets ? source : names_only(source);
  if (shown.arguments) output.content.add_origins(derived_from(call.values("--arg")));
  return output;
}

}  // namespace riskgate
