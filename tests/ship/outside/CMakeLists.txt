# Someone else's project, which takes the engine from an installed tree or from a git repository.
cmake_minimum_required(VERSION 3.21)
project(Outside C)

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(Quarterview GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(Quarterview)
else()
    find_package(Quarterview 0.1 REQUIRED)
endif()

add_executable(plays plays.c)
target_link_libraries(plays PRIVATE Quarterview::engine)
add_executable(draws draws.c)
target_link_libraries(draws PRIVATE Quarterview::core)
