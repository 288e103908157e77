#include "Combiners/Vector/Pairs.h"
#include "llvm/ADT/APFloat.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// Up to this a half holds the constant that takes the bias away.
static constexpr int MaxSmallAddend = 512;
/// How far back a rounding looks for another.
static constexpr unsigned MaxRoundingDistance = 16;
static constexpr unsigned HalfFractionBits = 10, HalfExponentBias = 15;

namespace {
/// The low Width bits of a register, as a number.
struct ConvertedInteger {
  Register Reg;
  unsigned Width = 0;
  bool IsSigned = false;
};
} // namespace

/// What \p Half is converted from, through a float or not.
static std::optional<ConvertedInteger>
findConverted(CombineContext &C, const MachineInstr &Root, VReg Half) {
  const MachineInstr *Def = C.privateDef(Half, Root);
  if (Def && Def->getOpcode() == G_FPTRUNC)
    Def = C.privateDef(Def->getOperand(1), Root);
  if (!Def || !is_contained({G_SITOFP, G_UITOFP}, Def->getOpcode()) ||
      C.size(Def->getOperand(1)) > 32 || C.size(Def->getOperand(1)) < 16)
    return std::nullopt;
  VReg X = Def->getOperand(1);
  if (Def->getOpcode() == G_UITOFP)
    return ConvertedInteger{X, C.Facts.unsignedBits(X), false};
  // Legalization extends a byte again after each operation on it.
  unsigned Width = C.Facts.signedBits(X);
  for (Field Place : FieldTracer(C, *Root.getParent()).places({X, 0, Width}))
    if (!Place.Start && C.type(Place.Reg).isScalar())
      Width = std::min(Width, C.Facts.signedBits(Place.Reg));
  return ConvertedInteger{X, Width, true};
}

/// Stock converts an unsigned byte to a float first.
static std::optional<Field>
findConvertedByte(CombineContext &C, const MachineInstr &Root, VReg Half) {
  const MachineInstr *Def = C.privateDef(Half, Root);
  Def = Def && Def->getOpcode() == G_FPTRUNC
            ? C.privateDef(Def->getOperand(1), Root)
            : nullptr;
  unsigned Byte =
      Def ? Def->getOpcode() - AMDGPU::G_AMDGPU_CVT_F32_UBYTE0 : ~0U;
  if (Byte > 3)
    return std::nullopt;
  Field Bits{Def->getOperand(1).getReg(), 8 * Byte, 8};
  Bits.Width = C.Facts.knownBits(Bits.Reg)
                   .extractBits(8, Bits.Start)
                   .countMaxActiveBits();
  return Bits;
}

/// Whether \p X is a small unsigned number plus a constant, with no wrap.
static std::optional<SmallInteger> findSum(CombineContext &C,
                                           const MachineInstr &Root,
                                           const ConvertedInteger &X) {
  for (Field Place :
       FieldTracer(C, *Root.getParent()).places({X.Reg, 0, X.Width})) {
    const MachineInstr *Sum = C.def(Place.Reg, G_ADD);
    std::optional<APInt> K =
        Sum ? C.constant(Sum->getOperand(2)) : std::nullopt;
    if (!K || Place.Start || Sum->getParent() != Root.getParent())
      continue;
    Register Term = Sum->getOperand(1).getReg();
    APInt Most = C.Facts.knownBits(Term).getMaxValue().trunc(X.Width);
    APInt Addend = K->trunc(X.Width);
    int64_t Least = X.IsSigned ? Addend.getSExtValue() : Addend.getZExtValue();
    int64_t Greatest = Least + int64_t(Most.getZExtValue());
    if (std::abs(Least) <= MaxSmallAddend &&
        (X.IsSigned ? isIntN(X.Width, Greatest) : isUIntN(X.Width, Greatest)))
      return SmallInteger{{Term, 0, Most.getActiveBits()}, false, int(Least)};
  }
  return std::nullopt;
}

