function(qv_game_bench name)
    add_executable(${name} ${ARGN})
    qv_compile_options(${name})
    target_include_directories(${name} PRIVATE
        ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine)
    target_compile_definitions(${name} PRIVATE
        QV_BINARY_DIR="${PROJECT_BINARY_DIR}" QV_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE quarterview)
endfunction()

qv_game_bench(qv_world_bench bench/world_bench.c)

# These measure memory in processes of their own, which they fork.
if(UNIX)
    qv_game_bench(qv_map_bench bench/map_bench.c)
    target_link_libraries(qv_map_bench PRIVATE qv::expat qv::cjson qv::zstd qv::zlib)

    qv_game_bench(qv_growth_bench bench/growth/main.c bench/growth/jobs.c bench/growth/worlds.c)
    add_dependencies(qv_growth_bench qv)

    add_executable(bare_window bench/bare_window.c)
    qv_compile_options(bare_window)
    target_link_libraries(bare_window PRIVATE qv::sdl2)
    qv_game_bench(first_frame bench/first_frame.c)
    set_target_properties(bare_window first_frame PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    qv_game_bench(qv_demo_bench bench/demo_bench.c)
    add_dependencies(qv_demo_bench bare_window first_frame)
endif()
