// slsr makes p[sext b] of p[sext a] and the extension of b - a, although that
// difference may wrap. This IR pass runs right before it, and puts a cast
// between such an index and its extension. Scalar evolution sees through that,
// so slsr goes on in the wide type, where it is right.

#include "Analysis/ExactSum.h"
#include "Core/IRRulePass.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"

using namespace burnish;

/// Past it, an index is repaired without being compared.
static constexpr unsigned MaxComparedIndices = 128;

namespace {
struct SignedIndex {
  const Value *Index;
  const SCEV *Narrow;
  ExactSum Sum;
  /// Otherwise its address may be poison, and never be used.
  bool IsAccessed;
};

class StrideRepair : public IRRulePass {
public:
  static inline char ID = 0;
  StrideRepair() : IRRulePass(ID, "wrapping_stride_to_wide_stride") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<ScalarEvolutionWrapperPass>();
    AU.addPreserved<ScalarEvolutionWrapperPass>();
    IRRulePass::getAnalysisUsage(AU);
  }

private:
  /// Whether \p To is \p From plus \p Step, as numbers of any size.
  bool isExactStep(const SignedIndex &From, const SignedIndex &To,
                   const SCEV *Step) const {
    if (Evolution->getSignedRange(To.Narrow).signedSubMayOverflow(
            Evolution->getSignedRange(From.Narrow)) ==
        ConstantRange::OverflowResult::NeverOverflows)
      return true;
    // Where To is poison, any address will do for it.
    auto IsDefined = [&](const Value *V) {
      return To.Sum.Steps.contains(V) ||
             (From.IsAccessed && From.Sum.Steps.contains(V));
    };
    const auto *Number = dyn_cast<SCEVConstant>(Step);
    ExactSum Start(From.Index, /*IsSigned=*/true, IsDefined);
    ExactSum Rest(Number ? Number->getValue() : Values.lookup(Step),
                  /*IsSigned=*/true, IsDefined);
    for (auto [Variable, Factor] : Start.Variables)
      Rest.addVariable(Variable, Factor);
    return Rest.Variables == To.Sum.Variables &&
           Start.Constant + Rest.Constant == To.Sum.Constant;
  }

  /// A step can be taken only if it is a constant, or some value holds it.
  bool isStepInDoubt(const SignedIndex &From, const SignedIndex &To) const {
    const SCEV *Step = Evolution->getMinusSCEV(To.Narrow, From.Narrow);
    return !Step->isZero() &&
           (isa<SCEVConstant>(Step) || Values.contains(Step)) &&
           !isExactStep(From, To, Step);
  }

  /// An index that dominates another comes first in \p Family.
  bool repairFamily(ArrayRef<Use *> Family) const {
    SmallVector<SignedIndex, 2> Kept;
    for (Use *Index : Family) {
      Value *Narrow = cast<User>(Index->get())->getOperand(0);
      auto *Address = cast<Instruction>(Index->getUser());
      SignedIndex New{Narrow,
                      Evolution->getSCEV(Narrow),
                      {Narrow, true},
                      programUndefinedIfPoison(Address)};
      if (Kept.size() < MaxComparedIndices &&
          none_of(Kept, [&](auto &Old) { return isStepInDoubt(Old, New); })) {
        Kept.push_back(std::move(New));
        continue;
      }
      report(*Address);
      Index->set(new BitCastInst(Index->get(), Index->get()->getType(), "",
                                 Address->getIterator()));
    }
    return Kept.size() < Family.size();
  }

  void noteValues(Function &F) {
    auto Note = [&](Value &V) {
      if (V.getType()->isIntegerTy() && V.getType()->getIntegerBitWidth() < 64)
        Values.try_emplace(Evolution->getSCEV(&V), &V);
    };
    for_each(F.args(), Note);
    for_each(instructions(F), Note);
  }

  bool run(Function &F) override {
    Evolution = &getAnalysis<ScalarEvolutionWrapperPass>().getSE();
    // By the object, the narrow type and the size of an element.
    MapVector<std::tuple<const SCEV *, Type *, uint64_t>, SmallVector<Use *>>
        Families;
    for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
      for (Instruction &I : *Block) {
        auto *Address = dyn_cast<GetElementPtrInst>(&I);
        if (!Address || I.getType()->isVectorTy())
          continue;
        auto Indexed = gep_type_begin(Address);
        for (Use &Index : Address->indices()) {
          if (const auto *Extension = dyn_cast<SExtInst>(Index.get()))
            Families[{Evolution->getPointerBase(Evolution->getSCEV(Address)),
                      Extension->getSrcTy(),
                      Indexed.getSequentialElementStride(F.getDataLayout())
                          .getKnownMinValue()}]
                .push_back(&Index);
          ++Indexed;
        }
      }
    Values.clear();
    bool Changed = false;
    for (const auto &[Key, Family] : Families) {
      if (Family.size() == 1)
        continue;
      if (Values.empty())
        noteValues(F);
      Changed |= repairFamily(Family);
    }
    return Changed;
  }

  ScalarEvolution *Evolution = nullptr;
  DenseMap<const SCEV *, const Value *> Values;
};
} // namespace

static const RegisterPass<StrideRepair>
    RegisterStrideRepair("burnish-stride-repair", "Burnish stride repair");
