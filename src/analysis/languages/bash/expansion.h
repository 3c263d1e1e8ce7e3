#pragma once

#include <vector>

#include "analysis/core/context.h"
#include "syntax/bash/syntax.h"

namespace riskgate::bash {

// The fields of the words, after every expansion that can be worked out. Substitutions are followed.
Values expand_words(Context& context, Scope& scope, const std::vector<Word>& words);

// One value, as in an assignment: no braces and no splitting.
Value expand_whole(Context& context, Scope& scope, const Word& word);

// What a variable holds after NAME=word: several values when the word is one substitution that lists paths.
Values expand_assigned(Context& context, Scope& scope, const Word& word);

// The text of (( )) or $(( )). It is not worked out, so any variable that it may set becomes unknown.
Value expand_arithmetic(Context& context, Scope& scope, const Word& word);

}  // namespace riskgate::bash
