#include "Repairs/Selection/ConstantBusRepairs.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The deepest pattern is that of v_fma_mixhi_f16: a vector of a truncation of
/// a multiply-add.
static constexpr unsigned MaxJoinedLevels = 2;

/// The definition of \p Input, if a pattern may take it in. Patterns ignore its
/// bank, but stop at a copy.
static MachineInstr *findJoinable(CombineContext &C, VReg Input) {
  if (!Input.isVirtual())
    return nullptr;
  MachineInstr *Def = C.MRI.getVRegDef(Input);
  return is_contained({G_AND, G_OR, G_XOR, G_FPTRUNC, G_FMA, G_FMAD, G_FMUL},
                      Def->getOpcode())
             ? Def
             : nullptr;
}

/// The operand by which the source modifiers of \p Input would reach into an
/// SGPR. They look through copies.
static MachineOperand *findScalarSignChange(CombineContext &C,
                                            MachineOperand &Input) {
  if (C.type(Input) != S16 && C.type(Input) != S32)
    return nullptr;
  MachineOperand *Use = &Input;
  while (C.inVGPR(*Use)) {
    MachineInstr *Def = C.def(*Use);
    if (!Def || !is_contained({G_FNEG, G_FABS, G_FPEXT}, Def->getOpcode()))
      break;
    if (Def->getOpcode() != G_FPEXT && C.inSGPR(Def->getOperand(0)))
      return Use;
    Use = &Def->getOperand(1);
  }
  return nullptr;
}

/// Whether \p Input is an SGPR that could as well be a VGPR. An intrinsic reads
/// an SGPR only where it must. A constant counts: it is folded only later.
static bool isScalarInput(CombineContext &C, const MachineOperand &Input) {
  return !isa<GIntrinsic>(Input.getParent()) && C.inSGPR(Input) &&
         C.size(Input) <= 32;
}

/// The most SGPRs that \p MI can read once patterns have joined it with
/// \p Levels levels of definitions.
static unsigned countScalars(CombineContext &C, MachineInstr &MI,
                             unsigned Levels) {
  unsigned Count = 0;
  for (MachineOperand &Input : MI.all_uses()) {
    unsigned Own = isScalarInput(C, Input);
    if (!Own && !C.inVGPR(Input))
      continue;
    if (findScalarSignChange(C, Input))
      Own = 1;
    else if (MachineInstr *Def = Levels ? findJoinable(C, Input) : nullptr)
      Own = std::max(Own, countScalars(C, *Def, Levels - 1));
    Count += Own;
  }
  return Count;
}

bool burnish::mayExceedConstantBus(CombineContext &C, MachineInstr &Reader) {
  if (!isa<GIntrinsic>(Reader) &&
      (!C.inVGPR(Reader.getOperand(0)) || C.size(Reader.getOperand(0)) > 32))
    return false;
  unsigned Limit = C.has(AMDGPU::FeatureGfx10Insts) ? 2 : 1;
  return countScalars(C, Reader, MaxJoinedLevels) > Limit;
}

static void moveScalars(CombineContext &C, MachineInstr &MI, unsigned Levels) {
  for (MachineOperand &Input : MI.all_uses()) {
    while (MachineOperand *Use = findScalarSignChange(C, Input)) {
      const MachineInstr &Change = *C.def(*Use);
      C.B.setInstrAndDebugLoc(*Use->getParent());
      C.setOperand(*Use, C.B.buildInstr(Change.getOpcode(), {C.type(*Use)},
                                        {C.toVGPR(Change.getOperand(1))}));
    }
    if (isScalarInput(C, Input)) {
      C.B.setInstrAndDebugLoc(MI);
      C.redirect(Input, C.toVGPR(Input));
    } else if (Levels && C.inVGPR(Input)) {
      if (MachineInstr *Def = findJoinable(C, Input))
        moveScalars(C, *Def, Levels - 1);
    }
  }
}

void burnish::moveScalarsToVGPRs(CombineContext &C, MachineInstr &Reader) {
  moveScalars(C, Reader, MaxJoinedLevels);
}
