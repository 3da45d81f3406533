# The bundled games have no faults, and play to the same ends on both renderers.
foreach(game demo templates/isometric templates/platformer templates/shooter examples/tactics)
    get_filename_component(name ${game} NAME)
    add_test(NAME game_${name}_check COMMAND qv check ${PROJECT_SOURCE_DIR}/game/${game})
    add_test(NAME game_${name}_play COMMAND ${CMAKE_COMMAND}
        "-DQV=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:qv>"
        -DGAME=${PROJECT_SOURCE_DIR}/game/${game} -P ${CMAKE_CURRENT_LIST_DIR}/play_both.cmake)
    set_tests_properties(game_${name}_play PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED")
endforeach()
