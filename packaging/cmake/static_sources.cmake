# The libraries that distributions ship no usable archive of, built from the sources pinned in sources.txt.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

set(RISKGATE_SOURCES ${PROJECT_BINARY_DIR}/sources CACHE PATH "Folder for the pinned source tarballs")
execute_process(COMMAND bash ${PROJECT_SOURCE_DIR}/packaging/fetch-sources ${RISKGATE_SOURCES}
                COMMAND_ERROR_IS_FATAL ANY)

function(riskgate_declare_source name)
  file(STRINGS ${PROJECT_SOURCE_DIR}/packaging/sources.txt pins REGEX "^${name} ")
  foreach(pin IN LISTS pins)
    separate_arguments(pin)
    list(GET pin 1 version)
    list(GET pin 3 hash)
    set(tarball ${RISKGATE_SOURCES}/${name}-${version}.tar.gz)
    if(EXISTS ${tarball})
      FetchContent_Declare(${name} URL ${tarball} URL_HASH SHA256=${hash} ${ARGN})
      return()
    endif()
    message(WARNING "${name} ${version} was not fetched. An older one lacks security fixes: do not release this build.")
  endforeach()
endfunction()

function(riskgate_build_curl)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  foreach(feature BUILD_STATIC_LIBS CURL_USE_OPENSSL OPENSSL_USE_STATIC_LIBS)
    set(${feature} ON)
  endforeach()
  foreach(feature DICT FILE FTP GOPHER IMAP IPFS LDAP LDAPS MQTT POP3 RTSP SMB SMTP TELNET TFTP WEBSOCKETS ALTSVC HSTS
                  COOKIES DOH NETRC NTLM AWS MIME INSTALL OPENSSL_AUTO_LOAD_CONFIG)
    set(CURL_DISABLE_${feature} ON)
  endforeach()
  foreach(feature BUILD_SHARED_LIBS BUILD_CURL_EXE BUILD_TESTING BUILD_EXAMPLES BUILD_LIBCURL_DOCS BUILD_MISC_DOCS
                  ENABLE_CURL_MANUAL CURL_USE_LIBPSL CURL_USE_LIBSSH2 USE_LIBIDN2 USE_NGHTTP2 CURL_ZLIB CURL_BROTLI
                  CURL_ZSTD PICKY_COMPILER)
    set(${feature} OFF CACHE STRING "" FORCE)
  endforeach()
  # The trust store is found at run time, since the binary moves between distributions.
  set(CURL_CA_BUNDLE none CACHE STRING "" FORCE)
  set(CURL_CA_PATH none CACHE STRING "" FORCE)
  set(CMAKE_MESSAGE_LOG_LEVEL WARNING)
  riskgate_declare_source(curl)
  FetchContent_MakeAvailable(curl)
  set_target_properties(libcurl_static PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_library(dep::curl ALIAS libcurl_static)
endfunction()
riskgate_build_curl()

riskgate_declare_source(simdjson SOURCE_SUBDIR none)
FetchContent_MakeAvailable(simdjson)
add_library(simdjson_static STATIC ${simdjson_SOURCE_DIR}/singleheader/simdjson.cpp)
target_include_directories(simdjson_static SYSTEM PUBLIC ${simdjson_SOURCE_DIR}/singleheader)
target_compile_options(simdjson_static PRIVATE -O2)
add_library(dep::simdjson ALIAS simdjson_static)

# fmt's headers hold its whole implementation. Compiling that once keeps every other file on the light <fmt/core.h>.
find_path(FMT_INCLUDE fmt/format-inl.h REQUIRED)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/fmt.cpp CONTENT [[
#include <fmt/format-inl.h>
namespace fmt::detail {
template thousands_sep_result<char> thousands_sep_impl(locale_ref);
template char decimal_point_impl(locale_ref);
#if FMT_VERSION / 10000 == 10
template void vformat_to(buffer<char>&, string_view, typename vformat_args<>::type, locale_ref);
#endif
}
]])
add_library(fmt_static STATIC ${PROJECT_BINARY_DIR}/generated/fmt.cpp)
target_include_directories(fmt_static SYSTEM PUBLIC ${FMT_INCLUDE})
target_compile_definitions(fmt_static PRIVATE "FMT_STATIC_THOUSANDS_SEPARATOR=','")
add_library(dep::fmt ALIAS fmt_static)
