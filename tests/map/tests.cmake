target_link_libraries(map_tiled_data PRIVATE qv::zstd qv::zlib)

set(qv_folder ${PROJECT_SOURCE_DIR}/game/qv)
target_sources(map_view PRIVATE ${qv_folder}/view/command.c ${qv_folder}/view/subject.c
    ${qv_folder}/usage.c)
target_include_directories(map_view PRIVATE ${qv_folder})
