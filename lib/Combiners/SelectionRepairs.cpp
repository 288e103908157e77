#include "Combiners/SelectionRepairs.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

Register burnish::buildSignedHighByte(CombineContext &C, VReg X) {
  auto Word = C.B.buildAnyExt(S32, C.toVGPR(X));
  auto Eight = C.B.buildConstant(S32, 8);
  return C.B.buildTrunc(S16, C.B.buildSbfx(S32, Word, Eight, Eight)).getReg(0);
}

/// The operand by which the modifiers of \p Input would reach into an SGPR.
static MachineOperand *findScalarSignChange(CombineContext &C,
                                            MachineOperand &Input) {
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

bool burnish::foldsTooManyScalars(CombineContext &C, MachineInstr &Reader) {
  int Limit = C.has(AMDGPU::FeatureGfx10Insts) ? 2 : 1;
  return count_if(Reader.all_uses(), [&](MachineOperand &Input) {
           return is_contained({S16, S32}, C.type(Input)) &&
                  findScalarSignChange(C, Input);
         }) > Limit;
}

void burnish::moveSignChangesToVGPRs(CombineContext &C, MachineInstr &Reader) {
  for (MachineOperand &Input : Reader.all_uses())
    while (MachineOperand *Use = findScalarSignChange(C, Input)) {
      const MachineInstr &Change = *C.def(*Use);
      C.B.setInstrAndDebugLoc(*Use->getParent());
      C.setOperand(*Use, C.B.buildInstr(Change.getOpcode(), {C.type(*Use)},
                                        {C.toVGPR(Change.getOperand(1))}));
    }
}

/// Past so many values that depend on a compare, one is taken to be a select.
static constexpr unsigned MaxConditions = 16;

bool burnish::mayBecomeMinimum(CombineContext &C, const GFCmp &Compare) {
  const MachineRegisterInfo &MRI = C.MRI;
  LLT Ty = MRI.getType(Compare.getRHSReg());
  if ((Ty.isVector() && Ty != LLT::fixed_vector(2, 16)) ||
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

/// Past so many copies and phis a value is taken to end in a tuple.
static constexpr unsigned MaxCopyDepth = 3;

bool burnish::becomesPartOfSequence(CombineContext &C, VReg Reg,
                                    unsigned Depth) {
  if (!Reg.isVirtual() || !C.inSGPR(Reg) || C.size(Reg) != 32)
    return false;
  return Depth > MaxCopyDepth ||
         any_of(
             C.MRI.use_nodbg_instructions(Reg), [&](const MachineInstr &User) {
               return User.isRegSequence() || User.isInsertSubreg() ||
                      ((User.isCopy() || User.isPHI()) &&
                       becomesPartOfSequence(C, User.getOperand(0), Depth + 1));
             });
}
