add_executable(qv_script_bench ${CMAKE_CURRENT_LIST_DIR}/script_bench.c)
qv_compile_options(qv_script_bench)
target_include_directories(qv_script_bench PRIVATE ${PROJECT_SOURCE_DIR}/engine)
target_compile_definitions(qv_script_bench PRIVATE QV_BINARY_DIR="${PROJECT_BINARY_DIR}"
    QV_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(qv_script_bench PRIVATE quarterview)
