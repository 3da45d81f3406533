set_source_files_properties(app/version.c PROPERTIES
    COMPILE_DEFINITIONS QV_VERSION="${PROJECT_VERSION}")
target_link_libraries(${library} PRIVATE qv::physfs)
