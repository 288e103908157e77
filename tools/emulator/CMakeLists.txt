file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(burnish-emulator ${sources})
target_precompile_headers(burnish-emulator PRIVATE Precompiled.h)
# The host must round each operation as it is written.
target_compile_options(burnish-emulator PRIVATE -ffp-contract=off)
# It is compiled as the plugin is, except that it throws.
get_target_property(options burnish-llvm-headers INTERFACE_COMPILE_OPTIONS)
list(REMOVE_ITEM options -fno-exceptions)
target_compile_options(burnish-emulator PRIVATE ${options})
target_compile_definitions(burnish-emulator PRIVATE
  $<TARGET_PROPERTY:burnish-llvm-headers,INTERFACE_COMPILE_DEFINITIONS>)
target_include_directories(burnish-emulator PRIVATE . ${PROJECT_SOURCE_DIR}/lib)
target_include_directories(burnish-emulator SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(burnish-emulator PRIVATE LLVM)
set_target_properties(burnish-emulator PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
  INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS burnish-emulator RUNTIME DESTINATION libexec/burnish)
