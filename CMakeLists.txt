cmake_minimum_required(VERSION 3.21)
project(Quarterview VERSION 0.1.0 DESCRIPTION "A fast 2D and isometric game engine" LANGUAGES C)

option(BUILD_TESTING "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(QV_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(CompilerOptions)
include(Dependencies)

add_subdirectory(engine)
foreach(folder game/qv game/examples assets/source)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
