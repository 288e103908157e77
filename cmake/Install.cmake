# The folders are fixed, not GNUInstallDirs': the command finds its files
# relative to itself, so the tree can be moved.

install(TARGETS Burnish burnish-clang burnish-hip burnish-host
  EXPORT Burnish LIBRARY DESTINATION lib)
install(TARGETS burnish-linked burnish-preload LIBRARY DESTINATION lib/burnish)
install(FILES tools/host/include/burnish.h DESTINATION include)
install(PROGRAMS utils/burnish DESTINATION bin)
install(DIRECTORY utils/burnishlib DESTINATION share/burnish PATTERN __pycache__ EXCLUDE)
install(DIRECTORY utils/burnish-triton DESTINATION share/burnish PATTERN __pycache__ EXCLUDE)
install(FILES VERSION lib/Hardware/Costs.def ${PROJECT_BINARY_DIR}/share/burnish/rules.json
  ${PROJECT_BINARY_DIR}/share/burnish/llvm.txt DESTINATION share/burnish)
install(DIRECTORY docs examples DESTINATION share/doc/burnish)
install(FILES LICENSE DESTINATION share/doc/burnish RENAME copyright)

include(CMakePackageConfigHelpers)
# Names are kept for ever, so any newer version will do.
write_basic_package_version_file(BurnishConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT Burnish NAMESPACE Burnish:: FILE BurnishTargets.cmake DESTINATION lib/cmake/Burnish)
install(FILES cmake/BurnishConfig.cmake cmake/CheckUsers.cmake
  ${PROJECT_BINARY_DIR}/BurnishConfigVersion.cmake DESTINATION lib/cmake/Burnish)
