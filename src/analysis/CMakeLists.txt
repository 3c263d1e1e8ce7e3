riskgate_library(analysis riskgate_shell riskgate_base Threads::Threads)

add_executable(compile_knowledge knowledge/compile_main.cpp knowledge/entries.cpp)
target_link_libraries(compile_knowledge PRIVATE riskgate_base)
file(GLOB knowledge CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/config/commands/*.cmd)
set(programs ${PROJECT_BINARY_DIR}/generated/embedded/programs.h)
add_custom_command(OUTPUT ${programs} COMMAND compile_knowledge ${programs} ${knowledge}
                   DEPENDS compile_knowledge ${knowledge})
target_sources(riskgate_analysis PRIVATE ${programs})

riskgate_embed(riskgate_analysis paths config/paths.txt TABLE)
riskgate_embed(riskgate_analysis judge config/judge.txt TABLE)
riskgate_embed(riskgate_analysis contexts config/contexts.txt TABLE)
riskgate_embed(riskgate_analysis calls config/calls.txt TABLE)
