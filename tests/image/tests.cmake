target_link_libraries(image_image_file PRIVATE qv::jpeg qv::zlib)
