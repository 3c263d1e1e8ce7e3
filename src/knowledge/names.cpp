#include "knowledge/names.h"

#include <algorithm>
#include <span>

#include "base/glob.h"
#include "base/paths.h"
#include "base/table.h"
#include "base/text.h"
#include "embedded/names.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

using Words = std::vector<std::string>;

// What a row's conditions look at, in lower case but for `whole`.
struct Name {
  std::string_view whole;
  Words words;
  Words all_words;
  Words flags;
  Words first_verb;  // One or none.
};

// The globs are joined by |, and @list is one of them.
bool is_among(std::span<const std::string> words, std::string_view globs) {
  while (!globs.empty() && !words.empty()) {
    std::string_view glob = take_until(globs, '|');
    std::string_view listed = consume_prefix(glob, "@") ? rows_under(embedded::k_names, glob).at(0) : glob;
    while (!(glob = take_word(listed)).empty()) {
      const bool starts_wild = glob.front() == '*' || glob.front() == '?';
      const auto matches = [&](const std::string& word) {
        return (starts_wild || word.starts_with(glob.front())) && glob_matches(glob, word);
      };
      if (glob.starts_with('@') ? is_among(words, glob) : std::any_of(words.begin(), words.end(), matches)) return true;
    }
  }
  return false;
}

bool meets(const Name& name, std::string_view condition) {
  if (consume_prefix(condition, "!")) return !meets(name, condition);
  if (consume_prefix(condition, "=")) return is_among(Words{std::string(name.whole)}, condition);
  if (consume_prefix(condition, "~")) return is_among(name.all_words, condition);
  if (consume_prefix(condition, "-")) return is_among(name.flags, condition);
  if (consume_prefix(condition, "^")) return is_among(name.first_verb, condition);
  if (consume_prefix(condition, "$")) return !name.words.empty() && is_among(std::span(name.words).last(1), condition);
  return is_among(name.words, condition);
}

std::string_view meaning_of(std::string_view heading, const Name& name) {
  for (std::string_view row : rows_under(embedded::k_names, heading)) {
    const std::string_view meaning = take_word(row);
    std::string_view condition = take_word(row);
    while (!condition.empty() && meets(name, condition)) condition = take_word(row);
    if (condition.empty()) return meaning;
  }
  return "-";
}

std::string_view meaning_of_name(std::string_view heading, std::string_view whole, std::string_view part) {
  return meaning_of(heading, {.whole = whole, .words = words_in(part), .all_words = words_in(whole)});
}

Name name_of_command(const OwnWords& command) {
  Name name{.words = words_in(command.names)};
  name.all_words = words_in(command.names + " " + command.values + " " + join(command.flags, " "));
  for (const std::string& flag : command.flags) name.flags.push_back(join(words_in(flag), "-"));
  const auto is_verb = [](const std::string& word) { return is_among({&word, 1}, "@verbs"); };
  const auto verb = std::find_if(name.words.begin(), name.words.end(), is_verb);
  if (verb != name.words.end()) name.first_verb = {*verb};
  return name;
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

std::optional<Verb> verb_of_command(const OwnWords& command, bool is_remote) {
  const Name name = name_of_command(command);
  if (meaning_of("rehearsal", name) != "-") return std::nullopt;
  for (const std::string_view heading : {"getter", "unknown", "elsewhere"}) {
    if (heading == "elsewhere" && !is_remote) break;
    const std::optional<Verb> verb = verb_named(meaning_of(heading, name));
    if (verb && verb != Verb::reads) return verb;
  }
  return std::nullopt;
}

std::optional<Verb> verb_of_getter(const OwnWords& command) {
  return verb_named(meaning_of("getter", name_of_command(command)));
}

bool names_harm(std::string_view flag) {
  constexpr std::size_t k_longest_flag = 100;
  if (flag.size() <= 2) return false;  // One letter says nothing.
  return meaning_of("flag", {.words = words_in(flag.substr(0, k_longest_flag))}) != "-";
}

bool precedes_subcommand(std::string_view flag) { return is_among(Words{std::string(flag)}, "@before_subcommands"); }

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
