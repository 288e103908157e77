# `cpack --config build/CPackConfig.cmake` builds the Debian package.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME burnish)
set(CPACK_PACKAGE_CONTACT "Burnish maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Stock llc, clang and lld load libBurnish.so. The burnish command prints their
flags, and compares and checks the code that they generate.")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
  ${CMAKE_CURRENT_LIST_DIR}/debian/postinst ${CMAKE_CURRENT_LIST_DIR}/debian/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# dpkg-shlibdeps finds the C and C++ libraries; the lists name what the command runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
set(depends "libllvm22 (>= 1:${LLVM_PACKAGE_VERSION})")
foreach(area command prove)
  set(listing ${PROJECT_SOURCE_DIR}/utils/packages/${area}.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${listing})
  file(STRINGS ${listing} packages REGEX "^[a-z]")
  list(APPEND depends ${packages})
endforeach()
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "lld-22, clang-tools-22")

include(CPack)
