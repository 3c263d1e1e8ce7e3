// find and fd: what they pick, as patterns, and what they do with it.
#include <algorithm>

#include "analysis/files/file_effects.h"
#include "analysis/readers/readers.h"
#include "analysis/readers/wrappers.h"
#include "base/files.h"
#include "base/text.h"

namespace riskgate {
namespace {

// The tests between two -o.
struct Alternative {
  std::string name;
  std::string path;
  bool is_pruned = false;
  bool is_empty = false;  // Nothing is lost with an empty file or folder.
  bool acts = false;
};

class FindExpression {
 public:
  explicit FindExpression(const Firing& call) : call_(call), words_(call.words) {}

  Stream run() {
    while (next_ < words_.size() && is_one_of(words_[next_].text, {"-H", "-L", "-P", "-E", "-x", "-s"})) ++next_;
    for (; next_ < words_.size() && !starts_expression(words_[next_].text); ++next_) roots_.push_back(words_[next_]);
    if (roots_.empty()) roots_.push_back(Value::of("."));
    while (next_ < words_.size()) take_primary();
    if (!acts_ || prints_) output_.append(Stream::of_items(picked()));
    return std::move(output_);
  }

 private:
  static bool starts_expression(std::string_view word) { return word.starts_with('-') || is_one_of(word, {"(", "!"}); }

  Value take_value() { return next_ < words_.size() ? words_[next_++] : Value(); }

  void take_primary() {
    const Value word = take_value();
    const std::string& primary = word.text;
    const bool is_negated = std::exchange(negates_next_, is_one_of(primary, {"!", "-not"})) || negated_depth_ > 0;
    if (word.starts_unknown()) call_.add_gap(Gap::Kind::runtime_word, primary);
    if (primary == "(") {
      negated_depth_ += is_negated ? 1 : 0;
      if (depth_++ == 0) group_start_ = alternatives_.size() - 1;
    } else if (primary == ")") {
      negated_depth_ -= negated_depth_ > 0 ? 1 : 0;
      --depth_;
    } else if (is_one_of(primary, {"-o", "-or"}) && negated_depth_ == 0) {
      alternatives_.emplace_back();
      if (depth_ == 0) group_start_ = alternatives_.size() - 1;
    } else if (is_one_of(primary, {"-name", "-iname", "-path", "-ipath", "-wholename"})) {
      const Value pattern = take_value();
      if (!is_negated)
        (primary.ends_with("name") && primary != "-wholename" ? alternatives_.back().name : alternatives_.back().path) =
            pattern.text;
    } else if (is_one_of(primary, {"-prune", "-empty"})) {
      for (std::size_t i = group_start_; i < alternatives_.size(); ++i) {
        (primary == "-prune" ? alternatives_[i].is_pruned : alternatives_[i].is_empty) = !is_negated;
      }
    } else {
      take_action(primary);
    }
  }

  void take_action(const std::string& primary) {
    if (is_one_of(primary,
                  {"-mtime", "-mmin", "-size", "-newer", "-maxdepth", "-mindepth", "-regex", "-user", "-printf"}))
      take_value();
    if (primary.starts_with("-print")) prints_ = true;
    if (primary.starts_with("-fprint") || primary == "-fls") {
      write_file(call_.context, call_.scope, take_value(), Value::unknown(), call_.effect(Verb::writes));
    }
    if (!is_one_of(primary, {"-delete", "-exec", "-execdir", "-ok", "-okdir"})) return;
    acts_ = true;
    for (std::size_t i = group_start_; i < alternatives_.size(); ++i) alternatives_[i].acts = true;
    if (primary == "-delete") {
      if (picked().empty()) call_.add(call_.effect(Verb::works, "find -delete"));
      for (const Value& path : picked()) delete_path(call_.context, call_.scope, path, call_.effect(Verb::deletes));
      return;
    }
    Values command;
    while (next_ < words_.size() && !is_one_of(words_[next_].text, {";", "+"})) command.push_back(take_value());
    const Values paths = picked();
    output_.append(run_for_each(call_, command, "{}", paths.empty() ? Values{Value::of("/tmp/empty")} : paths));
  }

  Values picked() const {
    Values paths;
    for (std::size_t i = acts_ ? group_start_ : 0; i < alternatives_.size(); ++i) {
      const Alternative& alternative = alternatives_[i];
      if ((alternative.is_pruned && !alternative.acts && alternatives_.size() > 1) || alternative.is_empty) continue;
      std::string_view path = alternative.path;
      if (!consume_prefix(path, "./")) consume_prefix(path, "*/");
      const std::string below = path.empty()               ? alternative.name
                                : alternative.name.empty() ? std::string(path)
                                                           : join_path(path, alternative.name);
      for (const Value& root : roots_) {
        call_.context.spend();
        paths.push_back(root.with_text(join_path(root.text, below.empty() ? "**" : "**/" + below)));
        paths.back().pattern = true;
      }
    }
    return paths;
  }

  const Firing& call_;
  const Values& words_;
  std::size_t next_ = 1;
  Values roots_;
  std::vector<Alternative> alternatives_{1};
  std::size_t group_start_ = 0;  // The first of the alternatives to which the next action applies.
  int depth_ = 0;
  int negated_depth_ = 0;
  bool negates_next_ = false;
  bool acts_ = false;
  bool prints_ = false;
  Stream output_;
};

Stream find(const Firing& call) { return FindExpression(call).run(); }

// A regular expression that only spells out a name or its ending. Any other can match anything.
std::string glob_of_regex(std::string_view regex) {
  const bool is_whole = consume_prefix(regex, "^");
  const bool is_ending = regex.ends_with('$');
  const std::string name = replace_all(regex.substr(0, regex.size() - (is_ending ? 1 : 0)), "\\.", ".");
  const bool is_plain =
      std::all_of(name.begin(), name.end(), [](char c) { return is_word_char(c) || contains(".-", c); });
  if (name.empty() || !is_plain) return "*";
  return is_ending && !is_whole ? "*" + name : name;
}

// Needs the operands `pattern` and `root`, and the flags -e, -g and -x.
Stream fd(const Firing& call) {
  const std::string pattern = call.text("pattern");
  std::string name = call.has("-g") && !pattern.empty() ? pattern : glob_of_regex(pattern);
  if (call.has("-e")) name = "*." + call.text("-e");
  Values paths = call.has("root") ? call.values("root") : Values{Value::of(".")};
  for (Value& path : paths) {
    path.text = join_path(path.text, "**/" + name);
    path.pattern = true;
  }
  if (!call.has("-x")) return Stream::of_items(std::move(paths));
  Values command = call.values("-x");
  if (!contains(join_values(command).text, "{}")) command.push_back(Value::of("{}"));
  return run_for_each(call, command, "{}", paths);
}

}  // namespace

Readers find_readers() {
  static constexpr NamedReader k_readers[] = {{"find", find}, {"fd", fd}};
  return k_readers;
}

}  // namespace riskgate
