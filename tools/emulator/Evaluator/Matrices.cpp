// Matrix products. They mean what the interpreter's instructions do.

#include "Evaluator/Execution.h"
#include "IR/Bounds.h"
#include "IR/Cells.h"
#include "Machine/Matrix.h"
#include "Support.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

namespace {

/// Each element is within its radius of its value. A NaN radius is no bound.
struct RoughMatrix {
  LaneElements Values, Radii;

  /// Multiplies the \p Count elements of \p Lane.
  void scale(unsigned Lane, unsigned Count, F64 Power);
};

struct MatrixCall {
  void operator()(Execution &X) const;
  RoughMatrix readFactor(const Execution &X, bool IsRight) const;
  void writeSums(Execution &X, const RoughMatrix &Sums) const;

  MatrixProduct Product;
  /// Which arguments are the factors and the addend.
  unsigned Left, Right, Addend;
  /// The results are each Step-th element from First on.
  unsigned First, Step;
  bool Clamps, KeepsOtherHalves, IsScaled;
};

} // namespace

/// A scaled product takes a byte's number and a register for each factor.
constexpr unsigned FirstScaleArgument = 5;

void RoughMatrix::scale(unsigned Lane, unsigned Count, F64 Power) {
  for (unsigned At = Lane * Count; At < (Lane + 1) * Count; ++At) {
    Values[At] *= Power;
    Radii[At] *= std::abs(Power);
  }
}

static bool isThere(const Execution &X, unsigned Lane) {
  return X.Sure & X.Lanes & laneBit(Lane);
}

static RoughMatrix readMatrix(const Execution &X, unsigned Operand,
                              const ElementType &Type, unsigned Count, U64 Mask,
                              unsigned First = 0, unsigned Step = 1) {
  RoughMatrix M;
  Datum Regrouped;
  for (unsigned Lane = 0; Lane < X.Wave.Size; ++Lane) {
    bool IsThere = isThere(X, Lane);
    ArrayRef<Scalar> Elements =
        X.In[Operand][IsThere ? Lane : countr_zero(X.Lanes)];
    if (Elements[0].Bits.getBitWidth() != Type.Bits)
      Elements = Regrouped = regroup(
          Type.Bits == 6 ? Elements.take_front(6) : Elements, Type.Bits);
    for (unsigned Index = 0; Index < Count; ++Index) {
      const Scalar &S = Elements[First + Index * Step];
      M.Values.push_back(Type.toReal(S.Bits.getZExtValue() & Mask));
      if (IsThere && S.State == Certainty::Near && Type.Format &&
          S.Range.IsBfloat == (Type.Format == &APFloat::BFloat()))
        M.Radii.push_back(Type.toReal(S.Range.High & Mask) -
                          Type.toReal(S.Range.Low & Mask));
      else
        M.Radii.push_back(IsThere && S.isKnown() ? 0 : NAN);
    }
  }
  return M;
}

RoughMatrix MatrixCall::readFactor(const Execution &X, bool IsRight) const {
  const Factor &F = IsRight ? Product.Right : Product.Left;
  RoughMatrix M = readMatrix(X, IsRight ? Right : Left, F.Type, F.Depth,
                             Product.FactorMask);
  unsigned Byte = FirstScaleArgument + 2 * IsRight;
  std::array<U32, Wave::MaxLanes> Indices = {};
  forEachLaneIn(X.Lanes, [&](unsigned Lane) {
    F64 Power = Product.Negates >> IsRight & 1 ? -1 : 1;
    if (IsScaled) {
      const Scalar &S = X.In[Byte + 1].at(Lane);
      Power =
          S.isKnown()
              ? powerOfScale(S.Bits.getZExtValue() >> X.immediate(Byte) % 4 * 8)
              : NAN;
    } else if (Product.IsSparse && !IsRight) {
      const Scalar &S = X.In[Addend + 1].at(Lane);
      Indices[Lane] = S.Bits.getZExtValue();
      Power = S.isKnown() ? 1 : NAN;
    }
    M.scale(Lane, F.Depth, Power);
  });
  if (IsRight)
    return {Product.columns(M.Values), Product.columns(M.Radii)};
  return {Product.rows(M.Values, Indices), Product.rows(M.Radii, Indices)};
}

