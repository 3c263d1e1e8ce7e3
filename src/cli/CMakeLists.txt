riskgate_library(cli riskgate_measure riskgate_hook)

add_executable(riskgate main.cpp)
target_link_libraries(riskgate PRIVATE riskgate_cli)
set_target_properties(riskgate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(help.cpp PROPERTIES COMPILE_DEFINITIONS RISKGATE_VERSION="${PROJECT_VERSION}")
if(RISKGATE_STATIC AND NOT RISKGATE_PORT AND CMAKE_BUILD_TYPE STREQUAL "Release")
  set(order ${PROJECT_SOURCE_DIR}/packaging/hot-code.ld)
  # With constants and code in one segment, the hook's share of both is mapped in fewer faults.
  target_link_options(riskgate PRIVATE LINKER:-z,noseparate-code,--gc-sections,-T,${order},-Map=${PROJECT_BINARY_DIR}/riskgate.map)
  set_target_properties(riskgate PROPERTIES LINK_DEPENDS ${order})
endif()
