// atomic-expand leaves alone some updates that GlobalISel then refuses:
// saturating differences in memory that has no instruction or no pattern for
// them, and wrapping counts through a fat pointer. This IR pass makes the
// compare-and-swap loop that other GPUs get.

#include "Core/IRRulePass.h"
#include "Hardware/AMDGPU.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace burnish;

static void expandToLoop(AtomicRMWInst &Update) {
  BasicBlock *Before = Update.getParent();
  BasicBlock *After = Before->splitBasicBlock(&Update, "atomicrmw.end");
  BasicBlock *Loop = BasicBlock::Create(Update.getContext(), "atomicrmw.start",
                                        Before->getParent(), After);
  Before->getTerminator()->setSuccessor(0, Loop);
  IRBuilder<> B(Before->getTerminator());
  Value *Address = Update.getPointerOperand();
  Value *First =
      B.CreateAlignedLoad(Update.getType(), Address, Update.getAlign());
  B.SetInsertPoint(Loop);
  PHINode *Expected = B.CreatePHI(Update.getType(), 2, "loaded");
  Value *Wanted = buildAtomicRMWValue(Update.getOperation(), B, Expected,
                                      Update.getValOperand());
  AtomicOrdering Order = Update.getOrdering();
  AtomicCmpXchgInst *Swap = B.CreateAtomicCmpXchg(
      Address, Expected, Wanted, Update.getAlign(), Order,
      AtomicCmpXchgInst::getStrongestFailureOrdering(Order),
      Update.getSyncScopeID());
  Swap->copyMetadata(Update);
  Swap->setVolatile(Update.isVolatile());
  Value *Succeeded = B.CreateExtractValue(Swap, 1);
  Value *Found = B.CreateExtractValue(Swap, 0);
  B.CreateCondBr(Succeeded, After, Loop);
  Expected->addIncoming(First, Before);
  Expected->addIncoming(Found, Loop);
  Update.replaceAllUsesWith(Found);
  Update.eraseFromParent();
}

static bool lacksSaturatingUpdate(unsigned Space,
                                  const TargetSubtargetInfo &ST) {
  return Space == AMDGPUAS::FLAT_ADDRESS ||
         (Space == AMDGPUAS::LOCAL_ADDRESS &&
          !ST.hasFeature(AMDGPU::FeatureGfx12Insts));
}

/// The rule that makes a loop of \p Update, if it needs one.
static StringRef findLoopRule(const AtomicRMWInst &Update,
                              const TargetSubtargetInfo &ST) {
  unsigned Space = Update.getPointerAddressSpace();
  switch (Update.getOperation()) {
  case AtomicRMWInst::USubSat:
    return lacksSaturatingUpdate(Space, ST) ? "saturating_atomic_to_loop" : "";
  case AtomicRMWInst::UIncWrap:
  case AtomicRMWInst::UDecWrap:
    return Space == AMDGPUAS::BUFFER_FAT_POINTER
               ? "wrapping_buffer_atomic_to_loop"
               : "";
  default:
    return "";
  }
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
        if (StringRef Rule = findLoopRule(*Update, *TM.getSubtargetImpl(F));
            !Rule.empty() && appliesOnIR(Rule, F, TM)) {
          reportRule(Rule, I);
          Updates.push_back(Update);
        }
    for (AtomicRMWInst *Update : Updates)
      expandToLoop(*Update);
    return !Updates.empty();
  }
};
} // namespace

static const RegisterPass<AtomicRepair>
    RegisterAtomicRepair("burnish-atomic-repair", "Burnish atomic repair");
