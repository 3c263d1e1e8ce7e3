#include "analysis/programs/readers/one_liner_secrets.h"

#include <algorithm>

#include "analysis/core/variables.h"
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/readers/text.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "embedded/secret_words.h"
#include "syntax/filters/delimited.h"

namespace riskgate {
namespace {

// The first string of the statement that is no mode such as "<".
std::string_view path_argument(std::string_view code) {
  constexpr std::size_t k_reach = 256;
  code = code.substr(0, std::min(code.find(';'), k_reach));
  for (std::size_t open = 0; (open = code.find_first_of("'\"")) != std::string_view::npos;) {
    const char quote = code[open];
    code.remove_prefix(open + 1);
    std::string_view text = take_delimited(code, quote);
    if (text.starts_with('>')) return {};
    if (consume_prefix(text, "<") && text.starts_with(':')) continue;
    if (!trim(text).empty()) return trim(text);
  }
  return {};
}

// After ENV or getenv: ["NAME"], {NAME}, ('NAME') or .fetch("NAME"). Empty for the whole environment.
std::string_view variable_argument(std::string_view code) {
  consume_prefix(code, ".fetch");
  if (code.empty() || !contains("[{(", code.front())) return {};
  code.remove_prefix(std::min(code.find_first_not_of("[{('\" "), code.size()));
  const std::string_view name = take_identifier(code);
  return name.empty() && !code.starts_with(')') ? "_" : name;
}

Stream environment_read_by(const Firing& call, std::string_view code) {
  const std::string_view name = variable_argument(code);
  if (name.empty()) return call.secret_output("the whole environment", {Fact::bulk});
  return Stream::of(derived_from(read_variable(call.context, call.scope, name)));
}

// `die $ENV{KEY}` shows the value. `die "no key" unless $ENV{KEY}` only tests it.
bool raises_variable(std::string_view name, std::string_view rest) {
  constexpr std::size_t k_reach = 256;
  if (!is_one_of(name, {"raise", "die", "abort"})) return false;
  rest = rest.substr(0, k_reach);
  return contains(rest.substr(0, std::min({rest.find(';'), rest.find(" unless "), rest.find(" if ")})), "ENV");
}

}  // namespace

Stream secrets_printed_by(const Firing& call, std::string_view code) {
  Stream read;
  bool prints = false;
  bool only_tests = false;
  bool looks_up_each = false;
  bool in_string = false;
  while (!code.empty()) {
    const std::string_view name = take_identifier(code);
    if (name.empty()) {
      const char sign = code.front();
      code.remove_prefix(1);
      // As in `exist?`, or `found ? a : b`.
      only_tests = only_tests || sign == '?';
      if (in_string) {
        in_string = sign != '"';
        continue;
      }
      // Between double quotes, code may be put into the text.
      const bool is_plain_string = sign == '\'' || (sign == '"' && !contains(code.substr(0, code.find('"')), '{'));
      if (is_plain_string) take_delimited(code, sign);
      in_string = sign == '"' && !is_plain_string;
      continue;
    }
    call.context.budget.spend();
    prints = prints || embedded::k_printing_functions.has(name) || raises_variable(name, code);
    only_tests = only_tests || embedded::k_testing_functions.has(name);
    // Perl's `print $ENV{$_} for keys %ENV` takes the names only to reach the values.
    looks_up_each = looks_up_each || (name == "ENV" && code.starts_with("{$") && prints && !only_tests);
    if (is_one_of(name, {"ENV", "_ENV", "getenv"})) read.append(environment_read_by(call, code));
    const bool reads_file = name != "File" && embedded::k_reading_functions.has(name);
    const std::string_view path = reads_file ? path_argument(code) : "";
    if (!path.empty()) read.append(open_file(call.context, call.scope, Value::of(path), call.effect(Verb::reads).rule));
  }
  if (!prints || !read.connected) return {};
  return only_tests && !looks_up_each ? names_only(read) : read.derived();
}

}  // namespace riskgate
