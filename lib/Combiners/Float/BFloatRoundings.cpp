#include "Combiners/Float/BFloatRoundings.h"
#include "Analysis/FloatFacts.h"
#include "Core/BFloats.h"
#include "Hardware/FloatMode.h"
#include "llvm/CodeGen/GlobalISel/MIPatternMatch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr unsigned MaxRoundingDepth = 8;
static constexpr unsigned MaxBFloatReaders = 32;
static constexpr unsigned MaxPartnerDistance = 24;

namespace {
/// A word, or an element of a vector of words. Where such vectors are legal,
/// one element has a register for each time that it was split off.
class WordLane {
public:
  WordLane(CombineContext &C, VReg From, unsigned Place = 0)
      : C(C), Reg(C.source(From)), Index(Place) {
    while (const MachineInstr *Def = C.def(Reg)) {
      if (isa<GBuildVector>(Def)) {
        Reg = C.source(Def->getOperand(1 + std::exchange(Index, 0)));
        continue;
      }
      const auto *Split = dyn_cast<GUnmerge>(Def);
      if (!Split || C.type(Reg) != S32 ||
          C.type(Split->getSourceReg()).getScalarSizeInBits() != 32)
        break;
      Index = Split->findRegisterDefOperandIdx(Reg, /*TRI=*/nullptr);
      Reg = C.source(Split->getSourceReg());
    }
  }

  bool operator==(const WordLane &Other) const {
    return Reg == Other.Reg && Index == Other.Index;
  }
  bool is(unsigned Opcode) const { return C.def(Reg, Opcode); }
  bool equals(uint64_t Value) const { return C.constant(Reg) == Value; }
  WordLane input(unsigned OperandNo) const {
    return {C, C.def(Reg)->getOperand(OperandNo), Index};
  }

private:
  CombineContext &C;
  Register Reg;
  unsigned Index;
};
} // namespace

static bool isNaNTestOf(CombineContext &C, const GFCmp &Test, Register X) {
  auto IsTested = [&](Register Side) {
    return WordLane(C, Side) == WordLane(C, X);
  };
  auto IsTestedOrNumber = [&](Register Side) {
    return IsTested(Side) || isKnown(FloatFact::NeverNaN, Side, C.MF);
  };
  Register Left = Test.getLHSReg(), Right = Test.getRHSReg();
  return (IsTested(Left) && IsTestedOrNumber(Right)) ||
         (IsTested(Right) && IsTestedOrNumber(Left));
}

/// Whether \p Bit is \p X >> 16 & 1.
static bool isOddBitOf(const WordLane &Bit, const WordLane &X) {
  auto ShiftsX = [&](const WordLane &Shift) {
    return Shift.input(1) == X && Shift.input(2).equals(16);
  };
  if (Bit.is(G_UBFX))
    return ShiftsX(Bit) && Bit.input(3).equals(1);
  return Bit.is(G_AND) && Bit.input(2).equals(1) && Bit.input(1).is(G_LSHR) &&
         ShiftsX(Bit.input(1));
}

/// The x of x + 0x7fff + (x >> 16 & 1), in any order.
static Register findBiasedFloat(CombineContext &C, Register Sum) {
  using namespace MIPatternMatch;
  Register Terms[3];
  if (!mi_match(
          Sum, C.MRI,
          m_GAdd(m_GAdd(m_Reg(Terms[0]), m_Reg(Terms[1])), m_Reg(Terms[2]))))
    return {};
  for (unsigned I = 0; I < 3; ++I) {
    if (C.constant(Terms[I]) != 0x7fff)
      continue;
    Register A = Terms[(I + 1) % 3], B = Terms[(I + 2) % 3];
    return isOddBitOf({C, A}, {C, B})   ? B
           : isOddBitOf({C, B}, {C, A}) ? A
                                        : Register();
  }
  return {};
}

namespace {
/// Follows one half of a register back to the rounding that gave it.
class RoundingTracer {
public:
  explicit RoundingTracer(CombineContext &C) : C(C) {}

  /// The float that was rounded, if any.
  Register trace(VReg Reg, bool IsHigh, unsigned Depth = 0);

  /// Whether a rounding was spelled out, and so chose the bits of its NaN.
  bool ChoseNaN = false;
  /// Whether a rounding has other readers, and would stay.
  bool IsShared = false;

private:
  Register traceGuard(const GSelect &Guard, bool IsHigh, unsigned Depth);

