#include "Combiners/Integer/Division.h"
#include "llvm/Support/DivisionByConstantInfo.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static bool isSignedDivision(const MachineInstr &Division) {
  return Division.getOpcode() == G_SDIV || Division.getOpcode() == G_SREM;
}

bool burnish::isNeverNegative(CombineContext &C, VReg Reg) {
  // LLVM's analysis also follows an element into its vector.
  return C.type(Reg).isScalar() &&
         (C.Facts.unsignedBits(Reg) < C.size(Reg) ||
          (C.def(Reg, G_EXTRACT_VECTOR_ELT) &&
           C.Helper.getValueTracking()->signBitIsZero(Reg)));
}

bool burnish::needsReciprocal(CombineContext &C, const MachineInstr &Division) {
  std::optional<APInt> Divisor = C.constant(Division.getOperand(2));
  return Divisor && !Divisor->isZero() &&
         !(isSignedDivision(Division) ? Divisor->abs() : *Divisor)
              .isPowerOf2() &&
         !Division.getFlag(MachineInstr::IsExact);
}

bool burnish::isCheaperInWords(CombineContext &C,
                               const MachineInstr &Division) {
  unsigned Size = C.size(Division.getOperand(0));
  return Size < 64 && Size != 32 &&
         (isSignedDivision(Division) || (Size != 8 && Size != 16));
}

Register burnish::buildDivisionInWords(CombineContext &C,
                                       const MachineInstr &Division) {
  auto [Result, X, Y] = Division.getFirst3Regs();
  unsigned Size = alignTo(C.size(Result), 32);
  LLT Ty = integerType(Size);
  bool Signed = isSignedDivision(Division);
  APInt Divisor = C.constant(Y).value_or(APInt());
  auto Dividend = C.B.buildInstr(Signed ? G_SEXT : G_ZEXT, {Ty}, {X});
  auto Wide = C.B.buildInstr(
      Division.getOpcode(), {Ty},
      {Dividend, C.B.buildConstant(Ty, Signed ? Divisor.sext(Size)
                                              : Divisor.zext(Size))});
  return C.B.buildTrunc(C.type(Result), Wide).getReg(0);
}

/// The least one that divides every number up to \p Most by \p Divisor.
static bool findReciprocal(uint64_t Most, uint64_t Divisor, Reciprocal &Found) {
  for (unsigned Shift = 0; Shift < 32; ++Shift) {
    uint64_t One = uint64_t{1} << Shift, Factor = divideCeil(One, Divisor);
    // The excess of the factor must not add up to a whole step of the quotient.
    if (Most * (Factor * Divisor - One) < One) {
      Found = {static_cast<int64_t>(Factor), Shift};
      return true;
    }
  }
  return false;
}

bool burnish::matchShortReciprocal(CombineContext &C, VReg X, VReg Divisor,
                                   Reciprocal &Found) {
  uint64_t D = C.constantBelow(Divisor, 1 << 24).value_or(0);
  if (D == 0 || isPowerOf2_64(D) || C.Facts.unsignedBits(X) > 24)
    return false;
  uint64_t Most = C.Facts.range(X).getUnsignedMax().getZExtValue();
  return findReciprocal(Most, D, Found) && isUInt<24>(Found.Factor) &&
         isUInt<32>(Most * Found.Factor);
}

bool burnish::matchSignedReciprocal(CombineContext &C, VReg X, VReg Divisor,
                                    Reciprocal &Found) {
  APInt D = C.constant(Divisor).value_or(APInt());
  unsigned Bits = C.Facts.signedBits(X);
  if (Bits > 24 || !D.isSignedIntN(24))
    return false;
  uint64_t Most = uint64_t{1} << (Bits - 1);
  if (!findReciprocal(Most, D.abs().getZExtValue(), Found) ||
      !isInt<24>(Found.Factor) || !isUInt<31>(Most * Found.Factor))
    return false;
  if (D.isNegative())
    Found.Factor = -Found.Factor;
  return true;
}

Register burnish::buildWideSignedDivision(CombineContext &C,
                                          const MachineInstr &Division) {
  MachineIRBuilder &B = C.B;
  Register X = Division.getOperand(1).getReg();
  APInt Divisor = C.constant(Division.getOperand(2)).value_or(APInt());
  auto [Factor, Shift] = SignedDivisionByConstantInfo::get(Divisor.abs());
  auto High = B.buildUMulH(I64, X, B.buildConstant(I64, Factor));
  auto Sign = B.buildAShr(I64, X, B.buildConstant(I64, 63));
  auto Correction = B.buildAnd(
      I64, Sign, B.buildConstant(I64, APInt::getOneBitSet(64, Shift) - Factor));
  auto Scaled = B.buildAdd(I64, High, Correction);
  auto Quotient = B.buildAShr(I64, Scaled, B.buildConstant(I64, Shift));
  if (Division.getOpcode() == G_SREM) {
    auto Whole = B.buildMul(I64, Quotient, B.buildConstant(I64, Divisor.abs()));
    return B.buildSub(I64, X, Whole).getReg(0);
  }
  return (Divisor.isNegative() ? B.buildNeg(I64, Quotient) : Quotient)
      .getReg(0);
}
