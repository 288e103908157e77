#include "Machine/Elements.h"
#include "Machine/Floats.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

const fltSemantics &burnish::byteFormat(bool IsBf8, bool HasUnsignedZero) {
  if (HasUnsignedZero)
    return IsBf8 ? APFloat::Float8E5M2FNUZ() : APFloat::Float8E4M3FNUZ();
  return IsBf8 ? APFloat::Float8E5M2() : APFloat::Float8E4M3FN();
}

F64 burnish::powerOfScale(U32 Scale) {
  int Exponent = int(Scale & 0xff);
  return Exponent == 0xff ? NAN : std::ldexp(1.0, Exponent - 127);
}

ElementType ElementType::parse(StringRef Name, bool HasUnsignedZero) {
  if (Name == "fp8" || Name == "bf8")
    return {8, &byteFormat(Name == "bf8", HasUnsignedZero)};
  return StringSwitch<ElementType>(Name)
      .Case("fp4", {4, &APFloat::Float4E2M1FN()})
      .Case("fp6", {6, &APFloat::Float6E2M3FN()})
      .Case("bf6", {6, &APFloat::Float6E3M2FN()})
      .Case("f16", {16, &APFloat::IEEEhalf()})
      .Case("bf16", {16, &APFloat::BFloat()})
      .Cases({"f32", "xf32"}, {32, &APFloat::IEEEsingle()})
      .Case("f64", {64, &APFloat::IEEEdouble()})
      .Case("iu4", {4})
      .Case("i32", {32})
      .Default({8});
}

/// APFloat takes too long to ask for each element of a matrix.
static F64 valueOfSmallFloat(const fltSemantics &Format, U64 X) {
  static std::array<std::vector<F64>, APFloat::S_MaxSemantics + 1> Tables;
  std::vector<F64> &Values = Tables[APFloat::SemanticsToEnum(Format)];
  for (U64 Next = Values.size(); Next <= X; ++Next)
    Values.push_back(
        APFloat(Format, APInt(APFloat::getSizeInBits(Format), Next))
            .convertToDouble());
  return Values[X];
}

F64 ElementType::toReal(U64 X) const {
  X &= maskTrailingOnes<U64>(Bits);
  if (!Format)
    return F64(IsSigned ? SignExtend64(X, Bits) : I64(X));
  if (Bits <= 8)
    return valueOfSmallFloat(*Format, X);
  return Format == &APFloat::BFloat() ? fromBfloat(X)
                                      : FloatFormat{Bits}.toReal(X);
}

U64 ElementType::fromReal(F64 X, bool Clamp) const {
  if (!Format)
    return Codec<Exact<I32>>::encode({I64(X)}, Clamp).Bits;
  if (Format == &APFloat::BFloat())
    return toBfloat(F32(X));
  if (Bits > 8)
    return std::isnan(X) ? FloatFormat{Bits}.nan()
                         : FloatFormat{Bits}.fromReal(X);
  X = std::isnan(X) ? NAN : X;
  if (Bits < 8) { // These have neither a NaN nor an infinity, and saturate.
    F64 Most = APFloat::getLargest(*Format).convertToDouble();
    X = std::isnan(X) ? Most : std::clamp(X, -Most, Most);
  }
  bool Ignored;
  APFloat Value(X);
  Value.convert(*Format, RoundingMode::NearestTiesToEven, &Ignored);
  return Value.bitcastToAPInt().getZExtValue();
}

/// The one or two registers that an element lies in.
static Operand registersOf(Operand Range, unsigned Bits, unsigned At) {
  Range.Register += At / 32;
  Range.Count = divideCeil(At % 32 + Bits, 32);
  return Range;
}

U64 burnish::readElement(const Wave &W, const Operand &From, unsigned Lane,
                         const ElementType &Type, unsigned At) {
  U64 Mask = maskTrailingOnes<U64>(Type.Bits);
  if (From.Kind == Operand::Float && Type.Format && Type.Bits > 8)
    return Type.fromReal(From.Real);
  if (From.Kind == Operand::Vector || From.Kind == Operand::Scalar)
    return W.read(registersOf(From, Type.Bits, At), Lane) >> At % 32 & Mask;
  return W.read(From) & Mask;
}

void burnish::writeElement(Wave &W, const Operand &To, unsigned Lane,
                           unsigned Bits, unsigned At, U64 Value) {
  Operand Part = registersOf(To, Bits, At);
  U64 Mask = maskTrailingOnes<U64>(Bits) << At % 32;
  W.write(Part, Lane, (W.read(Part, Lane) & ~Mask) | (Value << At % 32 & Mask));
}
