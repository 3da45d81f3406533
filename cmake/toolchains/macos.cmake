# macOS from Linux, with zig, which has the system's C headers. There are no libraries to link, so
# that step is skipped. Set CMAKE_SYSTEM_PROCESSOR to aarch64 or x86_64.
include(${CMAKE_CURRENT_LIST_DIR}/cache.cmake)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR)
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_C_COMPILER ${cross_tools}/zig cc -target ${CMAKE_SYSTEM_PROCESSOR}-macos)
set(CMAKE_CXX_COMPILER ${cross_tools}/zig c++ -target ${CMAKE_SYSTEM_PROCESSOR}-macos)
set(CMAKE_C_LINKER_LAUNCHER /bin/true)
set(CMAKE_CXX_LINKER_LAUNCHER /bin/true)
set(CMAKE_INSTALL_NAME_TOOL /bin/false)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_FIND_ROOT_PATH ${cross_cache}/nothing)

# The other libraries' headers are the same on every system.
set(headers ${cross_cache}/windows)
set(QV_HEADERS_ONLY ${headers}/portable-sdl ${headers}/include/SDL2 ${headers}/include)
