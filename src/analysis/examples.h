#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace riskgate {

struct ExampleResults {
  std::size_t passed = 0;
  std::vector<std::string> failures;  // Each with its file and line.
};

// Validates one knowledge file and analyses its examples. It runs none of them.
ExampleResults check_examples(const std::string& file);
// The same for a file of config/words.
ExampleResults check_word_examples(const std::string& file);

}  // namespace riskgate
