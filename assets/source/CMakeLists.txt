# Makes the games' art and sound. The output is committed, so this stays out of the default build.
qv_dependency(assets_png MODULES libpng OPTIONAL)
qv_dependency(assets_cglm PACKAGE cglm TARGETS cglm::cglm MODULES cglm OPTIONAL)
qv_dependency(assets_vorbis MODULES vorbisenc OPTIONAL)
if(NOT (TARGET qv::assets_png AND TARGET qv::assets_cglm AND TARGET qv::assets_vorbis))
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(make_assets EXCLUDE_FROM_ALL ${sources})
qv_compile_options(make_assets)
target_include_directories(make_assets PRIVATE .)
target_link_libraries(make_assets PRIVATE qv::assets_png qv::assets_cglm qv::assets_vorbis
    vorbis ogg m)
# Pixel counts and model units mix on nearly every line, and all are far too small to lose digits.
target_compile_options(make_assets PRIVATE -Wno-conversion)

add_custom_target(assets COMMAND make_assets WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/game
    USES_TERMINAL)
