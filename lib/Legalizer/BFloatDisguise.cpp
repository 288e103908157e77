// The IR translator refuses an instruction whose operands or result are
// bfloats, though it would make the right MIR of it: both bfloat and i16 become
// s16. So one pass gives those values integer types just before the translator,
// after the last verifier, and another restores the IR just after it.
// SelectionDAG thus gets the true IR if the function falls back.

#include "Legalizer/BFloatDisguise.h"
#include "Core/BFloats.h"
#include "Core/IRRulePass.h"
#include "Core/IRRuleSet.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/StackProtector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"

using namespace burnish;

static constexpr StringLiteral DisguiseRule = "bfloat_operands_to_shorts";
static constexpr StringLiteral BFloatScope = "burnish.bfloat";

static bool holdsBFloats(const Value *V) {
  return V->getType()->getScalarType()->isBFloatTy();
}

static bool convertsToBFloat(const Function &F, const TargetMachine &TM) {
  return TM.getSubtargetImpl(F)->hasFeature(AMDGPU::FeatureBf16CvtInsts);
}

bool burnish::carriesBFloatRoundings(const Function &F,
                                     const TargetMachine &TM) {
  return !usesNewRegBankSelect() && appliesOnIR(DisguiseRule, F, TM);
}

/// Whether only its type tells \p I from an atomic sum of halves.
static bool isPackedAtomicSum(const Instruction &I, const TargetMachine &TM) {
  auto *Ty = dyn_cast<FixedVectorType>(I.getType());
  if (!Ty || Ty->getNumElements() != 2)
    return false;
  // atomic-expand has left only those that the GPU has.
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return Update->getOperation() == AtomicRMWInst::FAdd;
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call &&
         Intrinsic::getBaseName(Call->getIntrinsicID())
             .ends_with(".buffer.atomic.fadd") &&
         TM.getSubtargetImpl(*I.getFunction())
             ->hasFeature(AMDGPU::FeatureAtomicBufferPkAddBf16Inst);
}

static bool isNamedForBFloat(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->getIntrinsicID() &&
         Intrinsic::getBaseName(Call->getIntrinsicID()).contains("bf16");
}

static const BFloatApproximation *findApproximation(const Instruction &I,
                                                    const TargetMachine &TM) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call || !I.getType()->isBFloatTy() ||
      !TM.getSubtargetImpl(*I.getFunction())
           ->hasFeature(AMDGPU::FeatureBf16TransInsts))
    return nullptr;
  for (const BFloatApproximation &Row : BFloatApproximations)
    if (Row.ID == Call->getIntrinsicID())
      return &Row;
  return nullptr;
}

bool burnish::carriesBFloatOperation(const Instruction &I,
                                     const TargetMachine &TM) {
  const Function &F = *I.getFunction();
  return (holdsBFloats(&I) || any_of(I.operand_values(), holdsBFloats)) &&
         (isNamedForBFloat(I) || findApproximation(I, TM) ||
          (isPackedAtomicSum(I, TM) &&
           isEnabled("marked_half_atomic_to_bfloat", F, TM))) &&
         appliesOnIR(DisguiseRule, F, TM);
}

/// The mark is an alias scope that no access is in. It promises nothing, and
/// stays on the memory operand, in printed MIR too.
static void markAtomic(Instruction &I) {
  MDBuilder B(I.getContext());
  MDNode *Scope =
      B.createAliasScope(BFloatScope, B.createAliasScopeDomain(BFloatScope));
  I.setMetadata(LLVMContext::MD_noalias,
                MDNode::concatenate(I.getMetadata(LLVMContext::MD_noalias),
                                    MDNode::get(I.getContext(), Scope)));
}

bool burnish::addsBFloats(const MachineInstr &Atomic) {
  auto IsMark = [](const MDOperand &Scope) {
    return cast<MDNode>(Scope)->getOperand(0).equalsStr(BFloatScope);
  };
  return any_of(Atomic.memoperands(), [&](const MachineMemOperand *Access) {
    const MDNode *Scopes = Access->getAAInfo().NoAlias;
    return Scopes && any_of(Scopes->operands(), IsMark);
  });
}

namespace {
/// What undoes the disguise. It exists only in a pipeline that will do so.
class DisguiseLog : public ImmutablePass {
public:
  static inline char ID = 0;
  DisguiseLog() : ImmutablePass(ID) {}

  SmallVector<std::function<void()>> Steps;
};

class Disguise : public FunctionPass {
public:
  static inline char ID = 0;
  Disguise() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.addUsedIfAvailable<StackProtector>();
    AU.setPreservesAll();
  }

  bool runOnFunction(Function &F) override;

private:
  void retype(Instruction &I);
  void replaceRounding(Instruction &I, bool UsesLowHalf);
  void replaceApproximation(Instruction &I, const BFloatApproximation &Row);

  DisguiseLog *Log = nullptr;
};

class Undisguise : public MachineFunctionPass {
public:
  static inline char ID = 0;
  Undisguise() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<DisguiseLog>();
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &) override {
    for (auto &Steps = getAnalysis<DisguiseLog>().Steps; !Steps.empty();)
      Steps.pop_back_val()();
    return false;
  }
};
} // namespace

static Type *asShorts(const Value *V) {
  return V->getType()->getWithNewType(Type::getInt16Ty(V->getContext()));
}

