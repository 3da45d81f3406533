qv_dependency(sdl2_mixer PACKAGE SDL2_mixer TARGETS SDL2_mixer::SDL2_mixer MODULES SDL2_mixer)
target_link_libraries(${library} PRIVATE qv::sdl2_mixer)
