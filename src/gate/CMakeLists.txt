riskgate_library(gate riskgate_analysis riskgate_judge riskgate_spec riskgate_model riskgate_store)
target_link_libraries(riskgate_gate PRIVATE dep::toml)
riskgate_embed(riskgate_gate questions config/questions.txt)

set(default_spec ${PROJECT_BINARY_DIR}/generated/embedded/default_spec.h)
add_custom_command(OUTPUT ${default_spec} COMMAND compile_spec ${default_spec} DEPENDS compile_spec)
target_sources(riskgate_gate PRIVATE ${default_spec})