// A call keeps its callee and its function type, which the translator reads for
// nothing but the intrinsic's number.
void Disguise::retype(Instruction &I) {
  IRBuilder<> B(&I);
  for (Use &Input : I.operands()) {
    Value *Old = Input;
    if (!holdsBFloats(Old))
      continue;
    Input.set(B.CreateBitCast(Old, asShorts(Old)));
    Log->Steps.push_back([&Input, Old] {
      auto *Cast = dyn_cast<Instruction>(Input.get());
      Input.set(Cast ? Cast->getOperand(0) : Old);
      if (Cast)
        Cast->eraseFromParent();
    });
  }
  if (!holdsBFloats(&I))
    return;
  auto *Cast = new BitCastInst(PoisonValue::get(asShorts(&I)), I.getType(), "",
                               std::next(I.getIterator()));
  I.replaceAllUsesWith(Cast);
  I.mutateType(asShorts(&I));
  Cast->setOperand(0, &I);
  Log->Steps.push_back([&I, Cast] {
    I.mutateType(Cast->getType());
    Cast->replaceAllUsesWith(&I);
    Cast->eraseFromParent();
  });
}

void Disguise::replaceRounding(Instruction &I, bool UsesLowHalf) {
  IRBuilder<> B(&I);
  Value *Low = PoisonValue::get(B.getFloatTy()), *High = I.getOperand(0);
  if (UsesLowHalf)
    std::swap(Low, High);
  CallInst *Call =
      buildCall(B, FixedVectorType::get(B.getBFloatTy(), 2), BFloatRounding,
                {Low, High, PoisonValue::get(B.getInt32Ty())});
  Call->setAttributes({});
  Call->mutateType(B.getInt32Ty());
  Value *Bits = UsesLowHalf ? Call : B.CreateLShr(Call, 16);
  auto *Result = cast<Instruction>(
      B.CreateBitCast(B.CreateTrunc(Bits, B.getInt16Ty()), I.getType()));
  I.replaceAllUsesWith(Result);
  I.eraseFromParent();
  Log->Steps.push_back([Call, Result, UsesLowHalf] {
    Result->replaceAllUsesWith(IRBuilder<>(Call).CreateFPTrunc(
        Call->getArgOperand(UsesLowHalf ? 0 : 1), Result->getType()));
    Instruction *Last = Result;
    while (Last != Call)
      std::exchange(Last, Last->getPrevNode())->eraseFromParent();
    Call->eraseFromParent();
  });
}

void Disguise::replaceApproximation(Instruction &I,
                                    const BFloatApproximation &Row) {
  IRBuilder<> B(&I);
  Function *Callee =
      Intrinsic::getOrInsertDeclaration(I.getModule(), BFloatStandIn);
  SmallVector<Value *, 4> Unread;
  for (const Argument &Parameter : Callee->args())
    Unread.push_back(PoisonValue::get(Parameter.getType()));
  CallInst *Call = B.CreateCall(Callee, Unread);
  Call->setArgOperand(0, I.getOperand(0));
  Call->setArgOperand(3, B.getInt32(&Row - BFloatApproximations));
  Call->mutateType(I.getType());
  I.replaceAllUsesWith(Call);
  I.eraseFromParent();
  Log->Steps.push_back([Call, ID = Row.ID] {
    Call->replaceAllUsesWith(
        IRBuilder<>(Call).CreateUnaryIntrinsic(ID, Call->getArgOperand(0)));
    Call->eraseFromParent();
  });
  retype(*Call);
}

/// The translator takes a cast of a constant for an operation. A pass may have
/// made one at any time, by folding a phi.
static bool foldConstantCasts(Function &F, const TargetMachine &TM) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (isa<BitCastInst>(I) && holdsBFloats(&I) &&
        isa<ConstantInt>(I.getOperand(0)) && appliesOnIR(DisguiseRule, F, TM)) {
      reportRule(DisguiseRule, I);
      replaceAndErase(I, ConstantFoldInstruction(&I, F.getDataLayout()));
      Changed = true;
    }
  return Changed;
}

bool Disguise::runOnFunction(Function &F) {
  Log = getAnalysisIfAvailable<DisguiseLog>();
  // A verifier also runs, and this pass with it, long before the translator.
  if (!Log || !getAnalysisIfAvailable<StackProtector>())
    return false;
  auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  bool Folded = foldConstantCasts(F, TM);
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (isa<FPTruncInst>(I) && I.getType()->isBFloatTy() &&
        I.getOperand(0)->getType()->isFloatTy() &&
        carriesBFloatRoundings(F, TM)) {
      reportRule(DisguiseRule, I);
      replaceRounding(I, convertsToBFloat(F, TM));
    } else if (carriesBFloatOperation(I, TM)) {
      reportRule(DisguiseRule, I);
      if (const BFloatApproximation *Row = findApproximation(I, TM)) {
        replaceApproximation(I, *Row);
        continue;
      }
      if (!isNamedForBFloat(I))
        markAtomic(I);
      retype(I);
    }
  }
  return Folded || !Log->Steps.empty();
}

static const RegisterPass<DisguiseLog>
    RegisterDisguiseLog("burnish-bfloat-log", "Burnish bfloat disguise log",
                        /*CFGOnly=*/false, /*is_analysis=*/true);
static const RegisterPass<Disguise> RegisterDisguise("burnish-bfloat-disguise",
                                                     "Burnish bfloat disguise");
static const RegisterPass<Undisguise>
    RegisterUndisguise("burnish-bfloat-undisguise",
                       "Burnish bfloat undisguise");
