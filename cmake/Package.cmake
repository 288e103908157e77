# `cpack --config build/CPackConfig.cmake` builds the Debian package.

set(CPACK_GENERATOR DEB)
set(llvm ${LLVM_VERSION_MAJOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "LLVM ${llvm} plugin that improves AMDGPU GlobalISel's code")
# The package for another LLVM has a prefix of its own, so that both can be installed.
if(llvm EQUAL 22)
  set(CPACK_PACKAGE_NAME burnish)
  set(CPACK_PACKAGING_INSTALL_PREFIX /usr)
  set(CPACK_DEBIAN_PACKAGE_PROVIDES burnish-llvm22)
else()
  set(CPACK_PACKAGE_NAME burnish-llvm${llvm})
  set(CPACK_PACKAGING_INSTALL_PREFIX /usr/lib/burnish-${llvm})
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/LinkCommand.cmake)
endif()
set(CPACK_PACKAGE_CONTACT "Burnish maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Stock llc, clang and lld load libBurnish.so. The burnish command prints their
flags, and compares and checks the code that they generate.")
foreach(script postinst prerm)
  configure_file(cmake/debian/${script} debian/${script} @ONLY)
  list(APPEND CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/debian/${script})
endforeach()
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# dpkg-shlibdeps finds the C and C++ libraries; the lists name what the command runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
set(depends "libllvm${llvm} (>= 1:${LLVM_PACKAGE_VERSION})")
foreach(area command prove)
  set(listing ${PROJECT_SOURCE_DIR}/utils/packages/${area}.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${listing})
  file(STRINGS ${listing} packages REGEX "^[a-z]")
  list(APPEND depends ${packages})
endforeach()
list(TRANSFORM depends REPLACE "-22$" "-${llvm}")
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "lld-${llvm}, clang-tools-${llvm}")

include(CPack)
