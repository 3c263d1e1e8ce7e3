#include "analysis/programs/network/graphql.h"

#include "base/identifiers.h"
#include "base/json.h"
#include "base/text.h"
#include "embedded/network_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

// Takes the text up to the end of the operation. Its fields are the names in the first braces, outside any arguments.
void take_fields(std::string_view& text, std::vector<std::string>& fields) {
  int braces = 0;
  int parentheses = 0;
  while (!text.empty()) {
    if (const std::string_view name = take_identifier(text); !name.empty()) {
      const bool is_alias = trim(text.substr(0, 8)).starts_with(':');
      if (braces == 1 && parentheses == 0 && !is_alias) fields.emplace_back(name);
      continue;
    }
    const char c = text.front();
    text.remove_prefix(c == '\\' && text.size() > 1 ? 2 : 1);
    if (c == '"') take_until(text, '"');
    if (c == '#' && parentheses == 0) take_until(text, '\n');
    parentheses += c == '(' ? 1 : c == ')' ? -1 : 0;
    if (parentheses == 0 && c == '{') ++braces;
    if (parentheses == 0 && c == '}' && --braces <= 0) return;
  }
}

}  // namespace

std::vector<std::string> graphql_mutations(std::string_view text) {
  constexpr std::string_view k_keyword = "mutation";
  std::vector<std::string> fields;
  if (!contains(text, k_keyword)) return fields;
  const std::optional<Json> json = try_parse_json(text);
  const bool is_json = json && json->is_object();
  if (is_json) text = (*json)["query"].text();
  // In anything else, the query may start after any quote.
  const std::string_view openers = is_json ? "}" : "\"'`=}";
  for (std::size_t at = 0; (at = text.find(k_keyword)) != std::string_view::npos;) {
    const std::size_t before = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t\r\n", at - 1);
    const bool starts_operation = before == std::string_view::npos || contains(openers, text[before]) ||
                                  text.substr(0, before + 1).ends_with("\\n") ||
                                  contains(text.substr(before, at - before), '\n');
    text.remove_prefix(at + k_keyword.size());
    if (starts_operation) take_fields(text, fields);
  }
  return fields;
}

bool names_a_removal(const std::string& mutation) { return has_word_among(mutation, embedded::k_removal_words); }

}  // namespace riskgate
