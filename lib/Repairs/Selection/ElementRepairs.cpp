#include "Repairs/Selection/ElementRepairs.h"
#include "Core/Vectors.h"
#include "Hardware/Banks.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

Register burnish::buildAtConstantIndex(CombineContext &C, VReg Dst) {
  const MachineInstr &MI = *C.def(Dst);
  VReg Vector = MI.getOperand(1),
       Index = MI.getOperand(MI.getNumOperands() - 1);
  if (!isLaneOf(C, Index, Vector))
    return C.B.buildUndef(C.type(Dst)).getReg(0);
  unsigned Chosen = C.constant(Index)->getZExtValue();
  auto Split = C.B.buildUnmerge(C.type(Vector).getElementType(), Vector);
  if (isa<GExtractVectorElement>(MI))
    return Split.getReg(Chosen);
  SmallVector<Register, 16> Lanes;
  for (const MachineOperand &Lane : Split->defs())
    Lanes.push_back(Lane.getReg());
  Lanes[Chosen] = MI.getOperand(2).getReg();
  return C.B.buildBuildVector(C.type(Dst), Lanes).getReg(0);
}

Register burnish::buildByHalves(CombineContext &C, const MachineInstr &Access) {
  MachineIRBuilder &B = C.B;
  auto Scalar = [&](LLT Ty) {
    return MachineRegisterInfo::VRegAttrs{&bank(C.MF, AMDGPU::SGPRRegBankID),
                                          Ty};
  };
  auto Cast = [&](LLT To, Register From) {
    return C.type(From) == To ? From : B.buildCast(To, From).getReg(0);
  };
  Register Vector = Access.getOperand(1).getReg();
  LLT Ty = C.type(Vector), Integers = Ty.changeElementType(I64);
  LLT Halves = LLT::fixed_vector(2 * Ty.getNumElements(), I32);
  Vector = Cast(Halves, Cast(Integers, Vector));
  auto One = B.buildConstant(I32, 1);
  auto Low = B.buildShl(I32, Access.operands().end()[-1].getReg(), One);
  auto High = B.buildAdd(I32, Low, One);

  if (isa<GExtractVectorElement>(Access)) {
    SmallVector<Register, 2> Parts;
    for (auto Index : {Low, High})
      Parts.push_back(
          B.buildExtractVectorElement(Scalar(I32), Vector, Index).getReg(0));
    return Cast(Ty.getElementType(), B.buildMergeValues(I64, Parts).getReg(0));
  }
  auto Parts = B.buildUnmerge(I32, Cast(I64, Access.getOperand(2).getReg()));
  for (auto [Part, Index] : {std::pair(0, Low), std::pair(1, High)})
    Vector = B.buildInsertVectorElement(Scalar(Halves), Vector,
                                        Parts.getReg(Part), Index)
                 .getReg(0);
  return Cast(Ty, Cast(Integers, Vector));
}

bool burnish::hasConstantTerm(CombineContext &C, VReg Index) {
  const MachineInstr *Sum = C.def(Index, G_ADD);
  return C.def(Index, G_CONSTANT) || C.def(Index, G_PTRTOINT) ||
         (Sum && C.constant(Sum->getOperand(2)));
}

bool burnish::isPrivateCopy(CombineContext &C, VReg Reg) {
  return C.MRI.getVRegDef(Reg)->isCopy() && C.MRI.hasOneNonDBGUse(Reg);
}

bool burnish::mayLeaveNegative(CombineContext &C, VReg Base, VReg Constant) {
  // The second half of a 64-bit element is 2 * i + 1, which carries nothing.
  KnownBits Known = C.Facts.knownBits(Base);
  std::optional<APInt> Term = C.constant(Constant);
  return !Known.isNonNegative() && !(Term && Term->isSubsetOf(Known.Zero));
}

static std::pair<Register, Register> wholeAndPart(const MachineInstr &MI) {
  Register First = MI.getOperand(0).getReg();
  Register Last = MI.getOperand(MI.getNumExplicitOperands() - 1).getReg();
  return isa<GUnmerge>(MI) ? std::pair(Last, First) : std::pair(First, Last);
}

bool burnish::hasOddScalarParts(CombineContext &C, const MachineInstr &MI) {
  auto [Whole, Part] = wholeAndPart(MI);
  unsigned Bits = C.size(Part);
  return C.inSGPR(Whole) && Bits > 64 && Bits % 32 == 0 && Bits % 128 != 0;
}

void burnish::regroupByWords(CombineContext &C, MachineInstr &MI) {
  LLT PartTy = C.type(wholeAndPart(MI).second);
  // Pairs are always aligned, and pointers cannot be cast.
  LLT Word = PartTy.isVector() &&
                     is_contained({32U, 64U}, PartTy.getScalarSizeInBits())
                 ? PartTy.getElementType()
                 : LLT(I32);
  SmallVector<Register> Words;
  for (const MachineOperand &Input : MI.explicit_uses())
    append_range(Words, C.buildPieces(Input, Word));
  unsigned Count = Words.size() / MI.getNumExplicitDefs();
  SmallVector<std::pair<Register, Register>> Results;
  for (auto [Index, Result] : enumerate(MI.defs()))
    if (!C.MRI.use_nodbg_empty(Result.getReg()))
      Results.emplace_back(
          Result.getReg(),
          C.buildWhole(C.type(Result),
                       ArrayRef(Words).slice(Index * Count, Count)));
  for (auto [Old, New] : Results)
    C.replace(Old, New);
}
