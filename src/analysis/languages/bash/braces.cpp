#include "analysis/languages/bash/braces.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace riskgate::bash {
namespace {

constexpr std::size_t k_most_words = 10'000;
constexpr long long k_longest_range = 64;

// Each brace and comma becomes a piece of its own.
Pieces cut(const Word& word) {
  Pieces pieces;
  for (const Part& part : word.parts) {
    if (part.kind != Part::Kind::text || part.quoted) {
      pieces.push_back({"", &part});
      continue;
    }
    for (std::string_view text = part.text; !text.empty();) {
      const std::size_t size = std::clamp<std::size_t>(text.find_first_of("{,}"), 1, text.size());
      pieces.push_back({std::string(text.substr(0, size))});
      text.remove_prefix(size);
    }
  }
  return pieces;
}

std::vector<Pieces> range(std::string_view text) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) return {};
  const std::string_view from = text.substr(0, dots);
  const std::string_view to = text.substr(dots + 2);
  const auto first = parse_integer(from);
  const auto last = parse_integer(to);
  const bool is_short = first && last && *first >= 0 && *last >= *first && *last - *first < k_longest_range;
  if (!is_short) return {{{std::string(from)}}, {{"*"}}, {{std::string(to)}}};
  std::vector<Pieces> numbers;
  const std::size_t width = from.starts_with('0') ? from.size() : 1;
  for (long long i = 0; i <= *last - *first; ++i) numbers.push_back({{fmt::format("{:0{}}", *first + i, width)}});
  return numbers;
}

struct Group {
  std::size_t open = 0;
  std::size_t close = 0;
  std::vector<Pieces> choices;
};

// The first group to close. Inner groups go first, which gives the same words as Bash, some of them twice.
std::optional<Group> find_group(const Pieces& pieces) {
  std::vector<std::vector<std::size_t>> marks;  // For each open brace, its place and those of its commas.
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (pieces[i].text == "{") marks.push_back({i});
    if (marks.empty() || !is_one_of(pieces[i].text, {",", "}"})) continue;
    marks.back().push_back(i);
    if (pieces[i].text == ",") continue;
    const std::vector<std::size_t> ends = std::move(marks.back());
    marks.pop_back();
    Group group{ends.front(), i};
    if (ends.size() == 2 && i == group.open + 2) group.choices = range(pieces[i - 1].text);
    for (std::size_t k = 1; ends.size() > 2 && k < ends.size(); ++k) {
      group.choices.emplace_back(pieces.data() + ends[k - 1] + 1, pieces.data() + ends[k]);
    }
    if (!group.choices.empty()) return group;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Pieces> expand_braces(Context& context, const Word& word) {
  std::vector<Pieces> done;
  std::vector<Pieces> waiting{cut(word)};
  while (!waiting.empty()) {
    Pieces pieces = std::move(waiting.back());
    waiting.pop_back();
    const std::optional<Group> group = find_group(pieces);
    if (!group) {
      done.push_back(std::move(pieces));
      continue;
    }
    for (auto choice = group->choices.rbegin(); choice != group->choices.rend(); ++choice) {
      Pieces& made = waiting.emplace_back(pieces.data(), pieces.data() + group->open);
      made.insert(made.end(), choice->begin(), choice->end());
      made.insert(made.end(), pieces.data() + group->close + 1, pieces.data() + pieces.size());
      for (const Piece& piece : made) context.budget.spend_bytes(sizeof piece + piece.text.size());
    }
    if (done.size() + waiting.size() > k_most_words) {
      throw LimitReached{fmt::format("its braces expand to more than {} words", k_most_words)};
    }
  }
  return done;
}

}  // namespace riskgate::bash