void MatrixCall::writeSums(Execution &X, const RoughMatrix &Sums) const {
  const ElementType &Type = Product.Result;
  unsigned Count = Product.resultsInLane(X.Wave.Size);
  X.eachLane([&](unsigned Lane) {
    if (KeepsOtherHalves)
      copy(X.In[Addend][Lane], X.Out[Lane].begin());
    else if (Step > 1)
      X.fill(Lane, Certainty::Open);
    for (unsigned Index = 0; Index < Count; ++Index) {
      F64 Sum = Sums.Values[Lane * Count + Index],
          Radius = Sums.Radii[Lane * Count + Index];
      Scalar S{APInt(Type.Bits, 0), Certainty::Open};
      if (!std::isnan(Sum) && std::isfinite(Radius))
        S = {APInt(Type.Bits, Type.fromReal(Sum, Clamps))};
      if (S.isKnown() && Radius != 0) {
        FloatBounds Floats(*Type.Format);
        S = Floats.widenBySteps(Floats.widenBy(S, Radius), 1, 1);
      }
      X.Out.at(Lane, First + Index * Step) = S;
    }
  });
}

void MatrixCall::operator()(Execution &X) const {
  unsigned Size = X.Wave.Size, Count = Product.resultsInLane(Size);
  if (X.Out.Count != Count * Step)
    throw Unsupported("a matrix product for another wave size");
  if (!X.Lanes)
    return;
  RoughMatrix A = readFactor(X, false), B = readFactor(X, true),
              Sums = readMatrix(X, Addend, Product.Result, Count, ~U64(0),
                                First, Step);
  if (Product.Negates & 4)
    Sums.scale(0, Size * Count, -1);
  Product.accumulate(A.Values, B.Values, Sums.Values, Size);
  for (RoughMatrix *M : {&A, &B})
    for (auto [Value, Radius] : zip(M->Values, M->Radii))
      Value = std::abs(Value) + Radius;
  auto IsRough = [](F64 Radius) { return Radius != 0; };
  if (any_of(A.Radii, IsRough))
    Product.accumulate(A.Radii, B.Values, Sums.Radii, Size);
  if (any_of(B.Radii, IsRough))
    Product.accumulate(A.Values, B.Radii, Sums.Radii, Size);
  writeSums(X, Sums);
}

static Meaning multiplyMatrices(const CallBase &Call, bool HasUnsignedZero) {
  StringRef Name = targetIntrinsicName(Call);
  bool IsMfma = Name.starts_with("mfma.");
  if (!Name.contains("mfma") && !Name.contains("wmma"))
    return nullptr;
  unsigned HasSigns = Name.contains(".iu"), Addend = 2 + 2 * HasSigns;
  auto Number = [&](unsigned Index) -> unsigned {
    const auto *C = Index < Call.arg_size()
                        ? dyn_cast<ConstantInt>(Call.getArgOperand(Index))
                        : nullptr;
    return C ? C->getZExtValue() : 0;
  };
  auto BitsOf = [&](unsigned Index) -> unsigned {
    return Call.getArgOperand(Index)->getType()->getPrimitiveSizeInBits();
  };
  bool HasScales = Name.starts_with("mfma.scale.");
  MatrixFields Fields;
  if (HasScales)
    Fields = {Number(3), 0, Number(4)};
  else if (IsMfma)
    Fields = {Number(3), Number(4), Number(5)};
  else if (Name.starts_with("smfmac."))
    Fields = {Number(4), Number(5)};
  std::optional<MatrixProduct> Product =
      MatrixProduct::find(Call.getCalledOperand()->getName(), HasUnsignedZero,
                          BitsOf(HasSigns), BitsOf(Addend - 1), Fields);
  if (!Product)
    return nullptr;
  if (HasSigns) {
    Product->Left.Type.IsSigned = Number(0);
    Product->Right.Type.IsSigned = Number(2);
  }
  // Two constant zeros ask for the instruction that does not scale.
  auto IsZero = [&](unsigned Index) {
    return isa<ConstantInt>(Call.getArgOperand(Index)) && !Number(Index);
  };
  bool Spreads = Product->spreadsResults();
  return MatrixCall{*Product,
                    HasSigns,
                    Addend - 1,
                    Addend,
                    Spreads && Number(3),
                    1U + Spreads,
                    HasSigns && Number(Call.arg_size() - 1),
                    Name.contains(".tied"),
                    HasScales && !(IsZero(FirstScaleArgument + 1) &&
                                   IsZero(FirstScaleArgument + 3))};
}

Meaning burnish::meaningOfMatrixProduct(const CallBase &Call) {
  return byByteFormat([&](bool HasUnsignedZero) {
    return multiplyMatrices(Call, HasUnsignedZero);
  });
}
