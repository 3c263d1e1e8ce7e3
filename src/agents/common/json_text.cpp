#include "agents/common/json_text.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {
namespace {

constexpr int k_deepest_setting = 200;
constexpr std::string_view k_json_space = " \t\r\n";  // A form feed is none.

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

bool is_blank(std::string_view text) {
  return without_bom(text).find_first_not_of(k_json_space) == std::string_view::npos;
}

std::string without_comments(std::string_view text) {
  std::string plain(text);
  bool is_in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') is_in_string = !is_in_string;
    if (is_in_string && text[at] == '\\') ++at;
    const std::string_view opening = is_in_string ? "" : text.substr(at, 2);
    if (opening != "//" && opening != "/*") continue;
    const std::string_view closing = opening == "//" ? "\n" : "*/";
    // One that is never closed stays, as a mistake. It would swallow whatever is added.
    if (opening == "/*" && !contains(text.substr(at + 2), closing)) break;
    const std::size_t end = std::min(std::min(text.find(closing, at + 2), text.size()) + closing.size(), text.size());
    const auto is_visible = [](char c) { return !contains(k_json_space, c); };
    std::replace_if(plain.data() + at, plain.data() + end, is_visible, ' ');
    at = end - 1;
  }
  return plain;
}

JsonSpan outline_json(std::string_view text, std::string_view path) try {
  if (contains(text, '\0')) fail("{}: the file holds NUL bytes, as UTF-16 does; save it as UTF-8", path);
  return span_of_json(text, k_deepest_setting);
} catch (const JsonMistake& mistake) {
  const std::string_view before = without_bom(text.substr(0, mistake.offset));
  const std::size_t column = count_code_points(before.substr(before.rfind('\n') + 1)) + 1;
  fail("{}:{}:{}: {}", path, line_at(text, mistake.offset), column, mistake.problem);
}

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
