#include "Combiners/Integer/Permute.h"
#include "Core/FieldSources.h"
#include "Hardware/Literals.h"
#include "llvm/ADT/SetVector.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr uint32_t Unmoved = 0x03020100, Nothing = ByteShuffle::Zero;
/// How many ors further out a word may still be growing.
static constexpr unsigned MaxOuterOrs = 3;

namespace {
/// Finds where each byte of a value comes from.
class ByteTracer {
public:
  /// Stopping early, at a word that is already packed, can leave fewer sources.
  enum Reach { Everything, UpToPackedWords };

  ByteTracer(CombineContext &C, Reach Limit) : C(C), Limit(Limit) {}

  /// Traces the low \p Count bytes. Fails if they are all zero.
  bool trace(Register Root, ByteShuffle &Shuffle, unsigned Count = 4);

  /// How many of the instructions passed would die with the root.
  unsigned countDying(const ByteShuffle &Shuffle) const;

private:
  CombineContext &C;
  Reach Limit;
  /// The root comes first.
  SmallSetVector<Register, 16> Passed;
};
} // namespace

bool ByteTracer::trace(Register Root, ByteShuffle &Shuffle, unsigned Count) {
  Shuffle = {};
  FieldTracer Tracer(C, Root);
  for (unsigned Index = 0; Index < Count; ++Index) {
    Field Byte{Root, 8 * Index, 8};
    for (unsigned Depth = 0;
         Depth < FieldTracer::MaxDepth && !Tracer.isZero(Byte); ++Depth) {
      if (Limit == UpToPackedWords &&
          (C.def(Byte.Reg, G_INTRINSIC) || C.def(Byte.Reg, G_BITCAST)))
        break;
      std::optional<Field> Next = Tracer.step(Byte);
      if (!Next || !Next->isAligned())
        break;
      Passed.insert(Byte.Reg);
      Byte = *Next;
    }
    if (Tracer.isZero(Byte)) {
      Shuffle.Selector |= Nothing << 8 * Index;
      continue;
    }
    if (Byte.Reg == Root)
      return false;
    unsigned Source = find(Shuffle.Sources, Byte.Reg) - Shuffle.Sources.begin();
    if (Source == Shuffle.Sources.size())
      Shuffle.Sources.push_back(Byte.Reg);
    Shuffle.Selector |= (4 * Source + Byte.Start / 8) << 8 * Index;
  }
  return !Shuffle.Sources.empty();
}

unsigned ByteTracer::countDying(const ByteShuffle &Shuffle) const {
  SmallSetVector<Register, 16> Dying;
  Dying.insert(Passed.front());
  // The tracer steps over the wide lanes that a vector truncation reads.
  Register Lanes;
  if (const MachineInstr *Cut = C.def(Passed.front(), G_TRUNC))
    Dying.insert(Lanes = C.source(Cut->getOperand(1)));
  for (unsigned I = 0; I < Dying.size(); ++I)
    for (const MachineOperand &Input : C.def(Dying[I])->all_uses()) {
      Register Reg = C.source(Input);
      if (!Passed.contains(Reg) || is_contained(Shuffle.Sources, Reg))
        continue;
      unsigned Reads = 0;
      for (Register Reader : Dying)
        Reads += count_if(C.def(Reader)->all_uses(),
                          [&](VReg Use) { return C.source(Use) == Reg; });
      if (C.hasAtMostUses(Reg, Reads))
        Dying.insert(Reg);
    }
  unsigned Count = 0;
  for (Register Reg : Dying) {
    bool IsFree = Reg == Lanes || C.def(Reg, G_BITCAST) ||
                  (C.type(Reg).isScalar() &&
                   (C.def(Reg, G_TRUNC) || C.def(Reg, G_ANYEXT)));
    // Neither of these is ever joined with the or that reads it.
    bool StandsAlone = C.def(Reg, G_INTRINSIC) || C.def(Reg, G_UBFX);
    Count += !IsFree + StandsAlone;
  }
  return Count;
}

