// The compiler parses the tables, so a call pays nothing for them, and a mistake in one does not compile.
#include "judge/table.h"

#include <algorithm>
#include <stdexcept>

#include "base/error.h"
#include "embedded/approvals.h"
#include "embedded/judge.h"
#include "embedded/wording.h"

namespace riskgate {
namespace {

// Removes the text up to the separator, and returns it without the blanks around it.
constexpr std::string_view take_cell(std::string_view& text, char separator) {
  std::string_view cell = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), cell.size() + 1));
  while (cell.starts_with(' ')) cell.remove_prefix(1);
  while (cell.ends_with(' ')) cell.remove_suffix(1);
  return cell;
}

constexpr Row row_with_conditions(std::string_view conditions) {
  Row row;
  for (std::size_t needs = 0; !conditions.empty();) {
    std::string_view condition = take_cell(conditions, ' ');
    if (condition == "*") continue;
    const bool forbids = condition.starts_with('!');
    condition.remove_prefix(forbids ? 1 : 0);
    Facts& facts = forbids ? row.forbids : row.needs_one_of.at(needs++);
    while (!condition.empty()) facts.add(fact_named(take_cell(condition, ',')).value());
  }
  return row;
}

constexpr Level level_named(std::string_view word) {
  if (word == "-" || word == "told") return Level::no;
  if (word == "unsure") return Level::unsure;
  if (word == "likely") return Level::likely;
  if (word == "yes") return Level::yes;
  throw std::invalid_argument("there is no such level");
}

constexpr void read_policy(std::string_view cells, Row& row) {
  std::string_view levels = take_cell(cells, '|');
  row.tells = levels.starts_with("told");
  for (Level& level : row.levels) level = level_named(take_cell(levels, ' '));
  row.kind = take_cell(cells, '|');
  row.loss = take_cell(cells, '|');
}

constexpr void read_wording(std::string_view cells, Row& row) {
  row.loss = take_cell(cells, '|');
  row.safer = take_cell(cells, '|');
}

constexpr void read_approval(std::string_view cells, Row& row) { row.kind = take_cell(cells, '|'); }

constexpr std::size_t occurrences(std::string_view text, char c) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(c, at)) != std::string_view::npos; ++at) ++count;
  return count;
}

template <const std::string_view& Text>
class CompiledTable {
 public:
  constexpr explicit CompiledTable(void (*read_cells)(std::string_view, Row&)) {
    std::size_t rows = 0, sections = 0, first_open = 0;
    for (std::string_view rest = Text; !rest.empty();) {
      std::string_view line = take_cell(rest, '\n');
      if (line.starts_with('[')) {
        // Headings on one line share their rows.
        for (first_open = sections; !line.empty();) sections_[sections++] = {take_cell(line, ']').substr(1), rows};
      } else if (!line.empty()) {
        rows_[rows] = row_with_conditions(take_cell(line, '|'));
        read_cells(line, rows_[rows++]);
        for (std::size_t open = first_open; open < sections; ++open) ++sections_[open].size;
      }
    }
  }

  std::span<const Row> under(std::string_view heading) const {
    for (const Section& section : sections_) {
      if (section.heading == heading) return std::span(rows_).subspan(section.start, section.size);
    }
    return {};
  }

 private:
  struct Section {
    std::string_view heading;
    std::size_t start = 0;
    std::size_t size = 0;
  };

  std::array<Section, occurrences(Text, '[')> sections_{};
  std::array<Row, occurrences(Text, '\n')> rows_{};
};

// The phrases that end it have names in place of conditions.
constexpr std::string_view k_wording_of_verbs = embedded::k_wording.substr(0, embedded::k_wording.find("[phrases]"));

constexpr CompiledTable<embedded::k_judge> k_policy_table(read_policy);
constexpr CompiledTable<k_wording_of_verbs> k_wording_table(read_wording);
constexpr CompiledTable<embedded::k_approvals> k_approval_table(read_approval);

}  // namespace

bool Row::holds(const Facts& facts) const {
  const auto is_met = [&](const Facts& choices) { return choices.empty() || facts.has_any(choices); };
  return std::all_of(needs_one_of.begin(), needs_one_of.end(), is_met) && !facts.has_any(forbids);
}

std::span<const Row> policy_rows(std::string_view heading) { return k_policy_table.under(heading); }
std::span<const Row> wording_rows(Verb verb) { return k_wording_table.under(name_of(verb)); }
std::span<const Row> approval_rows(Verb verb) { return k_approval_table.under(name_of(verb)); }

const Row& find_row(std::string_view heading, const Facts& facts) {
  for (const Row& row : policy_rows(heading)) {
    if (row.holds(facts)) return row;
  }
  fail("config/judge.txt: the last row of [{}] must always hold", heading);
}

}  // namespace riskgate
