include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/jiugong)
install(TARGETS jiugong)
if(JIUGONG_MPI)
  install(TARGETS jiugong-mpi COMPONENT mpi EXCLUDE_FROM_ALL)
endif()
set_target_properties(shared PROPERTIES INSTALL_NAME_DIR "$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}") # for macOS
install(TARGETS static shared EXPORT jiugong-targets)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT jiugong-targets NAMESPACE jiugong:: DESTINATION ${package_dir})
write_basic_package_version_file(jiugong-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES packaging/jiugong-config.cmake ${PROJECT_BINARY_DIR}/jiugong-config-version.cmake
        DESTINATION ${package_dir})

# Relative to the file itself, so that the tarball works wherever it is unpacked.
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/jiugong.pc.in jiugong.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/jiugong.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES packaging/jiugong.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/completion.bash RENAME jiugong
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES packaging/completion.zsh RENAME _jiugong
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES CHANGELOG.md LICENSE README.md README.zh.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

# A Debian package must name an address, and the project has none. So it is the packager's, from
# Debian's usual variables, or else one that is reserved never to exist.
set(maintainer "The jiugong authors <nobody@jiugong.invalid>")
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
  set(maintainer "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
It finds the fewest moves between two boards wherever that can be proven, and
a short solution with a lower bound elsewhere, from 2x2 to 256x256. This
package has the command, the C library and its header, and the manual.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian/arrange.cmake)
include(CPack)
