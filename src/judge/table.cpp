#include "judge/table.h"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <utility>

#include "base/error.h"
#include "base/table.h"
#include "base/text.h"
#include "embedded/approvals.h"
#include "embedded/judge.h"
#include "embedded/wording.h"

namespace riskgate {
namespace {

using Columns = std::initializer_list<std::string_view Row::*>;

Fact parse_fact(std::string_view name) {
  const std::optional<Fact> fact = fact_named(name);
  if (!fact) fail("the judge's table: there is no fact \"{}\"", name);
  return *fact;
}

Row parse_row(std::string_view line, Columns columns) {
  Row row;
  for (std::string_view condition : split_words(take_until(line, '|'))) {
    if (condition == "*") continue;
    Facts& facts = consume_prefix(condition, "!") ? row.forbids : row.needs_one_of.emplace_back();
    while (!condition.empty()) facts.add(parse_fact(take_until(condition, ',')));
  }
  for (const auto column : columns) row.*column = trim(take_until(line, '|'));
  return row;
}

// A call has one or two verbs, so each section is parsed when it is first needed.
const std::vector<Row>& section(std::string_view table, std::string_view heading, Columns columns) {
  static std::map<std::pair<const char*, std::string_view>, std::vector<Row>> sections;
  static std::mutex parsing;
  const std::lock_guard lock(parsing);
  const auto [found, is_new] = sections.try_emplace({table.data(), heading});
  if (is_new) {
    for (const std::string_view line : rows_under(table, heading)) found->second.push_back(parse_row(line, columns));
  }
  return found->second;
}

}  // namespace

bool Row::holds(const Facts& facts) const {
  const auto is_met = [&](const Facts& choices) { return facts.has_any(choices); };
  return !is_met(forbids) && std::all_of(needs_one_of.begin(), needs_one_of.end(), is_met);
}

Level Row::level(Concern concern) const {
  constexpr std::array<std::string_view, 4> k_words{"-", "unsure", "likely", "yes"};
  const std::string_view word = split_words(levels).at(static_cast<std::size_t>(concern));
  if (word == "told") return Level::no;
  const auto* found = std::find(k_words.begin(), k_words.end(), word);
  if (found == k_words.end()) fail("config/judge.txt: there is no level \"{}\"", word);
  return static_cast<Level>(found - k_words.begin());
}

const std::vector<Row>& policy_rows(std::string_view heading) {
  return section(embedded::k_judge, heading, {&Row::levels, &Row::kind, &Row::loss});
}

const std::vector<Row>& wording_rows(Verb verb) {
  return section(embedded::k_wording, name_of(verb), {&Row::loss, &Row::safer});
}

const std::vector<Row>& approval_rows(Verb verb) { return section(embedded::k_approvals, name_of(verb), {&Row::kind}); }

const Row& find_row(std::string_view heading, const Facts& facts) {
  for (const Row& row : policy_rows(heading)) {
    if (row.holds(facts)) return row;
  }
  fail("config/judge.txt: the last row of [{}] must always hold", heading);
}

}  // namespace riskgate
