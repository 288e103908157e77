// A number is *rounded to odd* if it is cut off, and its last bit set unless
// that was exact. With two bits to spare, it then rounds as the original does.

#include "Legalizer/StrictFloatsExactSteps.h"
#include "Core/BFloats.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;

static constexpr unsigned DoubleRange = 1024;

static Type *inShapeOf(const Value *V, Type *Element) {
  return V->getType()->getWithNewType(Element);
}

static Value *buildMagnitude(IRBuilderBase &B, Value *X) {
  return B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
}

bool burnish::wouldMisround(const ConstrainedFPIntrinsic &Call) {
  using namespace Intrinsic;
  if (Call.getRoundingMode().value_or(RoundingMode::NearestTiesToEven) ==
      RoundingMode::NearestTiesToEven)
    return false;
  const Type *To = Call.getType()->getScalarType();
  unsigned FromBits = Call.getArgOperand(0)->getType()->getScalarSizeInBits();
  if (To->isBFloatTy())
    return true;
  switch (Call.getIntrinsicID()) {
  case experimental_constrained_fptrunc:
    return FromBits > 2 * To->getScalarSizeInBits();
  case experimental_constrained_sitofp:
  case experimental_constrained_uitofp:
    return FromBits > 32;
  case experimental_constrained_sqrt:
    return !To->isHalfTy();
  case experimental_constrained_fdiv:
  case experimental_constrained_rint:
  case experimental_constrained_nearbyint:
  case experimental_constrained_lrint:
  case experimental_constrained_llrint:
    return true;
  default:
    return false;
  }
}

static bool hasExactSteps(Instruction &I, const IRContext &) {
  using namespace Intrinsic;
  const auto *Call = dyn_cast<ConstrainedFPIntrinsic>(&I);
  if (!Call || !wouldMisround(*Call))
    return false;
  unsigned From = Call->getArgOperand(0)->getType()->getScalarSizeInBits();
  unsigned To = I.getType()->getScalarSizeInBits();
  switch (Call->getIntrinsicID()) {
  case experimental_constrained_sitofp:
  case experimental_constrained_uitofp:
    return To <= 64 && From <= (To == 64 ? 64 : DoubleRange);
  case experimental_constrained_fadd:
  case experimental_constrained_fsub:
  case experimental_constrained_fmul:
  case experimental_constrained_ldexp:
  case experimental_constrained_fptrunc:
  case experimental_constrained_rint:
  case experimental_constrained_nearbyint:
  case experimental_constrained_lrint:
  case experimental_constrained_llrint:
    return From <= 64;
  default:
    return false;
  }
}

namespace {
/// What it builds by name rounds in the mode of the call that it replaces.
class DirectedBuilder : public IRBuilder<> {
public:
  explicit DirectedBuilder(ConstrainedFPIntrinsic &Call)
      : IRBuilder<>(&Call), Call(Call) {}

  Value *expand();

private:
  Value *rounded(Intrinsic::ID ID, Type *Ty, ArrayRef<Value *> Inputs);
  Value *widened(Value *X);
  Value *integral(Value *X);
  Value *narrowed(Value *X);
  Value *toBFloat(Value *X);
  Value *longToDouble(Value *X, bool IsSigned);

  ConstrainedFPIntrinsic &Call;
};
} // namespace

Value *DirectedBuilder::rounded(Intrinsic::ID ID, Type *Ty,
                                ArrayRef<Value *> Inputs) {
  SmallVector<Value *, 4> Arguments(Inputs);
  append_range(Arguments,
               drop_begin(Call.args(), Call.getNonMetadataArgCount()));
  CallInst *Step = buildCall(*this, Ty, ID, Arguments);
  Step->addFnAttr(Attribute::StrictFP);
  return Step;
}

Value *DirectedBuilder::widened(Value *X) {
  return X->getType()->getScalarType()->isBFloatTy()
             ? CreateFPExt(X, inShapeOf(X, getFloatTy()))
             : X;
}

/// A sum of at least Limit has no fraction.
Value *DirectedBuilder::integral(Value *X) {
  Type *Ty = X->getType();
  Value *Limit = ConstantFP::get(
      Ty, static_cast<double>(1ULL << (Ty->getFPMantissaWidth() - 1)));
  Value *Bias = CreateCopySign(Limit, X);
  Value *Sum = rounded(Intrinsic::experimental_constrained_fadd, Ty, {X, Bias});
  Value *Whole = CreateCopySign(
      rounded(Intrinsic::experimental_constrained_fsub, Ty, {Sum, Bias}), X);
  return CreateSelect(CreateFCmpOGE(buildMagnitude(*this, X), Limit), X, Whole);
}

