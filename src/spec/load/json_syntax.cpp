#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "spec/load/syntax.h"

namespace riskgate {
namespace {

void step_over(Position& position, std::string_view text) {
  for (const char c : text) {
    if (c == '\n') {
      position = {position.line + 1, 1};
    } else if ((c & 0xC0) != 0x80) {
      ++position.column;
    }
  }
}

class JsonLocator {
 public:
  explicit JsonLocator(std::string_view text) : rest_(text) {}

  Place whole() {
    advance(0);
    Place root = value(0);
    if (!rest_.empty()) expected("the end of the file");
    return root;
  }

 private:
  [[noreturn]] void expected(std::string_view what) const {
    std::string_view hint;
    if (rest_.empty()) hint = ", but the file ends here";
    if (rest_.starts_with('/') || rest_.starts_with('#')) hint = "; JSON has no comments";
    if (rest_.starts_with('\'') || rest_.starts_with("“")) hint = "; JSON takes plain double quotes only";
    throw SyntaxError{position_, fmt::format("not valid JSON: expected {}{}", what, hint)};
  }

  // Passes that many bytes and the white space after them.
  void advance(std::size_t count) {
    count = std::min(rest_.find_first_not_of(" \t\r\n", count), rest_.size());
    step_over(position_, rest_.substr(0, count));
    rest_.remove_prefix(count);
  }

  bool accept(char c) {
    const bool found = rest_.starts_with(c);
    if (found) advance(1);
    return found;
  }

  Place value(int depth) {
    if (depth > k_deepest_spec) throw SyntaxError{position_, fmt::format("nested more than {} deep", k_deepest_spec)};
    Place place{position_, position_};
    if (accept('{')) {
      children(place, '}', depth);
    } else if (accept('[')) {
      children(place, ']', depth);
    } else if (rest_.starts_with('"')) {
      quoted();
    } else {
      const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\r\n,:[]{}\"/"));
      if (!try_parse_json(word)) expected("a value: text in double quotes, a number, true, false or null");
      advance(word.size());
    }
    return place;
  }

  void children(Place& parent, char closer, int depth) {
    while (!accept(closer)) {
      if (!parent.children.empty()) {
        const Position comma = position_;
        if (!accept(',')) expected(fmt::format("a comma before this, or {}", closer));
        if (rest_.starts_with(closer)) throw SyntaxError{comma, "not valid JSON: remove this last comma"};
      }
      const Position start = position_;
      if (closer == '}') key();
      parent.children.push_back(value(depth + 1));
      parent.children.back().key = start;
    }
  }

  void key() {
    if (!rest_.starts_with('"')) expected("a key in double quotes");
    quoted();
    if (!accept(':')) expected("a colon after the key");
  }

  void quoted() {
    std::size_t end = 1;
    while (end < rest_.size() && rest_[end] != '"' && rest_[end] != '\n') end += rest_[end] == '\\' ? 2 : 1;
    if (end >= rest_.size() || rest_[end] != '"') {
      throw SyntaxError{position_, "not valid JSON: this text has no closing quote on its line"};
    }
    if (!try_parse_json(rest_.substr(0, end + 1))) {
      throw SyntaxError{position_, R"(not valid JSON: in this text, write a backslash as \\ and a tab as \t)"};
    }
    advance(end + 1);
  }

  std::string_view rest_;
  Position position_;
};

}  // namespace

Position position_at(std::string_view text, std::size_t offset) {
  Position position;
  step_over(position, text.substr(0, offset));
  return position;
}

Place locate_json(std::string_view text) { return JsonLocator(text).whole(); }

}  // namespace riskgate
