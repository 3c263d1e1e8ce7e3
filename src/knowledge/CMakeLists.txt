riskgate_library(knowledge riskgate_facts riskgate_secrets)
target_link_libraries(riskgate_knowledge PRIVATE riskgate_analysis)

add_executable(compile_knowledge compile_main.cpp entries.cpp)
target_link_libraries(compile_knowledge PRIVATE riskgate_base)
file(GLOB knowledge CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/config/commands/*.cmd)
set(programs ${PROJECT_BINARY_DIR}/generated/embedded/programs.h)
add_custom_command(OUTPUT ${programs} COMMAND compile_knowledge ${programs} ${knowledge}
                   DEPENDS compile_knowledge ${knowledge})
target_sources(riskgate_knowledge PRIVATE ${programs})

riskgate_embed(riskgate_knowledge paths config/paths.txt TABLE)
riskgate_embed(riskgate_knowledge contexts config/contexts.txt TABLE)
riskgate_embed(riskgate_knowledge names config/names.txt TABLE)
