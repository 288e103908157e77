#include "Combiners/Float/BFloatRoundings.h"
#include "Analysis/FloatFacts.h"
#include "Core/BFloats.h"
#include "Hardware/FloatMode.h"
#include "llvm/CodeGen/GlobalISel/MIPatternMatch.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr unsigned MaxRoundingDepth = 8;
static constexpr unsigned MaxBFloatReaders = 32;

static bool isNaNTestOf(CombineContext &C, const GFCmp &Test, Register X) {
  auto IsTested = [&](Register Side) { return C.source(Side) == C.source(X); };
  auto IsTestedOrNumber = [&](Register Side) {
    return IsTested(Side) || isKnown(FloatFact::NeverNaN, Side, C.MF);
  };
  Register Left = Test.getLHSReg(), Right = Test.getRHSReg();
  return (IsTested(Left) && IsTestedOrNumber(Right)) ||
         (IsTested(Right) && IsTestedOrNumber(Left));
}

/// The x of x + 0x7fff + (x >> 16 & 1), in any order.
static Register findBiasedFloat(CombineContext &C, Register Sum) {
  using namespace MIPatternMatch;
  Register Terms[3];
  if (!mi_match(
          Sum, C.MRI,
          m_GAdd(m_GAdd(m_Reg(Terms[0]), m_Reg(Terms[1])), m_Reg(Terms[2]))))
    return {};
  auto IsOddBitOf = [&](Register Bit, Register X) {
    if (const MachineInstr *Field = C.def(Bit, G_UBFX))
      return Field->getOperand(1).getReg() == X &&
             C.constant(Field->getOperand(2)) == 16 &&
             C.constant(Field->getOperand(3)) == 1;
    return mi_match(Bit, C.MRI,
                    m_GAnd(m_GLShr(m_SpecificReg(X), m_SpecificICst(16)),
                           m_SpecificICst(1)));
  };
  for (unsigned I = 0; I < 3; ++I) {
    if (C.constant(Terms[I]) != 0x7fff)
      continue;
    Register A = Terms[(I + 1) % 3], B = Terms[(I + 2) % 3];
    return IsOddBitOf(A, B) ? B : IsOddBitOf(B, A) ? A : Register();
  }
  return {};
}

/// The x of "x is a NaN ? a NaN : x with its bias", whose high half is x
/// rounded.
static Register findSpelledRounding(CombineContext &C, const GSelect &Guard) {
  const auto *Test = dyn_cast<GFCmp>(C.def(Guard.getCondReg()));
  if (!Test ||
      !is_contained({CmpInst::FCMP_UNO, CmpInst::FCMP_ORD}, Test->getCond()))
    return {};
  Register NaN = Guard.getTrueReg(), Sum = Guard.getFalseReg();
  if (Test->getCond() == CmpInst::FCMP_ORD)
    std::swap(NaN, Sum);
  std::optional<APInt> Bits = C.constant(NaN);
  if (!Bits || (Bits->getZExtValue() >> 16 & 0x7fff) <= 0x7f80)
    return {};
  Register X = findBiasedFloat(C, Sum);
  return X && isNaNTestOf(C, *Test, X) ? X : Register();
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
  bool isZero(VReg Reg, bool IsHigh) const {
    if (const auto *Call = dyn_cast_if_present<GIntrinsic>(C.def(Reg));
        Call && Call->is(BFloatRounding))
      return C.constant(Call->getOperand(2 + IsHigh)) == 0;
    return C.Facts.knownBits(Reg).extractBits(16, IsHigh * 16).isZero();
  }

  CombineContext &C;
};
} // namespace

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
    ChoseNaN = true;
    return IsHigh ? findSpelledRounding(C, cast<GSelect>(*Def)) : Register();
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
  return !Tracer.IsShared &&
         isKnown(FloatFact::NeverSignalling, Halves.Low, C.MF) &&
         isKnown(FloatFact::NeverSignalling, Halves.High, C.MF);
}

bool burnish::matchWidenedRounding(CombineContext &C, VReg Half,
                                   RoundedHalves &Halves) {
  RoundingTracer Tracer(C);
  Halves = {Register(), Tracer.trace(Half, /*IsHigh=*/false)};
  return Halves.High && !Tracer.ChoseNaN;
}

Register burnish::buildRoundedPair(CombineContext &C, VReg Pair,
                                   const RoundedHalves &Halves) {
  Register Low = Halves.Low ? Halves.Low : C.B.buildConstant(I32, 0).getReg(0);
  return C.buildWhole(C.type(Pair), buildBFloatRounding(C, Low, Halves.High));
}

std::optional<APInt> burnish::findShortConstant(CombineContext &C, VReg Word) {
  if (const MachineInstr *Extension = C.def(Word, G_ANYEXT))
    Word = Extension->getOperand(1);
  std::optional<APFloat> Value = floatConstant(Word, C.MRI);
  if (!Value || !Value->bitcastToAPInt().isIntN(16))
    return std::nullopt;
  return Value->bitcastToAPInt().trunc(16);
}

bool burnish::isOnlyPackedOrStored(CombineContext &C, VReg Half) {
  return all_of(C.MRI.use_nodbg_operands(Half), [&](const MachineOperand &Use) {
    const MachineInstr &User = *Use.getParent();
    if (User.getOpcode() == G_TRUNC || User.getOpcode() == G_ANYEXT)
      return isOnlyPackedOrStored(C, User.getOperand(0));
    if (User.getOpcode() == G_BUILD_VECTOR)
      return C.size(Use) == 16;
    return User.mayStore() && Use.getOperandNo() == 0 &&
           User.hasOneMemOperand() &&
           User.memoperands().front()->getSizeInBits() == 16;
  });
}
