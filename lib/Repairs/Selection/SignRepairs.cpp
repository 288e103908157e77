#include "Repairs/Selection/SignRepairs.h"
#include "Hardware/FloatOperands.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr unsigned MaxPackedSources = 32;

/// Whether \p MI moves bits, and so selects to nothing that has modifiers.
static bool rearranges(const MachineInstr &MI) {
  return isa<GMergeLikeInstr, GUnmerge>(MI) ||
         isPreISelGenericOptimizationHint(MI.getOpcode()) ||
         is_contained(
             {COPY, G_BITCAST, G_TRUNC, G_ANYEXT, G_BUILD_VECTOR_TRUNC},
             MI.getOpcode());
}

static bool computes(const MachineInstr &MI) {
  return MI.isPreISelOpcode() && !rearranges(MI) && !MI.isPHI() &&
         !MI.mayLoadOrStore() && !isa<GFreeze, GSelect>(MI);
}

/// Any operand counts that is not known to keep its sign modifiers.
static bool readsInteger(const MachineOperand &Use) {
  return computes(*Use.getParent()) && !isFloatOperand(Use);
}

static bool changesSign(CombineContext &C, const MachineInstr &MI) {
  // The selector also reads 0 - x as -x.
  return MI.getOpcode() == G_FNEG || MI.getOpcode() == G_FABS ||
         (MI.getOpcode() == G_FSUB && C.def(MI.getOperand(1), G_FCONSTANT));
}

/// The selector follows each half of a packed operand back through casts and
/// shifts.
static bool elementMayChangeSign(CombineContext &C, VReg Pair) {
  SmallVector<Register> Sources = {Pair};
  for (unsigned I = 0; I < Sources.size(); ++I) {
    const MachineInstr *Def = C.def(Sources[I]);
    if (I == MaxPackedSources || (Def && changesSign(C, *Def)))
      return true;
    if (Def &&
        (rearranges(*Def) || is_contained({G_SHL, G_LSHR}, Def->getOpcode())))
      for (const MachineOperand &Input : Def->all_uses())
        Sources.push_back(Input.getReg());
  }
  return false;
}

bool burnish::mayNegateLowHalf(CombineContext &C, VReg Pair) {
  const MachineInstr *Def = C.def(Pair);
  while (Def && is_contained({G_BITCAST, G_FNEG}, Def->getOpcode()))
    Def = C.def(Def->getOperand(1));
  return Def && rearranges(*Def) && !Def->isCopy() &&
         elementMayChangeSign(C, Def->all_uses().begin()->getReg());
}

MachineOperand *burnish::findSignChange(CombineContext &C,
                                        MachineInstr &Reader) {
  if (!computes(Reader))
    return nullptr;
  for (MachineOperand &Use : Reader.all_uses()) {
    const MachineInstr *Def = C.def(Use);
    if (Def &&
        (C.type(Use) == AnyVector{2, 16} ? elementMayChangeSign(C, Use)
                                         : changesSign(C, *Def)) &&
        readsInteger(Use) && C.inVGPR(Use))
      return &Use;
  }
  return nullptr;
}

MachineOperand *burnish::findIntegerReader(CombineContext &C, VReg Reg) {
  for (MachineOperand &Use : C.MRI.use_nodbg_operands(Reg)) {
    const MachineInstr &User = *Use.getParent();
    if (isWholeCopy(User, C.MRI))
      if (MachineOperand *Found = findIntegerReader(C, User.getOperand(0)))
        return Found;
    if (readsInteger(Use) && C.inVGPR(Use))
      return &Use;
  }
  return nullptr;
}

void burnish::changeSignWithLogic(CombineContext &C, MachineInstr &Change) {
  // Its other readers must get the same sign of zero.
  Change.clearFlag(MachineInstr::FmNsz);
  bool Negate = Change.getOpcode() == G_FNEG;
  LLT Ty = C.type(Change.getOperand(0));
  APInt Signs = APInt::getSplat(Ty.getSizeInBits(), APInt::getSignMask(16));
  auto Mask =
      C.B.buildCast(Ty, C.B.buildConstant(integerType(Ty.getSizeInBits()),
                                          Negate ? Signs : ~Signs));
  VReg Logic = C.B.buildInstr(Negate ? G_XOR : G_AND, {Ty},
                              {C.toVGPR(Change.getOperand(1)), Mask});
  while (MachineOperand *Use = findIntegerReader(C, Change.getOperand(0)))
    C.setOperand(*Use, Logic);
  // What x is made by may now have an integer reader of its own.
  MachineInstr &Input = *C.def(Change.getOperand(1));
  C.Observer.changingInstr(Input);
  C.Observer.changedInstr(Input);
}
