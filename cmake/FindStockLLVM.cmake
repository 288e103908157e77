# Finds LLVM 22 or 23 and defines burnish-llvm-headers, which compiles against it.

# No version is requested: find_package would pass over a wrong LLVM_DIR in
# silence.
find_package(LLVM REQUIRED CONFIG
  HINTS /usr/lib/llvm-22/lib/cmake/llvm /usr/lib/llvm-23/lib/cmake/llvm)
if(NOT LLVM_VERSION_MAJOR MATCHES "^2[23]$")
  message(FATAL_ERROR
    "Burnish needs LLVM 22 or 23, but ${LLVM_DIR} holds LLVM ${LLVM_PACKAGE_VERSION}. "
    "Install llvm-22-dev, or set LLVM_DIR to such an LLVM's lib/cmake/llvm.")
endif()

# The command and the tests read this.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/share/burnish/llvm.txt
  CONTENT "${LLVM_VERSION_MAJOR}\n${LLVM_TOOLS_BINARY_DIR}\n")

add_library(burnish-llvm-headers INTERFACE)
target_include_directories(burnish-llvm-headers SYSTEM
  INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(burnish-llvm-headers
  INTERFACE -fno-exceptions -fno-rtti -Wall -Wextra -Wno-unused-parameter)
# NDEBUG changes the layout of some LLVM classes, so it follows LLVM's build.
if(NOT LLVM_ENABLE_ASSERTIONS)
  target_compile_definitions(burnish-llvm-headers INTERFACE NDEBUG)
endif()
