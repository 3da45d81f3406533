cmake_minimum_required(VERSION 4.4)
project(Quarterview VERSION 0.1.0 DESCRIPTION "A fast 2D and isometric game engine" LANGUAGES C)

option(QV_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/CompilerOptions.cmake)
include(cmake/Dependencies.cmake)
add_subdirectory(engine)

if(NOT PROJECT_IS_TOP_LEVEL)
    # Inside another project, `qv` is there to be asked for, and the rest stays out of the way.
    add_subdirectory(game/player EXCLUDE_FROM_ALL)
    add_subdirectory(game/qv EXCLUDE_FROM_ALL)
    return()
endif()

foreach(folder game/player game/qv game/examples assets/source)
    add_subdirectory(${folder})
endforeach()
include(cmake/install/Install.cmake)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
