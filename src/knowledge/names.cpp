#include "knowledge/names.h"

#include <algorithm>

#include "base/glob.h"
#include "base/paths.h"
#include "base/table.h"
#include "base/text.h"
#include "embedded/names.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

bool name_meets(std::string_view condition, std::string_view whole, std::string_view part) {
  if (consume_prefix(condition, "!")) return !name_meets(condition, whole, part);
  const bool is_whole = consume_prefix(condition, "=");
  if (consume_prefix(condition, "~")) part = whole;
  std::string globs(condition);
  if (consume_prefix(condition, "@")) globs = replace_all(rows_under(embedded::k_names, condition).at(0), " ", "|");
  if (is_whole) return any_glob_matches(globs, whole);
  const std::vector<std::string> words = words_in(part);
  return std::any_of(words.begin(), words.end(),
                     [&](const std::string& word) { return any_glob_matches(globs, word); });
}

std::string_view meaning_of_name(std::string_view heading, std::string_view whole, std::string_view part) {
  for (std::string_view row : rows_under(embedded::k_names, heading)) {
    const std::string_view meaning = take_word(row);
    const std::vector<std::string_view> conditions = split_words(row);
    const auto is_met = [&](std::string_view condition) { return name_meets(condition, whole, part); };
    if (std::all_of(conditions.begin(), conditions.end(), is_met)) return meaning;
  }
  return "-";
}

}  // namespace

std::optional<Verb> verb_of_task(std::string_view path) {
  std::string_view name = last_name(path);
  if (looks_like_file(name)) name = name.substr(0, name.rfind('.'));
  return verb_named(meaning_of_name("task", name, name));
}

std::optional<Verb> verb_of_goal(std::string_view goal) {
  return verb_named(meaning_of_name("goal", goal, goal.substr(goal.rfind(':') + 1)));
}

bool names_harm(std::string_view flag) {
  constexpr std::size_t k_longest_flag = 100;
  const std::string name = to_lower(flag.substr(0, k_longest_flag));
  return meaning_of_name("flag", name, flag.substr(0, k_longest_flag)) != "-";
}

Facts facts_of_words(const std::vector<std::string>& words, std::string_view detail) {
  // More is a list of files, or a program's text.
  constexpr std::size_t k_most_read = 1000;
  std::string all(last_name(detail.substr(0, k_most_read)));
  std::vector<std::string_view> leading;
  for (const std::string& word : words) {
    // The folders above a file say nothing of the command.
    const std::string_view name = last_name(word).substr(0, k_most_read);
    if (all.size() < k_most_read) all.append(" ").append(name);
    if (leading.size() < 2 && !word.starts_with('-')) leading.push_back(name);
  }
  const std::string program = join(leading, " ");
  Facts facts;
  for (const auto meaning : {meaning_of_name("command", all, all), meaning_of_name("program", program, program)}) {
    if (const std::optional<Fact> fact = fact_named(meaning)) facts.add(*fact);
  }
  return facts;
}

std::optional<std::string_view> find_destructive_word(std::string_view text) {
  std::string words = " " + to_lower(text) + " ";
  std::replace_if(
      words.begin(), words.end(), [](char c) { return is_space(c) || contains(";&|(){}`'\"/", c); }, ' ');
  for (std::string_view row : rows_under(embedded::k_names, "unparsed")) {
    const bool may_go_on = row.ends_with('*');
    const std::string_view word = take_until(row, '*');
    if (contains(words, " " + std::string(word) + (may_go_on ? "" : " "))) return word;
  }
  return std::nullopt;
}

}  // namespace riskgate
