#include "Combiners/Integer/Permute.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The longest chain of instructions that a byte is followed through.
static constexpr unsigned MaxTraceDepth = 10;
static constexpr uint32_t ZeroByte = 12, Unmoved = 0x03020100;

namespace {
/// Byte Index of Reg, or zero if there is no register.
struct Byte {
  Register Reg;
  unsigned Index = 0;
};

/// Finds where each byte of a value comes from.
class ByteTracer {
public:
  /// Stopping early can leave fewer sources.
  enum Reach { Everything, UpToPermutations };

  ByteTracer(CombineContext &C, Reach Limit) : C(C), Limit(Limit) {}

  /// Traces the low \p Count bytes. Fails if they have more than two sources.
  bool trace(Register Root, ByteShuffle &Shuffle, unsigned Count = 4);

  /// How many of the instructions passed would die with the root.
  unsigned countDying(const ByteShuffle &Shuffle) const;

private:
  bool isZero(Byte B) {
    return C.Facts.knownBits(B.Reg).extractBits(8, 8 * B.Index).isZero();
  }
  std::optional<Byte> step(Byte B);
  std::optional<Byte> stepPermutation(const MachineInstr &MI, unsigned Index);

  CombineContext &C;
  Reach Limit;
  SmallSetVector<Register, 16> Unshared;
};
} // namespace

std::optional<Byte> ByteTracer::stepPermutation(const MachineInstr &MI,
                                                unsigned Index) {
  if (Limit != Everything || !cast<GIntrinsic>(MI).is(Intrinsic::amdgcn_perm))
    return std::nullopt;
  std::optional<APInt> Selector = C.constant(MI.getOperand(4));
  uint64_t Choice =
      Selector ? Selector->extractBitsAsZExtValue(8, 8 * Index) : ZeroByte;
  if (Choice >= 8)
    return std::nullopt;
  return Byte{MI.getOperand(Choice < 4 ? 3 : 2).getReg(), unsigned(Choice % 4)};
}

std::optional<Byte> ByteTracer::step(Byte B) {
  const MachineInstr &MI = *C.def(B.Reg);
  unsigned Size = C.size(B.Reg), Bit = 8 * B.Index;
  // The byte that starts at bit Start of an operand, if it has one there.
  auto From = [&](unsigned Operand, unsigned Start) -> std::optional<Byte> {
    Register Reg = MI.getOperand(Operand).getReg();
    if ((C.type(Reg) != S16 && C.type(Reg) != S32) || Start % 8 ||
        Start >= C.size(Reg))
      return std::nullopt;
    return Byte{Reg, Start / 8};
  };
  auto Count = [&](unsigned Operand) {
    return C.constantBelow(MI.getOperand(Operand), Size);
  };
  switch (MI.getOpcode()) {
  case G_OR:
    for (unsigned I : {1, 2})
      if (isZero({MI.getOperand(3 - I).getReg(), B.Index}))
        return From(I, Bit);
    break;
  case G_AND:
    if (C.Facts.knownBits(MI.getOperand(2)).extractBits(8, Bit).isAllOnes())
      return From(1, Bit);
    break;
  case G_SHL:
    if (auto N = Count(2); N && *N <= Bit)
      return From(1, Bit - *N);
    break;
  case G_LSHR:
  case G_ASHR:
    if (auto N = Count(2))
      return From(1, Bit + *N);
    break;
  case G_UBFX:
  case G_SBFX:
    if (auto N = Count(2), W = Count(3); N && W && Bit + 8 <= *W)
      return From(1, Bit + *N);
    break;
  case G_BUILD_VECTOR:
    return From(1 + Bit / 16, Bit % 16);
  case G_TRUNC:
    if (!C.type(B.Reg).isVector())
      return From(1, Bit);
    if (const MachineInstr *Lanes = C.def(MI.getOperand(1), G_BUILD_VECTOR);
        Lanes && C.type(Lanes->getOperand(1)) == S32)
      return Byte{Lanes->getOperand(1 + B.Index / 2).getReg(), B.Index % 2};
    break;
  case G_ZEXT:
  case G_SEXT:
  case G_ANYEXT:
    return From(1, Bit);
  case G_INTRINSIC:
    return stepPermutation(MI, B.Index);
  default:
    break;
  }
  return std::nullopt;
}

