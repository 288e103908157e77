// atomic-expand leaves alone some updates that GlobalISel then refuses:
// saturating differences in memory that has no instruction or no pattern for
// them. This IR pass makes the compare-and-swap loop that other GPUs get.

#include "Core/IRRulePass.h"
#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/AtomicExpandUtils.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;

static void swapAsInteger(IRBuilderBase &B, Value *Address, Value *Expected,
                          Value *Wanted, Align Alignment, AtomicOrdering Order,
                          SyncScope::ID Scope, Value *&Succeeded, Value *&Found,
                          Instruction *Original) {
  Type *Ty = Wanted->getType();
  Type *Integer = B.getIntNTy(Ty->getPrimitiveSizeInBits());
  Expected = B.CreateBitCast(Expected, Integer);
  Wanted = B.CreateBitCast(Wanted, Integer);
  AtomicCmpXchgInst *Swap = B.CreateAtomicCmpXchg(
      Address, Expected, Wanted, Alignment, Order,
      AtomicCmpXchgInst::getStrongestFailureOrdering(Order), Scope);
  if (const auto *Update = dyn_cast_or_null<AtomicRMWInst>(Original)) {
    Swap->copyMetadata(*Update);
    Swap->setVolatile(Update->isVolatile());
  }
  Succeeded = B.CreateExtractValue(Swap, 1);
  Found = B.CreateBitCast(B.CreateExtractValue(Swap, 0), Ty);
}

static bool lacksSaturatingUpdate(unsigned Space,
                                  const TargetSubtargetInfo &ST) {
  return Space == AMDGPUAS::FLAT_ADDRESS ||
         (Space == AMDGPUAS::LOCAL_ADDRESS &&
          !ST.hasFeature(AMDGPU::FeatureGfx12Insts));
}

static constexpr StringLiteral AtomicLoopRule = "saturating_atomic_to_loop";

static bool needsLoop(const AtomicRMWInst &Update,
                      const TargetSubtargetInfo &ST) {
  return Update.getOperation() == AtomicRMWInst::USubSat &&
         lacksSaturatingUpdate(Update.getPointerAddressSpace(), ST);
}

namespace {
class AtomicRepair : public FunctionPass {
public:
  static inline char ID = 0;
  AtomicRepair() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }

  bool runOnFunction(Function &F) override {
    auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
    SmallVector<AtomicRMWInst *> Updates;
    for (Instruction &I : instructions(F))
      if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
        if (needsLoop(*Update, *TM.getSubtargetImpl(F)) &&
            appliesOnIR(AtomicLoopRule, F, TM)) {
          reportRule(AtomicLoopRule, I);
          Updates.push_back(Update);
        }
    for (AtomicRMWInst *Update : Updates)
      expandAtomicRMWToCmpXchg(Update, swapAsInteger);
    return !Updates.empty();
  }
};
} // namespace

static const RegisterPass<AtomicRepair>
    RegisterAtomicRepair("burnish-atomic-repair", "Burnish atomic repair");
