#include "Repairs/Generic/MergeRepairs.h"
#include "Core/Hiding.h"
#include "Hardware/FloatMode.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/Target/TargetMachine.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::rejoinsAsOtherType(CombineContext &C, const GUnmerge &Split,
                                 const GMerge &Merge) {
  if (Split.getNumDefs() != Merge.getNumSources())
    return false;
  LLT From = C.type(Split.getSourceReg());
  return From != C.type(Merge.getReg(0)) && !From.isPointerVector();
}

// Both become integers: stock would also truncate a pointer that is split.
void burnish::rejoinAsIntegers(CombineContext &C, GMerge &Merge) {
  LLT Integer = integerType(C.size(Merge.getReg(0)));
  MachineInstr &Split = *C.def(Merge.getSourceReg(0));
  if (C.type(Merge.getReg(0)) != Integer) {
    C.Observer.changingInstr(Merge);
    LegalizerHelper(C.MF, C.Observer, C.B)
        .widenScalarDst(Merge, Integer, 0, G_INTTOPTR);
    C.Observer.changedInstr(Merge);
  }
  MachineOperand &Source = Split.getOperand(Split.getNumDefs());
  if (C.type(Source) != Integer) {
    C.B.setInstrAndDebugLoc(Split);
    C.redirect(Source, C.B.buildCast(Integer, Source));
  }
}

/// Past so many, a search for what a value may turn out to be succeeds.
static constexpr unsigned MaxSources = 32;

/// What defines the value of which \p Piece is a part, or a cast.
static const MachineInstr &findWhole(CombineContext &C, VReg Piece) {
  const MachineInstr *Def = C.def(Piece);
  while (isa<GUnmerge, GCastOp>(Def) || Def->getOpcode() == G_BITCAST)
    Def = C.def(*Def->all_uses().begin());
  return *Def;
}

/// Whether the combiner may yet find that \p MI only passes an input on.
static bool mayVanish(CombineContext &C, const MachineInstr &MI) {
  // This is how a high half is read, which stock must see to rejoin a pair.
  if (MI.getOpcode() == G_LSHR && C.constant(MI.getOperand(2)) == 16)
    return mayVanish(C, findWhole(C, MI.getOperand(1)));
  return MI.isPreISelOpcode() && !MI.isPHI() && !MI.mayLoadOrStore() &&
         !isa<GIntrinsic>(MI);
}

/// Whether \p Short may turn out to be the low bits of an element of a vector.
static bool mayTruncateElement(CombineContext &C, VReg Short) {
  SmallSetVector<Register, 8> Sources;
  Sources.insert(Short);
  for (unsigned I = 0; I < Sources.size(); ++I) {
    const MachineInstr *Def = C.def(Sources[I]);
    if (!Def || isOpaque(C, Sources[I]))
      continue;
    const auto *Split = dyn_cast<GUnmerge>(Def);
    if (I >= MaxSources || (Split && C.size(Split->getReg(0)) > 16 &&
                            C.type(Split->getSourceReg()).isVector()))
      return true;
    if (mayVanish(C, *Def))
      for (const MachineOperand &Input : Def->all_uses())
        Sources.insert(Input.getReg());
  }
  return false;
}

/// Which element \p Short plainly truncates, if any.
static const MachineOperand *truncatedElement(CombineContext &C, VReg Short) {
  const MachineInstr *Cut = C.def(Short, G_TRUNC);
  if (!Cut || !C.def(Cut->getOperand(1), G_UNMERGE_VALUES))
    return nullptr;
  return C.MRI.getOneDef(C.source(Cut->getOperand(1)));
}

bool burnish::areReorderedElements(CombineContext &C, VReg Low, VReg High) {
  const MachineOperand *First = truncatedElement(C, Low);
  const MachineOperand *Second = truncatedElement(C, High);
  if (First && Second && First->getOperandNo() == 0 &&
      Second->getOperandNo() == 1)
    return false;
  return mayTruncateElement(C, Low) && mayTruncateElement(C, High);
}

bool burnish::isUncontractedProduct(CombineContext &C, VReg Short, VReg Wide) {
  if (isOpaque(C, Short) || keepsDenormals(C.MF, 32) ||
      C.MF.getTarget().Options.AllowFPOpFusion == FPOpFusion::Fast)
    return false;
  auto Contracts = [](const MachineInstr &MI) {
    return MI.getFlag(MachineInstr::FmContract);
  };
  bool ReadersContract = all_of(C.MRI.use_nodbg_instructions(Wide), Contracts);
  SmallSetVector<Register, 8> Sources;
  Sources.insert(Short);
  for (unsigned I = 0; I < Sources.size(); ++I) {
    const MachineInstr *Def = C.def(Sources[I]);
    if (!Def || isOpaque(C, Sources[I]))
      continue;
    // A 16-bit sum may become a multiply-add first.
    bool IsProduct =
        is_contained({G_FMUL, G_FMA, G_FMAD, G_FADD, G_FSUB}, Def->getOpcode());
    if (I >= MaxSources || (IsProduct && !(ReadersContract && Contracts(*Def))))
      return true;
    if (!IsProduct && Def->getOpcode() != G_FPTRUNC && mayVanish(C, *Def))
      for (const MachineOperand &Input : Def->all_uses())
        Sources.insert(Input.getReg());
  }
  return false;
}
