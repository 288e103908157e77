// Weighs a 64-bit operation of the scalar unit against one for each half. The
// moves that bring halves together often cost more than the second operation.

#include "Combiners/Integer/Wide.h"
#include "Hardware/Literals.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// How many readers are followed, through copies, casts and vectors.
static constexpr unsigned MaxPairReaders = 12;

namespace {
struct ScalarHalf {
  std::optional<uint32_t> Constant;
  /// The half in a register of its own, if it has one.
  Register Alone;
  /// The pair that it is a half of, if it is one.
  Register Pair;
  unsigned Index = 0;

  bool operator==(const ScalarHalf &Other) const {
    if (Constant || Other.Constant)
      return Constant == Other.Constant;
    return Pair ? Pair == Other.Pair && Index == Other.Index
                : Alone == Other.Alone;
  }
};

using ScalarHalves = std::array<ScalarHalf, 2>;

struct PairReads {
  std::array<bool, 2> IsRead = {};
  /// Whether the halves must be in neighbouring SGPRs.
  bool NeedsPair = false;
  unsigned ReadersLeft = MaxPairReaders;
};
} // namespace

static Register skipPairCasts(CombineContext &C, VReg Reg) {
  const MachineInstr *Cast = C.def(Reg, G_BITCAST);
  return C.source(Cast && isPairOfWords(C.type(Cast->getOperand(1)))
                      ? VReg(Cast->getOperand(1))
                      : Reg);
}

static std::optional<uint64_t> scalarBits(CombineContext &C, VReg Reg) {
  if (auto Found = getAnyConstantVRegValWithLookThrough(C.source(Reg), C.MRI))
    return Found->Value.getZExtValue();
  return std::nullopt;
}

static ScalarHalf describeWord(CombineContext &C, VReg Word) {
  if (std::optional<uint64_t> Value = scalarBits(C, Word))
    return {Lo_32(*Value), {}, {}};
  ScalarHalf Half{{}, C.source(Word), {}};
  if (const MachineInstr *Split = C.def(Word, G_UNMERGE_VALUES);
      Split && Split->getNumOperands() == 3) {
    Half.Pair = skipPairCasts(C, Split->getOperand(2));
    Half.Index = Split->getOperand(1).getReg() == Half.Alone;
  }
  return Half;
}

static ScalarHalves describePair(CombineContext &C, VReg Reg) {
  Register Pair = skipPairCasts(C, Reg);
  if (std::optional<uint64_t> Value = scalarBits(C, Pair))
    return {{{Lo_32(*Value), {}, {}}, {Hi_32(*Value), {}, {}}}};
  ScalarHalves Halves = {{{{}, {}, Pair, 0}, {{}, {}, Pair, 1}}};
  const MachineInstr *Def = C.def(Pair);
  if (!Def ||
      !is_contained({G_MERGE_VALUES, G_BUILD_VECTOR, G_ZEXT, G_ANYEXT},
                    Def->getOpcode()) ||
      C.type(Def->getOperand(1)) != S32)
    return Halves;
  for (auto [I, Word] : enumerate(Def->uses()))
    Halves[I] = describeWord(C, Word);
  if (Def->getOpcode() == G_ZEXT)
    Halves[1] = {0, {}, {}};
  return Halves;
}

/// The moves that make \p Pair and are saved with its reader.
static unsigned countPairMoves(CombineContext &C, VReg Pair) {
  auto [Low, High] = describePair(C, Pair);
  if (Low.Constant && High.Constant) {
    uint64_t Value = Make_64(*High.Constant, *Low.Constant);
    if (fitsScalarMove(Value, C.ST) || !C.hasAtMostUses(Pair, 2))
      return 0;
    return (findRecipe(Value, C.ST) ? 1 : 2) - !C.hasOneUse(Pair);
  }
  if (!C.hasOneUse(Pair))
    return 0;
  // A word that is made for the pair is made in place.
  auto IsMoved = [&](const ScalarHalf &Half) {
    return Half.Constant ||
           (Half.Alone && (Half.Pair || !C.hasOneUse(Half.Alone)));
  };
  return IsMoved(Low) + IsMoved(High);
}

