#include "Combiners/Vector/Bytes.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr LLT V2I16 = LLT::fixed_vector(2, I16);
static constexpr uint32_t OddBytes = 0xff00ff00;

static std::optional<APInt> laneBits(CombineContext &C, VReg Lane) {
  if (const MachineInstr *Float = C.def(Lane, G_FCONSTANT))
    return Float->getOperand(1).getFPImm()->getValueAPF().bitcastToAPInt();
  return C.constant(Lane);
}

static const MachineInstr *constantVector(CombineContext &C, VReg Reg) {
  const MachineInstr *Lanes = C.def(Reg, G_BUILD_VECTOR);
  auto IsConstant = [&](VReg Lane) { return laneBits(C, Lane).has_value(); };
  return Lanes && all_of(Lanes->uses(), IsConstant) ? Lanes : nullptr;
}

/// The shuffle, if any, by which \p Reg is a run of whole dwords of a vector.
static const GShuffleVector *dwordSlice(CombineContext &C, VReg Reg) {
  const auto *Slice = dyn_cast_or_null<GShuffleVector>(C.def(Reg));
  if (!Slice || !C.type(Slice->getSrc1Reg()).isVector())
    return nullptr;
  ArrayRef<int> Mask = Slice->getMask();
  int First = Mask.front(), End = First + int(Mask.size());
  int Lanes = C.type(Slice->getSrc1Reg()).getNumElements();
  bool IsPart = First >= 0 && End <= Lanes && End - First < Lanes;
  return IsPart && First % 4 == 0 && equal(Mask, seq(First, End)) &&
                 isPackedBytes(C, Slice->getSrc1Reg())
             ? Slice
             : nullptr;
}

bool burnish::isPackedBytes(CombineContext &C, VReg Reg) {
  LLT Ty = C.type(Reg);
  return Ty.isVector() && Ty.getScalarSizeInBits() == 8 &&
         is_contained({4, 8, 12, 16}, Ty.getNumElements()) &&
         (C.def(Reg, G_BITCAST) || C.def(Reg, G_LOAD) ||
          constantVector(C, Reg) || dwordSlice(C, Reg));
}

bool burnish::isOneByteShift(CombineContext &C, VReg Amounts) {
  std::optional<APInt> N = getIConstantSplatVal(Amounts, C.MRI);
  return N && N->ult(8) && isPackedBytes(C, Amounts);
}

static SmallVector<Register, 4> splitIntoDwords(CombineContext &C, VReg Bytes) {
  SmallVector<Register, 4> Dwords;
  unsigned Count = C.size(Bytes) / 32;
  LLT Ty = LLT::scalarOrVector(ElementCount::getFixed(Count), I32);
  if (const MachineInstr *Lanes = constantVector(C, Bytes)) {
    APInt Value(Ty.getSizeInBits(), 0);
    for (auto [I, Lane] : enumerate(Lanes->uses()))
      Value.insertBits(*laneBits(C, Lane), C.size(Lane) * I);
    for (unsigned I = 0; I < Count; ++I)
      Dwords.push_back(
          C.B.buildConstant(I32, Value.extractBits(32, 32 * I)).getReg(0));
    return Dwords;
  }
  if (const GShuffleVector *Slice = dwordSlice(C, Bytes))
    return to_vector<4>(
        ArrayRef<Register>(splitIntoDwords(C, Slice->getSrc1Reg()))
            .slice(Slice->getMask().front() / 4, Count));
  return C.buildPieces(C.B.buildBitcast(Ty, Bytes), I32);
}

Register burnish::buildPerDword(CombineContext &C, VReg Dst,
                                DwordBuilder Build) {
  const MachineInstr &MI = *C.def(Dst);
  SmallVector<Register, 4> Xs = splitIntoDwords(C, MI.getOperand(1));
  SmallVector<Register, 4> Ys = splitIntoDwords(C, MI.getOperand(2));
  for (auto [X, Y] : zip(Xs, Ys))
    X = Build(C, MI, X, Y);
  return C.buildWhole(C.type(Dst), Xs);
}

/// Whether \p Reg is a vector of halves that stock would select one by one, and
/// that is not just then put together from them.
static bool isPackedHalves(CombineContext &C, VReg Reg) {
  LLT Ty = C.type(Reg);
  return Ty.isVector() && Ty.getElementType() == S16 &&
         is_contained({6, 8, 16, 32}, Ty.getNumElements()) &&
         (constantVector(C, Reg) ||
          !isa<GBuildVector, GInsertVectorElement, GShuffleVector, GCastOp>(
              C.def(Reg)));
}

bool burnish::isCheaperSelectedInDwords(CombineContext &C, VReg X, VReg Y) {
  return (isPackedBytes(C, X) && isPackedBytes(C, Y)) ||
         (C.has(AMDGPU::FeatureVop3p) && isPackedHalves(C, X) &&
          isPackedHalves(C, Y));
}

Register burnish::buildDwordSelects(CombineContext &C, VReg Condition, VReg X,
                                    VReg Y) {
  SmallVector<Register, 4> Xs = splitIntoDwords(C, X);
  SmallVector<Register, 4> Ys = splitIntoDwords(C, Y);
  for (auto [A, B] : zip(Xs, Ys))
    A = C.B.buildSelect(I32, Register(Condition), A, B).getReg(0);
  return C.buildWhole(C.type(X), Xs);
}

