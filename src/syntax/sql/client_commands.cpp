#include "syntax/sql/client_commands.h"

#include "base/text.h"

namespace riskgate::sql {
namespace {

using Kind = Operation::Kind;

std::string unquoted(std::string_view text) {
  const std::size_t start = text.find_first_not_of("'\" ");
  if (start == std::string_view::npos) return "";
  return std::string(text.substr(start, text.find_last_not_of("'\"; \r") + 1 - start));
}

// \copy TABLE from FILE, or \copy TABLE to FILE, where the table may be a query.
std::optional<Operation> read_copy(std::string_view rest) {
  const std::string lower = to_lower(rest);
  const std::size_t to = lower.rfind(" to ");
  if (to == std::string::npos) return Operation{Kind::writes, std::string(take_word(rest))};
  rest.remove_prefix(to + 4);
  const std::string file = unquoted(take_word(rest));
  if (equals_ignoring_case(file, "program")) return Operation{Kind::runs_shell, unquoted(rest)};
  return equals_ignoring_case(file, "stdout") ? std::nullopt : std::optional(Operation{Kind::saves, file});
}

}  // namespace

std::optional<Operation> read_client_command(std::string_view line) {
  if (consume_prefix(line, "\\!")) return Operation{Kind::runs_shell, std::string(line)};
  if (consume_prefix(line, "@")) return Operation{Kind::includes, unquoted(line)};
  const std::string name = to_lower(take_word(line));
  std::string rest = unquoted(line);
  if (is_one_of(name, {".shell", ".system"})) return Operation{Kind::runs_shell, std::string(line)};
  if (is_one_of(name, {"\\i", "\\ir", "\\include", "\\include_relative", "\\.", "source", ".read", ":r"})) {
    return Operation{Kind::includes, rest};
  }
  if (is_one_of(name, {"\\c", "\\connect", "\\u", ".open", ":connect"})) return Operation{Kind::connects, rest};
  if (is_one_of(name, {"\\o", "\\out", "\\g", "\\w", ".output", ".once", ".backup", ".save", ".clone"})) {
    if (rest.starts_with('|')) return Operation{Kind::runs_shell, rest.substr(1)};
    return is_one_of(rest, {"", "stdout"}) ? std::nullopt : std::optional(Operation{Kind::saves, rest});
  }
  if (name == "\\copy") return read_copy(line);
  if (is_one_of(name, {".import", "\\password"})) return Operation{Kind::writes, rest.substr(rest.rfind(' ') + 1)};
  if (name == ".restore") return Operation{Kind::drops, "all that the database holds"};
  // psql runs what stands between backquotes.
  const bool hides_more = is_one_of(name, {".load", "\\e", "\\edit"}) || contains(line, '`') || contains(line, "\\\\");
  return hides_more ? std::optional(Operation{Kind::unknown, name}) : std::nullopt;
}

}  // namespace riskgate::sql
