// find's expression, worked out for one file.
#include "analysis/programs/readers/find_tests.h"

#include <algorithm>
#include <utility>

#include "base/os/system.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

Listed listed_if(bool holds) { return holds ? Listed::yes : Listed::no; }
Listed opposite_of(Listed one) { return one == Listed::maybe ? one : listed_if(one == Listed::no); }

// As in -2k: find rounds the size up to the unit first.
Listed has_size(std::string_view wanted, std::size_t size) {
  const bool is_less = consume_prefix(wanted, "-");
  const bool is_more = consume_prefix(wanted, "+");
  const char letter = wanted.empty() || is_digit(wanted.back()) ? 'b' : wanted.back();
  if (wanted.ends_with(letter)) wanted.remove_suffix(1);
  const std::optional<long long> count = parse_integer(wanted);
  constexpr std::pair<char, long long> k_units[] = {
      {'c', 1}, {'b', 512}, {'k', 1 << 10}, {'M', 1 << 20}, {'G', 1 << 30}};
  for (const auto& [name, bytes] : k_units) {
    if (name != letter || !count) continue;
    const long long units = (static_cast<long long>(size) + bytes - 1) / bytes;
    return listed_if(is_less ? units < *count : is_more ? units > *count : units == *count);
  }
  return Listed::maybe;
}

class FindVisit {
 public:
  // A folder has no size.
  FindVisit(const Values& words, std::size_t action, std::string path, std::optional<std::size_t> size)
      : words_(words), action_(action), path_(std::move(path)), size_(size) {
    const Listed passes = alternatives(Listed::yes);
    if (action == words.size()) acts = passes;
  }

  Listed acts = Listed::no;
  Listed prunes = Listed::no;
  long long least_depth = 0;
  std::optional<long long> most_depth;

 private:
  bool at(std::initializer_list<std::string_view> choices) const {
    return next_ < words_.size() && is_one_of(words_[next_].text, choices);
  }
  const Value& take() { return next_ < words_.size() ? words_[next_++] : nothing_; }
  bool accept(std::initializer_list<std::string_view> choices) { return at(choices) && !take().text.empty(); }

  Listed alternatives(Listed reaches) {
    Listed any = Listed::no;
    do {
      Listed all = Listed::yes;
      while (next_ < words_.size() && !at({"-o", "-or", ",", ")"}))
        all = std::min(all, term(std::min({reaches, opposite_of(any), all})));
      any = at({","}) ? Listed::no : std::max(any, all);
    } while (accept({"-o", "-or", ","}));
    return any;
  }

  Listed term(Listed reaches) {
    if (accept({"!", "-not"})) return opposite_of(term(reaches));
    if (accept({"("})) {
      const Listed passes = alternatives(reaches);
      accept({")"});
      return passes;
    }
    if (next_ == action_) acts = reaches;
    if (at({"-prune"})) prunes = std::max(prunes, reaches);
    return primary();
  }

  Listed primary() {
    if (accept({"-name"})) return matches(file_name(path_), false);
    if (accept({"-iname"})) return matches(file_name(path_), true);
    if (accept({"-path", "-wholename"})) return matches(path_, false);
    if (accept({"-ipath", "-iwholename"})) return matches(path_, true);
    if (accept({"-type", "-xtype"})) return listed_if(contains(take().text, size_ ? 'f' : 'd'));
    if (accept({"-size"})) return size_ ? has_size(take().text, *size_) : skip_value(Listed::maybe);
    if (accept({"-empty", "-false"})) return Listed::no;
    if (accept({"-maxdepth"})) return read_depth(most_depth.emplace());
    if (accept({"-mindepth"})) return read_depth(least_depth);
    if (accept({"-printf", "-regextype"})) return skip_value(Listed::yes);
    if (accept({"-exec", "-execdir", "-ok", "-okdir"})) {
      const bool is_test = at({"grep", "egrep", "rg", "test", "[", "cmp", "git"});
      while (next_ < words_.size() && !accept({";", "+"})) take();
      return is_test ? Listed::maybe : Listed::yes;
    }
    // The value of a test that we do not know is as unknown as the test.
    return is_one_of(take().text, {"-a", "-and", "-true", "-print", "-print0", "-ls", "-prune", "-readable", "-depth",
                                   "-xdev", "-mount", "-follow", "-noleaf"})
               ? Listed::yes
               : Listed::maybe;
  }

  Listed skip_value(Listed outcome) {
    take();
    return outcome;
  }

  Listed read_depth(long long& depth) {
    const std::optional<long long> given = parse_integer(take().text);
    depth = given.value_or(1);
    return given ? Listed::yes : Listed::maybe;
  }

  Listed matches(std::string_view text, bool ignores_case) {
    const Value& glob = take();
    if (!glob.known()) return Listed::maybe;
    return listed_if(ignores_case ? wildcards_match(to_lower(glob.text), to_lower(text), Wildcards::anywhere)
                                  : wildcards_match(glob.text, std::string(text), Wildcards::anywhere));
  }

  const Values& words_;
  const Value nothing_;
  std::size_t action_;
  std::string path_;
  std::optional<std::size_t> size_;
  std::size_t next_ = 0;
};

}  // namespace

ListingTest find_test(Values expression, std::size_t action) {
  return [words = std::move(expression), action](const ListedFile& file) {
    const FindVisit visit(words, action, file.printed, file.size);
    Listed listed = visit.acts;
    long long depth = 1;
    const std::size_t lead = file.printed.size() - file.below.size();
    for (std::size_t end = lead; (end = file.printed.find('/', end + 1)) != std::string::npos; ++depth) {
      const FindVisit above(words, action, file.printed.substr(0, end), std::nullopt);
      listed = std::min(listed, opposite_of(above.prunes));
    }
    return depth < visit.least_depth || depth > visit.most_depth.value_or(depth) ? Listed::no : listed;
  };
}

}  // namespace riskgate
