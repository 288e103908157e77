#include "Combiners/Vector/Elements.h"
#include "Analysis/ScalarGuess.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::fitsOneShift(CombineContext &C, VReg Vector) {
  LLT Ty = C.type(Vector);
  return is_contained({8U, 16U}, Ty.getScalarSizeInBits()) &&
         Ty.getSizeInBits() <= 64;
}

/// \p Ty with as many more elements as make a power of two.
static LLT paddedType(LLT Ty) {
  return LLT::fixed_vector(PowerOf2Ceil(Ty.getNumElements()),
                           Ty.getElementType());
}

/// \p Vector as an integer of 32 or 64 bits. It is frozen, since arithmetic
/// would spread the poison of one element.
static Register buildVectorBits(CombineContext &C, Register Vector) {
  if (LLT Padded = paddedType(C.type(Vector)); Padded != C.type(Vector))
    Vector = C.B.buildPadVectorWithUndefElements(Padded, Vector).getReg(0);
  auto Bits = C.B.buildBitcast(integerType(C.size(Vector)), Vector);
  if (C.size(Bits) < 32)
    Bits = C.B.buildAnyExt(I32, Bits);
  return C.B.buildFreeze(C.type(Bits), Bits).getReg(0);
}

static Register buildBitIndex(CombineContext &C, VReg Vector, VReg Index) {
  unsigned Scale = Log2_32(C.type(Vector).getScalarSizeInBits());
  return C.B.buildShl(I32, Index, C.B.buildConstant(I32, Scale)).getReg(0);
}

Register burnish::buildShiftedElement(CombineContext &C, VReg Vector,
                                      VReg Index) {
  Register Bits = buildVectorBits(C, Vector);
  auto Moved =
      C.B.buildLShr(C.type(Bits), Bits, buildBitIndex(C, Vector, Index));
  return C.B.buildTrunc(C.type(Vector).getElementType(), Moved).getReg(0);
}

/// A value of type \p Ty that has \p Element at bit \p Start.
static Register buildPlacedElement(CombineContext &C, LLT Ty, Register Element,
                                   Register Start) {
  if (std::optional<APInt> Value = C.constant(Element))
    return C.B.buildConstant(Ty, APInt::getSplat(Ty.getSizeInBits(), *Value))
        .getReg(0);
  Element = C.B.buildFreeze(C.type(Element), Element).getReg(0);
  // One instruction packs a half for both dwords, and a 64-bit shift is slow.
  if (Ty == S64 && C.type(Element) == S16 && C.has(AMDGPU::FeatureVop3p)) {
    auto Pair =
        C.B.buildBuildVector(LLT::fixed_vector(2, I16), {Element, Element});
    Register Word = C.B.buildBitcast(I32, Pair).getReg(0);
    return C.B.buildMergeValues(Ty, {Word, Word}).getReg(0);
  }
  return C.B.buildShl(Ty, C.B.buildAnyExt(Ty, Element), Start).getReg(0);
}

Register burnish::buildMergedElement(CombineContext &C, VReg Vector,
                                     VReg Element, VReg Index) {
  MachineIRBuilder &B = C.B;
  bool IsScalar = all_of(ArrayRef<VReg>{Vector, Element, Index}, [&](VReg Reg) {
    return C.analysis<ScalarGuess>().isScalar(Reg);
  });
  Register Old = buildVectorBits(C, Vector);
  Register Start = buildBitIndex(C, Vector, Index);
  LLT Ty = C.type(Old), Padded = paddedType(C.type(Vector));
  auto Mask =
      B.buildShl(Ty, B.buildConstant(Ty, maxUIntN(C.size(Element))), Start);
  Register New = buildPlacedElement(C, Ty, Element, Start);
  // Bank selection would split the mask once for each use, and hide the merge.
  LLT Part = IsScalar ? Ty : I32;
  SmallVector<Register> Parts = C.buildPieces(Old, Part);
  SmallVector<Register> Masks = C.buildPieces(Mask, Part);
  SmallVector<Register> Placed = C.buildPieces(New, Part);
  for (auto [Word, M, X] : zip(Parts, Masks, Placed)) {
    auto Taken = B.buildAnd(Part, X, M);
    auto Kept = B.buildAnd(Part, Word, B.buildNot(Part, M));
    Word = B.buildOr(Part, Taken, Kept).getReg(0);
  }
  Register Result = C.buildWhole(Ty, Parts);
  if (Padded.getSizeInBits() < 32)
    Result = B.buildTrunc(I16, Result).getReg(0);
  Result = B.buildBitcast(Padded, Result).getReg(0);
  if (Padded != C.type(Vector))
    Result =
        B.buildDeleteTrailingVectorElements(C.type(Vector), Result).getReg(0);
  return Result;
}

static constexpr unsigned MaxSplitDistance = 64;

const MachineInstr *burnish::findEarlierSplit(CombineContext &C,
                                              const MachineInstr &Split) {
  Register Whole = Split.getOperand(Split.getNumDefs()).getReg();
  if (!C.type(Whole).isVector() || C.MRI.hasOneNonDBGUse(Whole))
    return nullptr;
  unsigned Distance = 0;
  for (const MachineInstr &MI :
       instructionsWithoutDebug(std::next(Split.getReverseIterator()),
                                Split.getParent()->instr_rend())) {
    if (MI.isIdenticalTo(Split, MachineInstr::IgnoreVRegDefs) &&
        C.type(MI.getOperand(0)) == C.type(Split.getOperand(0)))
      return &MI;
    if (++Distance > MaxSplitDistance)
      break;
  }
  return nullptr;
}

void burnish::replaceWithResultsOf(CombineContext &C, MachineInstr &Split,
                                   const MachineInstr &First) {
  // The split goes with the last result that is read.
  SmallVector<std::pair<Register, Register>> Read;
  for (auto [Old, New] : zip(Split.defs(), First.defs()))
    if (!C.MRI.use_nodbg_empty(Old.getReg()))
      Read.emplace_back(Old.getReg(), New.getReg());
  for (auto [Old, New] : Read)
    C.replace(Old, New);
}

Register burnish::buildWithHalf(CombineContext &C, VReg Vector, VReg Half,
                                VReg Index) {
  LLT Ty = C.type(Vector), Pair = LLT::fixed_vector(2, Ty.getElementType());
  unsigned Lane = C.constant(Index)->getZExtValue();
  SmallVector<Register> Pairs = C.buildPieces(Vector, Pair);
  SmallVector<Register> Halves =
      C.buildPieces(Pairs[Lane / 2], Ty.getElementType());
  Halves[Lane % 2] = Half;
  Pairs[Lane / 2] = C.buildWhole(Pair, Halves);
  return C.buildWhole(Ty, Pairs);
}
