// A stand-in for the AMDGPU target: the least that lets patterns name its
// opcodes. The build lists those in AMDGPUOpcodes.td.

include "llvm/Target/Target.td"

def AnyRegister : Register<"any"> { let Namespace = "AMDGPU"; }
def AnyClass : RegisterClass<"AMDGPU", [i32], 32, (add AnyRegister)>;
defm : RemapAllTargetPseudoPointerOperands<AnyClass>;

def AMDGPUInstrInfo : InstrInfo;
def AMDGPU : Target { let InstructionSet = AMDGPUInstrInfo; }

let Namespace = "AMDGPU", isPseudo = true, hasSideEffects = false in {
  class GenericOpcode<dag results, dag inputs> : GenericInstruction {
    let OutOperandList = results;
    let InOperandList = inputs;
  }
  class SelectedOpcode<dag results, dag inputs> : Instruction {
    let OutOperandList = results;
    let InOperandList = inputs;
  }
}

include "AMDGPUOpcodes.td"

// `let Predicates = [Has<"Gfx9Insts">]` asks for llc's gfx9-insts feature.
class Has<string feature>
    : Predicate<"Subtarget->hasFeature(AMDGPU::Feature" # feature # ")">;
