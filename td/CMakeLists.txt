# Generates the target's tables, the match tables of each stage and the list of rules.

set(generated ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})
set(outputs ${generated}/AMDGPUOpcodes.td ${generated}/AMDGPUEnums.inc)
add_custom_command(OUTPUT ${outputs}
  COMMAND burnish-target-tables
    --records ${generated}/AMDGPUOpcodes.td --enums ${generated}/AMDGPUEnums.inc
  DEPENDS burnish-target-tables VERBATIM)

file(GLOB_RECURSE records CONFIGURE_DEPENDS *.td)
list(TRANSFORM LLVM_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE llvm_includes)
set(tablegen ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen ${llvm_includes} -I${generated}
  -DLLVM${LLVM_VERSION_MAJOR} -I${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/Burnish.td)

function(burnish_tablegen output)
  add_custom_command(OUTPUT ${generated}/${output}
    COMMAND ${tablegen} ${ARGN} --write-if-changed -o ${generated}/${output}
    DEPENDS ${records} ${generated}/AMDGPUOpcodes.td VERBATIM)
  set(outputs ${outputs} ${generated}/${output} PARENT_SCOPE)
endfunction()

foreach(table PreLegalizer Expansion PostLegalizer PostRegBank PostSelect
    PreLegalizerRepair ExpansionRepair MergeRepair PostLegalizerRepair BankRepair
    PostRegBankRepair PreSelectRepair PostSelectRepair PeepholeRepair FoldRepair SdwaRepair
    EarlyFolds)
  burnish_tablegen(${table}Combiner.inc
    -gen-global-isel-combiner -combiners=Burnish${table}Combiner)
endforeach()
burnish_tablegen(Rules.inc -gen-searchable-tables)

add_custom_target(burnish-generated DEPENDS ${outputs})

# The plugin does not wait for this list; only the burnish command reads it.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(rule_list ${PROJECT_BINARY_DIR}/share/burnish/rules.json)
add_custom_command(OUTPUT ${rule_list}
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/list_rules.py ${rule_list} ${tablegen}
  DEPENDS list_rules.py ${records} ${generated}/AMDGPUOpcodes.td VERBATIM)
add_custom_target(burnish-rule-list ALL DEPENDS ${rule_list})
add_dependencies(burnish-rule-list burnish-generated)
