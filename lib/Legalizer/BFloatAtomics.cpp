// Where the GPU adds pairs of bfloats atomically, atomic-expand leaves that
// instruction alone, and the IR translator then refuses it. This IR pass makes
// the compare-and-swap loop that other GPUs get.

#include "Core/IRRulePass.h"
#include "llvm/CodeGen/AtomicExpandUtils.h"
#include "llvm/IR/InstIterator.h"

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

namespace {
class AtomicRepair : public IRRulePass {
public:
  static inline char ID = 0;
  AtomicRepair() : IRRulePass(ID, "bfloat_atomic_to_loop") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }

private:
  bool run(Function &F) override {
    SmallVector<AtomicRMWInst *> Updates;
    for (Instruction &I : instructions(F))
      if (isa<AtomicRMWInst>(I) && I.getType()->getScalarType()->isBFloatTy())
        Updates.push_back(cast<AtomicRMWInst>(&I));
    for (AtomicRMWInst *Update : Updates) {
      report(*Update);
      expandAtomicRMWToCmpXchg(Update, swapAsInteger);
    }
    return !Updates.empty();
  }
};
} // namespace

static const RegisterPass<AtomicRepair>
    RegisterAtomicRepair("burnish-atomic-repair", "Burnish atomic repair");
