target_link_libraries(${library} PUBLIC qv::sdl2 $<$<NOT:$<BOOL:${WIN32}>>:m>)
