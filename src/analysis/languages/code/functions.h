#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "analysis/languages/code/tokens.h"

namespace riskgate::code {

// A function that the code defines under a name. Its parts are places among the tokens.
struct Function {
  std::string name;
  std::size_t parameters = 0;  // An opening bracket, or the only name.
  std::size_t body = 0;
  std::size_t end = 0;
};

// By the place where each definition starts.
std::map<std::size_t, Function> find_functions(Language language, const std::vector<Token>& tokens);

// The place after this token, or after all that is in its brackets. Never past the end.
std::size_t place_after(const std::vector<Token>& tokens, std::size_t place);

// The first name of each entry in the brackets, or the only name. An entry that starts otherwise gives an empty one.
std::vector<std::string> parameter_names(const std::vector<Token>& tokens, std::size_t place);

}  // namespace riskgate::code
