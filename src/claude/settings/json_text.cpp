#include "claude/settings/json_text.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {
namespace {

constexpr int k_deepest = 200;
constexpr std::string_view k_blank = " \t\r\n";

// Finds the punctuation, which the JSON library cannot place. Strings and numbers are the library's to judge.
class Outliner {
 public:
  Outliner(std::string_view text, std::string_view path)
      : text_(text), path_(path), at_(text.size() - without_bom(text).size()) {}

  JsonSpan document() {
    if (contains(text_, '\0')) fail("{}: the file holds NUL bytes, as UTF-16 does; save it as UTF-8", path_);
    JsonSpan root = value(0);
    if (peek() != '\0') expected("the end of the file");
    return root;
  }

 private:
  char peek() {
    at_ = std::min(text_.find_first_not_of(k_blank, at_), text_.size());
    return at_ < text_.size() ? text_[at_] : '\0';
  }

  bool take(char wanted) {
    if (peek() != wanted) return false;
    ++at_;
    return true;
  }

  [[noreturn]] void mistake(std::string_view what) const {
    const std::string_view before = without_bom(text_.substr(0, at_));
    fail("{}:{}:{}: not valid JSON: {}", path_, line_at(text_, at_),
         count_code_points(before.substr(before.rfind('\n') + 1)) + 1, what);
  }

  [[noreturn]] void expected(std::string_view what) {
    if (peek() == '\0') mistake("the file ends too early");
    if (contains("/#", peek())) mistake("JSON has no comments");
    mistake(fmt::format("expected {}", what));
  }

  Json scalar(std::string_view what) {
    std::size_t end = at_ + 1;
    if (text_[at_] == '"') {
      while (end < text_.size() && text_[end] != '"') end += text_[end] == '\\' ? 2 : 1;
      ++end;
    } else {
      end = text_.find_first_of(" \t\r\n,]}/", end);
    }
    const std::string_view token = text_.substr(at_, end - at_);
    std::optional<Json> parsed = token == without_bom(token) ? try_parse_json(token) : std::nullopt;
    if (!parsed && token.starts_with('"')) mistake("this string is not closed, or has a backslash that is not doubled");
    if (!parsed) expected(what);
    at_ += token.size();
    return std::move(*parsed);
  }

  JsonSpan member(int depth) {
    if (peek() != '"') expected("a name in double quotes");
    const std::size_t start = at_;
    const Json key = scalar("a name");
    if (!take(':')) expected("a colon");
    JsonSpan span = value(depth);
    span.start = start;
    span.key = key.text();
    return span;
  }

  std::vector<JsonSpan> elements(char closer, int depth) {
    if (depth > k_deepest) mistake(fmt::format("nested more than {} levels deep", k_deepest));
    std::vector<JsonSpan> found;
    while (!take(closer)) {
      if (!found.empty() && !take(',')) expected(fmt::format("a comma or {}", closer));
      if (peek() == closer) mistake(fmt::format("remove the comma before this {}", closer));
      found.push_back(closer == '}' ? member(depth) : value(depth));
    }
    return found;
  }

  JsonSpan value(int depth) {
    if (peek() == '\0') expected("a value");
    JsonSpan span{.start = at_, .open = at_};
    if (take('{')) {
      span.children = elements('}', depth + 1);
    } else if (take('[')) {
      span.children = elements(']', depth + 1);
    } else {
      scalar("a value");
    }
    span.end = at_;
    return span;
  }

  std::string_view text_;
  std::string_view path_;
  std::size_t at_;
};

std::string_view indentation_at(std::string_view text, std::size_t offset) {
  const std::string_view line = text.substr(text.substr(0, offset).rfind('\n') + 1);
  return line.substr(0, line.find_first_not_of(" \t"));
}

std::string_view indentation_step(std::string_view text) {
  for (const std::string_view line : split_lines(text)) {
    const std::string_view step = indentation_at(line, 0);
    if (!step.empty() && step != line) return step;
  }
  return "  ";
}

// `line_start` is a line ending and the indentation of the value's first line.
std::string laid_out(const Json& value, std::string_view line_start, std::string_view step) {
  const std::string dumped = value.dump(1);
  std::string text;
  for (const std::string_view line : split_lines(dumped)) {
    const std::size_t depth = line.find_first_not_of(' ');
    if (!text.empty()) text += line_start;
    for (std::size_t level = 0; level < depth; ++level) text += step;
    text += line.substr(depth);
  }
  return text;
}

}  // namespace

const JsonSpan* JsonSpan::find(std::string_view name) const {
  const auto found =
      std::find_if(children.rbegin(), children.rend(), [&](const JsonSpan& child) { return child.key == name; });
  return found == children.rend() ? nullptr : &*found;
}

JsonSpan outline_json(std::string_view text, std::string_view path) { return Outliner(text, path).document(); }

Json value_at(std::string_view text, const JsonSpan& span) {
  return parse_json(text.substr(span.open, span.end - span.open));
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1;
}

std::string Splice::applied_to(std::string_view original) const {
  return std::string(original).replace(offset, length, text);
}

Splice Splice::inverse(std::string_view original) const {
  return {offset, text.size(), std::string(original.substr(offset, length))};
}

Splice append_element(std::string_view text, const JsonSpan& container, std::string_view key, const Json& value) {
  const std::string newline = contains(text, "\r\n") ? "\r\n" : "\n";
  const std::string_view step = indentation_step(text);
  const std::string label = key.empty() ? "" : Json(key).dump() + ": ";
  if (container.children.empty()) {
    const std::string outer = newline + std::string(indentation_at(text, container.open));
    const std::string inner = outer + std::string(step);
    return {container.open + 1, container.end - container.open - 2,
            inner + label + laid_out(value, inner, step) + outer};
  }
  const JsonSpan& last = container.children.back();
  const bool on_one_line = !contains(text.substr(container.open, last.start - container.open), '\n');
  if (on_one_line) return {last.end, 0, ", " + label + value.dump()};
  const std::string line_start = newline + std::string(indentation_at(text, last.start));
  return {last.end, 0, "," + line_start + label + laid_out(value, line_start, step)};
}

Splice remove_element(const JsonSpan& container, const JsonSpan& element) {
  const std::vector<JsonSpan>& all = container.children;
  if (all.size() == 1) return {container.open + 1, container.end - container.open - 2};
  const auto index = static_cast<std::size_t>(&element - all.data());
  if (index == 0) return {element.start, all[1].start - element.start};
  return {all[index - 1].end, element.end - all[index - 1].end};
}

}  // namespace riskgate
