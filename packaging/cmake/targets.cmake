# How our own targets are declared.
add_library(riskgate_options INTERFACE)
target_include_directories(riskgate_options INTERFACE ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/generated)
# Designated initializers that leave fields at their defaults are our way to pass options.
target_compile_options(riskgate_options INTERFACE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                       $<$<BOOL:${RISKGATE_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees overlapping copies in "text" + std::string (GCC bug 105329).
  target_compile_options(riskgate_options INTERFACE -Wno-restrict)
endif()

# Compiles a target as one unit, or for the large analysis one for each of its layers. Most of a small file's time goes to
# the standard headers and the templates that its neighbours use too. The price is that names private to a file must be
# unique in the unit.
function(riskgate_compile_as_unit target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${RISKGATE_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    set(group ${target})
    # The macros of <windows.h> stay among those who want them.
    if(source MATCHES "/src/(analysis|base/os)/(programs|languages|windows)/")
      set(group ${CMAKE_MATCH_2})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# riskgate_build_tool(TARGET LIBRARY SOURCE...): a program that runs once, during the build. A port takes the one that
# was built for this machine.
function(riskgate_build_tool target library)
  if(RISKGATE_PORT)
    file(RELATIVE_PATH folder ${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR})
    add_executable(${target} IMPORTED GLOBAL)
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${RISKGATE_HOST_BUILD}/${folder}/${target})
    return()
  endif()
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE ${library})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${RISKGATE_UNITY})
  target_compile_options(${target} PRIVATE -O0)
endfunction()

# riskgate_library(NAME DEPENDENCY...): the sources below this folder as riskgate_NAME. Programs end in main.cpp.
function(riskgate_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/os/posix/")
  else()
    list(FILTER sources EXCLUDE REGEX "/os/windows/")
  endif()
  add_library(riskgate_${name} STATIC ${sources})
  target_link_libraries(riskgate_${name} PUBLIC riskgate_options ${ARGN})
  riskgate_compile_as_unit(riskgate_${name})
endfunction()

# riskgate_embed(TARGET NAME FILE [TABLE]): "embedded/NAME.h" gives the text of FILE as riskgate::embedded::k_NAME.
# A TABLE loses its comments, blank lines and alignment, and an indented line joins the one before it.
function(riskgate_embed target name file)
  set(header ${PROJECT_BINARY_DIR}/generated/embedded/${name}.h)
  set(script ${PROJECT_SOURCE_DIR}/packaging/cmake/embed.cmake)
  add_custom_command(OUTPUT ${header} DEPENDS ${PROJECT_SOURCE_DIR}/${file} ${script}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${PROJECT_SOURCE_DIR}/${file} -DOUTPUT=${header} -DKIND=${ARGN}
            -P ${script})
  target_sources(${target} PRIVATE ${header})
endfunction()

# riskgate_embed_words(TARGET NAME FILE): "embedded/NAME.h" gives each list of FILE as a WordList.
function(riskgate_embed_words target name file)
  set(header ${PROJECT_BINARY_DIR}/generated/embedded/${name}.h)
  set(script ${PROJECT_SOURCE_DIR}/packaging/cmake/embed_words.cmake)
  add_custom_command(OUTPUT ${header} DEPENDS ${PROJECT_SOURCE_DIR}/${file} ${script}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/${file} -DOUTPUT=${header} -P ${script})
  target_sources(${target} PRIVATE ${header})
endfunction()
