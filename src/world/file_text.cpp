#include "world/file_text.h"

#include <string_view>
#include <utility>

#include "base/unicode.h"

namespace riskgate {
namespace {

// Half a statement says something else: `rm -rf /tmp/a` would lose its path, and a DELETE its WHERE on the next line.
// Where no semicolon is near, the language is one that ends its statements with the line.
std::size_t end_of_whole_statements(std::string_view text) {
  constexpr std::size_t k_longest_statement = 4096;
  const std::size_t after_semicolon = text.rfind(';') + 1;
  const std::size_t after_line = text.rfind('\n') + 1;
  const bool semicolon_is_near = after_semicolon > 0 && after_semicolon + k_longest_statement > after_line;
  return semicolon_is_near ? after_semicolon : after_line;
}

}  // namespace

std::optional<FileText> text_of_file(std::string bytes, std::size_t limit) {
  if (bytes.size() <= limit) return FileText{decode_text(std::move(bytes))};
  bytes.resize(limit);
  std::string text = decode_text(std::move(bytes));
  // A compiled program has no text to speak of, and an installer has a script before its archive.
  text.resize(end_of_whole_statements(std::string_view(text).substr(0, text.find('\0'))));
  if (text.empty()) return std::nullopt;
  return FileText{std::move(text), false};
}

}  // namespace riskgate