/// \p IsWhole is false for a larger value that holds the pair.
static void collectPairReads(CombineContext &C, Register Reg, bool IsWhole,
                             PairReads &Reads) {
  for (const MachineInstr &Reader : C.MRI.use_nodbg_instructions(Reg)) {
    if (Reads.ReadersLeft == 0) {
      Reads = {{true, true}, true, 0};
      return;
    }
    --Reads.ReadersLeft;
    unsigned Opcode = Reader.getOpcode();
    if (is_contained({COPY, G_BITCAST, G_BUILD_VECTOR, G_CONCAT_VECTORS},
                     Opcode) &&
        Reader.getOperand(0).getReg().isVirtual()) {
      collectPairReads(C, Reader.getOperand(0).getReg(),
                       IsWhole && C.size(Reader.getOperand(0)) == 64, Reads);
    } else if (IsWhole && Opcode == G_TRUNC && C.type(Reg) == S64 &&
               C.size(Reader.getOperand(0)) <= 32) {
      Reads.IsRead[0] = true;
    } else if (IsWhole && Opcode == G_UNMERGE_VALUES &&
               Reader.getNumOperands() == 3) {
      for (unsigned I : {0, 1})
        Reads.IsRead[I] |=
            !C.MRI.use_nodbg_empty(Reader.getOperand(I).getReg());
    } else {
      Reads.IsRead = {true, true};
      // From gfx90a one move brings a pair to the VGPRs.
      Reads.NeedsPair |= Opcode != G_STORE || !C.inVGPR(Reg) ||
                         C.has(AMDGPU::FeatureGfx90aInsts) ||
                         C.has(AMDGPU::FeatureGfx1250Insts);
    }
  }
}

/// The input that is also the result of \p Opcode, if one is.
static const ScalarHalf *findIdleHalf(unsigned Opcode, const ScalarHalf &X,
                                      const ScalarHalf &Y) {
  if (Opcode == G_SELECT)
    return X == Y ? &X : nullptr;
  uint32_t Neutral = Opcode == G_AND ? UINT32_MAX : 0;
  for (auto [This, Other] : {std::pair(&X, &Y), std::pair(&Y, &X)})
    if (Other->Constant == Neutral ||
        (Opcode != G_XOR && This->Constant == ~Neutral))
      return This;
  return nullptr;
}

static std::array<Register, 2> pairInputs(const MachineInstr &MI) {
  unsigned First = MI.getOpcode() == G_SELECT ? 2 : 1;
  return {MI.getOperand(First).getReg(), MI.getOperand(First + 1).getReg()};
}

bool burnish::isCheaperAsScalarHalves(CombineContext &C,
                                      const MachineInstr &MI) {
  auto [X, Y] = pairInputs(MI);
  PairReads Reads;
  collectPairReads(C, MI.getOperand(0).getReg(), /*IsWhole=*/true, Reads);
  ScalarHalves Xs = describePair(C, X), Ys = describePair(C, Y);
  auto IsLiteral = [&](const ScalarHalf &Half) {
    return Half.Constant && !isInlineConstant(*Half.Constant, 32, C.ST);
  };
  unsigned Split = 0, Whole = 1 + countPairMoves(C, X) + countPairMoves(C, Y);
  for (unsigned I : {0, 1})
    if (Reads.IsRead[I])
      Split += findIdleHalf(MI.getOpcode(), Xs[I], Ys[I])
                   ? Reads.NeedsPair
                   : 1 + (IsLiteral(Xs[I]) && IsLiteral(Ys[I]));
  // More rules apply to halves, which decides a tie.
  return Split + Reads.NeedsPair <= Whole;
}

Register burnish::buildScalarHalves(CombineContext &C, const MachineInstr &MI) {
  auto Build = [&](const ScalarHalf &Half) -> Register {
    if (Half.Constant)
      return C.B.buildConstant(I32, APInt(32, *Half.Constant)).getReg(0);
    return Half.Alone ? Half.Alone
                      : C.B.buildUnmerge(I32, Half.Pair).getReg(Half.Index);
  };
  auto [X, Y] = pairInputs(MI);
  ScalarHalves Xs = describePair(C, X), Ys = describePair(C, Y);
  std::array<Register, 2> Results;
  // The inputs come first, so that two selects are neighbours and share SCC.
  std::array<SmallVector<SrcOp, 3>, 2> Inputs;
  for (unsigned I : {0, 1}) {
    if (const ScalarHalf *Idle = findIdleHalf(MI.getOpcode(), Xs[I], Ys[I])) {
      Results[I] = Build(*Idle);
      continue;
    }
    if (MI.getOpcode() == G_SELECT)
      Inputs[I].push_back(MI.getOperand(1).getReg());
    Inputs[I].push_back(Build(Xs[I]));
    Inputs[I].push_back(Build(Ys[I]));
  }
  for (unsigned I : {0, 1})
    if (!Results[I])
      Results[I] = C.B.buildInstr(MI.getOpcode(), {I32}, Inputs[I]).getReg(0);
  return C.buildWhole(C.type(MI.getOperand(0)), Results);
}
