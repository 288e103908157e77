// The intrinsics that convert small floats, or round stochastically. They mean
// what the interpreter's instructions do.

#include "Evaluator/Execution.h"
#include "IR/Cells.h"
#include "IR/FloatRules.h"
#include "Machine/SmallFloats.h"
#include "llvm/IR/Instructions.h"

using namespace burnish;
using namespace llvm;

namespace {

struct ConversionCall {
  static std::optional<ConversionCall> find(const Value &V,
                                            bool HasUnsignedZero = false);

  void operator()(Execution &X) const;
  Scalar convert(const Execution &X, unsigned Lane, unsigned Index) const;
  /// The bits of the result that do not come from the old value.
  uint32_t written() const {
    return maskTrailingOnes<uint32_t>(Is.Count * Is.To.Bits) << ToBit;
  }

  const CallBase *Call;
  SmallConversion Is;
  /// Which argument is which.
  unsigned Source = 0, Seed = 0, Scale = 0, Old = 0;
  unsigned FromBit = 0, ToBit = 0;
  bool KeepsOld = false;
};

} // namespace

std::optional<ConversionCall> ConversionCall::find(const Value &V,
                                                   bool HasUnsignedZero) {
  if (!targetIntrinsicName(V).starts_with("cvt."))
    return std::nullopt;
  const auto &Call = cast<CallBase>(V);
  std::optional<SmallConversion> Is = SmallConversion::find(
      Call.getCalledOperand()->getName(), HasUnsignedZero);
  if (!Is)
    return std::nullopt;
  ConversionCall C{&Call, *Is};
  bool OldIsFirst = Is->writesPart() && (Is->IsScaled || Is->To.Bits == 16);
  C.Source = OldIsFirst;
  C.Seed = C.Source + Is->NumSources;
  C.Scale = C.Seed + Is->IsStochastic;
  unsigned Next = C.Scale + Is->IsScaled;
  if (Is->writesPart() && !OldIsFirst)
    C.Old = Next++;
  if (Next + Is->readsPart() + Is->writesPart() != Call.arg_size())
    return std::nullopt;
  auto Part = [&](const ElementType &Type) {
    return Is->Count * Type.Bits *
           cast<Constant>(Call.getArgOperand(Next++))
               ->getUniqueInteger()
               .getZExtValue() %
           32;
  };
  C.FromBit = Is->readsPart() ? Part(Is->From) : 0;
  C.ToBit = Is->writesPart() ? Part(Is->To) : 0;
  return C;
}

/// A chain of conversions often fills a register that starts as poison. A
/// Scalar is known as a whole, so it matters which of its bits are ever read.
static uint32_t bitsInUse(const Value &V) {
  uint32_t Bits = 0;
  for (const Use &U : V.uses()) {
    const User *Reader = U.getUser();
    std::optional<ConversionCall> Next = ConversionCall::find(*Reader);
    if (Next && Next->Is.writesPart() && U.getOperandNo() == Next->Old &&
        Reader != &V)
      Bits |= bitsInUse(*Reader) & ~Next->written();
    else if (isa<TruncInst>(Reader) && !V.getType()->isVectorTy())
      Bits |=
          maskTrailingOnes<uint32_t>(Reader->getType()->getScalarSizeInBits());
    else
      return ~0U;
  }
  return Bits;
}

Scalar ConversionCall::convert(const Execution &X, unsigned Lane,
                               unsigned Index) const {
  unsigned Argument = Source + Index % Is.NumSources;
  unsigned Element = FromBit / Is.From.Bits + Index / Is.NumSources;
  Scalar S = regroup(X.In[Argument][Lane], Is.From.Bits)[Element];
  Certainty State = Certainty::Known;
  auto Word = [&](bool IsThere, unsigned Operand) -> U32 {
    if (!IsThere)
      return 0;
    State = std::max(State, ofBits(X.In[Operand].at(Lane).State));
    return X.In[Operand].at(Lane).Bits.getZExtValue();
  };
  U32 Power = Word(Is.IsScaled, Scale), Random = Word(Is.IsStochastic, Seed);
  if (Is.From.Bits > 8) {
    FloatRules R(*Call, Call->getArgOperand(Argument)->getType());
    S = R.flushed(R.promised(S));
  }
  const fltSemantics *Format = Is.To.Bits > 8 ? Is.To.Format : nullptr;
  Scalar Result = overCorners(S, Format, [&](ArrayRef<Scalar> Of) {
    APInt Bits(Is.To.Bits,
               Is.convert(Of[0].Bits.getZExtValue(), Index, Power, Random));
    return Format ? computed(APFloat(*Format, Bits))
                  : Scalar{Bits, ofBits(Of[0].State)};
  });
  if (Format) {
    FloatRules R(*Call, Call->getType());
    Result = R.promised(R.flushed(Result));
  }
  Result.State = std::max(Result.State, State);
  return Result;
}

void ConversionCall::operator()(Execution &X) const {
  unsigned Width = X.Zero[0].Bits.getBitWidth();
  X.eachLane([&](unsigned Lane) {
    Datum Result(Is.Count);
    if (Is.writesPart())
      Result = regroup(KeepsOld ? X.In[Old][Lane] : X.Zero, Is.To.Bits);
    for (unsigned Index = 0; Index < Is.Count; ++Index)
      Result[ToBit / Is.To.Bits + Index] = convert(X, Lane, Index);
    copy(Width == Is.To.Bits ? Result : regroup(Result, Width),
         X.Out[Lane].begin());
  });
}

Meaning burnish::meaningOfSmallConversion(const CallBase &Call) {
  return byByteFormat([&](bool HasUnsignedZero) -> Meaning {
    std::optional<ConversionCall> C =
        ConversionCall::find(Call, HasUnsignedZero);
    if (!C)
      return nullptr;
    C->KeepsOld = C->Is.writesPart() && bitsInUse(Call) & ~C->written();
    return *C;
  });
}
