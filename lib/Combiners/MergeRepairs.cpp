#include "Combiners/MergeRepairs.h"
#include "Combiners/Hiding.h"
#include "Hardware/FloatMode.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/Target/TargetMachine.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::rejoinsAsOtherType(CombineContext &C, const GMerge &Merge) {
  Register First = Merge.getSourceReg(0);
  const auto *Split = dyn_cast_or_null<GUnmerge>(C.def(First));
  if (!Split || !C.isFirstResult(First) ||
      Split->getNumDefs() != Merge.getNumSources())
    return false;
  LLT From = C.type(Split->getSourceReg());
  return From != C.type(Merge.getReg(0)) && !From.isPointerVector();
}

// Both become integers: stock would also truncate a pointer that is split.
void burnish::rejoinAsIntegers(CombineContext &C, GMerge &Merge) {
  LLT Integer = LLT::scalar(C.size(Merge.getReg(0)));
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

bool burnish::isAddressVector(CombineContext &C, VReg Reg) {
  LLT Ty = C.type(Reg);
  return Ty.isPointerVector() && Ty.getScalarSizeInBits() <= 64;
}

static LLT asIntegers(LLT Pointers) {
  return Pointers.changeElementType(
      LLT::scalar(Pointers.getScalarSizeInBits()));
}

static Register buildElementCasts(CombineContext &C, LLT Ty, VReg X) {
  SmallVector<Register> Elements = C.buildPieces(X, C.type(X).getScalarType());
  for (Register &Element : Elements)
    Element = C.B.buildCast(Ty.getScalarType(), Element).getReg(0);
  return C.B.buildBuildVector(Ty, Elements).getReg(0);
}

Register burnish::buildCastThroughIntegers(CombineContext &C, LLT Ty, VReg X) {
  if (LLT From = C.type(X); From.isPointerVector())
    X = buildElementCasts(C, asIntegers(From), X);
  if (!Ty.isPointerVector())
    return C.B.buildCast(Ty, Register(X)).getReg(0);
  return buildElementCasts(C, Ty, C.B.buildCast(asIntegers(Ty), Register(X)));
}

/// The result of an unmerge of a vector that \p Short may turn out to be the
/// low bits of, once the combiner has removed shifts by 0, masks and the like.
static const MachineOperand *findElement(Register Short,
                                         const MachineRegisterInfo &MRI) {
  constexpr unsigned MaxDepth = 8;
  for (unsigned Depth = 0; Depth < MaxDepth && Short.isVirtual(); ++Depth) {
    const MachineOperand *Result = MRI.getOneDef(Short);
    const MachineInstr &Def = *Result->getParent();
    if (const auto *Split = dyn_cast<GUnmerge>(&Def))
      return MRI.getType(Short).getSizeInBits() > 16 &&
                     MRI.getType(Split->getSourceReg()).isVector()
                 ? Result
                 : nullptr;
    bool MayVanish =
        isa<GCastOp>(Def) ||
        is_contained({COPY, G_BITCAST, G_SEXT_INREG, G_AND}, Def.getOpcode());
    if (!MayVanish && is_contained({G_LSHR, G_ASHR, G_SHL, G_OR, G_XOR, G_ADD},
                                   Def.getOpcode())) {
      auto K =
          getIConstantVRegValWithLookThrough(Def.getOperand(2).getReg(), MRI);
      MayVanish = K && K->Value.isZero();
    }
    if (!MayVanish)
      break;
    Short = Def.getOperand(1).getReg();
  }
  return nullptr;
}

bool burnish::areReorderedElements(CombineContext &C, VReg Low, VReg High) {
  const MachineOperand *First = findElement(Low, C.MRI);
  const MachineOperand *Second = findElement(High, C.MRI);
  auto Vector = [&](const MachineOperand *Element) {
    return C.source(cast<GUnmerge>(Element->getParent())->getSourceReg());
  };
  return First && Second && Vector(First) == Vector(Second) &&
         (First->getOperandNo() != 0 || Second->getOperandNo() != 1);
}

bool burnish::isUncontractedProduct(CombineContext &C, VReg Short, VReg Wide) {
  if (isOpaque(C, Short) || keepsDenormals(C.MF, 32) ||
      C.MF.getTarget().Options.AllowFPOpFusion == FPOpFusion::Fast)
    return false;
  const MachineInstr *Product = C.def(Short);
  while (Product && Product->getOpcode() == G_FNEG)
    Product = C.def(Product->getOperand(1));
  // A 16-bit sum may become a multiply-add first.
  if (!Product || !is_contained({G_FMUL, G_FMA, G_FMAD, G_FADD, G_FSUB},
                                Product->getOpcode()))
    return false;
  auto Contracts = [](const MachineInstr &MI) {
    return MI.getFlag(MachineInstr::FmContract);
  };
  return !Contracts(*Product) ||
         !all_of(C.MRI.use_nodbg_instructions(Wide), Contracts);
}
