# Every public header compiles by itself as C++, is in the umbrella header, and links from C++.
enable_language(CXX)
set(include_folder ${PROJECT_SOURCE_DIR}/engine/include)
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${include_folder} ${include_folder}/quarterview/*/*.h)
add_executable(platform_headers ${CMAKE_CURRENT_LIST_DIR}/headers.cpp)
foreach(header IN LISTS headers)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/headers/${header}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "#include <${header}>\n")
    target_sources(platform_headers PRIVATE ${source})
endforeach()
set_target_properties(platform_headers PROPERTIES CXX_STANDARD 23 CXX_EXTENSIONS OFF
    CXX_SCAN_FOR_MODULES OFF)
target_compile_options(platform_headers PRIVATE
    $<$<CXX_COMPILER_FRONTEND_VARIANT:GNU>:-Wall -Wextra -pedantic-errors>)
# The libraries may have been built with sanitizers.
separate_arguments(c_flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
target_link_options(platform_headers PRIVATE $<$<CXX_COMPILER_FRONTEND_VARIANT:GNU>:${c_flags}>)
target_link_libraries(platform_headers PRIVATE Quarterview::engine)
add_test(NAME platform_headers
    COMMAND platform_headers ${include_folder}/quarterview/quarterview.h ${headers})

# They also keep to C17, which is as far as Microsoft's compiler goes.
file(CONFIGURE OUTPUT headers/as_c17.c CONTENT "#include <quarterview/quarterview.h>\n")
add_library(headers_as_c17 OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers/as_c17.c)
set_target_properties(headers_as_c17 PROPERTIES C_STANDARD 17 C_EXTENSIONS OFF)
target_compile_options(headers_as_c17 PRIVATE $<$<C_COMPILER_FRONTEND_VARIANT:GNU>:-pedantic-errors>)
target_include_directories(headers_as_c17 PRIVATE ${include_folder})

qv_dependency(vorbisenc PACKAGE Vorbis TARGETS Vorbis::vorbisenc MODULES vorbisenc)
target_link_libraries(qv_platform_fixtures PRIVATE qv::vorbisenc qv::vorbis qv::ogg)

add_dependencies(platform_examples examples)

if(CMAKE_C_FLAGS MATCHES "sanitize=address" AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_sources(quarterview_core INTERFACE
        $<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}/sanitize/system_leaks.c>)
endif()

# The suites that draw or sound, again on sdl2-compat: see cmake/install-sdl2-compat.sh.
find_file(QV_SDL2_COMPAT libSDL2-2.0.so.0 NO_DEFAULT_PATH PATHS $ENV{XDG_CACHE_HOME} $ENV{HOME}/.cache
    PATH_SUFFIXES quarterview/sdl2-compat/lib)
if(QV_SDL2_COMPAT AND NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_C_FLAGS MATCHES sanitize)
    foreach(suite platform_comparison platform_hardware platform_window platform_input platform_audio)
        add_test(NAME ${suite}_on_sdl2_compat COMMAND ${suite})
        set_tests_properties(${suite}_on_sdl2_compat PROPERTIES RESOURCE_LOCK ${suite}
            ENVIRONMENT "LD_PRELOAD=${QV_SDL2_COMPAT};QV_TEST_NATIVE_MAX=1")
        set_tests_properties(${suite} PROPERTIES RESOURCE_LOCK ${suite})
    endforeach()
endif()

# A real window, under a window manager, on a display of its own.
find_program(QV_XVFB_RUN xvfb-run)
find_program(QV_OPENBOX openbox)
find_program(QV_XDOTOOL xdotool)
if(QV_XVFB_RUN AND QV_OPENBOX AND QV_XDOTOOL AND NOT CMAKE_CROSSCOMPILING)
    file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/desktop/*.c)
    add_executable(platform_desktop ${sources})
    qv_compile_options(platform_desktop)
    target_link_libraries(platform_desktop PRIVATE qv_platform_fixtures qv::cjson)
    add_dependencies(platform_desktop qv)
    add_test(NAME platform_desktop COMMAND ${QV_XVFB_RUN} -a -s "-screen 0 1024x600x24 -noreset"
        sh -c "\"$0\" --sm-disable & \"$1\"" ${QV_OPENBOX} $<TARGET_FILE:platform_desktop>)
    set_tests_properties(platform_desktop PROPERTIES
        ENVIRONMENT "SDL_VIDEODRIVER=x11;SDL_AUDIODRIVER=dummy;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}")
endif()
