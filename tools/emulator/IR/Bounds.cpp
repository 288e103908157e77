#include "IR/Bounds.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

int64_t burnish::rankOfFloat(uint64_t Bits, unsigned Width) {
  int64_t Magnitude = Bits & maskTrailingOnes<uint64_t>(Width - 1);
  return Bits >> (Width - 1) ? ~Magnitude : Magnitude;
}

static APInt floatOfRank(int64_t Rank, unsigned Width) {
  return {Width, Rank < 0 ? ~Rank | uint64_t(1) << (Width - 1) : Rank};
}

/// The ranks of the least and the greatest value.
static std::pair<int64_t, int64_t> ranksOf(const Scalar &S) {
  unsigned Width = S.Bits.getBitWidth();
  if (S.State == Certainty::Near)
    return {rankOfFloat(S.Range.Low, Width), rankOfFloat(S.Range.High, Width)};
  int64_t Rank = rankOfFloat(S.Bits.getZExtValue(), Width);
  return {Rank, Rank};
}

static int64_t rankOfSmallestNormal(const fltSemantics &Format) {
  return int64_t(1) << (APFloat::semanticsPrecision(Format) - 1);
}
static int64_t rankOfInfinity(const fltSemantics &Format) {
  return maxIntN(APFloat::getSizeInBits(Format)) -
         rankOfSmallestNormal(Format) + 1;
}

static bool isNumber(const Scalar &S, const fltSemantics &Format) {
  if (!S.isKnown())
    return S.State == Certainty::Near;
  int64_t Rank = ranksOf(S).first;
  return std::max(Rank, ~Rank) <= rankOfInfinity(Format);
}

Scalar FloatBounds::between(const Scalar &S, int64_t Low, int64_t High) const {
  unsigned Width = S.Bits.getBitWidth();
  int64_t Infinity = rankOfInfinity(Format);
  if (Low <= ~Infinity && High >= Infinity)
    return opened(S);
  Scalar Result = S;
  Result.State = Low == High ? Certainty::Known : Certainty::Near;
  Result.Range = {floatOfRank(std::max(Low, ~Infinity), Width).getZExtValue(),
                  floatOfRank(std::min(High, Infinity), Width).getZExtValue(),
                  &Format == &APFloat::BFloat()};
  return Result;
}

Scalar FloatBounds::fromReal(double Value, RoundingMode Mode) const {
  bool Ignored;
  APFloat Result(Value);
  Result.convert(Format, Mode, &Ignored);
  return computed(Result);
}

double FloatBounds::least(const Scalar &S) const {
  return real({floatOfRank(ranksOf(S).first, S.Bits.getBitWidth())});
}
double FloatBounds::greatest(const Scalar &S) const {
  return real({floatOfRank(ranksOf(S).second, S.Bits.getBitWidth())});
}
double FloatBounds::greatestMagnitude(const Scalar &S) const {
  auto [Low, High] = ranksOf(S);
  return real({floatOfRank(std::max(~Low, High), S.Bits.getBitWidth())});
}
double FloatBounds::leastMagnitude(const Scalar &S) const {
  auto [Low, High] = ranksOf(S);
  return real(
      {floatOfRank(std::max<int64_t>({Low, ~High, 0}), S.Bits.getBitWidth())});
}
double FloatBounds::roundoff() const {
  return 0.5 / double(rankOfSmallestNormal(Format));
}

FPClassTest FloatBounds::classes(const Scalar &S) const {
  if (S.State > Certainty::Near)
    return fcAllFlags;
  if (!isNumber(S, Format))
    return S.isKnown() ? value(S).classify() : fcNan;
  // The bits of the classes are in the order of their values.
  auto ClassOf = [&](int64_t Rank) -> unsigned {
    int64_t Size = std::max(Rank, ~Rank);
    unsigned Steps = (Size > 0) + (Size >= rankOfSmallestNormal(Format)) +
                     (Size == rankOfInfinity(Format));
    return Rank < 0 ? unsigned(fcNegZero) >> Steps
                    : unsigned(fcPosZero) << Steps;
  };
  auto [Low, High] = ranksOf(S);
  return FPClassTest(2 * ClassOf(High) - ClassOf(Low));
}

