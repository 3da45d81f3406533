target_link_libraries(${library} PUBLIC qv::lua PRIVATE qv::yaml)
