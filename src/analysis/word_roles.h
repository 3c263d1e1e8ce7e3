#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/programs/rules/word_role.h"
#include "knowledge/library.h"

namespace riskgate {

// One for each word of a command. Where the knowledge ends, or without any, they go by the words' looks.
std::vector<WordRole> roles_of_words(const Library* library, std::span<const std::string> words);

// For each word of a command, the words that say the same in one fixed spelling: `-rf` and `--recursive --force` both
// give `-r` and `-f`. Empty for a program that is not known.
std::vector<std::vector<std::string>> plain_spellings(const Library& library, std::span<const std::string> words);

}  // namespace riskgate
