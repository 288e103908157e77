// Keeps a pixel shader's helper lanes out of the loops that atomic-expand is
// about to make. An atomic has no effect in them, and no defined result.

#include "Core/IRRulePass.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace burnish;

static bool mayBecomeLoop(Instruction &I, const TargetLowering &Lowering) {
  if (const auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I))
    return I.getDataLayout().getTypeSizeInBits(
               Swap->getNewValOperand()->getType()) < 32;
  auto *Update = dyn_cast<AtomicRMWInst>(&I);
  return Update &&
         (I.getType()->getScalarSizeInBits() < 32 ||
          is_contained({AtomicRMWInst::USubSat, AtomicRMWInst::UIncWrap,
                        AtomicRMWInst::UDecWrap},
                       Update->getOperation()) ||
          Lowering.shouldExpandAtomicRMWInIR(Update) !=
              TargetLowering::AtomicExpansionKind::None);
}

/// Without one of these si-wqm never turns the helper lanes on. A callee may
/// yet be inlined.
static bool mayNeedHelperLanes(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call)
    return false;
  if (Call->getIntrinsicID() == Intrinsic::not_intrinsic)
    return true;
  return any_of(
      std::array{".image.", "wqm", "wwm", ".inactive", ".interp.", ".lds."},
      [&](StringRef Word) {
        return Call->getCalledFunction()->getName().contains(Word);
      });
}

static void runInLiveLanes(Instruction &Atomic) {
  IRBuilder<> B(&Atomic);
  BasicBlock *Head = Atomic.getParent();
  Instruction *End = SplitBlockAndInsertIfThen(
      B.CreateIntrinsic(Intrinsic::amdgcn_live_mask, {}), Atomic.getIterator(),
      /*Unreachable=*/false);
  B.SetInsertPoint(&Atomic);
  PHINode *Result = B.CreatePHI(Atomic.getType(), 2);
  Atomic.replaceAllUsesWith(Result);
  Atomic.moveBefore(End->getIterator());
  Result->addIncoming(Constant::getNullValue(Atomic.getType()), Head);
  Result->addIncoming(&Atomic, End->getParent());
}

namespace {
class HelperLaneRepair : public IRRulePass {
public:
  static inline char ID = 0;
  HelperLaneRepair() : IRRulePass(ID, "looping_atomic_to_live_lanes") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }

private:
  bool run(Function &F) override {
    if (F.getCallingConv() != CallingConv::AMDGPU_PS ||
        (!F.hasFnAttribute("amdgpu-ps-wqm-outputs") &&
         none_of(instructions(F), mayNeedHelperLanes)))
      return false;
    auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
    SmallVector<Instruction *> Atomics;
    for (Instruction &I : instructions(F))
      if (mayBecomeLoop(I, *TM.getSubtargetImpl(F)->getTargetLowering()))
        Atomics.push_back(&I);
    for (Instruction *Atomic : Atomics) {
      report(*Atomic);
      runInLiveLanes(*Atomic);
    }
    return !Atomics.empty();
  }
};
} // namespace

static const RegisterPass<HelperLaneRepair>
    RegisterHelperLaneRepair("burnish-helper-lane-repair",
                             "Burnish helper lane repair");
