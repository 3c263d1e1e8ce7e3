riskgate_library(cli riskgate_measure riskgate_hook)

add_executable(riskgate main.cpp)
target_link_libraries(riskgate PRIVATE riskgate_cli)
set_target_properties(riskgate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(help.cpp PROPERTIES COMPILE_DEFINITIONS RISKGATE_VERSION="${PROJECT_VERSION}")
if(RISKGATE_STATIC AND NOT RISKGATE_PORT AND CMAKE_BUILD_TYPE STREQUAL "Release")
  set(order ${PROJECT_SOURCE_DIR}/packaging/hot-code.ld)
  # With constants and code in one segment, the hook's share of both is mapped in fewer faults.
  target_link_options(riskgate PRIVATE LINKER:-z,noseparate-code,--gc-sections,-T,${order},-Map=${PROJECT_BINARY_DIR}/riskgate.map)
  target_link_options(riskgate PRIVATE LINKER:--wrap=_dl_get_origin) # See base/os/posix/system.cpp.
  # The first exception would sort a megabyte of frames. With these the linker does, and the start registers none.
  target_link_options(riskgate PRIVATE LINKER:--eh-frame-hdr,--wrap=__register_frame_info,--wrap=__deregister_frame_info)
  set_target_properties(riskgate PROPERTIES LINK_DEPENDS ${order})
endif()
