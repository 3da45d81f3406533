find_package(ZLIB REQUIRED)
target_link_libraries(image_image_file PRIVATE qv::jpeg ZLIB::ZLIB)
