add_executable(burnish-emulator
  Check/Check.cpp
  Check/FunctionPlan.cpp
  Check/KernelPlan.cpp
  Check/Reference.cpp
  Check/Samples.cpp
  Check/ShaderPlan.cpp
  Check/Trial.cpp
  IR/Arithmetic.cpp
  IR/Calls.cpp
  IR/Evaluator.cpp
  IR/Freedom.cpp
  IR/Intrinsics.cpp
  IR/ItemMemory.cpp
  IR/Pointers.cpp
  IR/Subjects.cpp
  IR/Wrappers.cpp
  Machine/Addressing.cpp
  Machine/Alu.cpp
  Machine/AluOperands.cpp
  Machine/BitOperations.cpp
  Machine/Control.cpp
  Machine/Conversions.cpp
  Machine/Decoder.cpp
  Machine/Dispatch.cpp
  Machine/FloatOperations.cpp
  Machine/Graphics.cpp
  Machine/Image.cpp
  Machine/Instruction.cpp
  Machine/IntegerOperations.cpp
  Machine/LaneAccess.cpp
  Machine/MemoryAccess.cpp
  Machine/Operation.cpp
  Machine/PackedAlu.cpp
  Machine/Permutes.cpp
  Machine/Program.cpp
  Machine/Wave.cpp
  Main.cpp
  Memory.cpp)
# The host must round each operation as it is written.
target_compile_options(burnish-emulator PRIVATE -ffp-contract=off)
# It is compiled as the plugin is, except that it throws.
get_target_property(options burnish-llvm-headers INTERFACE_COMPILE_OPTIONS)
list(REMOVE_ITEM options -fno-exceptions)
target_compile_options(burnish-emulator PRIVATE ${options})
target_compile_definitions(burnish-emulator PRIVATE
  $<TARGET_PROPERTY:burnish-llvm-headers,INTERFACE_COMPILE_DEFINITIONS>)
target_include_directories(burnish-emulator PRIVATE .)
target_include_directories(burnish-emulator SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(burnish-emulator PRIVATE LLVM)
set_target_properties(burnish-emulator PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
  INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS burnish-emulator RUNTIME DESTINATION libexec/burnish)
