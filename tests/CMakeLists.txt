qv_dependency(check PACKAGE check TARGETS Check::check Check::checkShared MODULES check)

if(WIN32)
    add_compile_definitions(SDL_MAIN_HANDLED=) # each program here keeps its own main
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.c)
add_library(qv_test_support STATIC ${sources})
qv_compile_options(qv_test_support)
target_include_directories(qv_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(qv_test_support PUBLIC quarterview qv::check)
target_compile_definitions(qv_test_support PUBLIC QV_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    QV_BINARY_DIR="${PROJECT_BINARY_DIR}")
if(MINGW)
    # Check's header misdescribes its printf there, and GCC cannot see that a failed assertion ends.
    target_compile_options(qv_test_support PUBLIC -Wno-format -Wno-stringop-overflow)
    target_link_libraries(qv::check INTERFACE pthread)
endif()

# Each FOLDER/NAME_test.c is one program, FOLDER_NAME. A folder's other sources are shared by its
# programs, and its tests.cmake adds anything else.
foreach(folder base pixel image render platform map world ui script app game ship manual fuzz)
    file(GLOB suites CONFIGURE_DEPENDS ${folder}/*_test.c)
    file(GLOB fixtures CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER fixtures EXCLUDE REGEX "_test\\.c$")
    set(support qv_test_support)
    if(fixtures)
        set(support qv_${folder}_fixtures)
        add_library(${support} STATIC ${fixtures})
        qv_compile_options(${support})
        target_link_libraries(${support} PUBLIC qv_test_support)
    endif()
    foreach(suite IN LISTS suites)
        get_filename_component(name ${suite} NAME_WE)
        string(REGEX REPLACE "(.*)_test$" "${folder}_\\1" name ${name})
        add_executable(${name} ${suite})
        qv_compile_options(${name})
        target_link_libraries(${name} PRIVATE ${support})
        add_test(NAME ${name} COMMAND ${name})
    endforeach()
    include(${folder}/tests.cmake OPTIONAL)
endforeach()

include(bench/bench.cmake OPTIONAL)
