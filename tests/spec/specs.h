#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "spec/load.h"
#include "support/files.h"

namespace riskgate::testing {

inline std::string default_spec_text() { return read_file(project_path("config/specs/action-risk-gate.json")); }
inline std::string guard_spec_text() { return read_file(project_path("config/specs/command-guard.yml")); }

// The text with the first `from` replaced.
inline std::string edited(std::string text, std::string_view from, std::string_view to) {
  const std::size_t at = text.find(from);
  if (at == std::string::npos) fail("the test's spec does not hold {}", from);
  return text.replace(at, from.size(), to);
}

// The message of the Error that the call throws.
template <typename Call>
std::string error_of(Call call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

inline std::string load_error(std::string_view text, std::string_view file) {
  return error_of([&] { load_spec(text, file); });
}

inline std::string load_warnings(std::string_view text, std::string_view file) {
  return join(load_spec(text, file).warnings, "\n");
}

#define EXPECT_HOLDS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, std::string(part), std::string(text))

}  // namespace riskgate::testing
