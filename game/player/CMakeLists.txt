# The program that `qv pack` copies and renames. It is built into a folder of its own, with whatever
# must travel with it on Windows and macOS. On Linux, `qv pack` gathers that itself.
set(kit ${PROJECT_BINARY_DIR}/player)

# On Windows, SDL2main is what turns the command line into UTF-8.
add_library(qv::main INTERFACE IMPORTED GLOBAL)
if(WIN32)
    target_link_libraries(qv::main INTERFACE SDL2::SDL2main)
endif()

add_executable(qv-player WIN32 main.c)
qv_compile_options(qv-player)
target_include_directories(qv-player PRIVATE ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(qv-player PRIVATE qv::main quarterview)
set_target_properties(qv-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${kit}>)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${kit}/licences/Quarterview.txt COPYONLY)

if(NOT WIN32 AND NOT APPLE)
    # The older kind of search path also serves the libraries that those libraries need.
    set_target_properties(qv-player PROPERTIES INSTALL_RPATH $ORIGIN/lib BUILD_WITH_INSTALL_RPATH ON)
    target_link_options(qv-player PRIVATE LINKER:--disable-new-dtags)
elseif(QV_LICENCES)
    file(COPY ${QV_LICENCES}/ DESTINATION ${kit}/licences)
elseif(NOT CMAKE_CROSSCOMPILING)
    if(APPLE)
        target_link_options(qv-player PRIVATE LINKER:-headerpad_max_install_names)
    endif()
    get_filename_component(tools ${CMAKE_C_COMPILER} DIRECTORY)
    add_custom_command(TARGET qv-player POST_BUILD VERBATIM COMMAND ${CMAKE_COMMAND}
        -DPROGRAM=$<TARGET_FILE:qv-player> -DTOOLS=${tools}
        -DVCPKG=${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}
        -P ${PROJECT_SOURCE_DIR}/cmake/install/gather-libraries.cmake)
endif()
