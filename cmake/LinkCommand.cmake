# Gives the package in /usr/lib/burnish-23 the command /usr/bin/burnish-23.

cmake_path(GET CPACK_PACKAGING_INSTALL_PREFIX FILENAME name)
file(MAKE_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY}/usr/bin)
file(CREATE_LINK ../lib/${name}/bin/burnish ${CPACK_TEMPORARY_DIRECTORY}/usr/bin/${name} SYMBOLIC)
