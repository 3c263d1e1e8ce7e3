# The toolchain of the ports. RISKGATE_PORT is one of the targets of packaging/cross.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES RISKGATE_PORT)
set(port_macos-arm64 Darwin arm64 aarch64-macos.13.0)
set(port_macos-x86_64 Darwin x86_64 x86_64-macos.13.0)
set(port_windows-x86_64 Windows x86_64 x86_64-windows-gnu)
set(port_linux-arm64 Linux aarch64 aarch64-linux-musl)
list(GET port_${RISKGATE_PORT} 0 CMAKE_SYSTEM_NAME)
list(GET port_${RISKGATE_PORT} 1 CMAKE_SYSTEM_PROCESSOR)
list(GET port_${RISKGATE_PORT} 2 zig_target)

set(CMAKE_C_COMPILER zig cc -target ${zig_target})
set(CMAKE_CXX_COMPILER zig c++ -target ${zig_target})
set(CMAKE_RC_COMPILER true)
# No library is shared, so nothing would use it.
set(CMAKE_INSTALL_NAME_TOOL true)
set(CMAKE_AR zig)
foreach(language C CXX)
  # zig builds its runtime again for each mode, so every link has the same one.
  set(CMAKE_${language}_FLAGS_INIT "-O2 -s -g0 -fno-sanitize=undefined")
  set(CMAKE_${language}_CREATE_STATIC_LIBRARY "rm -f <TARGET> && zig ar qcs <TARGET> <OBJECTS>")
endforeach()
set(CMAKE_TRY_COMPILE_CONFIGURATION Release)
