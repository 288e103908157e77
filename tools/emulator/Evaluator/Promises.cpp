// Attributes and metadata that limit a value. Inputs that break one have no
// outcome, even where the IR would only make poison of the value.

#include "Evaluator/Routine.h"
#include "IR/Arithmetic.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace burnish;
using namespace llvm;

namespace {

struct Promise {
  void add(AttributeSet Attributes);
  void addMetadata(const Instruction &I);
  Meaning check(Type *T) const;
  bool isKeptBy(const Scalar &S, Type *Element) const;

  SmallVector<ConstantRange, 0> Ranges;
  FPClassTest Excluded = fcNone;
  Align Alignment;
  bool IsNonNull = false, IsDefined = false;
};

} // namespace

void Promise::add(AttributeSet Attributes) {
  if (!Attributes.hasAttributes())
    return;
  if (Attributes.hasAttribute(Attribute::Range))
    Ranges.push_back(Attributes.getAttribute(Attribute::Range).getRange());
  Excluded |= Attributes.getNoFPClass();
  if (!Attributes.getByValType())
    Alignment = std::max(Alignment, Attributes.getAlignment().valueOrOne());
  IsNonNull |= Attributes.hasAttribute(Attribute::NonNull);
  IsDefined |= Attributes.hasAttribute(Attribute::NoUndef);
}

void Promise::addMetadata(const Instruction &I) {
  if (const MDNode *Range = I.getMetadata(LLVMContext::MD_range))
    Ranges.push_back(getConstantRangeFromMetadata(*Range));
  if (const MDNode *Bytes = I.getMetadata(LLVMContext::MD_align))
    Alignment = Align(
        mdconst::extract<ConstantInt>(Bytes->getOperand(0))->getZExtValue());
  IsNonNull |= I.hasMetadata(LLVMContext::MD_nonnull);
  IsDefined |= I.hasMetadata(LLVMContext::MD_noundef);
}

bool Promise::isKeptBy(const Scalar &S, Type *Element) const {
  if (S.State >= Certainty::Open)
    return !IsDefined || S.State == Certainty::Open;
  if (Element->isFloatingPointTy())
    return !Excluded ||
           !(FloatBounds(Element->getFltSemantics()).classes(S) & Excluded);
  return S.Bits.countr_zero() >= Log2(Alignment) &&
         !(IsNonNull && S.Bits.isZero()) &&
         all_of(Ranges,
                [&](const ConstantRange &R) { return R.contains(S.Bits); });
}

Meaning Promise::check(Type *T) const {
  if (Ranges.empty() && !Excluded && Alignment == 1 && !IsNonNull && !IsDefined)
    return nullptr;
  while (T->isArrayTy())
    T = T->getArrayElementType();
  return [P = *this, Element = T->getScalarType()](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      for (const Scalar &S : X.In[0][Lane])
        if (!P.isKeptBy(S, Element))
          throw Undefined();
    });
  };
}

Meaning burnish::promiseOfValue(const Value &V) {
  Promise P;
  if (const auto *A = dyn_cast<Argument>(&V))
    P.add(A->getAttributes());
  else
    P.addMetadata(cast<Instruction>(V));
  if (const auto *Call = dyn_cast<CallBase>(&V)) {
    P.add(Call->getRetAttributes());
    // HIP calls a lane read noundef that gives poison in lanes it then ignores.
    P.IsDefined &= !Call->getIntrinsicID() || !Call->isConvergent();
  }
  Meaning Check = P.check(V.getType());
  // Arithmetic applies its own fast-math flags.
  if (!isa<PHINode, CallBase>(V) || !isa<FPMathOperator>(V) ||
      !cast<FPMathOperator>(V).getFastMathFlags().any() ||
      (isa<CallBase>(V) && isLaneWise(cast<CallBase>(V))))
    return Check;
  return [&V, Check](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      Datum Value(X.In[0][Lane]);
      applyFloatPromises(V, Value);
      copy(Value, X.In[0][Lane].begin());
    });
    if (Check)
      Check(X);
  };
}

Meaning burnish::promiseOfUse(const Use &U) {
  Promise P;
  if (const auto *Return = dyn_cast<ReturnInst>(U.getUser()))
    P.add(Return->getFunction()->getAttributes().getRetAttrs());
  if (const auto *Call = dyn_cast<CallBase>(U.getUser());
      Call && Call->isArgOperand(&U)) {
    P.add(Call->getParamAttributes(U.getOperandNo()));
    if (Call->getIntrinsicID()) // An empty memcpy may be misaligned.
      P.Alignment = Align();
  }
  return P.check(U->getType());
}
