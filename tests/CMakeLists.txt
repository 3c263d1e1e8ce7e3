if(NOT RISKGATE_PORT)
  find_package(GTest REQUIRED)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(riskgate_test_support STATIC ${support_sources})
target_include_directories(riskgate_test_support PUBLIC .)
target_compile_definitions(riskgate_test_support PRIVATE RISKGATE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(riskgate_test_support PUBLIC riskgate_base GTest::gtest)

# tests/NAME/ tests src/NAME/, as the program NAME_test. Optimising the tests would only slow the build.
file(GLOB libraries RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/*)
foreach(library IN LISTS libraries)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${library}/*.cpp)
  if(sources)
    add_executable(${library}_test ${sources})
    riskgate_compile_as_unit(${library}_test)
    target_compile_options(${library}_test PRIVATE -O0)
    target_link_libraries(${library}_test PRIVATE riskgate_${library} riskgate_test_support)
    if(RISKGATE_PORT)
      target_compile_options(${library}_test PRIVATE "SHELL:-Xclang -O0")
    endif()
    add_test(NAME ${library} COMMAND ${RISKGATE_TEST_LAUNCHER} $<TARGET_FILE:${library}_test> --gtest_brief=1)
  endif()
endforeach()
target_link_libraries(analysis_test PRIVATE riskgate_judge)
if(RISKGATE_SANITIZE)
  # Their time goes to starting other parsers, and e2e.test_accuracy gives ours the same texts.
  set_tests_properties(syntax PROPERTIES ENVIRONMENT "GTEST_FILTER=-*Oracle.AgreesOnRealTraffic")
  target_compile_definitions(analysis_test PRIVATE RISKGATE_SANITIZED)
endif()

# Each file of e2e/ drives the real binary.
file(GLOB scripts CONFIGURE_DEPENDS e2e/test_*.py)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME e2e.${name} COMMAND python3 -B runner.py ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
  set_tests_properties(e2e.${name} PROPERTIES ENVIRONMENT
    "RISKGATE_BUILD=${PROJECT_BINARY_DIR};RISKGATE_STATIC=${RISKGATE_STATIC};RISKGATE_SANITIZE=${RISKGATE_SANITIZE}")
endforeach()
# These start crowds of hooks at once, which would starve another test's hook past its deadlines.
set_tests_properties(e2e.test_undo_store e2e.test_memory PROPERTIES RUN_SERIAL ON)

if(RISKGATE_PORT)
  # Other parsers, which are not there to start, are the measure of ours. The native build has compared them.
  set_tests_properties(syntax PROPERTIES ENVIRONMENT "GTEST_FILTER=-*Oracle.*")
  # It puts a policy on the drive that all tests share.
  set_tests_properties(e2e.test_windows PROPERTIES RUN_SERIAL ON)
  return()
endif()

foreach(program empty stopwatch)
  add_executable(${program} bench/${program}.cpp)
  target_link_libraries(${program} PRIVATE riskgate_options)
endforeach()
add_custom_target(benchmark DEPENDS riskgate empty stopwatch)

# Without RISKGATE_FUZZ these cannot explore, but they do run their seeds and findings, in far less time.
if(RISKGATE_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  file(GLOB targets CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(source IN LISTS targets)
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE riskgate_cli riskgate_test_support)
    target_compile_options(fuzz_${name} PRIVATE -O0 -fsanitize=fuzzer)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
  # Each target once over its seeds and findings.
  add_test(NAME fuzz.findings COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/run 0 --build ${PROJECT_BINARY_DIR})
endif()