bool burnish::matchRepackedBytes(CombineContext &C, VReg Dst,
                                 ByteShuffle &Shuffle) {
  for (auto Limit : {ByteTracer::Everything, ByteTracer::UpToPackedWords})
    if (ByteTracer(C, Limit).trace(Dst, Shuffle) && Shuffle.Selector == Unmoved)
      return true;
  return false;
}

static unsigned choiceOf(const ByteShuffle &Shuffle, unsigned Byte) {
  return Shuffle.Selector >> 8 * Byte & 0xff;
}

/// Whether it only joins two halves, for which other rules have better ways.
static bool movesHalves(const ByteShuffle &Shuffle) {
  return all_of(std::array{0U, 2U}, [&](unsigned Byte) {
    unsigned Low = choiceOf(Shuffle, Byte), High = choiceOf(Shuffle, Byte + 1);
    return Low == Nothing ? High == Nothing : Low % 2 == 0 && High == Low + 1;
  });
}

/// Whether \p Dst would be a shift and a v_and_or_b32 whose mask is no inline
/// constant.
static bool joinsLiteralMask(CombineContext &C, VReg Dst) {
  const MachineInstr *Or = C.def(Dst, G_OR);
  return Or && any_of(seq(1U, 3U), [&](unsigned Side) {
           const MachineInstr *And = C.def(Or->getOperand(Side), G_AND);
           if (!And || !C.inVGPR(And->getOperand(0)) ||
               !C.def(Or->getOperand(3 - Side), G_SHL))
             return false;
           std::optional<APInt> Mask = C.constant(And->getOperand(2));
           // SDWA reads a low byte for free.
           return Mask && *Mask != 0xff &&
                  !isInlineConstant(Mask->getZExtValue(), 32, C.ST);
         });
}

/// How many instructions must die for \p Shuffle to pay.
static unsigned countNeeded(CombineContext &C, VReg Dst,
                            const ByteShuffle &Shuffle) {
  // Each source past the second takes another v_perm_b32.
  if (Shuffle.Sources.size() > 2)
    return Shuffle.Sources.size() + 2;
  // Joining two halves takes an instruction itself.
  if (C.def(Dst, G_BUILD_VECTOR) && !movesHalves(Shuffle))
    return 1;
  // The selector joins two instructions into one anyway. Without literals in
  // VOP3 the selector operand costs a move as well, unless a mask's move goes.
  bool SavesMove = Shuffle.Sources.size() == 2 && joinsLiteralMask(C, Dst);
  unsigned Needed = C.has(AMDGPU::FeatureVop3Literal) || SavesMove ? 3 : 4;
  // A vector truncation is a mask, a shift and an or.
  return C.def(Dst, G_TRUNC) ? Needed - 2 : Needed;
}

/// Other rules will lead such readers to the bytes' sources.
static bool isOnlyTakenApart(CombineContext &C, VReg Word) {
  return all_of(C.MRI.use_nodbg_instructions(Word), [](const MachineInstr &MI) {
    return is_contained({G_LSHR, G_ASHR, G_UBFX, G_SBFX, G_SEXT_INREG, G_TRUNC},
                        MI.getOpcode());
  });
}

static bool isCheaperPermuted(CombineContext &C, VReg Dst,
                              ByteShuffle &Shuffle) {
  Shuffle = {};
  // The best saves the most instructions.
  int Best = -1;
  for (auto Limit : {ByteTracer::Everything, ByteTracer::UpToPackedWords}) {
    ByteTracer Tracer(C, Limit);
    ByteShuffle Found;
    if (!Tracer.trace(Dst, Found) ||
        (Found.Sources.size() > 2 && isOnlyTakenApart(C, Dst)) ||
        any_of(Found.Sources, [&](Register Reg) { return C.constant(Reg); }))
      continue;
    int Spare = int(Tracer.countDying(Found)) - int(countNeeded(C, Dst, Found));
    if (Spare > Best) {
      Best = Spare;
      Shuffle = Found;
    }
  }
  return Best >= 0;
}