static std::optional<SmallInteger>
findSmallInteger(CombineContext &C, const MachineInstr &Root, VReg Half) {
  std::optional<SmallInteger> Found;
  if (std::optional<Field> Byte = findConvertedByte(C, Root, Half)) {
    Found = SmallInteger{*Byte};
  } else if (auto X = findConverted(C, Root, Half); X && X->Width) {
    Found = findSum(C, Root, *X);
    // A number that is never negative needs no bit for its sign.
    unsigned Unsigned = C.Facts.unsignedBits(X->Reg);
    if (!Found)
      Found = SmallInteger{{X->Reg, 0, std::min(Unsigned, X->Width)},
                           X->IsSigned && Unsigned >= X->Width};
  }
  if (!Found || !Found->Bits.Width)
    return std::nullopt;
  std::optional<Field> Source =
      FieldTracer(C, *Root.getParent()).earliest(Found->Bits, [](Field F) {
        return F.Start % 8 + F.Width <= 8;
      });
  if (!Source)
    return std::nullopt;
  Found->Bits = *Source;
  return Found;
}

/// Whether the rest of the field's byte is zero.
static bool fillsItsByte(CombineContext &C, Field F) {
  uint64_t Byte = C.Facts.knownBits(F.Reg).getMaxValue().extractBitsAsZExtValue(
      8, F.Start & ~7U);
  return !(Byte & ~(maskTrailingOnes<uint64_t>(F.Width) << F.Start % 8));
}

/// The instructions that converting \p X alone takes.
static unsigned costAlone(CombineContext &C, const SmallInteger &X) {
  VReg Reg = X.Bits.Reg;
  bool IsWhole = X.Bits.Start == 0 &&
                 (X.IsSigned ? C.Facts.signedBits(Reg)
                             : C.Facts.unsignedBits(Reg)) <= X.Bits.Width;
  bool ReadsByte = C.has(AMDGPU::FeatureSdwa) && X.Bits.Width == 8;
  return 1 + (X.Addend != 0) + (!IsWhole && !ReadsByte);
}

static bool needsMask(CombineContext &C, const SmallIntegers &Pair) {
  return !fillsItsByte(C, Pair[0].Bits) || !fillsItsByte(C, Pair[1].Bits);
}

static bool hasSign(const SmallIntegers &Pair) {
  return Pair[0].IsSigned || Pair[1].IsSigned;
}

/// Whether v_perm_b32 has an input to spare, from which to take the exponents.
static bool takesExponentsAlong(CombineContext &C, const SmallIntegers &Pair) {
  return Pair[0].Bits.Reg == Pair[1].Bits.Reg && !hasSign(Pair) &&
         !needsMask(C, Pair);
}

bool burnish::matchSmallIntegers(CombineContext &C, const MachineInstr &Root,
                                 VReg Low, VReg High, SmallIntegers &Pair) {
  if (!C.inVGPR(C.source(Low)) || !C.inVGPR(C.source(High)))
    return false;
  std::optional<SmallInteger> A = findSmallInteger(C, Root, Low);
  std::optional<SmallInteger> B =
      A ? findSmallInteger(C, Root, High) : std::nullopt;
  if (!B)
    return false;
  Pair = {*A, *B};
  unsigned Apart =
      costAlone(C, *A) + costAlone(C, *B) + !C.has(AMDGPU::FeatureRealTrue16);
  for (VReg Half : {Low, High})
    Apart += C.def(Half, G_FPTRUNC) != nullptr;
  // A mask and an or are one instruction, but a mask and an xor are two.
  unsigned Together = takesExponentsAlong(C, Pair)
                          ? 2
                          : 3 + (hasSign(Pair) && needsMask(C, Pair));
  return Together < Apart;
}

bool burnish::matchSmallIntegers(CombineContext &C, VReg Dst,
                                 SmallIntegers &Pair) {
  const MachineInstr &Root = *C.def(Dst);
  return matchSmallIntegers(C, Root, Root.getOperand(1), Root.getOperand(2),
                            Pair);
}

