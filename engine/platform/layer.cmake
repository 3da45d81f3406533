target_link_libraries(${library} PRIVATE qv::sdl2_mixer)
