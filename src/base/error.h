#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string_view>
#include <utility>

namespace riskgate {

// Bad input or a failed operation. The message is for the user: what is wrong, where, and what to do.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
  throw Error(fmt::format(message, std::forward<Args>(args)...));
}

// Throws "<doing> <path>: <why the latest system call failed>".
[[noreturn]] void fail_system(std::string_view doing, std::string_view path);

}  // namespace riskgate
