// The operands and modifiers of MFMA, SMFMAC, WMMA and SWMMAC.

#include "Machine/Matrix.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

namespace {

/// A factor or the addend, as registers hold it.
struct MatrixSource {
  LaneElements read(const Wave &W, unsigned Count) const;

  Operand From;
  ElementType Type;
  /// Element N starts at bit First + N * Stride.
  unsigned Stride, First = 0;
  U64 Mask = ~U64(0);
  bool Abs = false;
  /// Whether the even and the odd elements are negated.
  bool Negates[2] = {};
  /// A byte of this scales the elements of its lane.
  Operand Scale = {};
  unsigned ScaleByte = 0;
};

struct MatrixInstruction {
  void operator()(Wave &W) const;

  MatrixProduct Product;
  MatrixSource Left, Right, Addend;
  Operand Result, Indices;
  bool Clamps;
};

} // namespace

LaneElements MatrixSource::read(const Wave &W, unsigned Count) const {
  LaneElements All;
  for (unsigned Lane = 0; Lane < W.Size; ++Lane) {
    F64 Power = Scale.Kind == Operand::Off
                    ? 1
                    : powerOfScale(W.read(Scale, Lane) >> 8 * ScaleByte);
    for (unsigned I = 0; I < Count; ++I) {
      F64 X = Type.toReal(readElement(W, From, Lane, Type, First + I * Stride) &
                          Mask);
      X = Abs ? std::abs(X) : X;
      All.push_back((Negates[I % 2] ? -X : X) * Power);
    }
  }
  return All;
}

void MatrixInstruction::operator()(Wave &W) const {
  const MatrixProduct &P = Product;
  unsigned Count = P.resultsInLane(W.Size);
  LaneElements Sums = Addend.read(W, Count);
  P.accumulate(P.rows(Left.read(W, P.Left.Depth), W.V[Indices.Register]),
               P.columns(Right.read(W, P.Right.Depth)), Sums, W.Size);
  W.forEachLane([&](unsigned Lane) {
    for (unsigned I = 0; I < Count; ++I)
      writeElement(W, Result, Lane, P.Result.Bits,
                   Addend.First + I * Addend.Stride,
                   P.Result.fromReal(Sums[Lane * Count + I], Clamps));
  });
}

/// The fields that negate floats say of integers whether they have a sign.
static void takeSigns(Decoded &I, MatrixInstruction &M) {
  unsigned Low = I.takeBits("neg_lo"), High = I.takeBits("neg_hi");
  if (StringRef(I.Name).contains("_iu")) {
    M.Left.Type.IsSigned = Low & 1;
    M.Right.Type.IsSigned = Low & 2;
    return;
  }
  M.Addend.Abs = High & 4;
  Low |= M.Product.Negates;
  High = (High & 3) | (Low & 4) | M.Product.Negates;
  unsigned Bit = 1;
  for (MatrixSource *S : {&M.Left, &M.Right, &M.Addend}) {
    S->Negates[0] = Low & Bit;
    S->Negates[1] = High & Bit;
    Bit *= 2;
  }
}

static void takeScales(Decoded &I, MatrixInstruction &M) {
  unsigned Low = I.takeBits("op_sel"), High = I.takeBits("op_sel_hi", 3);
  for (unsigned Side : {0, 1}) {
    MatrixSource &S = Side ? M.Right : M.Left;
    S.Scale = I.operand(4 + Side);
    S.ScaleByte = (Low >> Side & 1) + 2 * (High >> Side & 1);
  }
}

Action burnish::bindMatrixProduct(Decoded &I) {
  StringRef Name = I.Name;
  if (!Name.contains("mfma") && !Name.contains("wmma"))
    return nullptr;
  std::optional<MatrixProduct> Found = MatrixProduct::find(
      Name, hasUnsignedZeroBytes(I.On.Name), 32 * I.operand(1).Count,
      32 * I.operand(2).Count,
      {unsigned(I.takeNumber("cbsz")),
       unsigned(I.takeNumber("abid") + I.takeNumber("index_key")),
       unsigned(I.takeNumber("blgp")) + I.takeBits("neg")});
  if (!Found)
    return nullptr;
  const MatrixProduct &P = *Found;
  bool Spreads = P.spreadsResults();
  MatrixInstruction M{
      P,
      {I.operand(1), P.Left.Type, P.Left.Type.Bits, 0, P.FactorMask},
      {I.operand(2), P.Right.Type, P.Right.Type.Bits, 0, P.FactorMask},
      {I.operand(P.IsSparse ? 0 : 3), P.Result, Spreads ? 32 : P.Result.Bits,
       Spreads && I.takeBits("op_sel") & 4 ? 16U : 0U},
      I.operand(0),
      P.IsSparse ? I.operand(3) : Operand(),
      !P.Result.Format && I.takeFlag("clamp")};
  takeSigns(I, M);
  if (I.Operands.size() > 4)
    takeScales(I, M);
  return M;
}
