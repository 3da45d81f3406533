# The installed tree. Every path in it is relative, so it can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# `qv` looks for ../share/quarterview and ../libexec/quarterview, so these are not settings.
install(TARGETS qv DESTINATION bin)
install(DIRECTORY game/demo game/templates DESTINATION share/quarterview)
install(DIRECTORY ${PROJECT_BINARY_DIR}/player/ DESTINATION libexec/quarterview/player
    USE_SOURCE_PERMISSIONS PATTERN "qv-player*" EXCLUDE)
if(APPLE)
    # It has been signed, so CMake must not edit it.
    install(PROGRAMS $<TARGET_FILE:qv-player> DESTINATION libexec/quarterview/player)
else()
    install(TARGETS qv-player DESTINATION libexec/quarterview/player)
endif()
if(WIN32)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/player/ DESTINATION bin
        FILES_MATCHING PATTERN "*.dll" PATTERN licences EXCLUDE)
endif()
install(DIRECTORY docs/ DESTINATION share/doc/quarterview)
install(FILES CHANGELOG.md DESTINATION share/doc/quarterview)
install(FILES LICENSE DESTINATION share/doc/quarterview RENAME copyright)

install(DIRECTORY engine/include/ TYPE INCLUDE)
install(TARGETS quarterview quarterview_core EXPORT QuarterviewTargets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Quarterview)
install(EXPORT QuarterviewTargets NAMESPACE Quarterview:: DESTINATION ${package})
write_basic_package_version_file(QuarterviewConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/install/QuarterviewConfig.cmake cmake/Dependencies.cmake
    ${PROJECT_BINARY_DIR}/QuarterviewConfigVersion.cmake DESTINATION ${package})

# pkg_config_file(NAME LIBRARY REQUIRED_MODULES DEPENDENCIES...): the libraries are static, so all
# that they link is a plain requirement.
function(pkg_config_file name library requires)
    set(libraries "-l${library}")
    foreach(dependency IN LISTS ARGN)
        if(qv_${dependency}_FOUND)
            string(APPEND requires " ${qv_${dependency}_MODULE_NAME}")
        else()
            string(APPEND libraries " -l${dependency}")
        endif()
    endforeach()
    file(RELATIVE_PATH to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
    string(REGEX REPLACE "/$" "" to_prefix ${to_prefix})
    configure_file(cmake/install/quarterview.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
pkg_config_file(quarterview-core quarterview_core ""
    sdl2 sdl2_ttf vorbisfile vorbis ogg png jpeg cjson m)
pkg_config_file(quarterview quarterview quarterview-core lua yaml expat zstd zlib physfs)

set(CPACK_PACKAGE_NAME quarterview)
set(CPACK_PACKAGE_VENDOR "the Quarterview authors")
set(CPACK_PACKAGE_CONTACT "the Quarterview authors")
set(CPACK_PACKAGE_DESCRIPTION "Plays games that are written as a config file, and is a library for C.")
set(CPACK_PACKAGE_FILE_NAME quarterview-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
find_program(QV_SHLIBDEPS dpkg-shlibdeps)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(QV_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
    set(CPACK_GENERATOR TGZ DEB)
else()
    set(CPACK_GENERATOR TGZ)
endif()

# Playing needs only the shared libraries. Linking from C needs their headers too.
file(STRINGS cmake/packages.txt headers REGEX "^build +[^ ]+-dev ")
list(TRANSFORM headers REPLACE "^build +([^ ]+) .*" "\\1")
list(JOIN headers ", " headers)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "${headers}, pkgconf")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-nanum)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
include(CPack)
