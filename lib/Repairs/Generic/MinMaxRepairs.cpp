#include "Repairs/Generic/MinMaxRepairs.h"
#include "Analysis/FloatFacts.h"
#include "Core/FloatBounds.h"
#include "Core/Hiding.h"
#include "Hardware/FloatMode.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The most instructions that one of stock's questions may visit.
static constexpr unsigned MaxSteps = 64;

/// Like stock's search, this does not look through copies.
static const MachineInstr *definingMinMax(CombineContext &C, VReg Reg) {
  const MachineInstr *Def = C.MRI.getVRegDef(Reg);
  return is_contained({G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE},
                      Def->getOpcode())
             ? Def
             : nullptr;
}

bool burnish::hasTooManyPaths(CombineContext &C, const MachineInstr &MinMax) {
  SmallVector<const MachineInstr *> Pending = {&MinMax};
  for (unsigned Steps = 0; !Pending.empty(); ++Steps) {
    if (Steps > MaxSteps)
      return true;
    for (const MachineOperand &Input : Pending.pop_back_val()->all_uses())
      if (const MachineInstr *Def = definingMinMax(C, Input))
        Pending.push_back(Def);
  }
  return false;
}

void burnish::hideMinMaxInputs(CombineContext &C, MachineInstr &MinMax) {
  // amdgpu-prelegalizer-combiner removes copies.
  unsigned Opcode = C.Current == Stage::PreLegalizer ? G_FCANONICALIZE : COPY;
  for (MachineOperand &Input : MinMax.all_uses())
    if (definingMinMax(C, Input))
      C.setOperand(Input, C.B.buildInstr(Opcode, {C.type(Input)}, {Input}));
}

/// Whether stock takes \p Reg for a floating-point constant.
static bool isVisibleBound(CombineContext &C, VReg Reg) {
  const MachineInstr *Splat = C.def(Reg, G_BUILD_VECTOR);
  return floatConstant(Reg, C.MRI) &&
         C.def(Splat ? VReg(Splat->getOperand(1)) : Reg, G_FCONSTANT);
}

bool burnish::hasMisleadingNoNaNs(CombineContext &C, VReg Outer, VReg Inner,
                                  VReg Bound) {
  const MachineInstr &Second = *C.def(Outer), &First = *C.def(Inner);
  if (!(InfersNoNaNsOfBounds || Second.getFlag(MachineInstr::FmNoNans)) ||
      !isVisibleBound(C, Bound))
    return false;
  bool Wrong = isMaximum(Second) ? isMinimum(First)
                                 : isMaximum(First) && !clampsNaNToZero(C.MF);
  return Wrong && any_of(ArrayRef{1U, 2U}, [&](unsigned I) {
           return isVisibleBound(C, First.getOperand(I)) &&
                  !isNumber(C, First, First.getOperand(3 - I));
         });
}

/// Past so many values that depend on a compare, one is taken to be a select.
static constexpr unsigned MaxConditions = 16;

bool burnish::mayBecomeMinimum(CombineContext &C, const GFCmp &Compare) {
  const MachineRegisterInfo &MRI = C.MRI;
  LLT Ty = MRI.getType(Compare.getRHSReg());
  if ((Ty.isVector() && Ty != AnyVector{2, 16}) ||
      !is_contained({CmpInst::FCMP_OLT, CmpInst::FCMP_OLE, CmpInst::FCMP_OGT,
                     CmpInst::FCMP_OGE},
                    FCmpInst::getOrderedPredicate(Compare.getCond())) ||
      isOpaque(C, Compare.getRHSReg()))
    return false;
  // The combiner may yet remove any logic, and whatever hides the arms.
  SmallSetVector<Register, 8> Conditions;
  Conditions.insert(Compare.getReg(0));
  for (unsigned I = 0; I < Conditions.size(); ++I)
    for (const MachineInstr &User : MRI.use_nodbg_instructions(Conditions[I])) {
      if (!User.getNumDefs() || User.isPHI() || User.mayLoadOrStore())
        continue;
      Register Result = User.getOperand(0).getReg();
      if (isa<GSelect>(User) && MRI.getType(Result) == Ty) {
        if (!User.getFlag(MachineInstr::FmNoNans) ||
            !User.getFlag(MachineInstr::FmNsz))
          return true;
      } else if (Result.isVirtual() && Conditions.insert(Result) &&
                 Conditions.size() > MaxConditions) {
        return true;
      }
    }
  return false;
}