/// In the mode of float. docs/hardware/float.md has its field and its numbers.
Value *DirectedBuilder::toBFloat(Value *X) {
  constexpr unsigned FloatRoundingField = 1 | 1 << 11, Upward = 1;
  Value *Bits = buildOddFloatBits(*this, X);
  auto Word = [&](uint32_t K) { return ConstantInt::get(Bits->getType(), K); };
  Value *Mode = CreateIntrinsic(Intrinsic::amdgcn_s_getreg,
                                {getInt32(FloatRoundingField)});
  if (auto *Vector = dyn_cast<VectorType>(X->getType()))
    Mode = CreateVectorSplat(Vector->getElementCount(), Mode);
  Value *Outward = CreateAdd(CreateLShr(Bits, 31), Word(Upward));
  Value *Directed =
      CreateSelect(CreateICmpEQ(Mode, Outward), Word(0xffff), Word(0));
  Value *Nearest = CreateAdd(CreateAnd(CreateLShr(Bits, 16), 1), Word(0x7fff));
  Bits = CreateAdd(Bits, CreateSelect(CreateIsNull(Mode), Nearest, Directed));
  Bits = CreateSelect(CreateFCmpORD(X, X), Bits, Word(0x7fc00000));
  return CreateBitCast(
      CreateTrunc(CreateLShr(Bits, 16), inShapeOf(X, getInt16Ty())),
      Call.getType());
}

Value *DirectedBuilder::narrowed(Value *X) {
  Type *Ty = Call.getType();
  if (Ty->getScalarType()->isBFloatTy())
    return toBFloat(X);
  if (Ty->getScalarType()->isHalfTy()) {
    // A denormal float may be flushed, and the least normal one rounds as it.
    Value *Least = ConstantFP::get(X->getType(), 0x1p-126);
    Value *IsTiny = CreateFCmpOLT(buildMagnitude(*this, X), Least);
    IsTiny =
        CreateAnd(IsTiny, CreateFCmpONE(X, ConstantFP::getZero(X->getType())));
    X = CreateSelect(IsTiny, CreateCopySign(Least, X), X);
    X = CreateBitCast(buildOddFloatBits(*this, X), inShapeOf(X, getFloatTy()));
  }
  return rounded(Intrinsic::experimental_constrained_fptrunc, Ty, X);
}

Value *DirectedBuilder::longToDouble(Value *X, bool IsSigned) {
  Type *Ty = Call.getType(), *Words = inShapeOf(X, getInt32Ty());
  X = CreateIntCast(X, inShapeOf(X, getInt64Ty()), IsSigned);
  Value *High =
      buildOddDouble(*this, CreateTrunc(CreateLShr(X, 32), Words), IsSigned);
  High = CreateFMul(High, ConstantFP::get(Ty, 0x1p32));
  return rounded(Intrinsic::experimental_constrained_fadd, Ty,
                 {High, CreateUIToFP(CreateTrunc(X, Words), Ty)});
}

Value *DirectedBuilder::expand() {
  using namespace Intrinsic;
  Type *Ty = Call.getType();
  Value *X = widened(Call.getArgOperand(0));
  switch (Intrinsic::ID ID = Call.getIntrinsicID()) {
  case experimental_constrained_sitofp:
  case experimental_constrained_uitofp: {
    bool IsSigned = ID == experimental_constrained_sitofp;
    return Ty->getScalarType()->isDoubleTy()
               ? longToDouble(X, IsSigned)
               : narrowed(buildOddDouble(*this, X, IsSigned));
  }
  case experimental_constrained_fptrunc:
    return narrowed(X);
  case experimental_constrained_rint:
  case experimental_constrained_nearbyint:
    return CreateFPTrunc(integral(X), Ty);
  case experimental_constrained_lrint:
  case experimental_constrained_llrint:
    return CreateFPToSI(integral(X), Ty);
  default:
    // Of bfloats. A float has so many more bits that its rounding does no harm.
    return toBFloat(
        rounded(ID, X->getType(), {X, widened(Call.getArgOperand(1))}));
  }
}

static void takeExactSteps(Instruction &I, const IRContext &) {
  replaceAndErase(I, DirectedBuilder(cast<ConstrainedFPIntrinsic>(I)).expand());
}

const IRRule burnish::DirectedOperationToExactSteps = {
    "directed_operation_to_exact_steps", hasExactSteps, takeExactSteps};
