add_executable(qv_hardware_bench ${CMAKE_CURRENT_LIST_DIR}/hardware_bench.c)
qv_compile_options(qv_hardware_bench)
set_target_properties(qv_hardware_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(qv_hardware_bench PRIVATE
    ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(qv_hardware_bench PRIVATE quarterview_core)
