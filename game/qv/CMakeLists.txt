file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(qv ${sources})
qv_compile_options(qv)
target_include_directories(qv PRIVATE . ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(qv PRIVATE qv::main quarterview qv::zlib)
add_dependencies(qv qv-player)
set_target_properties(qv PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
# Where the demo and the templates are when the program has not been installed.
set_source_files_properties(bundled.c PROPERTIES
    COMPILE_DEFINITIONS QV_CHECKOUT_GAMES="${PROJECT_SOURCE_DIR}/game")
set_source_files_properties(pack/libraries.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
