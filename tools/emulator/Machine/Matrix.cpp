#include "Machine/Matrix.h"
#include "Machine/AluOperands.h"
#include "Machine/Floats.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Regex.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

const fltSemantics &burnish::byteFormat(bool IsBf8, bool HasUnsignedZero) {
  if (HasUnsignedZero)
    return IsBf8 ? APFloat::Float8E5M2FNUZ() : APFloat::Float8E4M3FNUZ();
  return IsBf8 ? APFloat::Float8E5M2() : APFloat::Float8E4M3FN();
}

F64 MatrixElement::toReal(U64 X) const {
  X &= maskTrailingOnes<U64>(Bits);
  if (!Format)
    return F64(IsSigned ? SignExtend64(X, Bits) : I64(X));
  if (Bits == 8)
    return APFloat(*Format, APInt(8, X)).convertToDouble();
  return Format == &APFloat::BFloat() ? fromBfloat(X)
                                      : FloatFormat{Bits}.toReal(X);
}

U64 MatrixElement::fromReal(F64 X, bool Clamp) const {
  if (!Format)
    return Codec<Exact<I32>>::encode({I64(X)}, Clamp).Bits;
  if (Format == &APFloat::BFloat())
    return toBfloat(F32(X));
  return std::isnan(X) ? FloatFormat{Bits}.nan()
                       : FloatFormat{Bits}.fromReal(X);
}

static MatrixElement parseElement(StringRef Type, StringRef Cpu) {
  if (Type == "fp8" || Type == "bf8")
    return {8, &byteFormat(Type == "bf8", hasUnsignedZeroBytes(Cpu))};
  return StringSwitch<MatrixElement>(Type)
      .Case("f16", {16, &APFloat::IEEEhalf()})
      .Case("bf16", {16, &APFloat::BFloat()})
      .Case("f32", {32, &APFloat::IEEEsingle()})
      .Case("f64", {64, &APFloat::IEEEdouble()})
      .Case("i32", {32})
      .Default({8});
}

std::optional<MatrixProduct> MatrixProduct::find(StringRef Name, StringRef Cpu,
                                                 unsigned FactorBits) {
  static const Regex Pattern(
      "^(v_|llvm.amdgcn.)(mfma|wmma).([a-z0-9]+).([0-9]+)x[0-9]+x([0-9]+)"
      "(_[0-9]+b)?[._]?(b?f16|f32|f64|iu?8|fp8|bf8)(.(fp8|bf8))?");
  SmallVector<StringRef, 10> Parts;
  MatrixProduct P;
  unsigned Length;
  if (!Pattern.match(Name, &Parts) || Parts[4].getAsInteger(10, P.Size) ||
      Parts[5].getAsInteger(10, Length))
    return std::nullopt;
  P.Result = parseElement(Parts[3], Cpu);
  P.Left = parseElement(Parts[7], Cpu);
  P.Right = Parts[9].empty() ? P.Left : parseElement(Parts[9], Cpu);
  P.Depth = FactorBits / P.Left.Bits;
  P.Groups = Length / P.Depth;
  if (Parts[2] == "wmma")
    P.Layout = P.Groups == 1 ? Gfx11 : Gfx12;
  else
    P.Blocks = Wave::MaxLanes / (P.Size * P.Groups);
  // The manuals' formulas do not cover several blocks of doubles.
  return P.Result.Bits == 64 && P.Blocks > 1 ? std::nullopt : std::optional(P);
}

unsigned MatrixProduct::rowOf(unsigned Lane, unsigned Index,
                              unsigned WaveSize) const {
  unsigned Group = Lane / Size, NumGroups = WaveSize / Size;
  if (Layout == Gfx12)
    return Index + Group % 2 * 8 + Group / 2 * 4;
  unsigned Height = Layout == Gfx11 || Result.Bits == 64 ? 1 : 4;
  return (Index / Height * NumGroups + Group) * Height + Index % Height;
}

void MatrixProduct::accumulate(const LaneElements &A, const LaneElements &B,
                               LaneElements &Sums, unsigned WaveSize) const {
  unsigned Count = resultsInLane(WaveSize);
  for (unsigned Lane = 0; Lane < WaveSize; ++Lane)
    for (unsigned Index = 0; Index < Count; ++Index) {
      unsigned Row = rowOf(Lane, Index, WaveSize),
               Column = Row / Size * Size + Lane % Size;
      F64 &Sum = Sums[Lane * Count + Index];
      for (unsigned First = 0; First < Groups * Size * Blocks;
           First += Size * Blocks)
        for (unsigned K = 0; K < Depth; ++K)
          Sum += A[(First + Row) * Depth + K] * B[(First + Column) * Depth + K];
    }
}

/// Element N of each lane starts at bit \p First + N * \p Stride of \p O.
static LaneElements readElements(const Wave &W, const Operand &O,
                                 const MatrixElement &Type, unsigned Count,
                                 unsigned Stride, unsigned First = 0) {
  LaneElements All;
  for (unsigned Lane = 0; Lane < W.Size; ++Lane)
    for (unsigned At = First; At < Count * Stride; At += Stride) {
      Operand Part = O;
      Part.Register += At / 32;
      Part.Count = divideCeil(Type.Bits, 32);
      if (O.Kind == Operand::Float)
        All.push_back(Type.toReal(Type.Format ? Type.fromReal(O.Real, false)
                                              : W.read(O)));
      else
        All.push_back(Type.toReal(W.read(Part, Lane) >>
                                  (O.Kind == Operand::Vector ? At % 32 : 0)));
    }
  return All;
}

Action burnish::bindMatrixProduct(Decoded &I) {
  if (I.Operands.size() != 4 || I.operand(1).Kind != Operand::Vector)
    return nullptr;
  std::optional<MatrixProduct> Found =
      MatrixProduct::find(I.Name, I.On.Name, 32 * I.operand(1).Count);
  if (!Found)
    return nullptr;
  MatrixProduct P = *Found;
  if (StringRef(I.Name).ends_with("_iu8")) {
    unsigned Signs = I.takeBits("neg_lo");
    P.Left.IsSigned = Signs & 1;
    P.Right.IsSigned = Signs & 2;
  }
  bool Clamp = !P.Result.Format && I.takeFlag("clamp");
  unsigned Stride = P.spreadsResults() ? 32 : P.Result.Bits;
  unsigned First = P.spreadsResults() && I.takeBits("op_sel") & 4 ? 16 : 0;
  return [=, O = I.Operands](Wave &W) {
    unsigned Count = P.resultsInLane(W.Size);
    LaneElements Sums = readElements(W, O[3], P.Result, Count, Stride, First);
    P.accumulate(
        readElements(W, O[1], P.Left, P.factorsInLane(), P.Left.Bits),
        readElements(W, O[2], P.Right, P.factorsInLane(), P.Right.Bits), Sums,
        W.Size);
    W.forEachLane([&](unsigned Lane) {
      for (unsigned Index = 0, At = First; Index < Count;
           ++Index, At += Stride) {
        Destination To{
            O[0], {}, {At % 32, P.Result.Bits}, Destination::Preserve};
        To.To.Register += At / 32;
        To.To.Count = divideCeil(P.Result.Bits, 32);
        To.write(W, Lane, P.Result.fromReal(Sums[Lane * Count + Index], Clamp));
      }
    });
  };
}
