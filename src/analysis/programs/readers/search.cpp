// grep and its kin: which secrets a search prints, of its files, its input and the folders that it goes through.
#include <algorithm>
#include <utility>

#include "analysis/programs/files/picked_paths.h"
#include "analysis/programs/readers/filter.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/readers/text.h"
#include "analysis/programs/secrets/line_filters.h"
#include "analysis/programs/secrets/listings.h"
#include "analysis/programs/secrets/tree_search.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

using SearchCall = ReaderCall<Reader::search>;

// The larger of the flag's count and that of -C. -10 is short for -C 10, and may follow flags that take no value.
std::size_t lines_of_context(const SearchCall& call, SearchCall::Name flag) {
  long long most = std::max(parse_integer(call.text(flag)).value_or(0), parse_integer(call.text("-C")).value_or(0));
  for (const Value& word : call.words) {
    const std::size_t count = word.text.find_first_not_of("inrwEFH", 1);
    if (word.text.starts_with('-') && count != std::string::npos)
      most = std::max(most, parse_integer(word.text.substr(count)).value_or(0));
  }
  return static_cast<std::size_t>(std::clamp(most, 0LL, 1'000'000LL));
}

bool is_ripgrep(const SearchCall& call) { return is_one_of(call.arguments.id, {"rg", "ag"}); }

LineSearch line_search_of(const SearchCall& call, const Filter& filter) {
  LineSearch search{.ignores_case = call.has("--ignore-case"),
                    .whole_words = call.has("--word-regexp"),
                    .inverts = call.has("-v"),
                    .only_matches = call.has("-o"),
                    .lines_before = lines_of_context(call, "-B"),
                    .lines_after = lines_of_context(call, "-A")};
  for (const Value& pattern : call.has("-e") ? call.values("-e") : Values{filter.script})
    search.patterns.push_back(pattern.text);
  const bool is_smart = call.has("--smart-case") || call.arguments.id == "ag";
  if (is_smart && to_lower(filter.script.text) == filter.script.text) search.ignores_case = true;
  const bool is_extended = is_ripgrep(call) || is_one_of(call.arguments.id, {"egrep", "ack"});
  if (!is_extended && !call.has("--extended-regexp")) search.syntax = PatternSyntax::basic;
  if (call.has("--fixed-strings") || call.arguments.id == "fgrep") search.syntax = PatternSyntax::fixed;
  return search;
}

SearchedTree tree_of(const SearchCall& call, const Filter& filter) {
  const bool is_git = call.arguments.id == "git.grep";
  SearchedTree tree{.paths = filter.files, .shows_paths = !call.has("--no-filename")};
  tree.enters_folders = call.has("--recursive") || is_ripgrep(call) || is_git || call.arguments.id == "ack";
  const bool searches_input = call.input.connected && !is_git && !call.has("--recursive");
  if (tree.paths.empty() && tree.enters_folders && !searches_input) tree.paths = {Value::of(".")};
  if (is_ripgrep(call)) {
    const std::size_t unrestricted = call.values("--unrestricted").size();
    tree.takes_ignored = unrestricted > 0 || call.has("--no-ignore");
    tree.takes_hidden = unrestricted > (call.arguments.id == "ag" ? 0U : 1U) || call.has("--hidden");
  } else if (is_git) {
    tree.takes_untracked = call.has("--untracked") || call.has("--no-index");
    tree.takes_ignored = call.has("--no-index") ? !call.has("--exclude-standard")
                                                : tree.takes_untracked && call.has("--no-exclude-standard");
  }
  for (const Value& glob : call.values("--include")) tree.add_glob(glob.text);
  for (const Value& glob : call.values("--exclude")) tree.add_glob("!" + glob.text);
  for (const Value& type : call.values("--type")) tree.add_type(type.text);
  return tree;
}

// What the pattern's words suggest. A few lines around a match are most often its comment or its kin.
Stream guess_of_search(const Stream& source, const LineSearch& search, const Value& pattern) {
  constexpr std::size_t k_near = 5;
  if (search.inverts || std::max(search.lines_before, search.lines_after) > k_near) return picked_by(source, "");
  if (search.only_matches && any_glob_matches("*=|^[*]*|^[*]+", pattern.text) && !contains(pattern.text, ".*"))
    return names_only(source);
  Stream picked = picked_by(source, pattern.known() ? pattern.text : "name");
  picked.picked_by = pattern.text;
  return picked;
}

// What -l prints.
Values files_picked(const SearchCall& call, const SearchedTree& tree) {
  // These take revisions or no pattern, so that not every word is what it seems.
  const auto lists_all = [](const Value& word) { return word.text == "--files"; };
  if (call.arguments.id == "git.grep" || std::any_of(call.words.begin(), call.words.end(), lists_all))
    return picked_below({});
  // A type's name need not be its files' ending.
  return picked_below(tree.paths, call.has("--type") ? std::vector<std::string>() : tree.included);
}

}  // namespace

Stream readers::search(const ReaderCall<Reader::search>& call) {
  Filter filter(call, call.has("-e") || call.has("-f"), "|");
  const SearchedTree tree = tree_of(call, filter);
  for (Value glob : call.values("--include")) {
    glob.pattern = true;
    if (!glob.text.starts_with('!') && !contains(glob.text, '{')) filter.files.push_back(std::move(glob));
  }
  // The search of the tree goes through those files, and knows that their paths are printed too.
  forget_listings(filter.files);
  const Stream source = filter.source(call);
  const LineSearch search = line_search_of(call, filter);
  Stream output = guess_of_search(source, search, filter.script);
  output.items = call.has("-l") ? files_picked(call, tree) : sifted(std::move(output.items));
  const bool prints_lines = !call.has("-q") && !call.has("-c") && !call.has("-l");
  if (!prints_lines || !filter.script.known() || call.has("-f") || call.has("--replace")) {
    narrow_listings(output.items, [](const ListedFile&) { return Listed::maybe; });
    return output;
  }
  const LineFilter grep = like_grep(search);
  narrow_listings(output.items, [search](const ListedFile& file) {
    const std::optional<SeenLines> left = like_grep(search)({{.text = file.printed}});
    return !left ? Listed::maybe : left->empty() ? Listed::no : Listed::yes;
  });
  output = corrected_by_sight(call.context, source, std::move(output), grep);
  add_found_secrets(output, secrets_found_in(call.context, call.scope, tree, grep, call.effect(Verb::reads).rule));
  return output;
}

}  // namespace riskgate
