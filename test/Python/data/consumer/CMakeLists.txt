# A user's project. It finds an installed Burnish, or fetches BURNISH_REPOSITORY.
cmake_minimum_required(VERSION 3.25)
project(Consumer C CXX)

if(BURNISH_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(Burnish GIT_REPOSITORY ${BURNISH_REPOSITORY} GIT_TAG ${BURNISH_REVISION})
  FetchContent_MakeAvailable(Burnish)
else()
  find_package(Burnish 0.1 REQUIRED)
endif()

# The C compiler is clang, and compiles the device code.
set(gpu --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -Werror)
set_source_files_properties(kernel.cl PROPERTIES LANGUAGE C COMPILE_OPTIONS "-xcl;-nogpulib")
set_source_files_properties(kernel.hip PROPERTIES LANGUAGE C COMPILE_OPTIONS -xhip)

add_library(opencl OBJECT kernel.cl)
target_compile_options(opencl PRIVATE ${gpu})
target_link_libraries(opencl PRIVATE Burnish::clang)

add_executable(lto kernel.cl)
target_compile_options(lto PRIVATE ${gpu} -flto)
target_link_options(lto PRIVATE ${gpu} -flto)
target_link_libraries(lto PRIVATE Burnish::clang)

add_library(hip OBJECT kernel.hip)
target_compile_options(hip PRIVATE --offload-arch=gfx1100 --offload-device-only
  --no-gpu-bundle-output -nogpulib -nogpuinc -O2)
target_link_libraries(hip PRIVATE Burnish::hip)

add_library(stock OBJECT kernel.cl)
target_compile_options(stock PRIVATE ${gpu} -fglobal-isel -Wno-global-isel)

# Only Burnish extracts the field with one instruction.
enable_testing()
string(REGEX REPLACE "^([0-9]+).*" "llvm-objdump-\\1" objdump ${CMAKE_C_COMPILER_VERSION})
add_test(NAME opencl COMMAND ${objdump} -d $<TARGET_OBJECTS:opencl>)
add_test(NAME lto COMMAND ${objdump} -d $<TARGET_FILE:lto>)
add_test(NAME hip COMMAND ${objdump} -d $<TARGET_OBJECTS:hip>)
add_test(NAME stock COMMAND ${objdump} -d $<TARGET_OBJECTS:stock>)
set_tests_properties(opencl lto hip PROPERTIES PASS_REGULAR_EXPRESSION v_bfe_u32)
set_tests_properties(stock PROPERTIES FAIL_REGULAR_EXPRESSION v_bfe_u32)
