#!/usr/bin/env bash
# Builds what the engine links, for Windows, from Debian's source packages. The libraries are static
# and hold only what the engine calls, so a packed game is one small executable.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=cmake/cross/debian.sh
. "$here/debian.sh"
prefix=$cache/windows

complete_source() {
    case $1 in
    lua5.4) cp "$here/lua.cmake" source/CMakeLists.txt ;;
    # Debian removes the version resource of a DLL that we do not keep.
    zlib) mkdir -p source/win32 && echo '1 RCDATA {0}' >source/win32/zlib1.rc ;;
    # A Debian patch takes this to be a number, as it is under Autoconf.
    expat) sed -i 's/^#cmakedefine XML_DTD$/& 1/' source/expat/expat_config.h.cmake ;;
    esac
}

# library SOURCE_PACKAGE FOLDER_OF_CMAKELISTS LICENCE_FILE [OPTIONS...]
library() {
    local name=$1 folder=$2 licence=$3 work=$cache/work/$1
    shift 3
    [ ! -e "$prefix/built/$name" ] || return 0
    echo "Building $name for Windows"
    rm -rf "$work" && mkdir -p "$work" "$prefix/built" "$prefix/licences" && cd "$work"
    debian source --download-only "$name"
    # These sources are older than C23 and CMake 4.
    {
        dpkg-source -x ./*.dsc source && complete_source "$name" &&
            cmake -G Ninja -S "source/$folder" -B build -DCMAKE_BUILD_TYPE=Release \
                --toolchain "$here/../toolchains/mingw.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
                -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -std=gnu17" -DCMAKE_POLICY_VERSION_MINIMUM=3.5 \
                -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
                "$@" && cmake --build build --target install
    } >log.txt 2>&1 || { tail -n 30 log.txt >&2 && return 1; }
    # SDL's own headers pick a configuration for each system, which compiling for macOS needs.
    [ "$name" != libsdl2 ] || cp -rT source/include "$prefix/portable-sdl"
    [ "$licence" = - ] || cp "source/$licence" "$prefix/licences/$name.txt"
    cd "$cache" && rm -rf "$work" && touch "$prefix/built/$name"
}

library libsdl2 . LICENSE.txt -DSDL_SHARED=OFF -DSDL_TEST=OFF
library zlib . LICENSE -DSKIP_INSTALL_FILES=ON
# zlib always builds a DLL as well, which CMake would prefer.
rm -f "$prefix/lib/libzlib.dll.a" "$prefix/bin/libzlib.dll"
library libpng1.6 . LICENSE -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
library freetype . docs/FTL.TXT -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
library libsdl2-ttf . LICENSE.txt -DSDL2TTF_{SAMPLES,VENDORED}=OFF
library libogg . COPYING -DINSTALL_DOCS=OFF
library libvorbis . COPYING
library libjpeg-turbo . debian/copyright -D{ENABLE_SHARED,WITH_SIMD,WITH_TURBOJPEG}=OFF
library libzstd build/cmake LICENSE -DZSTD_{BUILD_PROGRAMS,BUILD_SHARED,LEGACY_SUPPORT}=OFF \
    -DZSTD_MULTITHREAD_SUPPORT=OFF
library expat expat COPYING -DEXPAT_{BUILD_TOOLS,BUILD_EXAMPLES,BUILD_TESTS,BUILD_DOCS,SHARED_LIBS}=OFF
library cjson . LICENSE -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS}=OFF \
    -DCMAKE_C_FLAGS=-DCJSON_HIDE_SYMBOLS
library libyaml . License -DINSTALL_CMAKE_DIR=lib/cmake/yaml
library lua5.4 . debian/copyright
library libphysfs . LICENSE.txt -DPHYSFS_BUILD_{SHARED,TEST}=OFF \
    -DPHYSFS_ARCHIVE_{7Z,GRP,WAD,HOG,MVL,QPAK,SLB,ISO9660,VDF}=OFF
library check . - -DCMAKE_C_FLAGS=-fpermissive # it calls alarm() with no declaration
# The compiler links its own start-up code and printf into every program.
cp /usr/share/doc/mingw-w64-common/copyright "$prefix/licences/mingw-w64.txt"
