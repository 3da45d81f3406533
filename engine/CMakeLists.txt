# Two libraries, so that a C program which only draws links no Lua, YAML or map readers.
add_library(quarterview_core STATIC)
add_library(quarterview STATIC)
add_library(Quarterview::core ALIAS quarterview_core)
add_library(Quarterview::engine ALIAS quarterview)
target_link_libraries(quarterview PUBLIC quarterview_core)

foreach(library quarterview_core quarterview)
    qv_compile_options(${library})
    set_target_properties(${library} PROPERTIES LINKER_LANGUAGE C)
    target_include_directories(${library} PRIVATE .
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
endforeach()
set_target_properties(quarterview PROPERTIES EXPORT_NAME engine)
set_target_properties(quarterview_core PROPERTIES EXPORT_NAME core)

# Adds a layer's folder to a library. Its layer.cmake names what it links, through ${library}.
macro(qv_layers library_name)
    set(library ${library_name})
    foreach(layer ${ARGN})
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.c)
        target_sources(${library} PRIVATE ${sources})
        include(${layer}/layer.cmake OPTIONAL)
    endforeach()
endmacro()

qv_layers(quarterview_core base pixel image render platform)
qv_layers(quarterview map world ui script app)
