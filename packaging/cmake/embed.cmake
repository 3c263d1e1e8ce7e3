# Run by riskgate_embed: writes INPUT as a constant named k_NAME to the header OUTPUT.
file(READ ${INPUT} text)
if(KIND STREQUAL "TABLE")
  string(REGEX REPLACE "\n *#[^\n]*" "" text "\n${text}")
  string(REGEX REPLACE "\n* +" " " text "${text}")
  string(REGEX REPLACE "\n+" "\n" text "${text}")
endif()
file(WRITE ${OUTPUT} "#pragma once
#include <string_view>
namespace riskgate::embedded {
inline constexpr char k_${NAME}_text[] = R\"embedded(${text})embedded\";
inline constexpr std::string_view k_${NAME}{k_${NAME}_text, sizeof k_${NAME}_text - 1};
}
")
