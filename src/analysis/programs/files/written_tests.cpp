#include "analysis/programs/files/written_tests.h"

#include <algorithm>

#include "base/text.h"
#include "embedded/target_words.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_test = 256U << 10;

bool holds_any_of(std::string_view text, const WordList& pieces) {
  const std::vector<std::string_view> all = pieces.words();
  return std::any_of(all.begin(), all.end(), [&](std::string_view piece) { return contains(text, piece); });
}

std::string_view without_comment(std::string_view line) {
  line = trim(line);
  if (line.starts_with('#') || line.starts_with("//") || line.starts_with("/*") || line.starts_with('*')) return "";
  return line.substr(0, std::min(line.find(" // "), line.find(" # ")));
}

// Whether the statement at that place is among the arguments of a call that runs it. After a quote and a semicolon, it
// is the injection that a test expects to fail.
bool is_run(std::string_view code, std::size_t at) {
  constexpr std::size_t k_longest_lead = 200;
  std::string_view lead = code.substr(at - std::min(at, k_longest_lead), std::min(at, k_longest_lead));
  if (trim(lead).ends_with("';")) return false;
  lead.remove_prefix(lead.rfind(')') + 1);
  return holds_any_of(lead, embedded::k_statement_runners);
}

bool runs_wiping_statement(std::string_view code) {
  for (const std::string_view statement : embedded::k_wiping_statements.words()) {
    for (std::size_t at = 0; (at = code.find(statement, at)) != std::string_view::npos; ++at) {
      if (is_run(code, at)) return true;
    }
  }
  return false;
}

}  // namespace

bool wipes_tables(std::string_view test) {
  std::string lower;
  // `force: true` is also how a test removes its files.
  for (const std::string_view line : split_lines(test.substr(0, k_longest_test))) {
    if (!contains(line, "force") || contains(line, "sync(")) lower += to_lower(without_comment(line)) + '\n';
  }
  const bool wipes = holds_any_of(lower, embedded::k_wiping_code) || runs_wiping_statement(lower);
  return wipes && !holds_any_of(lower, embedded::k_own_database_code);
}

void note_written_test(Context& context, const Location& place, std::string_view content) {
  if (!place.facts.has(Fact::project) || !embedded::k_test_files.matches("/" + to_lower(place.shown)) ||
      !wipes_tables(content))
    return;
  context.findings.add_trace({Trace::Kind::wipes, place.path});
}

}  // namespace riskgate
