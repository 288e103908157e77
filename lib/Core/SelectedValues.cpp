#include "Core/SelectedValues.h"
#include "Hardware/Literals.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

Register burnish::buildMove(CombineContext &C, bool Scalar, unsigned Size,
                            uint64_t Value) {
  unsigned Opcode =
      Size == 32 ? AMDGPU::V_MOV_B32_e32 : AMDGPU::V_MOV_B64_PSEUDO;
  if (Scalar && Size == 32)
    Opcode = AMDGPU::S_MOV_B32;
  else if (Scalar)
    Opcode = isInlineConstant(Value, 64, C.ST) ? AMDGPU::S_MOV_B64
                                               : AMDGPU::S_MOV_B64_IMM_PSEUDO;
  return C.buildSelected(Opcode, LLT(), {SignExtend64(Value, Size)});
}

Register burnish::buildConstantLike(CombineContext &C, VReg Model,
                                    uint64_t Value) {
  return buildMove(C, C.inSGPR(Model), C.size(Model), Value);
}

bool burnish::hasInlineLowHalf(CombineContext &C, const MachineOperand &Pair) {
  std::optional<uint64_t> Value = constantsOf(C).value(Pair);
  return Value && *Value && isInlineConstant(*Value, 32, C.ST);
}

unsigned burnish::findSubRegister(CombineContext &C, unsigned Word,
                                  unsigned Size) {
  return *find_if(seq(1U, C.TRI.getNumSubRegIndices()), [&](unsigned Index) {
    return C.TRI.getSubRegIdxOffset(Index) == 32 * Word &&
           C.TRI.getSubRegIdxSize(Index) == Size;
  });
}

bool burnish::isSameValue(CombineContext &C, const MachineOperand &A,
                          const MachineOperand &B) {
  if (!isWholeRegister(A) || !isWholeRegister(B))
    return false;
  if (C.source(A) == C.source(B))
    return true;
  // Each user of a register's part gets a copy of its own.
  const MachineInstr *CopyA = C.def(A, COPY), *CopyB = C.def(B, COPY);
  return CopyA && CopyB && CopyA->getNumOperands() == 2 &&
         CopyA->getOperand(1).getReg().isVirtual() &&
         CopyA->isIdenticalTo(*CopyB, MachineInstr::IgnoreVRegDefs);
}

bool burnish::needsVGPRs(CombineContext &C, VReg Reg) {
  constexpr unsigned MaxVectorReaders = 8;
  return C.inVGPR(Reg) && C.MRI.hasAtMostUserInstrs(Reg, MaxVectorReaders) &&
         all_of(C.MRI.use_nodbg_instructions(Reg), [&](const MachineInstr &MI) {
           return MI.mayLoadOrStore() || MI.isRegSequence() ||
                  C.TII.getName(MI.getOpcode()).starts_with("V_INDIRECT_REG_");
         });
}

const TargetRegisterClass *burnish::halfClass(const CombineContext &C) {
  return C.TRI.getRegClass(AMDGPU::VGPR_16RegClassID);
}
