target_sources(qv_fuzz_fixtures PRIVATE ${PROJECT_SOURCE_DIR}/game/qv/pack/zip.c)
target_include_directories(qv_fuzz_fixtures PRIVATE ${PROJECT_SOURCE_DIR}/game/qv)
target_link_libraries(qv_fuzz_fixtures PRIVATE qv::zlib)

if(QV_LIBFUZZER)
    add_executable(qv_fuzz ${CMAKE_CURRENT_LIST_DIR}/libfuzzer/main.c)
    qv_compile_options(qv_fuzz)
    # Ahead of the tests' library, which has a `main` too.
    target_link_options(qv_fuzz PRIVATE -fsanitize=fuzzer)
    target_link_libraries(qv_fuzz PRIVATE qv_fuzz_fixtures)
endif()
