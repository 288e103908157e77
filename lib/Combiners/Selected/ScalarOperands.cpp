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

/// The other scalars that the instruction of \p Use reads, directly or not.
static SmallVector<const MachineOperand *, 2>
findRivals(CombineContext &C, const MachineOperand &Use) {
  SmallVector<const MachineOperand *, 2> Rivals;
  const MachineInstr &MI = *Use.getParent();
  if (C.TII.getName(MI.getOpcode()).starts_with("V_"))
    for (const MachineOperand &Other : MI.explicit_uses())
      if (isWholeRegister(Other) && C.source(Other) != C.source(Use) &&
          wantsConstantBus(C, Other))
        Rivals.push_back(&Other);
  return Rivals;
}

/// How many instructions a move of the scalar in \p Use would spare a choice.
/// A move that is needed anyway outweighs them all.
static unsigned weighMove(CombineContext &C, const MachineOperand &Use) {
  Readers All;
  if (!collectReaders(C, Use, All))
    return MaxReaders;
  unsigned Choices = 0;
  for (const MachineOperand *Reader : All) {
    if (C.inSGPR(*Reader) ||
        Reader->getParent()->getParent() != Use.getParent()->getParent())
      continue;
    auto Rivals = findRivals(C, *Reader);
    if (any_of(Rivals, [&](const MachineOperand *MO) { return C.inSGPR(*MO); }))
      return MaxReaders;
    Choices += !Rivals.empty();
  }
  return Choices;
}

static bool isRarestScalar(CombineContext &C, MachineOperand &Use) {
  auto Rivals = findRivals(C, Use);
  if (Rivals.empty() || any_of(Rivals, [&](const MachineOperand *MO) {
        return C.inSGPR(*MO) || !C.inSGPR(C.source(*MO));
      }))
    return false;
  unsigned Own = weighMove(C, Use);
  bool Matters = false;
  for (const MachineOperand *Rival : Rivals) {
    unsigned Theirs = weighMove(C, *Rival);
    if (Theirs < Own)
      return false;
    Matters |= Theirs > 1;
  }
  return Matters && acceptsScalar(C, Use);
}

bool burnish::matchRarerScalar(CombineContext &C, const MachineOperand &Copy,
                               const MachineOperand &Scalar, Readers &Found) {
  Found.clear();
  if (C.has(AMDGPU::FeatureGfx10Insts) ||
      !isWholeCopy(*Copy.getParent(), C.MRI) || C.size(Copy) != 32 ||
      !C.inVGPR(Copy) || !C.inSGPR(Scalar) || !C.inSGPR(C.source(Scalar)) ||
      constantsOf(C).value(Copy) ||
      !C.MRI.hasAtMostUserInstrs(Copy.getReg(), MaxReaders))
    return false;
  // One at a time, since each choice changes the weights.
  for (MachineOperand &Use : C.MRI.use_nodbg_operands(Copy.getReg()))
    if (isRarestScalar(C, Use)) {
      for (MachineOperand &Same : Use.getParent()->explicit_uses())
        if (isWholeRegister(Same) && C.source(Same) == C.source(Use))
          Found.push_back(&Same);
      return all_of(
          Found, [&](MachineOperand *Same) { return acceptsScalar(C, *Same); });
    }
  return false;
}
