#pragma once

#include <cstddef>
#include <string_view>

#include "secrets/values.h"

// Values in text that no shell will split any further: one word of a command, a program's input, a file's content.
// There `&`, `;` and `(` are characters like any other.
namespace riskgate::secrets {

// The value that starts at `at`: up to its closing quote or tag, else up to white space or the next setting.
Value read_whole_value(std::string_view text, std::size_t at, ShellLine& line);

// Whether a whole value without quotes is an expression, as in `password = input("Password: ")`.
bool is_expression(const Value& value);

}  // namespace riskgate::secrets