static Register buildMasked(CombineContext &C, VReg X, uint32_t Mask) {
  return C.B.buildAnd(I32, X, C.B.buildConstant(I32, APInt(32, Mask)))
      .getReg(0);
}

Register burnish::buildByteLogic(CombineContext &C, const MachineInstr &MI,
                                 Register X, Register Y) {
  return C.B.buildInstr(MI.getOpcode(), {I32}, {X, Y}).getReg(0);
}

Register burnish::buildByteShift(CombineContext &C, const MachineInstr &MI,
                                 Register X, Register) {
  unsigned N =
      getIConstantSplatVal(MI.getOperand(2).getReg(), C.MRI)->getZExtValue();
  uint8_t Kept = MI.getOpcode() == G_SHL ? 0xff << N : 0xff >> N;
  return buildMasked(
      C, C.B.buildInstr(MI.getOpcode(), {I32}, {X, C.B.buildConstant(I32, N)}),
      Kept * 0x01010101U);
}

Register burnish::buildByteArithmetic(CombineContext &C, const MachineInstr &MI,
                                      Register X, Register Y) {
  unsigned Opcode = MI.getOpcode();
  auto Packed = [&](VReg A, VReg B) {
    return C.B.buildBitcast(I32, C.B.buildInstr(Opcode, {V2I16},
                                                {C.B.buildBitcast(V2I16, A),
                                                 C.B.buildBitcast(V2I16, B)}));
  };
  auto Eight = C.B.buildConstant(I32, 8);
  bool Wraps = Opcode == G_ADD || Opcode == G_SUB || Opcode == G_MUL;
  bool Compares = is_contained({G_UMIN, G_UMAX, G_SMIN, G_SMAX}, Opcode);
  // Whatever lies below x's byte does no harm if y has zeros there, or if it
  // only breaks a tie.
  auto HighBytes = [&](VReg A, VReg B) {
    if (Opcode == G_MUL)
      A = C.B.buildLShr(I32, A, Eight);
    return Packed(A, Compares ? B : VReg(buildMasked(C, B, OddBytes)));
  };
  VReg Odd = HighBytes(X, Y), Even;
  if (Wraps) {
    Even = Packed(X, Y);
  } else {
    VReg RaisedX = C.B.buildShl(I32, X, Eight),
         RaisedY = C.B.buildShl(I32, Y, Eight);
    Even = C.B.buildLShr(I32, HighBytes(RaisedX, RaisedY), Eight);
  }
  Register High = buildMasked(C, Odd, OddBytes);
  return C.B.buildOr(I32, High, buildMasked(C, Even, ~OddBytes)).getReg(0);
}

Register burnish::buildPackedRotate(CombineContext &C, VReg Dst) {
  const MachineInstr &MI = *C.def(Dst);
  Register X = MI.getOperand(1).getReg(), N = MI.getOperand(3).getReg();
  auto Fifteen = C.B.buildConstant(V2I16, 15);
  VReg Left = C.B.buildAnd(V2I16, N, Fifteen);
  VReg Right = C.B.buildAnd(V2I16, C.B.buildNeg(V2I16, N), Fifteen);
  if (MI.getOpcode() == G_FSHR)
    std::swap(Left, Right);
  auto Up = C.B.buildShl(V2I16, X, Left);
  return C.B.buildOr(V2I16, Up, C.B.buildLShr(V2I16, X, Right)).getReg(0);
}

bool burnish::matchWholeDwords(CombineContext &C, VReg Bytes,
                               SmallVector<VectorDword> &Dwords) {
  const auto *Build = dyn_cast<GBuildVector>(C.def(Bytes));
  if (!Build || C.type(Bytes).getScalarSizeInBits() != 8)
    return false;
  Dwords.clear();
  for (unsigned Place : seq(Build->getNumSources())) {
    const auto *Extract =
        dyn_cast<GExtractVectorElement>(C.def(Build->getSourceReg(Place)));
    if (!Extract)
      return false;
    Register Vector = Extract->getVectorReg();
    std::optional<unsigned> Index =
        C.constantBelow(Extract->getIndexReg(), C.size(Vector) / 32 * 4);
    if (!Index || C.size(Vector) % 32 || *Index % 4 != Place % 4)
      return false;
    if (Place % 4 == 0)
      Dwords.push_back({Vector, *Index / 4});
    else if (Dwords.back().Vector != Vector ||
             Dwords.back().Index != *Index / 4)
      return false;
  }
  return true;
}

Register burnish::buildFromDwords(CombineContext &C, LLT Ty,
                                  ArrayRef<VectorDword> Dwords) {
  SmallDenseMap<Register, SmallVector<Register>, 2> Cut;
  SmallVector<Register> Words;
  for (auto [Vector, Index] : Dwords) {
    SmallVector<Register> &Pieces = Cut[Vector];
    if (Pieces.empty())
      Pieces = C.buildPieces(Vector, I32);
    Words.push_back(Pieces[Index]);
  }
  return C.buildWhole(Ty, Words);
}
