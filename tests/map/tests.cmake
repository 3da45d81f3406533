find_package(ZLIB REQUIRED)
target_link_libraries(map_tiled_data PRIVATE qv::zstd ZLIB::ZLIB)