  bool isZero(VReg Reg, bool IsHigh) const {
    if (const auto *Call = dyn_cast_if_present<GIntrinsic>(C.def(Reg));
        Call && Call->is(BFloatRounding))
      return C.constant(Call->getOperand(2 + IsHigh)) == 0;
    return C.Facts.knownBits(Reg).extractBits(16, IsHigh * 16).isZero();
  }

  CombineContext &C;
  /// Whether another value takes this one's place for a NaN.
  bool IsGuarded = false;
};
} // namespace

/// "x is a NaN ? a NaN : x rounded" is x rounded.
Register RoundingTracer::traceGuard(const GSelect &Guard, bool IsHigh,
                                    unsigned Depth) {
  const auto *Test = dyn_cast_if_present<GFCmp>(C.def(Guard.getCondReg()));
  if (!Test ||
      !is_contained({CmpInst::FCMP_UNO, CmpInst::FCMP_ORD}, Test->getCond()))
    return {};
  Register NaN = Guard.getTrueReg(), Number = Guard.getFalseReg();
  if (Test->getCond() == CmpInst::FCMP_ORD)
    std::swap(NaN, Number);
  std::optional<APInt> Bits =
      IsHigh ? C.constant(NaN) : findShortConstant(C, NaN);
  if (!Bits || Bits->extractBitsAsZExtValue(15, IsHigh * 16) <= 0x7f80)
    return {};
  ChoseNaN = true;
  SaveAndRestore Restore(IsGuarded, true);
  Register X = trace(Number, IsHigh, Depth + 1);
  return X && isNaNTestOf(C, *Test, X) ? X : Register();
}

Register RoundingTracer::trace(VReg Reg, bool IsHigh, unsigned Depth) {
  const MachineInstr *Def = C.def(Reg);
  unsigned Size = C.size(Reg);
  if (!Def || Depth > MaxRoundingDepth ||
      (Size != 32 && (Size != 16 || IsHigh)))
    return {};
  IsShared |= Depth && !C.hasOneUse(Reg);
  auto Input = [&](unsigned Index, bool FromHigh) {
    return trace(Def->getOperand(Index), FromHigh, Depth + 1);
  };
  auto ShiftsAHalf = [&] { return C.constant(Def->getOperand(2)) == 16; };
  if (C.type(Reg).isVector())
    return Def->getOpcode() == G_BUILD_VECTOR ? Input(1 + IsHigh, false)
                                              : Register();
  switch (Def->getOpcode()) {
  case G_TRUNC:
  case G_ANYEXT:
  case G_ZEXT:
    return Input(1, IsHigh);
  case G_LSHR:
    return !IsHigh && ShiftsAHalf() ? Input(1, true) : Register();
  case G_SHL:
    return IsHigh && ShiftsAHalf() ? Input(1, false) : Register();
  case G_AND: {
    std::optional<APInt> Mask = C.constant(Def->getOperand(2));
    return Mask && Mask->extractBits(16, IsHigh * 16).isAllOnes()
               ? Input(1, IsHigh)
               : Register();
  }
  case G_OR:
    return isZero(Def->getOperand(1), IsHigh)   ? Input(2, IsHigh)
           : isZero(Def->getOperand(2), IsHigh) ? Input(1, IsHigh)
                                                : Register();
  case G_SELECT:
    return traceGuard(cast<GSelect>(*Def), IsHigh, Depth);
  case G_ADD:
    return IsGuarded && IsHigh ? findBiasedFloat(C, Reg) : Register();
  case G_INTRINSIC:
    return cast<GIntrinsic>(Def)->is(BFloatRounding)
               ? Def->getOperand(2 + IsHigh).getReg()
               : Register();
  default:
    return {};
  }
}

/// Whether \p Use is a factor of a product of bfloat matrices.
static bool isBFloatFactor(const MachineOperand &Use) {
  const auto *Call = dyn_cast<GIntrinsic>(Use.getParent());
  if (!Call)
    return false;
  StringRef Name = Intrinsic::getBaseName(Call->getIntrinsicID());
  return (Name.contains("mfma") || Name.contains("wmma")) &&
         (Name.ends_with("bf16") || Name.ends_with("bf16.1k")) &&
         (Use.getOperandNo() == 2 || Use.getOperandNo() == 3);
}