bool burnish::matchPermutation(CombineContext &C, VReg Dst,
                               ByteShuffle &Shuffle) {
  // A word that is still growing is best built once it is whole.
  Register Outer = Dst;
  for (unsigned Depth = 0; Depth < MaxOuterOrs; ++Depth) {
    const MachineInstr *User = C.MRI.getOneNonDBGUser(Outer);
    if (!User || User->getOpcode() != G_OR || C.type(Outer) != S32)
      break;
    Outer = User->getOperand(0).getReg();
    if (isCheaperPermuted(C, Outer, Shuffle) &&
        !is_contained(Shuffle.Sources, Register(Dst)))
      return false;
  }
  return isCheaperPermuted(C, Dst, Shuffle);
}

bool burnish::matchStoredBytes(CombineContext &C, const MachineInstr &Store,
                               ByteShuffle &Shuffle) {
  uint64_t Bits = cast<GStore>(Store).getMemSizeInBits().getValue();
  // A 16-bit value must be widened to be stored, so that is no detour.
  auto IsDirect = [&] {
    const MachineInstr &Def = *C.def(Store.getOperand(0));
    return (Def.getOpcode() == G_ANYEXT || Def.getOpcode() == G_BITCAST) &&
           C.type(Shuffle.Sources[0]) != S32 &&
           C.source(Def.getOperand(1)) == Shuffle.Sources[0];
  };
  return (Bits == 8 || Bits == 16) &&
         ByteTracer(C, ByteTracer::Everything)
             .trace(C.source(Store.getOperand(0)), Shuffle, Bits / 8) &&
         Shuffle.Selector == (Unmoved & maskTrailingOnes<uint32_t>(Bits)) &&
         !IsDirect();
}

/// Byte i of each of four words. Each pair takes along the neighbouring bytes,
/// so that a transposition of 4 by 4 shares these steps and needs only 8.
static Register buildFromFour(CombineContext &C, ArrayRef<Register> Words,
                              const ByteShuffle &Shuffle) {
  std::array<Register, 2> Pairs;
  uint32_t Selector = 0;
  for (unsigned Half : {0, 1}) {
    unsigned A = choiceOf(Shuffle, 2 * Half) % 4;
    unsigned B = choiceOf(Shuffle, 2 * Half + 1) % 4 + 4;
    uint32_t Wanted = A | B << 8, Neighbours = Wanted ^ 0x0101;
    Pairs[Half] = buildBytePermutation(C, Words[2 * Half], Words[2 * Half + 1],
                                       A % 2 ? Neighbours | Wanted << 16
                                             : Wanted | Neighbours << 16);
    Selector |= ((A % 2 ? 0x0302 : 0x0100) + Half * 0x0404) << 16 * Half;
  }
  return buildBytePermutation(C, Pairs[0], Pairs[1], Selector);
}

/// Takes two words first, and then a third.
static Register buildInTurn(CombineContext &C, ArrayRef<Register> Words,
                            const ByteShuffle &Shuffle) {
  uint32_t First = 0, Second = 0;
  for (unsigned Byte : seq(4U)) {
    unsigned Choice = choiceOf(Shuffle, Byte);
    bool IsThird = Choice / 4 == 2;
    First |= (Choice < 8 ? Choice : ZeroByte) << 8 * Byte;
    Second |= (IsThird ? Choice - 4 : Byte) << 8 * Byte;
  }
  Register Bytes =
      buildBytePermutation(C, Words[0], Words[Words.size() > 1], First);
  return Words.size() < 3 ? Bytes
                          : buildBytePermutation(C, Bytes, Words[2], Second);
}

Register burnish::buildPermutation(CombineContext &C, VReg Dst,
                                   const ByteShuffle &Shuffle) {
  SmallVector<Register, 4> Words;
  for (Register Reg : Shuffle.Sources) {
    // Poison in one lane must not reach the other.
    if (C.type(Dst).isVector())
      Reg = C.B.buildFreeze(C.type(Reg), Reg).getReg(0);
    Words.push_back(buildWord(C, Reg));
  }
  Register Bytes = Words.size() == 4 ? buildFromFour(C, Words, Shuffle)
                                     : buildInTurn(C, Words, Shuffle);
  return C.type(Dst) == S32 ? VReg(Bytes)
                            : VReg(C.B.buildBitcast(C.type(Dst), Bytes));
}
