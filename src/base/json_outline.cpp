#include "base/json_outline.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/json.h"
#include "base/text.h"

namespace riskgate {
namespace {

[[noreturn]] void invalid(std::size_t offset, std::string_view problem) {
  throw JsonMistake{offset, fmt::format("not valid JSON: {}", problem)};
}

// Finds the punctuation. Strings and numbers are the library's to judge.
class Outliner {
 public:
  Outliner(std::string_view text, int deepest) : text_(text), deepest_(deepest) {}

  JsonSpan document() {
    advance(text_.size() - without_bom(text_).size());
    JsonSpan root = value(0);
    if (!rest().empty()) expected("the end of the file");
    return root;
  }

 private:
  std::string_view rest() const { return text_.substr(at_); }

  [[noreturn]] void expected(std::string_view what) const {
    std::string_view hint;
    if (rest().empty()) hint = ", but the file ends here";
    if (rest().starts_with('/') || rest().starts_with('#')) hint = "; JSON has no comments";
    if (rest().starts_with('\'') || rest().starts_with("“")) hint = "; JSON takes plain double quotes only";
    invalid(at_, fmt::format("expected {}{}", what, hint));
  }

  // Passes a token of that many bytes, and the white space after it.
  void advance(std::size_t count) {
    token_end_ = at_ + count;
    at_ = std::min(text_.find_first_not_of(" \t\r\n", token_end_), text_.size());
  }

  bool accept(char c) {
    const bool found = rest().starts_with(c);
    if (found) advance(1);
    return found;
  }

  JsonSpan value(int depth) {
    if (depth > deepest_) throw JsonMistake{at_, fmt::format("nested more than {} deep", deepest_)};
    JsonSpan span{.start = at_, .open = at_};
    if (accept('{')) {
      span.children = elements('}', depth + 1);
    } else if (accept('[')) {
      span.children = elements(']', depth + 1);
    } else if (rest().starts_with('"')) {
      quoted();
    } else {
      bare_word();
    }
    span.end = token_end_;
    return span;
  }

  std::vector<JsonSpan> elements(char closer, int depth) {
    std::vector<JsonSpan> found;
    while (!accept(closer)) {
      const std::size_t comma = at_;
      if (!found.empty() && !accept(',')) expected(fmt::format("a comma before this, or {}", closer));
      if (rest().starts_with(closer)) invalid(comma, "remove this last comma");
      found.push_back(closer == '}' ? member(depth) : value(depth));
    }
    return found;
  }

  JsonSpan member(int depth) {
    if (!rest().starts_with('"')) expected("a key in double quotes");
    const std::size_t start = at_;
    std::string key = quoted();
    if (!accept(':')) expected("a colon after the key");
    JsonSpan span = value(depth);
    span.start = start;
    span.key = std::move(key);
    return span;
  }

  std::string quoted() {
    const std::string_view text = rest();
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"' && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
    if (end >= text.size() || text[end] != '"') invalid(at_, "this text has no closing quote on its line");
    const std::optional<Json> parsed = try_parse_json(text.substr(0, end + 1));
    if (!parsed) invalid(at_, R"(in this text, write a backslash as \\ and a tab as \t)");
    advance(end + 1);
    return parsed->text();
  }

  void bare_word() {
    const std::string_view word = rest().substr(0, rest().find_first_of(" \t\r\n,:[]{}\"/"));
    if (word != without_bom(word) || !try_parse_json(word)) {
      expected("a value: text in double quotes, a number, true, false or null");
    }
    advance(word.size());
  }

  std::string_view text_;
  int deepest_;
  std::size_t at_ = 0;
  std::size_t token_end_ = 0;
};

}  // namespace

const JsonSpan* JsonSpan::find(std::string_view name) const {
  const auto found =
      std::find_if(children.rbegin(), children.rend(), [&](const JsonSpan& child) { return child.key == name; });
  return found == children.rend() ? nullptr : &*found;
}

JsonSpan span_of_json(std::string_view text, int deepest) { return Outliner(text, deepest).document(); }

}  // namespace riskgate
