# On Windows and macOS: copies the libraries that PROGRAM needs, and their licences, to its folder.
# TOOLS is the compiler's folder, where MSYS2 keeps its DLLs. VCPKG is vcpkg's prefix, if any.
cmake_minimum_required(VERSION 4.4)
get_filename_component(kit ${PROGRAM} DIRECTORY)

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM} DIRECTORIES ${TOOLS} ${VCPKG}/bin
    RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR unresolved
    CONFLICTING_DEPENDENCIES_PREFIX conflicts
    PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" "^/usr/lib/" "^/System/"
    POST_EXCLUDE_REGEXES "[Ww][Ii][Nn][Dd][Oo][Ww][Ss].[Ss]ystem32")

function(copy_licences package)
    file(GLOB texts LIST_DIRECTORIES false ${ARGN})
    if(texts)
        file(COPY ${texts} DESTINATION ${kit}/licences/${package} NO_SOURCE_PERMISSIONS)
    endif()
endfunction()

# Makes a program or a library look for each library beside the program.
function(relink file)
    execute_process(COMMAND otool -L ${file} OUTPUT_VARIABLE listing)
    string(REGEX MATCHALL "[/@][^\t\n]*\\.dylib" needed "${listing}")
    list(FILTER needed EXCLUDE REGEX "^/usr/lib/")
    foreach(library IN LISTS needed)
        get_filename_component(name ${library} NAME)
        execute_process(COMMAND install_name_tool -change ${library} @executable_path/${name} ${file}
            ERROR_QUIET)
    endforeach()
    execute_process(COMMAND codesign --force --sign - ${file} ERROR_QUIET)
endfunction()

# sdl2-compat opens SDL 3 by this name, beside itself, as it starts.
file(GLOB sdl3 /opt/homebrew/lib/libSDL3.dylib /usr/local/lib/libSDL3.dylib)

foreach(library IN LISTS libraries sdl3)
    get_filename_component(name ${library} NAME)
    file(REAL_PATH ${library} real)
    file(COPY_FILE ${real} ${kit}/${name} ONLY_IF_DIFFERENT)
    if(real MATCHES "^(.*/Cellar/([^/]+)/[^/]+)/")
        copy_licences(${CMAKE_MATCH_2} ${CMAKE_MATCH_1}/LICEN* ${CMAKE_MATCH_1}/COPYING*)
    elseif(DEFINED ENV{MINGW_PREFIX})
        execute_process(COMMAND pacman -Qoq $ENV{MINGW_PREFIX}/bin/${name} OUTPUT_VARIABLE package
            OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        string(REPLACE "$ENV{MINGW_PACKAGE_PREFIX}-" "" package "${package}")
        copy_licences("${package}" ${TOOLS}/../share/licenses/${package}/*)
    endif()
    if(CMAKE_HOST_APPLE)
        file(CHMOD ${kit}/${name} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
        relink(${kit}/${name})
    endif()
endforeach()
if(CMAKE_HOST_APPLE)
    relink(${PROGRAM})
endif()

file(GLOB ports RELATIVE ${VCPKG}/share ${VCPKG}/share/*)
list(FILTER ports EXCLUDE REGEX "^(vcpkg-.*|check|pixman)$")
foreach(port IN LISTS ports)
    copy_licences(${port} ${VCPKG}/share/${port}/copyright)
endforeach()
