qv_dependency(expat PACKAGE expat TARGETS expat::expat MODULES expat)
qv_dependency(zstd PACKAGE zstd TARGETS zstd::libzstd zstd::libzstd_shared zstd::libzstd_static
    MODULES libzstd)
find_package(ZLIB REQUIRED)
target_link_libraries(${library} PRIVATE qv::expat qv::cjson qv::zstd ZLIB::ZLIB)