Register burnish::buildSmallIntegers(CombineContext &C,
                                     const SmallIntegers &Pair) {
  bool Along = takesExponentsAlong(C, Pair);
  uint32_t Selector = 0, Mask = 0, Pattern = 0, Addends = 0;
  for (auto [Lane, X] : enumerate(Pair)) {
    // The field stays where it is in its byte, and the exponent makes its
    // lowest bit worth 1. With its sign flipped, it counts up from its least.
    unsigned Place = X.Bits.Start % 8, Power = HalfFractionBits - Place;
    unsigned Sign = X.IsSigned ? 1U << (X.Bits.Width - 1) : 0;
    APFloat Addend(APFloat::IEEEhalf());
    Addend.convertFromAPInt(
        APInt(32, X.Addend - int(Sign) - (1 << Power), /*isSigned=*/true),
        /*IsSigned=*/true, APFloat::rmNearestTiesToEven);
    unsigned Byte = X.Bits.Start / 8;
    Selector |=
        (Along ? Byte | (5 + 2 * Lane) << 8 : (Byte + 4 * Lane) | ZeroByte << 8)
        << 16 * Lane;
    Mask |= maskTrailingOnes<uint32_t>(X.Bits.Width) << Place << 16 * Lane;
    Pattern |= ((Power + HalfExponentBias) << HalfFractionBits | Sign << Place)
               << 16 * Lane;
    Addends |= Addend.bitcastToAPInt().getZExtValue() << 16 * Lane;
  }
  auto Constant = [&](uint32_t Value) {
    return C.B.buildConstant(I32, APInt(32, Value)).getReg(0);
  };
  // Poison in one lane must not reach the other.
  auto Word = [&](const SmallInteger &X) {
    return buildWord(C, C.B.buildFreeze(C.type(X.Bits.Reg), X.Bits.Reg));
  };
  Register Low = Word(Pair[0]);
  Register High = Along ? Constant(Pattern) : Word(Pair[1]);
  Register Bits = buildBytePermutation(C, Low, High, Selector);
  if (needsMask(C, Pair))
    Bits = C.B.buildAnd(I32, Bits, Constant(Mask)).getReg(0);
  if (!Along)
    Bits = C.B.buildInstr(hasSign(Pair) ? G_XOR : G_OR, {I32},
                          {Bits, Constant(Pattern)})
               .getReg(0);
  Register Biased = buildAsPair(C, Bits);
  return C.B
      .buildFAdd(C.type(Biased), Biased, buildAsPair(C, Constant(Addends)))
      .getReg(0);
}

/// Whether \p Half is rounded by an instruction that does nothing else. The
/// selector joins the others with the rounding.
static bool isPlainRounding(CombineContext &C, const MachineInstr &Pair,
                            VReg Half) {
  const MachineInstr *Rounding = C.privateDef(Half, Pair);
  return Rounding && C.inVGPR(Rounding->getOperand(0)) &&
         !is_contained<unsigned>({G_FMA, G_FMAD, AMDGPU::G_AMDGPU_CLAMP},
                                 C.def(Rounding->getOperand(1))->getOpcode());
}

bool burnish::isCheaperAsMix(CombineContext &C, VReg Dst) {
  const MachineInstr &Pair = *C.def(Dst);
  VReg Low = Pair.getOperand(1), High = Pair.getOperand(2);
  SmallIntegers Integers;
  // The instruction overwrites the register of the low half.
  return !C.has(AMDGPU::FeatureRealTrue16) && isPlainRounding(C, Pair, High) &&
         C.hasOneUse(Low) && C.inVGPR(C.source(Low)) &&
         !C.def(Low, G_IMPLICIT_DEF) && !C.def(Low, G_TRUNC) &&
         !matchSmallIntegers(C, Dst, Integers);
}

