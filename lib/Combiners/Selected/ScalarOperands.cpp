#include "Combiners/Selected/ScalarOperands.h"
#include "Core/SelectedValues.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::isPartOfScalarCopy(CombineContext &C,
                                 const MachineOperand &Part) {
  const MachineInstr &Copy = *Part.getParent();
  return Part.getSubReg() && Copy.getNumOperands() == 2 &&
         isWholeRegister(Copy.getOperand(0)) &&
         C.size(Copy.getOperand(0)) == 32 &&
         C.TRI.getSubRegIdxSize(Part.getSubReg()) == 32 && C.inVGPR(Part) &&
         C.inSGPR(C.source(Part));
}

Register burnish::buildScalarPart(CombineContext &C,
                                  const MachineOperand &Part) {
  return C.B
      .buildInstr(COPY, {C.TRI.getRegClass(AMDGPU::SReg_32RegClassID)}, {})
      .addReg(C.source(Part), {}, Part.getSubReg())
      .getReg(0);
}

bool burnish::matchPairReaders(CombineContext &C, const MachineOperand &Copy,
                               const MachineOperand &Pair, Readers &Found) {
  if (!isWholeCopy(*Copy.getParent(), C.MRI) || C.size(Copy) != 64 ||
      !C.inVGPR(Copy) || !C.inSGPR(Pair) || !C.inSGPR(C.source(Pair)) ||
      constantsOf(C).value(Copy))
    return false;
  if (!C.MRI.hasAtMostUserInstrs(Copy.getReg(), MaxReaders))
    return false;
  Found =
      to_vector<4>(make_pointer_range(C.MRI.use_nodbg_operands(Copy.getReg())));
  return !Found.empty() && all_of(Found, [&](MachineOperand *Use) {
    const MachineInstr &Reader = *Use->getParent();
    return (Reader.isCompare() ||
            is_contained({AMDGPU::V_ADD_U64_PSEUDO, AMDGPU::V_SUB_U64_PSEUDO},
                         Reader.getOpcode())) &&
           canReadScalar(C, *Use);
  });
}

bool burnish::isScalarAddend(CombineContext &C, const MachineInstr &Pair) {
  VReg Result = Pair.getOperand(0);
  const MachineOperand &Low = Pair.getOperand(1);
  if (!C.inVGPR(Result) || C.size(Result) != 64 || !isWholeRegister(Low) ||
      Pair.getOperand(2).getImm() != AMDGPU::sub0 || C.immediate(Low) ||
      !C.inSGPR(C.source(Low)) || !C.MRI.hasOneNonDBGUse(Result))
    return false;
  const MachineInstr &Mad = *C.MRI.use_instr_nodbg_begin(Result);
  if (!is_contained(
          {AMDGPU::V_MAD_U64_U32_e64, AMDGPU::V_MAD_U64_U32_gfx11_e64},
          Mad.getOpcode()))
    return false;
  const MachineOperand *Read =
      C.MRI.getOneNonDBGUse(Mad.getOperand(0).getReg());
  // A clamp, like the carry, would depend on the high half.
  return Read && Read->getSubReg() == AMDGPU::sub0 &&
         !Mad.getOperand(5).getImm() &&
         C.MRI.use_nodbg_empty(Mad.getOperand(1).getReg());
}

Register burnish::buildScalarAddend(CombineContext &C, VReg Low) {
  auto High = C.B.buildInstr(
      IMPLICIT_DEF, {C.TRI.getRegClass(AMDGPU::SReg_32RegClassID)}, {});
  return C.B
      .buildInstr(
          REG_SEQUENCE, {C.TRI.getRegClass(AMDGPU::SReg_64RegClassID)},
          {C.source(Low), int64_t(AMDGPU::sub0), High, int64_t(AMDGPU::sub1)})
      .getReg(0);
}
