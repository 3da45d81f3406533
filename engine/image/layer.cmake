target_link_libraries(${library} PRIVATE qv::sdl2_ttf qv::png qv::jpeg qv::cjson)
