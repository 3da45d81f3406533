# Finds libraries, for this build and, once installed, for programs that link the engine.
find_package(PkgConfig QUIET)
if(APPLE)
    # Homebrew keeps Lua 5.4 off the search path.
    list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/lua@5.4 /usr/local/opt/lua@5.4)
endif()

# qv_dependency(NAME PACKAGE <CMake package> TARGETS <its targets...> MODULES <pkg-config names...>
#               [OPTIONAL])
# Defines qv::NAME from the CMake package where there is one, else from pkg-config. A package's
# name may be followed by MODULE, to use CMake's own finder for it.
function(qv_dependency name)
    cmake_parse_arguments(arg "OPTIONAL" "" "PACKAGE;TARGETS;MODULES" ${ARGN})
    if(TARGET qv::${name})
        return()
    endif()
    if(QV_HEADERS_ONLY) # see toolchains/macos.cmake
        if(NOT arg_OPTIONAL)
            add_library(qv::${name} INTERFACE IMPORTED GLOBAL)
            target_include_directories(qv::${name} INTERFACE ${QV_HEADERS_ONLY})
        endif()
        return()
    endif()
    if(MODULE IN_LIST arg_PACKAGE)
        find_package(${arg_PACKAGE} QUIET)
    elseif(arg_PACKAGE)
        find_package(${arg_PACKAGE} CONFIG QUIET)
    endif()
    if(LUA_FOUND AND name STREQUAL lua)
        # CMake's finder for Lua makes no target.
        add_library(qv::found_lua INTERFACE IMPORTED GLOBAL)
        target_include_directories(qv::found_lua INTERFACE ${LUA_INCLUDE_DIR})
        target_link_libraries(qv::found_lua INTERFACE ${LUA_LIBRARIES})
    endif()
    set(found "")
    foreach(target IN LISTS arg_TARGETS)
        if(NOT found AND TARGET ${target})
            set(found ${target})
        endif()
    endforeach()
    if(PKG_CONFIG_FOUND AND arg_MODULES)
        pkg_search_module(qv_${name} QUIET IMPORTED_TARGET ${arg_MODULES})
        if(qv_${name}_FOUND AND NOT found)
            set(found PkgConfig::qv_${name})
        endif()
    endif()
    if(found)
        add_library(qv::${name} INTERFACE IMPORTED GLOBAL)
        target_link_libraries(qv::${name} INTERFACE ${found})
    elseif(NOT arg_OPTIONAL)
        message(FATAL_ERROR "Quarterview needs ${name}, which was not found. In its source, "
            "./dev build installs it and cmake/packages.txt has its package name.")
    endif()
endfunction()

qv_dependency(sdl2 PACKAGE SDL2 2.24 TARGETS SDL2::SDL2 SDL2::SDL2-static MODULES sdl2>=2.24)
qv_dependency(sdl2_ttf PACKAGE SDL2_ttf TARGETS SDL2_ttf::SDL2_ttf SDL2_ttf::SDL2_ttf-static
    MODULES SDL2_ttf)
qv_dependency(sdl2_mixer PACKAGE SDL2_mixer
    TARGETS SDL2_mixer::SDL2_mixer SDL2_mixer::SDL2_mixer-static MODULES SDL2_mixer)
qv_dependency(zlib PACKAGE ZLIB MODULE TARGETS ZLIB::ZLIB MODULES zlib)
qv_dependency(png PACKAGE PNG MODULE TARGETS PNG::PNG MODULES libpng)
qv_dependency(jpeg PACKAGE JPEG MODULE TARGETS JPEG::JPEG MODULES libjpeg)
qv_dependency(cjson PACKAGE cJSON TARGETS cjson MODULES libcjson)
qv_dependency(expat PACKAGE expat TARGETS expat::expat MODULES expat)
qv_dependency(zstd PACKAGE zstd TARGETS zstd::libzstd zstd::libzstd_shared zstd::libzstd_static
    MODULES libzstd)
qv_dependency(yaml PACKAGE yaml TARGETS yaml MODULES yaml-0.1)
qv_dependency(physfs PACKAGE PhysFS TARGETS PhysFS::PhysFS PhysFS::PhysFS-static MODULES physfs)
# Systems keep several versions of Lua side by side, which pkg-config tells apart best.
qv_dependency(lua MODULES lua5.4 lua-5.4 lua54 OPTIONAL)
qv_dependency(lua PACKAGE Lua 5.4 EXACT MODULE TARGETS qv::found_lua)
