target_link_libraries(${library} PRIVATE qv::expat qv::cjson qv::zstd qv::zlib)
