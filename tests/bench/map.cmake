# It measures memory in processes of its own, which it forks.
if(UNIX)
    add_executable(qv_map_bench ${CMAKE_CURRENT_LIST_DIR}/map_bench.c)
    qv_compile_options(qv_map_bench)
    set_target_properties(qv_map_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_include_directories(qv_map_bench PRIVATE
        ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine)
    target_compile_definitions(qv_map_bench PRIVATE QV_BINARY_DIR="${PROJECT_BINARY_DIR}")
    target_link_libraries(qv_map_bench PRIVATE quarterview qv::expat qv::cjson qv::zstd qv::zlib)
endif()
