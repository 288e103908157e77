#include "Machine/Matrix.h"
#include "llvm/Support/Regex.h"

using namespace burnish;
using namespace llvm;

std::optional<MatrixProduct>
MatrixProduct::find(StringRef Name, bool HasUnsignedZero, unsigned LeftBits,
                    unsigned RightBits, MatrixFields F) {
  static const Regex Pattern(
      "^(v_|llvm.amdgcn.)(s?mfmac?|s?wmmac?)(.scale)?.([a-z0-9]+).([0-9]+)x"
      "[0-9]+x([0-9]+)(_[0-9]+b)?[._]?(b?f16|x?f32|f64|iu?8|iu4|fp8|bf8|f8f6f4)"
      "(.(fp8|bf8))?");
  SmallVector<StringRef, 11> Parts;
  MatrixProduct P;
  if (!Pattern.match(Name, &Parts) || Parts[5].getAsInteger(10, P.Size) ||
      Parts[6].getAsInteger(10, P.Length))
    return std::nullopt;
  P.IsSparse = Parts[2].starts_with("s");
  P.Result = ElementType::parse(Parts[4], HasUnsignedZero);
  P.Left.Type = ElementType::parse(Parts[8], HasUnsignedZero);
  P.Right.Type = Parts[10].empty()
                     ? P.Left.Type
                     : ElementType::parse(Parts[10], HasUnsignedZero);
  if (Parts[8] == "xf32") // Ten bits of the fraction are left.
    P.FactorMask <<= 13;
  // The registers of a narrow format may be more than it fills.
  bool ChoosesFormats = Parts[8] == "f8f6f4";
  P.Left.Depth = ChoosesFormats ? 32 : LeftBits / P.Left.Type.Bits;
  P.Right.Depth = ChoosesFormats ? 32 : RightBits / P.Right.Type.Bits;
  if (!P.Left.Depth || !P.Right.Depth || P.Right.Depth > P.Length)
    return std::nullopt;
  unsigned Groups = P.Length / P.Right.Depth;
  if (Parts[2].contains("wmma"))
    P.Layout = Groups == 1 ? Gfx11 : Gfx12;
  else
    P.Blocks = Wave::MaxLanes / (P.Size * Groups);
  // The manuals' formulas do not cover several blocks of doubles.
  if ((P.Result.Bits == 64 && P.Blocks > 1) ||
      !P.takeFields(F, ChoosesFormats) ||
      LeftBits < P.Left.Depth * P.Left.Type.Bits ||
      RightBits < P.Right.Depth * P.Right.Type.Bits)
    return std::nullopt;
  return P;
}

/// False if the manuals give the fields no meaning.
bool MatrixProduct::takeFields(MatrixFields F, bool ChoosesFormats) {
  if (ChoosesFormats) {
    static constexpr const char *Formats[] = {"fp8", "bf8", "fp6", "bf6",
                                              "fp4"};
    if (std::max(F.Cbsz, F.Blgp) >= std::size(Formats))
      return false;
    Left.Type = ElementType::parse(Formats[F.Cbsz], false);
    Right.Type = ElementType::parse(Formats[F.Blgp], false);
    return true;
  }
  if (IsSparse) {
    IndexSet = F.Cbsz % 4 ? 0 : F.Abid;
    return true;
  }
  if (Result.Bits == 64) {
    Negates = F.Blgp;
    return true;
  }
  if (F.Cbsz > 4 || 1U << F.Cbsz > Blocks || F.Abid >> F.Cbsz || F.Blgp > 7)
    return false;
  Left.Period >>= F.Cbsz;
  Left.First = Left.Period * F.Abid;
  if (F.Blgp == 3) {
    Right.Turn = 16;
  } else if (F.Blgp) {
    Right.Period = F.Blgp < 3 ? 32 : 16;
    Right.First = Right.Period * (F.Blgp - (F.Blgp < 3 ? 1 : 4));
  }
  return true;
}

template <typename Body>
void MatrixProduct::forEachShare(const Factor &F, unsigned Groups,
                                 Body Visit) const {
  unsigned Count = Size * Blocks;
  for (unsigned Lane = 0; Lane < Groups * Count; ++Lane)
    Visit(Lane % Count, Lane / Count, (Lane + F.Turn) % F.Period + F.First);
}

Lines MatrixProduct::rows(const LaneElements &A, ArrayRef<U32> Indices) const {
  Lines Rows(size_t(Size) * Blocks * Length);
  // A pair of sparse elements stands for four, and two bits place each.
  unsigned Span = Left.Depth << IsSparse;
  forEachShare(
      Left, Length / Span, [&](unsigned Row, unsigned Group, unsigned Lane) {
        for (unsigned I = 0; I < Left.Depth; ++I) {
          unsigned At = I;
          if (IsSparse)
            At = I / 2 * 4 +
                 (Indices[Lane] >> (IndexSet * Span + 2 * I) % 32 & 3);
          Rows[Row * Length + Group * Span + At] += A[Lane * Left.Depth + I];
        }
      });
  return Rows;
}

unsigned MatrixProduct::placeInColumn(unsigned Group, unsigned Index) const {
  unsigned Depth = Right.Depth;
  // gfx950 lays eight registers out as two products of four.
  if (IsSparse && Layout == Cdna && Depth * Right.Type.Bits == 256)
    return Index / (Depth / 2) * (Length / 2) + Group * (Depth / 2) +
           Index % (Depth / 2);
  // Half of a wave64 holds all of a left factor of nibbles.
  if (IsSparse && Depth == Left.Depth)
    Group = Group % 2 * 2 + Group / 2;
  return Group * Depth + Index;
}

Lines MatrixProduct::columns(const LaneElements &B) const {
  Lines Columns(size_t(Size) * Blocks * Length);
  forEachShare(Right, Length / Right.Depth,
               [&](unsigned Column, unsigned Group, unsigned Lane) {
                 for (unsigned I = 0; I < Right.Depth; ++I)
                   Columns[Column * Length + placeInColumn(Group, I)] =
                       B[Lane * Right.Depth + I];
               });
  return Columns;
}

unsigned MatrixProduct::rowOf(unsigned Lane, unsigned Index,
                              unsigned WaveSize) const {
  unsigned Group = Lane / Size, NumGroups = WaveSize / Size;
  if (Layout == Gfx12)
    return Index + Group % 2 * 8 + Group / 2 * 4;
  unsigned Height = Layout == Gfx11 || Result.Bits == 64 ? 1 : 4;
  return (Index / Height * NumGroups + Group) * Height + Index % Height;
}

void MatrixProduct::accumulate(const Lines &A, const Lines &B,
                               LaneElements &Sums, unsigned WaveSize) const {
  unsigned Count = resultsInLane(WaveSize);
  for (unsigned Lane = 0; Lane < WaveSize; ++Lane)
    for (unsigned Index = 0; Index < Count; ++Index) {
      unsigned Row = rowOf(Lane, Index, WaveSize),
               Column = Row / Size * Size + Lane % Size;
      F64 Sum = Sums[Lane * Count + Index];
      for (unsigned K = 0; K < Length; ++K)
        Sum += A[Row * Length + K] * B[Column * Length + K];
      Sums[Lane * Count + Index] = Sum;
    }
}
