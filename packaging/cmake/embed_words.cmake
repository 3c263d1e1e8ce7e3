# Run by riskgate_embed_words: writes each [NAME] of INPUT as a WordList named k_NAME to the header OUTPUT.
file(READ ${INPUT} text)
# Comments, and the examples, which are indented.
string(REGEX REPLACE "\n[# ][^\n]*" "" text "\n${text}\n")
string(REGEX REPLACE "\n+" "\n" text "${text}")
string(REGEX REPLACE "\n\\[([a-z_]+)\\]" "\n)rows\"};\ninline constexpr WordList k_\\1{R\"rows(" text "${text}")
string(FIND "${text}" "inline constexpr" first)
string(SUBSTRING "${text}" ${first} -1 text)
file(WRITE ${OUTPUT} "#pragma once
#include \"base/word_list.h\"
namespace riskgate::embedded {
${text})rows\"};
}
")
