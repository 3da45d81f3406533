add_dependencies(ship_pack qv)
target_sources(qv_ship_fixtures PRIVATE ${PROJECT_SOURCE_DIR}/game/qv/pack/zip.c)
target_include_directories(qv_ship_fixtures PRIVATE ${PROJECT_SOURCE_DIR}/game/qv)
target_link_libraries(qv_ship_fixtures PRIVATE qv::zlib)

if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    return()
endif()
find_program(QV_UNZIP unzip)
if(QV_UNZIP)
    target_compile_definitions(ship_archive PRIVATE QV_UNZIP="${QV_UNZIP}")
endif()

# An outside program could not link libraries that were built with sanitizers.
if(NOT CMAKE_C_FLAGS MATCHES sanitize)
    foreach(way install find_package pkg_config fetch_content)
        add_test(NAME ship_${way} COMMAND ${CMAKE_CURRENT_LIST_DIR}/outside/check.sh ${way}
            ${PROJECT_BINARY_DIR})
        set_tests_properties(ship_${way} PROPERTIES ENVIRONMENT CC=${CMAKE_C_COMPILER})
    endforeach()
    set_tests_properties(ship_install PROPERTIES FIXTURES_SETUP installed)
    set_tests_properties(ship_find_package ship_pkg_config PROPERTIES FIXTURES_REQUIRED installed)
    set_tests_properties(ship_fetch_content PROPERTIES COST 100) # the longest, so it starts first
endif()
