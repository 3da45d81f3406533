qv_dependency(sdl2 PACKAGE SDL2 TARGETS SDL2::SDL2 MODULES sdl2)
target_link_libraries(${library} PUBLIC qv::sdl2 $<$<NOT:$<BOOL:${WIN32}>>:m>)
