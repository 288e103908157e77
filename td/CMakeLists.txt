# Generates the target's tables, one combiner per stage and the list of rules.

set(generated ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})
set(outputs ${generated}/AMDGPUOpcodes.td ${generated}/AMDGPUEnums.inc)
add_custom_command(OUTPUT ${outputs}
  COMMAND burnish-target-tables
    --records ${generated}/AMDGPUOpcodes.td --enums ${generated}/AMDGPUEnums.inc
  DEPENDS burnish-target-tables VERBATIM)

file(GLOB_RECURSE records CONFIGURE_DEPENDS *.td)
list(TRANSFORM LLVM_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE llvm_includes)

function(burnish_tablegen output)
  add_custom_command(OUTPUT ${generated}/${output}
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen ${ARGN} --write-if-changed
      ${llvm_includes} -I${generated} -I${CMAKE_CURRENT_SOURCE_DIR}
      ${CMAKE_CURRENT_SOURCE_DIR}/Burnish.td -o ${generated}/${output}
    DEPENDS ${records} ${generated}/AMDGPUOpcodes.td VERBATIM)
  set(outputs ${outputs} ${generated}/${output} PARENT_SCOPE)
endfunction()

foreach(stage PreLegalizer PostLegalizer PostRegBank PostSelect)
  burnish_tablegen(${stage}Combiner.inc
    -gen-global-isel-combiner -combiners=Burnish${stage}Combiner)
endforeach()
burnish_tablegen(Rules.inc -gen-searchable-tables)

add_custom_target(burnish-generated DEPENDS ${outputs})
