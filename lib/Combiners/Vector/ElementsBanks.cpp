// Uniform vectors that are cheaper on the vector unit.

#include "Analysis/ScalarGuess.h"
#include "Combiners/Vector/Elements.h"
#include "Hardware/Banks.h"
#include "llvm/ADT/SetVector.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// How many values that follow from a result are looked at.
static constexpr unsigned MaxFollowers = 64;

bool burnish::isLongGatheredVector(CombineContext &C, VReg Vector) {
  return C.def(Vector, G_BUILD_VECTOR) &&
         C.type(Vector).getElementType() == S32 &&
         C.type(Vector).getNumElements() > 8;
}

/// Whether \p MI takes VGPRs for all its inputs, with no waterfall or lane
/// mask.
static bool suitsEitherUnit(const MachineInstr &MI) {
  return isa<GMergeLikeInstr, GUnmerge>(MI) ||
         is_contained({COPY,      G_BITCAST, G_TRUNC, G_ANYEXT,  G_ZEXT,
                       G_ADD,     G_SUB,     G_MUL,   G_AND,     G_OR,
                       G_XOR,     G_SHL,     G_LSHR,  G_ASHR,    G_SMIN,
                       G_SMAX,    G_UMIN,    G_UMAX,  G_UADDSAT, G_USUBSAT,
                       G_SADDSAT, G_SSUBSAT, G_FADD,  G_FSUB,    G_FMUL,
                       G_FMA,     G_FNEG,    G_FABS},
                      MI.getOpcode());
}

bool burnish::isScalarOnlyToBeMoved(CombineContext &C, VReg Reg) {
  if (C.MRI.getRegClassOrRegBank(Reg))
    return false;
  auto &Guess = C.analysis<ScalarGuess>();
  if (!Guess.isScalar(Reg))
    return false;
  SmallSetVector<Register, 8> Followers;
  Followers.insert(Reg);
  for (unsigned I = 0; I < Followers.size(); ++I)
    for (const MachineOperand &Use : C.MRI.use_nodbg_operands(Followers[I])) {
      const MachineInstr &User = *Use.getParent();
      if (isa<GStore>(User) && Use.getOperandNo() == 0)
        continue;
      if (!suitsEitherUnit(User) || Followers.size() > MaxFollowers)
        return false;
      for (VReg Result : User.defs()) {
        if (C.inVGPR(Result))
          continue;
        if (Result.isPhysical() || C.MRI.getRegClassOrRegBank(Result))
          return false;
        if (Guess.isScalar(Result))
          Followers.insert(Result);
      }
    }
  return true;
}

void burnish::moveToVectorBank(CombineContext &C, VReg Reg) {
  MachineInstr &Def = *C.MRI.getVRegDef(Reg);
  C.Observer.changingInstr(Def);
  C.MRI.setRegBank(Reg, bank(C.MF, AMDGPU::VGPRRegBankID));
  C.Observer.changedInstr(Def);
}
