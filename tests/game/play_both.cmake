# Runs GAME's tests with QV on each renderer. What they print has each final state's hash.
foreach(renderer software hardware)
    execute_process(COMMAND ${QV} test ${GAME} --renderer ${renderer}
        OUTPUT_VARIABLE ${renderer} ERROR_VARIABLE messages RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "On the ${renderer} renderer:\n${${renderer}}${messages}")
    endif()
endforeach()

if(NOT software MATCHES "ok +[a-z_]+\\.txt [0-9a-f]+")
    message(FATAL_ERROR "No state hash was printed:\n${software}")
elseif(NOT software STREQUAL hardware)
    message(FATAL_ERROR "The renderers end in different states:\n${software}\n${hardware}")
elseif(messages MATCHES "Using the software renderer")
    message("SKIPPED the comparison: the game plays, but there is no accelerated driver")
endif()