/// Whether the halves of \p Pair reach nothing that tells one NaN from another.
static bool isReadOnlyAsBFloats(CombineContext &C, Register Pair) {
  SmallVector<Register> Holders = {Pair};
  unsigned Readers = 0;
  while (!Holders.empty())
    for (const MachineOperand &Use :
         C.MRI.use_nodbg_operands(Holders.pop_back_val())) {
      const MachineInstr &User = *Use.getParent();
      if (++Readers > MaxBFloatReaders)
        return false;
      if (isBFloatFactor(Use))
        continue;
      if (!is_contained({G_CONCAT_VECTORS, G_BITCAST, G_BUILD_VECTOR},
                        User.getOpcode()))
        return false;
      Holders.push_back(User.getOperand(0).getReg());
    }
  return true;
}

/// Without the instruction, only such floats are cheaper to round in pairs.
static bool areQuiet(CombineContext &C, const RoundedHalves &Halves) {
  return isKnown(FloatFact::NeverSignalling, Halves.Low, C.MF) &&
         isKnown(FloatFact::NeverSignalling, Halves.High, C.MF);
}

bool burnish::matchRoundedPair(CombineContext &C, VReg Pair,
                               RoundedHalves &Halves) {
  RoundingTracer Tracer(C);
  Halves = {Tracer.trace(Pair, /*IsHigh=*/false),
            Tracer.trace(Pair, /*IsHigh=*/true)};
  if (!Halves.Low || !Halves.High || usesNewRegBankSelect() ||
      (Tracer.ChoseNaN && !isReadOnlyAsBFloats(C, Pair)))
    return false;
  // The instruction is no dearer than the join, but may flush.
  if (C.has(AMDGPU::FeatureBf16CvtInsts))
    return !Tracer.ChoseNaN || keepsDenormals(C.MF, 32);
  return !Tracer.IsShared && areQuiet(C, Halves);
}

Register burnish::findRoundedFloat(CombineContext &C, VReg Half) {
  RoundingTracer Tracer(C);
  Register X = Tracer.trace(Half, /*IsHigh=*/false);
  return Tracer.ChoseNaN ? Register() : X;
}

Register burnish::buildRoundedPair(CombineContext &C, VReg Pair,
                                   const RoundedHalves &Halves) {
  return C.buildWhole(C.type(Pair),
                      buildBFloatRounding(C, Halves.Low, Halves.High));
}

std::optional<APInt> burnish::findShortConstant(CombineContext &C, VReg Word) {
  if (const MachineInstr *Extension = C.def(Word, G_ANYEXT))
    Word = Extension->getOperand(1);
  std::optional<APFloat> Value = floatConstant(Word, C.MRI);
  if (!Value || !Value->bitcastToAPInt().isIntN(16))
    return std::nullopt;
  return Value->bitcastToAPInt().trunc(16);
}

/// Whether \p Holds is true of each real reader of the 16 bits in \p Half.
static bool allReadersOfHalf(CombineContext &C, VReg Half,
                             function_ref<bool(const MachineOperand &)> Holds) {
  return all_of(C.MRI.use_nodbg_operands(Half), [&](const MachineOperand &Use) {
    const MachineInstr &User = *Use.getParent();
    return User.getOpcode() == G_TRUNC || User.getOpcode() == G_ANYEXT
               ? allReadersOfHalf(C, User.getOperand(0), Holds)
               : Holds(Use);
  });
}

static bool isStoredHalf(const MachineOperand &Use) {
  const MachineInstr &User = *Use.getParent();
  return User.mayStore() && Use.getOperandNo() == 0 &&
         User.hasOneMemOperand() &&
         User.memoperands().front()->getSizeInBits() == 16;
}

bool burnish::isOnlyPackedOrStored(CombineContext &C, VReg Half) {
  return allReadersOfHalf(C, Half, [&](const MachineOperand &Use) {
    return isStoredHalf(Use) ||
           (isa<GBuildVector>(Use.getParent()) && C.size(Use) == 16);
  });
}

namespace {
/// A rounding of one float, which is only stored.
struct StoredRounding {
  Register Float;
  /// A word with the result in its low half.
  Register Result;
};
} // namespace

