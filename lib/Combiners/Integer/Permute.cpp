#include "Combiners/Integer/Permute.h"
#include "Core/FieldSources.h"
#include "llvm/ADT/SetVector.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr uint32_t Unmoved = 0x03020100;

namespace {
/// Finds where each byte of a value comes from.
class ByteTracer {
public:
  /// Stopping early, at a word that is already packed, can leave fewer sources.
  enum Reach { Everything, UpToPackedWords };

  ByteTracer(CombineContext &C, Reach Limit) : C(C), Limit(Limit) {}

  /// Traces the low \p Count bytes. Fails if they have more than two sources.
  bool trace(Register Root, ByteShuffle &Shuffle, unsigned Count = 4);

  /// How many of the instructions passed would die with the root.
  unsigned countDying(const ByteShuffle &Shuffle) const;

private:
  CombineContext &C;
  Reach Limit;
  SmallSetVector<Register, 16> Unshared;
};
} // namespace

bool ByteTracer::trace(Register Root, ByteShuffle &Shuffle, unsigned Count) {
  Shuffle = {};
  FieldTracer Tracer(C, Root);
  for (unsigned Index = 0; Index < Count; ++Index) {
    Field Byte{Root, 8 * Index, 8};
    if (Tracer.isZero(Byte)) {
      Shuffle.Selector |= ZeroByte << 8 * Index;
      continue;
    }
    bool Shared = false;
    for (unsigned Depth = 0; Depth < FieldTracer::MaxDepth; ++Depth) {
      if (Limit == UpToPackedWords &&
          (C.def(Byte.Reg, G_INTRINSIC) || C.def(Byte.Reg, G_BITCAST)))
        break;
      std::optional<Field> Next = Tracer.step(Byte);
      if (!Next || !Next->isAligned())
        break;
      Shared |= Depth > 0 && !C.hasOneUse(Byte.Reg);
      if (!Shared)
        Unshared.insert(Byte.Reg);
      Byte = *Next;
    }
    if (Byte.Reg == Root)
      return false;
    unsigned Source = find(Shuffle.Sources, Byte.Reg) - Shuffle.Sources.begin();
    if (Source == Shuffle.Sources.size())
      Shuffle.Sources.push_back(Byte.Reg);
    Shuffle.Selector |= (4 * Source + Byte.Start / 8) << 8 * Index;
  }
  return Shuffle.Sources.size() == 1 || Shuffle.Sources.size() == 2;
}

unsigned ByteTracer::countDying(const ByteShuffle &Shuffle) const {
  return count_if(Unshared, [&](Register Reg) {
    bool IsFree = C.def(Reg, G_BITCAST) ||
                  (C.type(Reg).isScalar() &&
                   (C.def(Reg, G_TRUNC) || C.def(Reg, G_ANYEXT)));
    return !IsFree && !is_contained(Shuffle.Sources, Reg);
  });
}

bool burnish::matchRepackedBytes(CombineContext &C, VReg Dst,
                                 ByteShuffle &Shuffle) {
  for (auto Limit : {ByteTracer::Everything, ByteTracer::UpToPackedWords})
    if (ByteTracer(C, Limit).trace(Dst, Shuffle) && Shuffle.Selector == Unmoved)
      return true;
  return false;
}

bool burnish::matchPermutation(CombineContext &C, VReg Dst,
                               ByteShuffle &Shuffle) {
  // The selector joins two instructions into one anyway. Without literals in
  // VOP3 the selector operand costs a move as well.
  unsigned Needed = C.has(AMDGPU::FeatureVop3Literal) ? 3 : 4;
  // A vector truncation is a mask, a shift and an or.
  if (C.def(Dst, G_TRUNC))
    Needed -= 2;
  for (auto Limit : {ByteTracer::Everything, ByteTracer::UpToPackedWords}) {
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
    return buildWord(C, Reg);
  };
  Register Low = Widen(Shuffle.Sources[0]);
  Register High = Shuffle.Sources.size() == 2 ? Widen(Shuffle.Sources[1]) : Low;
  Register Bytes = buildBytePermutation(C, Low, High, Shuffle.Selector);
  return C.type(Dst) == S32 ? VReg(Bytes)
                            : VReg(C.B.buildBitcast(C.type(Dst), Bytes));
}
