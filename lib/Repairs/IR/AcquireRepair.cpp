// amdgpu-annotate-uniform lets a load use the scalar cache if no store comes
// before it in its own thread. After an acquire it must see the stores of other
// threads too, which that cache misses. This IR pass runs after it, and takes
// the permission back.

#include "Core/IRRulePass.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace burnish;

static constexpr StringLiteral NoClobber = "amdgpu.noclobber";
/// Past it, some write is taken to reach each load.
static constexpr unsigned MaxComparedWrites = 512;

namespace {
/// Whose stores a thread has acquired.
enum class Acquired : uint8_t { Nothing, OwnKernel, AnyKernel };
} // namespace

static AtomicOrdering orderingOf(const Instruction &I) {
  if (const auto *Fence = dyn_cast<FenceInst>(&I))
    return Fence->getOrdering();
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return Load->getOrdering();
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return Store->getOrdering();
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return Update->getOrdering();
  if (const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I))
    return Exchange->getMergedOrdering();
  return AtomicOrdering::NotAtomic;
}

static Acquired acquiredBy(const Instruction &I) {
  if (isa<StoreInst>(I) || !isAcquireOrStronger(orderingOf(I)))
    return Acquired::Nothing;
  StringRef Scope = I.getContext()
                        .getSyncScopeName(getAtomicSyncScopeID(&I).value_or(
                            SyncScope::System))
                        .value_or("");
  if (Scope.starts_with("singlethread"))
    return Acquired::Nothing;
  return Scope.starts_with("wavefront") || Scope.starts_with("workgroup")
             ? Acquired::OwnKernel
             : Acquired::AnyKernel;
}

/// The most that any path has acquired at the start of each block.
static DenseMap<const BasicBlock *, Acquired> findAcquired(const Function &F) {
  DenseMap<const BasicBlock *, Acquired> AtStart;
  for (const Instruction &I : instructions(F)) {
    Acquired Level = acquiredBy(I);
    if (Level == Acquired::Nothing)
      continue;
    SmallVector<const BasicBlock *> Pending(successors(I.getParent()));
    while (!Pending.empty()) {
      const BasicBlock *Block = Pending.pop_back_val();
      if (AtStart.lookup(Block) >= Level)
        continue;
      AtStart[Block] = Level;
      append_range(Pending, successors(Block));
    }
  }
  return AtStart;
}

static bool writesNamedMemory(const Instruction &I) {
  // Barriers and their like claim to write, but take no pointer or descriptor.
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return I.mayWriteToMemory() && any_of(Call->args(), [](const Use &U) {
             return U->getType()->isPointerTy() || U->getType()->isVectorTy();
           });
  return I.mayWriteToMemory() && !isa<FenceInst, LoadInst>(I);
}

static bool mayRelease(const Instruction &I) {
  return isReleaseOrStronger(orderingOf(I)) ||
         (isa<CallBase>(I) && !isa<IntrinsicInst>(I) && I.mayWriteToMemory());
}

/// Another thread need not see a plain write that no release follows.
static SmallVector<const Instruction *> findReleasedWrites(const Function &F) {
  df_iterator_default_set<const BasicBlock *> BeforeRelease;
  for (const BasicBlock &Block : F)
    if (any_of(Block, mayRelease))
      for (const BasicBlock *Previous : predecessors(&Block))
        for_each(inverse_depth_first_ext(Previous, BeforeRelease),
                 [](const BasicBlock *) {});
  SmallVector<const Instruction *> Writes;
  for (const BasicBlock &Block : F) {
    bool IsReleased = BeforeRelease.contains(&Block);
    for (const Instruction &I : reverse(Block)) {
      IsReleased |= mayRelease(I);
      if ((IsReleased || I.isAtomic()) && writesNamedMemory(I))
        Writes.push_back(&I);
    }
  }
  return Writes;
}

namespace {
class AcquireRepair : public IRRulePass {
public:
  static inline char ID = 0;
  AcquireRepair() : IRRulePass(ID, "acquired_load_to_vector_load") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<AAResultsWrapperPass>();
    IRRulePass::getAnalysisUsage(AU);
    AU.setPreservesAll();
  }

private:
  /// Another thread may take any path, so the order does not matter.
  bool isWrittenByAny(const Instruction &Load,
                      ArrayRef<const Instruction *> Writes) const {
    AAResults &Aliases = getAnalysis<AAResultsWrapperPass>().getAAResults();
    // The same instruction gives another thread another address.
    BatchAAResults Batch(Aliases);
    Batch.enableCrossIterationMode();
    MemoryLocation Read = MemoryLocation::get(&Load);
    Read = MemoryLocation::getBeforeOrAfter(Read.Ptr, Read.AATags);
    return Writes.size() > MaxComparedWrites ||
           any_of(Writes, [&](const Instruction *Write) {
             if (auto Written = MemoryLocation::getOrNone(Write))
               return !Batch.isNoAlias(*Written, Read);
             return isModSet(Batch.getModRefInfo(Write, Read));
           });
  }

  bool run(Function &F) override {
    if (all_of(instructions(F), [](const Instruction &I) {
          return acquiredBy(I) == Acquired::Nothing;
        }))
      return false;
    auto AtStart = findAcquired(F);
    auto Writes = findReleasedWrites(F);
    bool Changed = false;
    for (BasicBlock &Block : F) {
      Acquired Level = AtStart.lookup(&Block);
      for (Instruction &I : Block) {
        Level = std::max(Level, acquiredBy(I));
        if (Level == Acquired::Nothing || !isa<LoadInst>(I) ||
            !I.hasMetadata(NoClobber) ||
            (Level == Acquired::OwnKernel && !isWrittenByAny(I, Writes)))
          continue;
        report(I);
        I.setMetadata(NoClobber, nullptr);
        Changed = true;
      }
    }
    return Changed;
  }
};
} // namespace

static const RegisterPass<AcquireRepair>
    RegisterAcquireRepair("burnish-acquire-repair", "Burnish acquire repair");
