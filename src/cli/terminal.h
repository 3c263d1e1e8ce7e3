#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "base/json.h"

// Output for people. Text from a call, a log or a file goes through printable() or cell() before it comes here;
// only print_warning() and print_error() do that themselves.
namespace riskgate {

class Arguments;

constexpr std::size_t k_columns = 80;

enum class Style { plain, bold, dim, red, yellow, green };

// Coloured only when standard output is a terminal and NO_COLOR is unset.
std::string styled(Style style, std::string_view text);
// In columns, not counting colour.
std::size_t width_of(std::string_view text);
// With spaces after it, or before it, up to the width.
std::string pad_right(std::string_view text, std::size_t width);
std::string pad_left(std::string_view text, std::size_t width);
// Untrusted text as one printable line of at most that width.
std::string cell(std::string_view untrusted, std::size_t width);

// Lines of at most 80 columns, each ending in a line break. The first starts with the label, and the rest are indented
// as far. A word longer than a line stays whole, so that a path can be copied.
std::string wrap(std::string_view text, std::string_view label = "");

// To standard output, as it is.
void print_text(std::string_view text);
template <typename... Args>
void print_line(fmt::format_string<Args...> line, Args&&... args) {
  print_text(fmt::format(line, std::forward<Args>(args)...) + '\n');
}
inline void print_line() { print_text("\n"); }
inline void print_wrapped(std::string_view text, std::string_view label = "") { print_text(wrap(text, label)); }
void print_json(const Json& value);
// Throws Error when something that was printed could not be written.
void flush_output();

// To standard error.
void print_warning(std::string_view message);
void print_error(std::string_view message);

// Asks on standard error, unless --yes was given. With no terminal to ask on, throws an Error that names --yes.
bool confirm(std::string_view question, const Arguments& arguments);

}  // namespace riskgate
