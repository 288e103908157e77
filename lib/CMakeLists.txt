file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
# LLVM's symbols come from the tool that loads the plugin. Linking libLLVM would
# let another LLVM's tool load it and then run without it.
add_library(Burnish MODULE ${sources})
add_dependencies(Burnish burnish-generated)
target_link_libraries(Burnish PRIVATE burnish-llvm-headers)
target_include_directories(Burnish PRIVATE .)
target_include_directories(Burnish SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_precompile_headers(Burnish PRIVATE Plugin/Precompiled.h)
set_source_files_properties(Plugin/Plugin.cpp
  PROPERTIES COMPILE_DEFINITIONS BURNISH_VERSION="${PROJECT_VERSION}")
# Their macros choose what a shared header expands to.
file(GLOB_RECURSE stages CONFIGURE_DEPENDS *Combiner.cpp)
set_source_files_properties(${stages} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(exports ${CMAKE_CURRENT_SOURCE_DIR}/Plugin/Exports.map)
# LLVM keeps pointers to the options and passes, so the plugin is never unloaded.
target_link_options(Burnish PRIVATE LINKER:--version-script=${exports} LINKER:-z,nodelete)
set_target_properties(Burnish PROPERTIES
  LINK_DEPENDS ${exports} VISIBILITY_INLINES_HIDDEN ON)
