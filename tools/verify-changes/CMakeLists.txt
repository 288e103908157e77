# As for the plugin, LLVM's symbols come from llc.
add_library(burnish-verify-changes MODULE VerifyChanges.cpp)
target_link_libraries(burnish-verify-changes PRIVATE burnish-llvm-headers)
set_target_properties(burnish-verify-changes PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
install(TARGETS burnish-verify-changes LIBRARY DESTINATION libexec/burnish)
