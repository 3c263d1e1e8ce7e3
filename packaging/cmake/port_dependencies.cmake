# The same targets as dependencies.cmake, for a machine that has no libraries here: all come from pinned sources.
include(${CMAKE_CURRENT_LIST_DIR}/sources.cmake)
riskgate_unpack(fmt libcsv libyaml mbedtls re2 re2_tables sqlite tomlplusplus utf8proc zlib)

if(RISKGATE_PORT STREQUAL "macos-x86_64")
  # zig signs every program for arm64, but one for x86-64 only when it gets entitlements, which `zig c++` cannot pass.
  set(CMAKE_CXX_LINK_EXECUTABLE "zig build-exe -target ${zig_target} -OReleaseFast -fstrip -dead_strip -lc++ \
--entitlements ${CMAKE_CURRENT_LIST_DIR}/no-entitlements.plist <OBJECTS> <LINK_LIBRARIES> -femit-bin=<TARGET>")
endif()

# Each target's C library has them.
add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)

add_library(dep::toml INTERFACE IMPORTED GLOBAL)
target_include_directories(dep::toml INTERFACE ${tomlplusplus_SOURCE_DIR}/include)

riskgate_outside_library(csv ${libcsv_SOURCE_DIR} ${libcsv_SOURCE_DIR}/libcsv.c)

set(sources adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM sources PREPEND ${zlib_SOURCE_DIR}/)
riskgate_outside_library(zlib ${zlib_SOURCE_DIR} ${sources})

riskgate_outside_library(utf8proc ${utf8proc_SOURCE_DIR} ${utf8proc_SOURCE_DIR}/utf8proc.c)
target_compile_definitions(utf8proc_static PUBLIC UTF8PROC_STATIC)