static std::optional<StoredRounding>
findStoredRounding(CombineContext &C, const MachineInstr &MI) {
  const auto *Call = dyn_cast<GIntrinsic>(&MI);
  if (!Call || !Call->is(BFloatRounding) || C.type(Call->getReg(0)) != S32)
    return std::nullopt;
  StoredRounding Found = {Call->getReg(2), Call->getReg(0)};
  if (C.def(Call->getReg(2), G_IMPLICIT_DEF)) {
    const MachineInstr *Shift = C.MRI.getOneNonDBGUser(Found.Result);
    if (!Shift || Shift->getOpcode() != G_LSHR ||
        C.constant(Shift->getOperand(2)) != 16)
      return std::nullopt;
    Found = {Call->getReg(3), Shift->getOperand(0).getReg()};
  } else if (!C.def(Call->getReg(3), G_IMPLICIT_DEF)) {
    return std::nullopt;
  }
  return allReadersOfHalf(C, Found.Result, isStoredHalf) ? std::optional(Found)
                                                         : std::nullopt;
}

MachineInstr *burnish::findStoredPartner(CombineContext &C,
                                         MachineInstr &Second) {
  std::optional<StoredRounding> Own = findStoredRounding(C, Second);
  if (!Own)
    return nullptr;
  // The pair takes the place of the first, so the float must be there by then.
  const MachineInstr *Source = C.MRI.getVRegDef(Own->Float);
  unsigned Distance = 0;
  for (MachineInstr *First = Second.getPrevNode();
       First && First != Source && Distance < MaxPartnerDistance;
       Distance += !First->isDebugInstr(), First = First->getPrevNode())
    if (std::optional<StoredRounding> Other = findStoredRounding(C, *First);
        Other && (C.has(AMDGPU::FeatureBf16CvtInsts) ||
                  areQuiet(C, {Other->Float, Own->Float})))
      return First;
  return nullptr;
}

void burnish::pairStoredRoundings(CombineContext &C, MachineInstr &Second) {
  MachineInstr &First = *findStoredPartner(C, Second);
  StoredRounding Low = *findStoredRounding(C, First);
  StoredRounding High = *findStoredRounding(C, Second);
  C.B.setInstr(First);
  Register Pair = buildBFloatRounding(C, Low.Float, High.Float);
  auto Shifted = C.B.buildLShr(I32, Pair, C.B.buildConstant(I32, 16));
  C.replace(Low.Result, Pair);
  C.replace(High.Result, Shifted);
}

Register burnish::findGuardedFloat(CombineContext &C, const GSelect &Guard,
                                   VReg Arm, VReg Sum) {
  const auto &Test = cast<GFCmp>(*C.def(Guard.getCondReg()));
  Register X = findBiasedFloat(C, Sum);
  bool IsForNumbers =
      Test.getCond() ==
      (Arm == Guard.getTrueReg() ? CmpInst::FCMP_ORD : CmpInst::FCMP_UNO);
  return X && IsForNumbers && isNaNTestOf(C, Test, X) &&
                 keepsDenormals(C.MF, 32) && !usesNewRegBankSelect()
             ? X
             : Register();
}

Register burnish::buildRoundingBesideZero(CombineContext &C, VReg X,
                                          bool IsHigh) {
  VReg Zero = C.B.buildConstant(I32, 0);
  return IsHigh ? buildBFloatRounding(C, Zero, X)
                : buildBFloatRounding(C, X, Zero);
}

bool burnish::isCheaperWithSDWA(CombineContext &C, VReg K) {
  return !C.has(AMDGPU::FeatureVop3Literal) && C.def(K, G_FCONSTANT) &&
         !C.hasOneUse(K) && C.hasAtMostUses(K, 2);
}

Register burnish::buildChosenHighHalf(CombineContext &C, const GSelect &Select,
                                      VReg K, VReg X) {
  VReg True = C.B.buildConstant(I32, findShortConstant(C, K)->zext(32) << 16);
  VReg False = X;
  if (K != Select.getTrueReg())
    std::swap(True, False);
  auto Word = C.B.buildSelect(I32, Select.getCondReg(), True, False);
  auto Half = C.B.buildLShr(I32, Word, C.B.buildConstant(I32, 16));
  return C.size(K) == 32 ? Half.getReg(0) : C.B.buildTrunc(I16, Half).getReg(0);
}
