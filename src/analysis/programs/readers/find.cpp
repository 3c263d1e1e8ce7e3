// find and fd: what they pick, as patterns, and what they do with it.
#include <algorithm>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/readers/find_tests.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/readers/wrappers.h"
#include "analysis/programs/secrets/secret_files.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

Value pattern_below(const Firing& call, const Value& root, std::string_view pattern) {
  Value path = root.with_text(join_path(root.text, pattern));
  path.pattern = true;
  call.context.budget.spend();
  call.context.budget.spend_bytes(path.text.size());
  return path;
}

Value listed_below(const Firing& call, const Value& root, Value pattern, ListingTest test) {
  return with_listing(std::move(pattern), {call.context.locator.absolute(call.scope, root).text,
                                           root.text + (root.text.ends_with('/') ? "" : "/"), std::move(test)});
}

// Files that have passed the tests so far.
struct Selection {
  std::string_view name;
  std::string_view path;
  bool is_empty = false;   // Nothing is lost with an empty file or folder.
  bool is_sifted = false;  // By a test that we do not follow.

  // -path is matched against the whole path, which starts with the root as it was written.
  std::string_view path_below(std::string_view root) const {
    std::string_view rest = path;
    if (consume_prefix(rest, root) && (root.ends_with('/') || rest.empty() || consume_prefix(rest, "/"))) return rest;
    rest = path;
    // Which of these names are the root's is not known, so it may pick anything.
    if (rest.starts_with('/') || rest.starts_with('$')) return "";
    if (!consume_prefix(rest, "./")) consume_prefix(rest, "*/");
    return rest;
  }

  std::string pattern(std::string_view root) const {
    std::string below = "**";
    for (const std::string_view part : {path_below(root), name}) {
      if (!part.empty()) below = join_path(below, part);
    }
    return below;
  }
};

// A file may be in any of them.
using Selections = std::vector<Selection>;

// Each part of the expression gets the files that reach it, and gives those that pass.
class FindExpression {
 public:
  explicit FindExpression(const Firing& call) : call_(call), words_(call.words) {}

  Stream run() {
    while (at({"-H", "-L", "-P", "-E", "-x", "-s", "-O1", "-O2", "-O3", "--"})) ++next_;
    while (!at_end() && !words_[next_].text.starts_with('-') && !at({"(", "!"})) roots_.push_back(take());
    if (roots_.empty()) roots_.push_back(Value::of("."));
    first_test_ = next_;
    Selections passed = alternatives({{}});
    // After a bracket that closes nothing.
    while (accept({")"})) passed = alternatives(passed);
    if (has_action_) return std::move(output_);
    return Stream::of_items(paths_of(passed, words_.size()));
  }

 private:
  bool at_end() const { return next_ == words_.size(); }
  bool at(std::initializer_list<std::string_view> choices) const {
    return !at_end() && is_one_of(words_[next_].text, choices);
  }
  const Value& take() { return at_end() ? nothing_ : words_[next_++]; }
  bool accept(std::initializer_list<std::string_view> choices) { return at(choices) && !take().text.empty(); }

  Selections alternatives(const Selections& reaching) {
    Selections all;
    do {
      call_.context.budget.spend(reaching.size());
      Selections passed = reaching;
      while (!at_end() && !at({"-o", "-or", ",", ")"})) passed = term(std::move(passed));
      all.insert(all.end(), passed.begin(), passed.end());
    } while (accept({"-o", "-or", ","}));
    return all;
  }

  Selections term(Selections files) {
    call_.context.budget.spend(files.size());
    if (accept({"!", "-not"})) {
      // What fails a test can have any name.
      const Budget::Nesting nesting(call_.context.budget);
      term(files);
      for (Selection& one : files) one.is_sifted = true;
    } else if (accept({"("})) {
      const Budget::Nesting nesting(call_.context.budget);
      files = alternatives(files);
      accept({")"});
    } else if (!narrow(files)) {
      act(take(), files);
    }
    return files;
  }

  // False when no test that we follow is next.
  bool narrow(Selections& files) {
    const auto set = [&](auto field, auto value) {
      for (Selection& one : files) one.*field = value;
      return true;
    };
    if (accept({"-name", "-iname"})) return set(&Selection::name, std::string_view(take().text));
    if (accept({"-path", "-ipath", "-wholename"})) return set(&Selection::path, std::string_view(take().text));
    if (accept({"-mtime", "-mmin", "-atime", "-ctime", "-size", "-newer", "-regex", "-iregex", "-user", "-perm"})) {
      take();
      return set(&Selection::is_sifted, true);
    }
    return accept({"-empty"}) && set(&Selection::is_empty, true);
  }

