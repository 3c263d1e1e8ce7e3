# Gives each outside library one target, dep::NAME, whether it is linked statically or taken from the system.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

if(RISKGATE_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
  set(PKG_CONFIG_EXECUTABLE ${PKG_CONFIG_EXECUTABLE} --static)
  list(APPEND PKG_CONFIG_ARGN --static)
endif()

function(riskgate_system_library name module)
  pkg_check_modules(${name} REQUIRED QUIET IMPORTED_TARGET GLOBAL ${module})
  add_library(dep::${name} ALIAS PkgConfig::${name})
endfunction()

riskgate_system_library(crypto libcrypto)
riskgate_system_library(re2 re2)
riskgate_system_library(sqlite sqlite3)
riskgate_system_library(yaml yaml-0.1)

find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE csv.h REQUIRED)
add_library(dep::csv UNKNOWN IMPORTED GLOBAL)
set_target_properties(dep::csv PROPERTIES IMPORTED_LOCATION ${CSV_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${CSV_INCLUDE})

find_path(TOML_INCLUDE toml++/toml.h REQUIRED)
add_library(dep::toml INTERFACE IMPORTED GLOBAL)
target_include_directories(dep::toml INTERFACE ${TOML_INCLUDE})

if(RISKGATE_STATIC)
  include(${CMAKE_CURRENT_LIST_DIR}/static_sources.cmake)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .so .a)
else()
  riskgate_system_library(curl libcurl)
  riskgate_system_library(fmt fmt)
  find_package(simdjson REQUIRED)
  add_library(dep::simdjson INTERFACE IMPORTED GLOBAL)
  target_link_libraries(dep::simdjson INTERFACE simdjson::simdjson)
endif()
