// The constrained intrinsics, of which the IR translator knows only a few, and
// the fence of arithmetic. This pass makes plain operations of them.

#include "Legalizer/StrictFloatsExactSteps.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace burnish;

/// \p X, from an empty statement of assembly. No pass sees through that, and
/// with \p KeepsPlace none moves it past a change of the mode.
static Value *buildFence(IRBuilderBase &B, Value *X, bool KeepsPlace) {
  return buildByLane(B, X->getType(), X, [&](ArrayRef<Value *> Lane) {
    Type *Ty = Lane[0]->getType();
    unsigned Size = Ty->getPrimitiveSizeInBits();
    Type *Bits = B.getIntNTy(Size), *Words = B.getIntNTy(alignTo(Size, 32));
    auto *Statement = InlineAsm::get(FunctionType::get(Words, Words, false), "",
                                     "=v,0", KeepsPlace);
    Value *Fenced = B.CreateCall(
        Statement, B.CreateZExt(B.CreateBitCast(Lane[0], Bits), Words));
    return B.CreateBitCast(B.CreateTrunc(Fenced, Bits), Ty);
  });
}

static bool hasStrictPattern(const ConstrainedFPIntrinsic &Call,
                             const TargetSubtargetInfo &ST) {
  using namespace Intrinsic;
  const Type *Ty = Call.getType()->getScalarType();
  if (Call.getIntrinsicID() == experimental_constrained_fmul &&
      Ty->isDoubleTy() && ST.hasFeature(AMDGPU::FeatureGfx12Insts))
    return false;
  return !Ty->isBFloatTy() &&
         is_contained(
             {experimental_constrained_fadd, experimental_constrained_fsub,
              experimental_constrained_fmul, experimental_constrained_fma,
              experimental_constrained_ldexp},
             Call.getIntrinsicID());
}

static bool isUntranslatable(Instruction &I, const IRContext &C) {
  const auto *Call = dyn_cast<ConstrainedFPIntrinsic>(&I);
  return Call && !wouldMisround(*Call) && !hasStrictPattern(*Call, C.Target);
}

static Value *buildInstruction(IRBuilderBase &B, unsigned Opcode,
                               ConstrainedFPIntrinsic &Call,
                               ArrayRef<Value *> Inputs) {
  if (Instruction::isCast(Opcode))
    return B.CreateCast(static_cast<Instruction::CastOps>(Opcode), Inputs[0],
                        Call.getType());
  if (Opcode == Instruction::FCmp)
    return B.CreateFCmp(cast<ConstrainedFPCmpIntrinsic>(Call).getPredicate(),
                        Inputs[0], Inputs[1]);
  return B.CreateNAryOp(Opcode, Inputs);
}

static Value *buildPlain(IRBuilderBase &B, ConstrainedFPIntrinsic &Call,
                         ArrayRef<Value *> Inputs) {
  unsigned Opcode = 0;
  Intrinsic::ID Plain = Intrinsic::not_intrinsic;
  switch (Call.getIntrinsicID()) {
#define INSTRUCTION(NAME, INPUTS, ROUNDS, STRICT)                              \
  case Intrinsic::STRICT:                                                      \
    Opcode = Instruction::NAME;                                                \
    break;
#define FUNCTION(NAME, INPUTS, ROUNDS, STRICT)                                 \
  case Intrinsic::STRICT:                                                      \
    Plain = Intrinsic::NAME;                                                   \
    break;
#include "llvm/IR/ConstrainedOps.def"
  default:
    llvm_unreachable("ConstrainedOps.def lists them all");
  }
  return Plain ? B.CreateIntrinsic(Call.getType(), Plain, Inputs)
               : buildInstruction(B, Opcode, Call, Inputs);
}

/// The GPU traps on no exception, so only the rounding mode ties an operation
/// to its place.
static void makePlain(Instruction &I, const IRContext &) {
  auto &Call = cast<ConstrainedFPIntrinsic>(I);
  IRBuilder<> B(&I);
  if (isa<FPMathOperator>(I))
    B.setFastMathFlags(I.getFastMathFlags());
  bool IsTied = Call.getRoundingMode().has_value();
  auto Tie = [&](Value *X) {
    return IsTied ? buildFence(B, X, /*KeepsPlace=*/true) : X;
  };
  SmallVector<Value *, 3> Inputs;
  for (unsigned Index : seq(Call.getNonMetadataArgCount()))
    Inputs.push_back(Tie(Call.getArgOperand(Index)));
  replaceAndErase(I, Tie(buildPlain(B, Call, Inputs)));
}

static bool isArithmeticFence(Instruction &I, const IRContext &) {
  using namespace PatternMatch;
  return match(&I, m_Intrinsic<Intrinsic::arithmetic_fence>());
}

static void fenceWithAssembly(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  replaceAndErase(I, buildFence(B, I.getOperand(0), /*KeepsPlace=*/false));
}

static const IRRule StrictFloatRules[] = {
    DirectedOperationToExactSteps,
    {"constrained_operation_to_plain", isUntranslatable, makePlain},
    {"arithmetic_fence_to_assembly", isArithmeticFence, fenceWithAssembly},
};

static const RegisterPass<IRRulesPass<StrictFloatRules>>
    RegisterStrictFloats("burnish-strict-floats", "Burnish strict floats");
