# A program that generates code through libLLVM, with Burnish:
#   cmake -S . -B build && cmake --build build && build/compile kernel.ll gfx1100
cmake_minimum_required(VERSION 3.25)
project(Compile C CXX)

find_package(LLVM REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/llvm /usr/lib/llvm-23/lib/cmake/llvm)
find_package(Burnish REQUIRED)

add_executable(compile compile.c)
target_include_directories(compile PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(compile PRIVATE LLVM Burnish::host)
