# Burnish in other programs. The build tree has the layout of an installation:
#   lib/libBurnishHost.so   the C interface, Burnish::host
#   lib/burnish/preload.so  what `burnish run` preloads
#   lib/burnish/linked.so   what both of them load: the plugin, linked with libLLVM

set(private ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/burnish)
set(soname BURNISH_LLVM_SONAME="$<TARGET_SONAME_FILE_NAME:LLVM>")
set(symbol_version LLVM_${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR})

add_library(burnish-linked MODULE Linked.cpp Options.cpp)
add_dependencies(burnish-linked Burnish)
target_include_directories(burnish-linked PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_compile_definitions(burnish-linked PRIVATE ${soname})
# CMake links no module as a target. libLLVM comes last, so that it is initialized first.
target_link_directories(burnish-linked PRIVATE ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
target_link_libraries(burnish-linked PRIVATE burnish-llvm-headers -l:libBurnish.so LLVM)
set_target_properties(burnish-linked PROPERTIES
  OUTPUT_NAME linked BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN/..;${LLVM_LIBRARY_DIR}")

function(burnish_loader target linked)
  target_sources(${target} PRIVATE Loader.cpp)
  add_dependencies(${target} burnish-linked)
  target_compile_definitions(${target} PRIVATE ${soname} BURNISH_LINKED="${linked}")
  target_compile_options(${target} PRIVATE -fno-exceptions -Wall -Wextra)
  target_link_libraries(${target} PRIVATE ${CMAKE_DL_LIBS})
  # It brings no C++ library into a process.
  target_link_options(${target} PRIVATE LINKER:--as-needed)
endfunction()

add_library(burnish-host SHARED Host.cpp)
add_library(Burnish::host ALIAS burnish-host)
burnish_loader(burnish-host /burnish/linked.so)
target_include_directories(burnish-host PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
set_target_properties(burnish-host PROPERTIES OUTPUT_NAME BurnishHost EXPORT_NAME host SOVERSION 0)

add_library(burnish-preload MODULE Preload.cpp)
burnish_loader(burnish-preload /linked.so)
configure_file(Preload.map.in Preload.map @ONLY)
target_compile_definitions(burnish-preload PRIVATE BURNISH_LLVM_SYMVER="${symbol_version}")
# Its dlsym must end in a jump, in every type of build.
target_compile_options(burnish-preload PRIVATE -O2 -foptimize-sibling-calls)
target_link_options(burnish-preload PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/Preload.map)
set_target_properties(burnish-preload PROPERTIES OUTPUT_NAME preload)

set_target_properties(burnish-linked burnish-preload PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${private})
set_target_properties(burnish-linked burnish-preload burnish-host PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
