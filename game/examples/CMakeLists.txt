# Each NAME.c here is the program build/release/examples/NAME. They borrow the demo's art.
add_library(example_support STATIC support/example.c)
qv_compile_options(example_support)
target_link_libraries(example_support PUBLIC Quarterview::core)
target_compile_definitions(example_support PUBLIC ART="${PROJECT_SOURCE_DIR}/game/demo/art/")

add_custom_target(examples)
add_custom_target(example_pictures COMMENT "Making docs/examples/*.png")
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(example_${name} ${source})
    qv_compile_options(example_${name})
    target_link_libraries(example_${name} PRIVATE example_support)
    set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name}
        RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/examples>)
    add_dependencies(examples example_${name})
    add_custom_command(TARGET example_pictures POST_BUILD COMMAND ${CMAKE_COMMAND} -E env
        QV_SCREENSHOT=${PROJECT_SOURCE_DIR}/docs/examples/${name}.png $<TARGET_FILE:example_${name}>)
endforeach()
add_dependencies(example_pictures examples)