  void act(const Value& word, const Selections& files) {
    const std::string& primary = word.text;
    const std::size_t action = next_ - 1;
    if (word.starts_unknown()) call_.add_gap(Gap::Kind::runtime_word, primary);
    if (is_one_of(primary, {"-maxdepth", "-mindepth", "-printf"})) take();
    if (primary.starts_with("-fprint") || primary == "-fls") {
      write_file(call_.context, call_.scope, take(), Value::unknown(), call_.effect(Verb::writes));
    } else if (primary.starts_with("-print") || primary == "-ls") {
      has_action_ = true;
      output_.append(Stream::of_items(paths_of(files, action)));
    } else if (primary == "-delete") {
      remove(paths_of(files, action));
    } else if (is_one_of(primary, {"-exec", "-execdir", "-ok", "-okdir"})) {
      execute(paths_of(files, action));
    }
  }

  void remove(const Values& paths) {
    has_action_ = true;
    if (paths.empty()) call_.add(call_.effect(Verb::works, "find -delete"));
    for (const Value& path : paths) delete_path(call_.context, call_.scope, path, call_.effect(Verb::deletes));
  }

  void execute(const Values& paths) {
    has_action_ = true;
    Values command;
    while (!at_end() && !accept({";", "+"})) command.push_back(take());
    output_.append(run_for_each(call_, command, "{}", paths.empty() ? Values{Value::of("/tmp/empty")} : paths));
  }

  Values paths_of(const Selections& files, std::size_t action) const {
    constexpr std::size_t k_most_tested_words = 200;
    Values paths;
    for (const Selection& one : files) {
      if (one.is_empty) continue;
      for (const Value& root : roots_) {
        Value& path = paths.emplace_back(pattern_below(call_, root, one.pattern(root.text)));
        path.picked = one.is_sifted && one.name.empty();
        if (is_source_file(one.name) || words_.size() > k_most_tested_words) continue;
        call_.context.budget.spend(words_.size() / 4);
        Values expression(words_.begin() + static_cast<std::ptrdiff_t>(first_test_), words_.end());
        for (const Value& word : expression) call_.context.budget.spend_bytes(word.text.size());
        path = listed_below(call_, root, std::move(path), find_test(std::move(expression), action - first_test_));
      }
    }
    return paths;
  }

  const Firing& call_;
  const Values& words_;
  const Value nothing_;
  std::size_t next_ = 1;
  std::size_t first_test_ = 1;
  Values roots_;
  bool has_action_ = false;  // Without one, find prints what passes, pruned folders too.
  Stream output_;
};

// No other file has one of these inside its name.
constexpr std::string_view k_unmistakable = "node_modules|__pycache__|.DS_Store|.*_cache|.ipynb_checkpoints";

// For a regular expression that only spells out a part of a name: that name, and all that hold it.
// Any other can match anything.
std::vector<std::string> globs_of_regex(std::string_view regex) {
  const bool is_start = consume_prefix(regex, "^");
  const bool is_ending = regex.ends_with('$');
  if (is_ending) regex.remove_suffix(1);
  const std::string name = replace_all(regex, "\\.", ".");
  const bool is_plain =
      std::all_of(name.begin(), name.end(), [](char c) { return is_word_char(c) || contains(".-", c); });
  if (name.empty() || !is_plain) return {"*"};
  if ((is_start && is_ending) || any_glob_matches(k_unmistakable, name)) return {name};
  const std::string part = replace_all(replace_all(regex, ".", "?"), "\\?", ".");
  const std::string before = is_start ? "" : "*";
  return {is_ending ? before + name : name, before + part + (is_ending ? "" : "*")};
}

}  // namespace

Stream readers::find(const ReaderCall<Reader::find>& call) { return FindExpression(call).run(); }

Stream readers::fd(const ReaderCall<Reader::fd>& call) {
  const std::string pattern = call.text("pattern");
  std::vector<std::string> names;
  for (const Value& extension : call.values("-e")) names.push_back("*." + extension.text);
  if (names.empty()) names = call.has("-g") && !pattern.empty() ? std::vector{pattern} : globs_of_regex(pattern);
  // Otherwise it may well pass over a secret file.
  const bool takes_all = (call.has("-u") || (call.has("-H") && call.has("-I"))) && is_one_of(pattern, {"", "."}) &&
                         call.values_of({"-E", "-d", "--min-depth", "-S", "--changed-within"}).empty() &&
                         is_one_of(call.text("-t"), {"", "f", "file"});
  Values paths;
  for (const Value& root : call.has("root") ? call.values("root") : Values{Value::of(".")}) {
    for (const std::string& name : names) {
      Value& path = paths.emplace_back(pattern_below(call, root, "**/" + name));
      if (takes_all) path = listed_below(call, root, std::move(path), [](const ListedFile&) { return Listed::yes; });
    }
  }
  if (!call.has("-x")) return Stream::of_items(std::move(paths));
  Values command = call.values("-x");
  if (!contains(join_values(command).text, "{}")) command.push_back(Value::of("{}"));
  return run_for_each(call, command, "{}", paths);
}

}  // namespace riskgate