bool burnish::isCheaperRoundedTogether(CombineContext &C, VReg Dst) {
  const MachineInstr &Pair = *C.def(Dst);
  SmallIntegers Integers;
  VReg Low = Pair.getOperand(1), High = Pair.getOperand(2);
  return C.hasOneUse(Low) && C.hasOneUse(High) &&
         (isPlainRounding(C, Pair, Low) || isPlainRounding(C, Pair, High)) &&
         !matchSmallIntegers(C, Dst, Integers);
}

/// Whether \p Half goes only to stores that could read a high half as well.
static bool isOnlyStored(CombineContext &C, Register Half) {
  const MachineInstr *User = C.MRI.getOneNonDBGUser(Half);
  if (User && User->getOpcode() == G_ANYEXT)
    User = C.MRI.getOneNonDBGUser(User->getOperand(0).getReg());
  return User && (User->getOpcode() == AMDGPU::G_AMDGPU_BUFFER_STORE_SHORT ||
                  (isa<GStore>(User) && cast<GStore>(User)->isSimple()));
}

bool burnish::findRoundingToShare(CombineContext &C, VReg Dst,
                                  Register &Earlier) {
  const MachineInstr &Root = *C.def(Dst);
  auto Suits = [&](const MachineInstr &MI) {
    return MI.getOpcode() == G_FPTRUNC && C.type(MI.getOperand(0)) == S16 &&
           C.type(MI.getOperand(1)) == S32 &&
           isOnlyStored(C, MI.getOperand(0).getReg()) &&
           isPlainRounding(C, Root, MI.getOperand(0));
  };
  if (!Suits(Root))
    return false;
  SmallPtrSet<const MachineInstr *, MaxRoundingDistance> Passed;
  for (const MachineInstr &MI :
       instructionsWithoutDebug(std::next(Root.getReverseIterator()),
                                Root.getParent()->instr_rend())) {
    if (Suits(MI)) {
      Earlier = MI.getOperand(0).getReg();
      return !Passed.contains(C.MRI.getOneNonDBGUser(Earlier));
    }
    Passed.insert(&MI);
    if (Passed.size() == MaxRoundingDistance)
      break;
  }
  return false;
}

void burnish::roundTogether(CombineContext &C, VReg Earlier, VReg Later) {
  auto Both = C.B.buildBuildVector(LLT::fixed_vector(2, F32),
                                   {C.def(Earlier)->getOperand(1).getReg(),
                                    C.def(Later)->getOperand(1).getReg()});
  LLT Halves = LLT::fixed_vector(2, floatType(16));
  // Poison in one lane must not reach the other.
  Register Word =
      buildWord(C, C.B.buildFreeze(Halves, C.B.buildFPTrunc(Halves, Both)));
  auto Shifted = C.B.buildLShr(I32, Word, C.B.buildConstant(I32, 16));
  // A debug value may lie between the two.
  C.MRI.markUsesInDebugValueAsUndef(Earlier);
  C.replace(Earlier, C.B.buildTrunc(I16, Word));
  C.replace(Later, C.B.buildTrunc(I16, Shifted));
}

bool burnish::isCheaperWidenedByMix(CombineContext &C, VReg Dst, VReg Wide,
                                    VReg Other) {
  const MachineInstr &Root = *C.def(Dst);
  if (!C.inVGPR(Dst) || !C.inVGPR(C.source(Wide)) ||
      C.def(Wide)->getParent() != Root.getParent() ||
      !C.hasAtMostUses(Wide, 1 + (C.source(Wide) == C.source(Other))))
    return false;
  // The selector would join a rounding to a half as well, and no manual says
  // that the float is then rounded first. Of two halves that changes nothing.
  const MachineInstr *Also = C.def(Other, G_FPEXT);
  return (Also && C.type(Also->getOperand(1)) == S16) ||
         none_of(C.MRI.use_nodbg_instructions(Dst),
                 [](const MachineInstr &User) {
                   return is_contained<unsigned>(
                       {G_FPTRUNC, AMDGPU::G_AMDGPU_CLAMP}, User.getOpcode());
                 });
}
