#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "syntax/sql/tokens.h"

// The little grammar that SQL needs here: where a statement ends, and how a name is spelled.
namespace riskgate::sql {

// Reads the next statement, with the client command that ends it if one does. False at the end of the text.
bool take_statement(Lexer& lexer, std::vector<Token>& tokens);

// Whether the statement defines code that runs later, if at all.
bool defines_routine(const Tokens& tokens);

// A name such as public.users, after any keywords such as IF EXISTS. "a table" when there is none.
std::string take_name(const Tokens& tokens, std::size_t& at);
inline std::string name_at(const Tokens& tokens, std::size_t at) { return take_name(tokens, at); }

}  // namespace riskgate::sql
