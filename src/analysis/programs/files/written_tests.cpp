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

}  // namespace

bool wipes_tables(std::string_view test) {
  std::string lower;
  // `force: true` is also how a test removes its files.
  for (const std::string_view line : split_lines(test.substr(0, k_longest_test))) {
    if (!contains(line, "force") || contains(line, "sync(")) lower += to_lower(line) + '\n';
  }
  return holds_any_of(lower, embedded::k_wiping_code) && !holds_any_of(lower, embedded::k_own_database_code);
}

void note_written_test(Context& context, const Location& place, std::string_view content) {
  if (!place.facts.has(Fact::project) || !embedded::k_test_files.matches("/" + to_lower(place.shown)) ||
      !wipes_tables(content))
    return;
  context.findings.add_trace({Trace::Kind::wipes, place.path});
}

}  // namespace riskgate
