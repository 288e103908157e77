#include "IR/Cells.h"
#include "IR/Bounds.h"
#include "llvm/IR/Type.h"

using namespace burnish;
using namespace llvm;

SmallVector<Cell, 8> burnish::toCells(const Scalar &S, const Type *T) {
  unsigned Size = S.Bits.getBitWidth() / 8;
  SmallVector<Cell, 8> Parts;
  for (unsigned I = 0; I < Size; ++I)
    Parts.push_back(
        {uint8_t(S.Bits.extractBitsAsZExtValue(8, 8 * I)), S.State});
  if (S.State == ofBits(S.State))
    return Parts;
  Parts[0].FloatSize = Size;
  Parts[0].IsBfloat =
      S.State == Certainty::Near ? S.Range.IsBfloat : T->isBFloatTy();
  for (unsigned I = 0; I < Size && S.State == Certainty::Near; ++I) {
    Parts[I].Low = S.Range.Low >> 8 * I;
    Parts[I].High = S.Range.High >> 8 * I;
  }
  return Parts;
}

/// Whether \p Parts are one float, of which no later store overwrote a part.
static bool isWholeFloat(ArrayRef<Cell> Parts) {
  return Parts[0].FloatSize == Parts.size() &&
         Parts[0].State != ofBits(Parts[0].State) &&
         all_of(Parts.drop_front(), [&](const Cell &C) {
           return C.State == Parts[0].State && !C.FloatSize;
         });
}

static Bounds boundsIn(ArrayRef<Cell> Parts) {
  Bounds Range;
  Range.IsBfloat = Parts[0].IsBfloat;
  for (const Cell &C : reverse(Parts)) {
    Range.Low = Range.Low << 8 | C.Low;
    Range.High = Range.High << 8 | C.High;
  }
  return Range;
}

Scalar burnish::fromCells(ArrayRef<Cell> Parts, const Type *T) {
  Scalar S{APInt(8 * Parts.size(), 0)};
  for (auto [I, C] : enumerate(Parts)) {
    S.Bits.insertBits(C.Byte, 8 * I, 8);
    S.State = std::max(S.State, ofBits(C.State));
  }
  if (!isWholeFloat(Parts))
    return S;
  if (Parts[0].State == Certainty::Near)
    return {S.Bits, Certainty::Near, boundsIn(Parts)};
  if (T->isFloatingPointTy() && T->isBFloatTy() == Parts[0].IsBfloat)
    S.State = Certainty::AnyNaN;
  return S;
}

Datum burnish::regroup(ArrayRef<Scalar> From, unsigned Width) {
  unsigned FromWidth = From[0].Bits.getBitWidth();
  APInt All(FromWidth * From.size(), 0);
  for (auto [Index, S] : enumerate(From))
    All.insertBits(S.Bits, Index * FromWidth);
  Datum Result;
  for (unsigned At = 0; At < All.getBitWidth(); At += Width) {
    Scalar &S = Result.emplace_back(Scalar{All.extractBits(Width, At)});
    for (unsigned Part = At / FromWidth; Part * FromWidth < At + Width; ++Part)
      S.State = std::max(S.State, ofBits(From[Part].State));
    if (Width == FromWidth && From[At / Width].State == Certainty::Near)
      S = From[At / Width];
  }
  return Result;
}

bool burnish::satisfies(uint64_t Address, function_ref<Cell(uint64_t)> Expected,
                        function_ref<uint8_t(uint64_t)> Actual) {
  Cell First = Expected(Address);
  if (First.State == Certainty::Known)
    return First.Byte == Actual(Address);
  SmallVector<Cell, 8> Parts;
  uint64_t Bits = 0;
  for (unsigned I = 0; I < First.FloatSize; ++I) {
    Parts.push_back(Expected(Address + I));
    Bits |= uint64_t(Actual(Address + I)) << 8 * I;
  }
  if (Parts.empty() || !isWholeFloat(Parts))
    return true;
  unsigned Width = 8 * Parts.size();
  if (First.State == Certainty::AnyNaN)
    return APFloat(First.IsBfloat ? APFloat::BFloat()
                   : Width == 16  ? APFloat::IEEEhalf()
                   : Width == 32  ? APFloat::IEEEsingle()
                                  : APFloat::IEEEdouble(),
                   APInt(Width, Bits))
        .isNaN();
  Bounds Range = boundsIn(Parts);
  int64_t Rank = rankOfFloat(Bits, Width);
  return rankOfFloat(Range.Low, Width) <= Rank &&
         Rank <= rankOfFloat(Range.High, Width);
}
