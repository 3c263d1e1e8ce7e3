#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/json.h"
#include "base/json_outline.h"

// Edits to a JSON file that leave every other byte as its owner wrote it.
namespace riskgate {

bool is_blank(std::string_view text);
// With a space for each byte of a // or /* comment, so that every offset holds.
std::string without_comments(std::string_view text);

// Throws Error with the path, line and column of the first mistake.
JsonSpan outline_json(std::string_view text, std::string_view path);

Json value_at(std::string_view text, const JsonSpan& span);
std::size_t line_at(std::string_view text, std::size_t offset);

// Puts `text` in the place of `length` bytes.
struct Splice {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string text;

  std::string applied_to(std::string_view original) const;
  // The splice that brings the original back.
  Splice inverse(std::string_view original) const;
};

// Adds a last element, in the file's own indentation and line endings. `key` is empty for an array.
Splice append_element(std::string_view text, const JsonSpan& container, std::string_view key, const Json& value);
// Takes its comma along. `element` is one of the container's children.
Splice remove_element(const JsonSpan& container, const JsonSpan& element);

}  // namespace riskgate