bool ByteTracer::trace(Register Root, ByteShuffle &Shuffle, unsigned Count) {
  Shuffle = {};
  for (unsigned Index = 0; Index < Count; ++Index) {
    Byte B{Root, Index};
    if (isZero(B)) {
      Shuffle.Selector |= ZeroByte << 8 * Index;
      continue;
    }
    bool Shared = false;
    for (unsigned Depth = 0; Depth < MaxTraceDepth; ++Depth) {
      std::optional<Byte> Next = step(B);
      if (!Next)
        break;
      Shared |= Depth > 0 && !C.hasOneUse(B.Reg);
      if (!Shared)
        Unshared.insert(B.Reg);
      B = {C.source(Next->Reg), Next->Index};
    }
    if (B.Reg == Root)
      return false;
    unsigned Source = find(Shuffle.Sources, B.Reg) - Shuffle.Sources.begin();
    if (Source == Shuffle.Sources.size())
      Shuffle.Sources.push_back(B.Reg);
    Shuffle.Selector |= (4 * Source + B.Index) << 8 * Index;
  }
  return Shuffle.Sources.size() == 1 || Shuffle.Sources.size() == 2;
}

unsigned ByteTracer::countDying(const ByteShuffle &Shuffle) const {
  return count_if(Unshared, [&](Register Reg) {
    bool IsFree =
        C.type(Reg).isScalar() && (C.def(Reg, G_TRUNC) || C.def(Reg, G_ANYEXT));
    return !IsFree && !is_contained(Shuffle.Sources, Reg);
  });
}

bool burnish::matchRepackedBytes(CombineContext &C, VReg Dst,
                                 ByteShuffle &Shuffle) {
  return ByteTracer(C, ByteTracer::Everything).trace(Dst, Shuffle) &&
         Shuffle.Selector == Unmoved;
}

bool burnish::matchPermutation(CombineContext &C, VReg Dst,
                               ByteShuffle &Shuffle) {
  // The selector joins two instructions into one anyway. Without literals in
  // VOP3 the selector operand costs a move as well.
  unsigned Needed = C.has(AMDGPU::FeatureVop3Literal) ? 3 : 4;
  // A vector truncation is a mask, a shift and an or.
  if (C.def(Dst, G_TRUNC))
    Needed -= 2;
  for (auto Limit : {ByteTracer::Everything, ByteTracer::UpToPermutations}) {
    ByteTracer Tracer(C, Limit);
    if (Tracer.trace(Dst, Shuffle) && Tracer.countDying(Shuffle) >= Needed &&
        none_of(Shuffle.Sources, [&](Register Reg) { return C.constant(Reg); }))
      return true;
  }
  return false;
}

bool burnish::matchStoredBytes(CombineContext &C, const MachineInstr &Store,
                               ByteShuffle &Shuffle) {
  uint64_t Bits = cast<GStore>(Store).getMemSizeInBits().getValue();
  return (Bits == 8 || Bits == 16) &&
         ByteTracer(C, ByteTracer::Everything)
             .trace(C.source(Store.getOperand(0)), Shuffle, Bits / 8) &&
         Shuffle.Selector == (Unmoved & maskTrailingOnes<uint32_t>(Bits)) &&
         C.type(Shuffle.Sources[0]) == S32;
}

Register burnish::buildPermutation(CombineContext &C, VReg Dst,
                                   const ByteShuffle &Shuffle) {
  auto Widen = [&](Register Reg) {
    // Poison in one lane must not reach the other.
    if (C.type(Dst).isVector())
      Reg = C.B.buildFreeze(C.type(Reg), Reg).getReg(0);
    return C.type(Reg) == S32 ? Reg : C.B.buildAnyExt(I32, Reg).getReg(0);
  };
  Register Low = Widen(Shuffle.Sources[0]);
  Register High = Shuffle.Sources.size() == 2 ? Widen(Shuffle.Sources[1]) : Low;
  Register Selector = C.B.buildConstant(I32, Shuffle.Selector).getReg(0);
  auto Bytes = C.B.buildIntrinsic(Intrinsic::amdgcn_perm, {I32})
                   .addUse(High)
                   .addUse(Low)
                   .addUse(Selector);
  return C.type(Dst) == S32 ? VReg(Bytes)
                            : VReg(C.B.buildBitcast(C.type(Dst), Bytes));
}
