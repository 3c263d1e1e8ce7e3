riskgate_library(knowledge riskgate_facts riskgate_secrets)

riskgate_build_tool(compile_knowledge riskgate_facts compile_main.cpp entries.cpp program.cpp validation.cpp)
file(GLOB knowledge CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/config/commands/*.cmd)
set(programs ${PROJECT_BINARY_DIR}/generated/embedded/programs.h)
set(names ${PROJECT_BINARY_DIR}/generated/embedded/reader_names.h)
# The readers are compiled again only when their names have changed.
add_custom_command(OUTPUT ${programs} BYPRODUCTS ${names} DEPENDS compile_knowledge ${knowledge}
                   COMMAND compile_knowledge ${programs} ${names}.new ${knowledge}
                   COMMAND ${CMAKE_COMMAND} -E copy_if_different ${names}.new ${names})
target_sources(riskgate_knowledge PRIVATE ${programs})

riskgate_embed(riskgate_knowledge paths config/paths.txt TABLE)
riskgate_embed_words(riskgate_knowledge contexts config/contexts.txt)
foreach(topic agents approval database git machine network output services target)
  riskgate_embed_words(riskgate_knowledge ${topic}_words config/words/${topic}.txt)
endforeach()
riskgate_embed(riskgate_knowledge names config/names.txt TABLE)
