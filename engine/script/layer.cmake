qv_dependency(yaml PACKAGE yaml TARGETS yaml MODULES yaml-0.1)
qv_dependency(lua PACKAGE unofficial-lua TARGETS unofficial::lua::lua MODULES lua5.4 lua-5.4 lua54 lua)
target_link_libraries(${library} PUBLIC qv::lua PRIVATE qv::yaml)