Scalar FloatBounds::either(const Scalar &A, const Scalar &B) const {
  if (isNumber(A, Format) && isNumber(B, Format))
    return between(A, std::min(ranksOf(A).first, ranksOf(B).first),
                   std::max(ranksOf(A).second, ranksOf(B).second));
  if (A.State == B.State && (!A.isKnown() || A.Bits == B.Bits))
    return A;
  return opened(A.State > B.State ? A : B);
}

Scalar FloatBounds::widenBySteps(const Scalar &S, uint64_t Below,
                                 uint64_t Above) const {
  if (!isNumber(S, Format))
    return S;
  auto Away = [&](int64_t Size) {
    return Size +
           int64_t(std::min<uint64_t>(Above, rankOfInfinity(Format) - Size));
  };
  auto Towards = [&](int64_t Size) {
    return Size - int64_t(std::min<uint64_t>(Below, Size));
  };
  auto [Low, High] = ranksOf(S);
  return between(S, Low < 0 ? ~Away(~Low) : Towards(Low),
                 High < 0 ? ~Towards(~High) : Away(High));
}

Scalar FloatBounds::widenBy(const Scalar &S, double Error) const {
  if (!isNumber(S, Format) || Error == 0)
    return S;
  if (!std::isfinite(Error))
    return opened(S);
  Scalar Low = fromReal(std::nextafter(least(S) - Error, -INFINITY),
                        RoundingMode::TowardNegative);
  Scalar High = fromReal(std::nextafter(greatest(S) + Error, INFINITY),
                         RoundingMode::TowardPositive);
  return between(S, ranksOf(Low).first, ranksOf(High).first);
}

Scalar FloatBounds::withEitherZero(const Scalar &S) const {
  if (!isNumber(S, Format))
    return S;
  auto [Low, High] = ranksOf(S);
  return between(S, Low == 0 ? -1 : Low, High == -1 ? 0 : High);
}

Scalar FloatBounds::withFlushed(const Scalar &S) const {
  if (!isNumber(S, Format))
    return S;
  auto [Low, High] = ranksOf(S);
  int64_t Normal = rankOfSmallestNormal(Format);
  return between(S, Low > 0 && Low < Normal ? 0 : Low,
                 High < 0 && ~High < Normal ? -1 : High);
}

/// Tries each corner of the operands from \p Next on.
static Scalar visitCorners(ArrayRef<Scalar> Operands,
                           MutableArrayRef<Scalar> Corner, size_t Next,
                           const fltSemantics *Format,
                           function_ref<Scalar(ArrayRef<Scalar>)> Exactly) {
  while (Next < Operands.size() && Operands[Next].State != Certainty::Near)
    ++Next;
  if (Next == Operands.size())
    return Exactly(Corner);
  auto At = [&](int64_t Rank) {
    Corner[Next] = {floatOfRank(Rank, Operands[Next].Bits.getBitWidth())};
    return visitCorners(Operands, Corner, Next + 1, Format, Exactly);
  };
  auto [Low, High] = ranksOf(Operands[Next]);
  Scalar All = At(Low);
  auto Include = [&](const Scalar &S) {
    if (Format)
      All = FloatBounds(*Format).either(All, S);
    else
      All.State =
          std::max({All.State, S.State,
                    S.Bits == All.Bits ? Certainty::Known : Certainty::Open});
  };
  Include(At(High));
  for (int64_t Zero : {-1, 0})
    if (Low < Zero && Zero < High)
      Include(At(Zero));
  return All;
}

Scalar burnish::overCorners(ArrayRef<Scalar> Operands,
                            const fltSemantics *Format,
                            function_ref<Scalar(ArrayRef<Scalar>)> Exactly) {
  if (none_of(Operands,
              [](const Scalar &S) { return S.State >= Certainty::Near; }))
    return Exactly(Operands);
  SmallVector<Scalar, 4> Corner(Operands);
  Scalar Result = visitCorners(Operands, Corner, 0, Format, Exactly);
  for (const Scalar &S : Operands)
    if (S.State > Certainty::Near)
      Result.State = std::max(Result.State, S.State);
  return Result;
}
