target_link_libraries(${library} PRIVATE qv::vorbisfile qv::vorbis qv::ogg)
