#include "judge/table.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include "base/error.h"
#include "base/text.h"
#include "embedded/judge.h"

namespace riskgate {
namespace {

struct GuardedRow {
  std::vector<Facts> needs_one_of;
  Facts forbids;
  Row row;
};

Fact parse_fact(std::string_view name) {
  const std::optional<Fact> fact = fact_named(name);
  if (!fact) fail("config/judge.txt: there is no fact \"{}\"", name);
  return *fact;
}

Level parse_level(std::string_view word) {
  constexpr std::array<std::string_view, 4> k_words{"-", "unsure", "likely", "yes"};
  const auto* found = std::find(k_words.begin(), k_words.end(), word);
  if (found == k_words.end()) fail("config/judge.txt: there is no level \"{}\"", word);
  return static_cast<Level>(found - k_words.begin());
}

GuardedRow parse_row(std::string_view line) {
  GuardedRow parsed;
  std::string_view conditions = take_until(line, '|');
  for (std::string_view condition; !(condition = take_word(conditions)).empty();) {
    if (condition == "*") continue;
    Facts& facts = consume_prefix(condition, "!") ? parsed.forbids : parsed.needs_one_of.emplace_back();
    while (!condition.empty()) facts.add(parse_fact(take_until(condition, ',')));
  }
  std::string_view levels = take_until(line, '|');
  for (Level& level : parsed.row.levels) level = parse_level(take_word(levels));
  parsed.row.kind = trim(take_until(line, '|'));
  parsed.row.loss = trim(line);
  return parsed;
}

std::vector<GuardedRow> parse_section(Verb verb) {
  std::string_view text = embedded::k_judge;
  const std::string heading = fmt::format("[{}]\n", name_of(verb));
  text.remove_prefix(std::min(text.find(heading), text.size()));
  consume_prefix(text, heading);
  std::vector<GuardedRow> rows;
  while (!text.empty() && !text.starts_with('[')) rows.push_back(parse_row(take_until(text, '\n')));
  return rows;
}

// A call has one or two verbs, so each section is parsed when it is first needed.
const std::vector<GuardedRow>& section(Verb verb) {
  static std::array<std::vector<GuardedRow>, k_verbs.size()> sections;
  static std::mutex parsing;
  const std::lock_guard lock(parsing);
  std::vector<GuardedRow>& rows = sections.at(static_cast<std::size_t>(verb));
  if (rows.empty()) rows = parse_section(verb);
  return rows;
}

}  // namespace

Row find_row(const Effect& effect) {
  const auto holds = [&](const Facts& choices) { return effect.facts.has_any(choices); };
  for (const GuardedRow& guarded : section(effect.verb)) {
    if (!holds(guarded.forbids) && std::all_of(guarded.needs_one_of.begin(), guarded.needs_one_of.end(), holds)) {
      return guarded.row;
    }
  }
  fail("config/judge.txt: the last row of [{}] must hold for every effect", name_of(effect.verb));
}

}  // namespace riskgate
