// Dense matrix products. They mean what the interpreter's instructions do.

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
};

struct MatrixCall {
  void operator()(Execution &X) const;

  MatrixProduct Product;
  /// Which arguments are the factors and the addend.
  unsigned Left, Right, Addend;
  /// The results are each Step-th element from First on.
  unsigned First, Step;
  bool Clamps, KeepsOtherHalves;
};

} // namespace

static RoughMatrix readMatrix(const Execution &X, unsigned Operand,
                              const MatrixElement &Type, unsigned First = 0,
                              unsigned Step = 1) {
  RoughMatrix M;
  for (unsigned Lane = 0; Lane < X.Wave.Size; ++Lane) {
    bool IsThere = X.Sure & X.Lanes & laneBit(Lane);
    Datum Elements = regroup(
        X.In[Operand][IsThere ? Lane : countr_zero(X.Lanes)], Type.Bits);
    for (size_t Index = First; Index < Elements.size(); Index += Step) {
      const Scalar &S = Elements[Index];
      M.Values.push_back(Type.toReal(S.Bits.getZExtValue()));
      if (IsThere && S.State == Certainty::Near && Type.Format &&
          S.Range.IsBfloat == (Type.Format == &APFloat::BFloat()))
        M.Radii.push_back(Type.toReal(S.Range.High) - Type.toReal(S.Range.Low));
      else
        M.Radii.push_back(IsThere && S.isKnown() ? 0 : NAN);
    }
  }
  return M;
}

void MatrixCall::operator()(Execution &X) const {
  unsigned Count = Product.resultsInLane(X.Wave.Size);
  if (X.Out.Count != Count * Step)
    throw Unsupported("a matrix product for another wave size");
  if (!X.Lanes)
    return;
  RoughMatrix A = readMatrix(X, Left, Product.Left),
              B = readMatrix(X, Right, Product.Right),
              Sums = readMatrix(X, Addend, Product.Result, First, Step);
  Product.accumulate(A.Values, B.Values, Sums.Values, X.Wave.Size);
  for (RoughMatrix *M : {&A, &B})
    for (auto [Value, Radius] : zip(M->Values, M->Radii))
      Value = std::abs(Value) + Radius;
  auto IsRough = [](F64 Radius) { return Radius != 0; };
  if (any_of(A.Radii, IsRough))
    Product.accumulate(A.Radii, B.Values, Sums.Radii, X.Wave.Size);
  if (any_of(B.Radii, IsRough))
    Product.accumulate(A.Values, B.Radii, Sums.Radii, X.Wave.Size);

  const MatrixElement &Type = Product.Result;
  X.eachLane([&](unsigned Lane) {
    X.fill(Lane, Certainty::Open);
    if (KeepsOtherHalves)
      copy(X.In[Addend][Lane], X.Out[Lane].begin());
    for (unsigned Index = 0; Index < Count; ++Index) {
      F64 Sum = Sums.Values[Lane * Count + Index],
          Radius = Sums.Radii[Lane * Count + Index];
      Scalar S{APInt(Type.Bits, Type.fromReal(Sum, Clamps))};
      if (std::isnan(Sum) || !std::isfinite(Radius)) {
        S = opened(S);
      } else if (Radius != 0) {
        FloatBounds Floats(*Type.Format);
        S = Floats.widenBySteps(Floats.widenBy(S, Radius), 1, 1);
      }
      X.Out.at(Lane, First + Index * Step) = S;
    }
  });
}

Meaning burnish::meaningOfMatrixProduct(const CallBase &Call) {
  StringRef Name = Call.getCalledOperand()->getName();
  if (!Name.contains(".mfma.") && !Name.contains(".wmma."))
    return nullptr;
  unsigned HasSigns = Name.contains(".iu8"), Addend = 2 + 2 * HasSigns;
  auto IsSet = [&](unsigned Index) {
    const auto *Flag = Index < Call.arg_size()
                           ? dyn_cast<ConstantInt>(Call.getArgOperand(Index))
                           : nullptr;
    return Flag && !Flag->isZero();
  };
  StringRef Cpu =
      Call.getFunction()->getFnAttribute("target-cpu").getValueAsString();
  std::optional<MatrixProduct> Product = MatrixProduct::find(
      Name, Cpu,
      Call.getArgOperand(HasSigns)->getType()->getPrimitiveSizeInBits());
  bool Broadcasts =
      Name.contains(".mfma.") && (IsSet(3) || IsSet(4) || IsSet(5));
  if (!Product || Broadcasts ||
      (Cpu.empty() && Product->Left.Format && Product->Left.Bits == 8 &&
       Name.contains(".mfma.")))
    return nullptr;
  if (HasSigns) {
    Product->Left.IsSigned = IsSet(0);
    Product->Right.IsSigned = IsSet(2);
  }
  bool Spreads = Product->spreadsResults();
  return MatrixCall{*Product,
                    HasSigns,
                    Addend - 1,
                    Addend,
                    Spreads && IsSet(3),
                    1U + Spreads,
                    HasSigns && IsSet(5),
                    Name.contains(".tied")};
}
