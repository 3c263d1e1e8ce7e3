// The rules of an awk script, and the values that they print.
#include <algorithm>

#include "base/glob.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "syntax/filters/filter_scripts.h"

namespace riskgate {
namespace {

// The script with spaces in place of what its strings and regular expressions hold.
std::string without_literals(std::string_view script) {
  std::string code(script);
  char closer = 0;
  char previous = '\n';
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char c = code[at];
    if (closer != 0 && c != closer) {
      code[at] = ' ';
      if (c == '\\' && at + 1 < code.size()) code[++at] = ' ';
      continue;
    }
    const bool opens = closer == 0 && (c == '"' || (c == '/' && contains("(,~!&|{};\n", previous)));
    closer = opens ? c : '\0';
    if (c != ' ') previous = c;
  }
  return code;
}

// Whether an action does more with a value than measure or test it. With `has_names`, $1 is a name.
bool uses_values(std::string_view action, bool has_names) {
  const std::string code = replace_all(action, " ", "");
  for (const std::string_view whole_line : {"print;", "print}", "print\n", "print>", "print|", "print()", "getline"}) {
    if (contains(code, whole_line)) return true;
  }
  for (std::size_t at = 0; (at = code.find('$', at)) != std::string::npos; ++at) {
    std::string_view rest = std::string_view(code).substr(at + 1);
    const bool is_name = take_identifier(rest) == "1" && has_names;
    const bool is_measured = std::string_view(code).substr(0, at).ends_with("length(");
    if (!is_name && !is_measured && !is_one_of(rest.substr(0, 2), {"==", "!=", "~/", "!~", "?\""})) return true;
  }
  return false;
}

// Adds the lines that meet a condition such as /PORT/ or $1 == "PORT". `code` is the condition without its literals.
void add_matches(ShownLines& shown, std::string_view condition, std::string_view code, bool has_names) {
  if (code.find_first_of(",?") != std::string_view::npos) return add_lines(shown, "");
  for (std::size_t start = 0; start <= code.size();) {
    const std::size_t end = std::min(code.find("||", start), code.size());
    const std::string_view choice = code.substr(start, end - start);
    const std::string shape = replace_all(trim(choice), " ", "");
    if (!shape.starts_with("//") && !(has_names && any_glob_matches("$1==\"\"*|$1~//*", shape))) {
      return add_lines(shown, "");
    }
    const std::size_t open = choice.find_first_of("/\"");
    add_lines(shown, condition.substr(start + open + 1, choice.find(choice[open], open + 1) - open - 1));
    start = end + 2;
  }
}

std::size_t end_of_action(std::string_view code, std::size_t at) {
  int depth = 0;
  do {
    depth += code[at] == '{' ? 1 : code[at] == '}' ? -1 : 0;
  } while (++at < code.size() && depth > 0);
  return at;
}

}  // namespace

ShownLines shown_by_awk(std::string_view script, std::string_view separator) {
  if (trim(script).empty()) return "";
  const bool has_names = separator == "=" || contains(replace_all(script, " ", ""), "{FS=\"=\"");
  const std::string blanked = without_literals(script);
  const std::string_view code = blanked;
  ShownLines shown;
  for (std::size_t start = 0; start < code.size();) {
    const std::size_t open = std::min(code.find_first_of("{;\n", start), code.size());
    const bool has_action = open < code.size() && code[open] == '{';
    const std::size_t end = has_action ? end_of_action(code, open) : open + 1;
    const std::string_view condition = code.substr(start, open - start);
    // A condition alone prints the line.
    if (has_action ? uses_values(code.substr(open, end - open), has_names) : !trim(condition).empty()) {
      add_matches(shown, script.substr(start), condition, has_names);
    }
    start = end;
  }
  return shown;
}

}  // namespace riskgate
