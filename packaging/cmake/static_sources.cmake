# The libraries that distributions ship no usable archive of, built from the sources pinned in sources.txt.
riskgate_unpack(curl simdjson)

function(riskgate_build_curl)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CURL_USE_OPENSSL OFF)
  foreach(feature BUILD_STATIC_LIBS ${curl_tls_features})
    set(${feature} ON)
  endforeach()
  foreach(feature DICT FILE FTP GOPHER IMAP IPFS LDAP LDAPS MQTT POP3 RTSP SMB SMTP TELNET TFTP WEBSOCKETS ALTSVC HSTS
                  COOKIES DOH NETRC NTLM AWS MIME INSTALL OPENSSL_AUTO_LOAD_CONFIG)
    set(CURL_DISABLE_${feature} ON)
  endforeach()
  foreach(feature BUILD_SHARED_LIBS BUILD_CURL_EXE BUILD_TESTING BUILD_EXAMPLES BUILD_LIBCURL_DOCS BUILD_MISC_DOCS
                  ENABLE_CURL_MANUAL CURL_USE_LIBPSL CURL_USE_LIBSSH2 USE_LIBIDN2 USE_NGHTTP2 CURL_ZLIB CURL_BROTLI
                  CURL_ZSTD PICKY_COMPILER SHARE_LIB_OBJECT)
    set(${feature} OFF CACHE STRING "" FORCE)
  endforeach()
  # The trust store is found at run time, since the binary moves between distributions.
  set(CURL_CA_BUNDLE none CACHE STRING "" FORCE)
  set(CURL_CA_PATH none CACHE STRING "" FORCE)
  set(CMAKE_MESSAGE_LOG_LEVEL WARNING)
  add_subdirectory(${curl_SOURCE_DIR} ${PROJECT_BINARY_DIR}/_deps/curl-build EXCLUDE_FROM_ALL)
  set_target_properties(libcurl_static PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_library(dep::curl ALIAS libcurl_static)
endfunction()
riskgate_build_curl()

riskgate_outside_library(simdjson ${simdjson_SOURCE_DIR}/singleheader ${simdjson_SOURCE_DIR}/singleheader/simdjson.cpp)
# AVX-512 gains nothing on a payload's few kilobytes, and zig cannot compile it.
target_compile_definitions(simdjson_static PUBLIC SIMDJSON_IMPLEMENTATION_ICELAKE=0)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # It includes <iostream> and never uses it, but here that alone sets up every locale and stream at each start.
  target_compile_definitions(simdjson_static PUBLIC _GLIBCXX_IOSTREAM=1)
endif()
target_compile_options(simdjson_static PRIVATE -O2)

# fmt's headers hold its whole implementation. Compiling that once keeps every other file on the light <fmt/core.h>.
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
riskgate_outside_library(fmt ${FMT_INCLUDE} ${PROJECT_BINARY_DIR}/generated/fmt.cpp)
target_compile_definitions(fmt_static PRIVATE "FMT_STATIC_THOUSANDS_SEPARATOR=','")
