# The targets that other projects use, installed or fetched:
#   Burnish::plugin  the library itself
#   Burnish::clang   adds the flags of `burnish flags clang`
#   Burnish::hip     adds the flags of `burnish flags hip`

add_library(Burnish::plugin ALIAS Burnish)
set_target_properties(Burnish PROPERTIES EXPORT_NAME plugin)

# Ninja lets a compile start before the libraries that it depends on are linked,
# but waits for a custom target.
add_custom_target(burnish-plugin-linked DEPENDS Burnish)

set(plugin "\"$<TARGET_FILE:Burnish::plugin>\"")
set(compile -fpass-plugin=${plugin} -mllvm=-global-isel -mllvm=-global-isel-abort=2)
set(link --load-pass-plugin=${plugin} --mllvm=-global-isel --mllvm=-global-isel-abort=2)

# Gives clang each word behind the prefix. Other compilers see only host code.
function(burnish_options result step prefix)
  list(TRANSFORM ARGN PREPEND "${prefix} " OUTPUT_VARIABLE words)
  list(JOIN words " " words)
  set(languages C CXX HIP)
  list(TRANSFORM languages REPLACE ".+" "$<${step}_LANG_AND_ID:\\0,Clang>")
  list(JOIN languages "," is_clang)
  # SHELL: keeps CMake from dropping the repeated words.
  set(${result}
    "$<$<OR:${is_clang}>:SHELL:--start-no-unused-arguments ${words} --end-no-unused-arguments>"
    PARENT_SCOPE)
endfunction()

function(burnish_flags_target name compile_prefix link_prefix)
  burnish_options(compile_options COMPILE "${compile_prefix}" ${compile})
  burnish_options(link_options LINK "${link_prefix}" ${link})
  add_library(burnish-${name} INTERFACE)
  add_library(Burnish::${name} ALIAS burnish-${name})
  add_dependencies(burnish-${name} burnish-plugin-linked)
  set_target_properties(burnish-${name} PROPERTIES
    EXPORT_NAME ${name}
    BURNISH_LLVM ${LLVM_VERSION_MAJOR}
    EXPORT_PROPERTIES BURNISH_LLVM
    INTERFACE_COMPILE_OPTIONS "${compile_options}"
    INTERFACE_LINK_OPTIONS "${link_options}")
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/CheckUsers.cmake)
burnish_flags_target(clang "" -Xlinker)
burnish_flags_target(hip -Xarch_device -Xoffload-linker)
