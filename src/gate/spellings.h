#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "base/word_list.h"
#include "knowledge/library.h"

// One command has many spellings: bin/rails, ./bin/rails, bundle exec rails. config/contexts.txt lists the launchers.
namespace riskgate {

using WordSpan = std::span<const std::string>;

// What a launcher at the start of the words runs, such as `rails x` for `bundle exec rails x`.
struct Launched {
  std::size_t start = 0;   // Its place among the words. Zero when they start with no launcher.
  bool is_script = false;  // It may be a script of package.json.
};
// With a library, the values of the launcher's own flags are passed over too.
Launched launched_by(WordSpan words, const Library* library = nullptr);

}  // namespace riskgate
