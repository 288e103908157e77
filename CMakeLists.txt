cmake_minimum_required(VERSION 3.25)
file(STRINGS VERSION version)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS VERSION)
# LLVM's package probes its dependencies with the C compiler.
project(Burnish VERSION ${version} LANGUAGES C CXX
  DESCRIPTION "LLVM plugin that improves AMDGPU GlobalISel's code")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(cmake/FindStockLLVM.cmake)

add_subdirectory(tools/target-tables)
add_subdirectory(td)
add_subdirectory(lib)
add_subdirectory(tools/host)
include(cmake/DeviceFlags.cmake)

# A project that fetches Burnish builds the plugin, and Burnish::host if it links that.
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(tools/emulator)
  add_subdirectory(tools/verify-changes)
  include(cmake/Install.cmake)
  include(cmake/Package.cmake)
else()
  set_target_properties(burnish-rule-list burnish-host burnish-linked burnish-preload
    PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
