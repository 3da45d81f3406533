add_executable(qv_ui_bench ${CMAKE_CURRENT_LIST_DIR}/ui_bench.c)
qv_compile_options(qv_ui_bench)
target_compile_definitions(qv_ui_bench PRIVATE QV_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(qv_ui_bench PRIVATE quarterview)