file(GLOB sources ${libyaml_SOURCE_DIR}/src/*.c)
riskgate_outside_library(yaml ${libyaml_SOURCE_DIR}/include ${sources})
target_compile_definitions(yaml_static PUBLIC YAML_DECLARE_STATIC PRIVATE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2
                           YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")

# The last RE2 without Abseil, which needs Apple's frameworks. Debian's tarball of it lacks the generated tables.
file(GLOB sources ${re2_SOURCE_DIR}/re2/*.cc ${re2_SOURCE_DIR}/util/rune.cc ${re2_SOURCE_DIR}/util/strutil.cc)
list(FILTER sources EXCLUDE REGEX "/(prefilter|prefilter_tree|filtered_re2|set)\\.cc$")
foreach(table perl_groups unicode_casefold unicode_groups)
  list(APPEND sources ${re2_tables_SOURCE_DIR}/re2/${table}.cc)
endforeach()
riskgate_outside_library(re2 ${re2_SOURCE_DIR} ${sources})
set_target_properties(re2_static PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Their private names clash with those of the rest.
list(FILTER sources INCLUDE REGEX "/(nfa|onepass|prog)\\.cc$")
set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# SQLite's tarball has its parts, which its own tools join into one file. That is the same for every target.
set(amalgamation ${RISKGATE_SOURCES}/sqlite-amalgamation)
file(MAKE_DIRECTORY ${amalgamation})
file(STRINGS ${sqlite_SOURCE_DIR}/VERSION version)
if(NOT EXISTS ${amalgamation}/${version})
  execute_process(COMMAND sh -c "'${sqlite_SOURCE_DIR}/configure' CC=cc --disable-tcl && make sqlite3.c && touch ${version}"
                  WORKING_DIRECTORY ${amalgamation} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()
# A file called VERSION or the like must not be taken for a standard header, so only this one is in reach.
file(COPY ${amalgamation}/sqlite3.h DESTINATION ${PROJECT_BINARY_DIR}/generated/sqlite)
riskgate_outside_library(sqlite ${PROJECT_BINARY_DIR}/generated/sqlite ${amalgamation}/sqlite3.c)
target_compile_definitions(sqlite_static PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_ENABLE_LOCKING_STYLE=0
                           SQLITE_WITHOUT_ZONEMALLOC)

# Mbed TLS stands in for OpenSSL, which takes ten times as long to build. Windows has TLS and trusted roots of its own.
if(WIN32)
  file(GLOB sources ${mbedtls_SOURCE_DIR}/library/sha256.c ${mbedtls_SOURCE_DIR}/library/base64.c
       ${mbedtls_SOURCE_DIR}/library/constant_time.c ${mbedtls_SOURCE_DIR}/library/platform_util.c)
  set(curl_tls_features CURL_USE_SCHANNEL ENABLE_UNICODE)
else()
  file(GLOB sources ${mbedtls_SOURCE_DIR}/library/*.c)
  set(curl_tls_features CURL_USE_MBEDTLS)
  set(MBEDTLS_INCLUDE_DIR ${mbedtls_SOURCE_DIR}/include)
  foreach(part MBEDTLS MBEDX509 MBEDCRYPTO)
    set(${part}_LIBRARY crypto_static)
  endforeach()
  set(HAVE_MBEDTLS_DES_CRYPT_ECB 0)
endif()
riskgate_outside_library(crypto ${mbedtls_SOURCE_DIR}/include ${sources})
target_compile_definitions(crypto_static INTERFACE RISKGATE_MBEDTLS)
if(NOT WIN32)
  # Batches of calls share its random generator between threads.
  target_compile_definitions(crypto_static PUBLIC MBEDTLS_THREADING_C MBEDTLS_THREADING_PTHREAD)
endif()

if(APPLE)
  # With IPv6, curl demands Apple's frameworks, which only Apple's SDK has.
  set(ENABLE_IPV6 OFF CACHE BOOL "" FORCE)
endif()
set(CURL_USE_PKGCONFIG OFF CACHE BOOL "" FORCE)
set(FMT_INCLUDE ${fmt_SOURCE_DIR}/include)
include(${CMAKE_CURRENT_LIST_DIR}/static_sources.cmake)

if(RISKGATE_TESTS)
  riskgate_unpack(googletest)
  set(gtest ${googletest_SOURCE_DIR}/googletest)
  riskgate_outside_library(gtest "${gtest}/include;${gtest}" ${gtest}/src/gtest-all.cc)
  target_compile_options(gtest_static PRIVATE "SHELL:-Xclang -O0")
  add_library(GTest::gtest ALIAS gtest_static)
endif()

# The licences of all that is linked in, the compiler's own libraries included.
cmake_path(SET zig_libraries NORMALIZE "${CMAKE_CXX_COMPILER}")
file(REAL_PATH ${zig_libraries} zig_libraries)
cmake_path(SET zig_libraries NORMALIZE "${zig_libraries}/../../lib/zig")
set(licences curl=${curl_SOURCE_DIR}/COPYING fmt=${fmt_SOURCE_DIR}/LICENSE.rst libcsv=${libcsv_SOURCE_DIR}/COPYING.LESSER
    libyaml=${libyaml_SOURCE_DIR}/License mbedtls=${mbedtls_SOURCE_DIR}/LICENSE re2=${re2_SOURCE_DIR}/LICENSE
    simdjson=${simdjson_SOURCE_DIR}/LICENSE sqlite=${sqlite_SOURCE_DIR}/LICENSE.md
    tomlplusplus=${tomlplusplus_SOURCE_DIR}/LICENSE utf8proc=${utf8proc_SOURCE_DIR}/LICENSE.md
    zlib=${zlib_SOURCE_DIR}/LICENSE libcxx=${zig_libraries}/libcxx/LICENSE.TXT
    libcxxabi=${zig_libraries}/libcxxabi/LICENSE.TXT libunwind=${zig_libraries}/libunwind/LICENSE.TXT)
if(WIN32)
  list(APPEND licences mingw-w64=${zig_libraries}/libc/mingw/COPYING)
elseif(NOT APPLE)
  list(APPEND licences musl=${zig_libraries}/libc/musl/COPYRIGHT)
endif()
foreach(licence IN LISTS licences)
  string(REGEX MATCH "^([^=]+)=(.*)$" licence ${licence})
  configure_file(${CMAKE_MATCH_2} ${PROJECT_BINARY_DIR}/licences/${CMAKE_MATCH_1}.txt COPYONLY)
endforeach()
