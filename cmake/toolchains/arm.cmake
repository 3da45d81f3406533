# Linux on aarch64, from Debian. cmake/cross/arm-libraries.sh unpacks the libraries.
include(${CMAKE_CURRENT_LIST_DIR}/cache.cmake)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER ${cross_tools}/aarch64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER ${cross_tools}/aarch64-conda-linux-gnu-g++)
set(CMAKE_SYSROOT ${cross_cache}/arm)
# This compiler does not know Debian's folders for each processor.
set(CMAKE_LIBRARY_ARCHITECTURE aarch64-linux-gnu)
set(libraries ${CMAKE_SYSROOT}/usr/lib/aarch64-linux-gnu)
set(CMAKE_C_FLAGS_INIT "-B${libraries} -idirafter ${CMAKE_SYSROOT}/usr/include/aarch64-linux-gnu")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--allow-shlib-undefined,-rpath-link,${libraries})
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${CMAKE_SYSROOT})
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${CMAKE_SYSROOT})
set(ENV{PKG_CONFIG_LIBDIR}
    ${CMAKE_SYSROOT}/usr/lib/aarch64-linux-gnu/pkgconfig:${CMAKE_SYSROOT}/usr/share/pkgconfig)
