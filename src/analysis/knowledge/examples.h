#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "analysis/knowledge/library.h"

namespace riskgate {

struct ExampleResults {
  std::size_t passed = 0;
  std::vector<std::string> failures;  // Each with its file and line.
};

// Validates one knowledge file of the library and analyses its examples. It runs none of them.
ExampleResults check_examples(const std::string& file, const Library& library);

}  // namespace riskgate
