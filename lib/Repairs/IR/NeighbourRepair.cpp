// load-store-vectorizer takes the distance between p[ext a] and p[ext b] from
// b - a. It scales that in the narrow type, where it may wrap, trusts one index
// not to wrap because the other does not, and takes both for indices into one
// type. This IR pass runs before it, and hides one index of each pair whose
// distance is in doubt.

#include "Analysis/ExactSum.h"
#include "Core/IRRulePass.h"
#include "Core/Opaque.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ScalarEvolution.h"

using namespace burnish;

namespace {
/// The last index of an address.
struct ExtendedIndex {
  explicit ExtendedIndex(GetElementPtrInst &Address)
      : Address(&Address), Index(std::prev(Address.op_end())),
        Narrow(cast<User>(Index->get())->getOperand(0)),
        IsSigned(isa<SExtInst>(Index->get())), Sum(Narrow, IsSigned) {}

  GetElementPtrInst *Address;
  Use *Index;
  Value *Narrow;
  bool IsSigned;
  ExactSum Sum;
  /// From the first index of its family, in the narrow type.
  APInt Distance;
};

using IndexFamily = SmallVector<ExtendedIndex, 0>;
} // namespace

static bool endsInExtendedIndex(const GetElementPtrInst &Address) {
  return Address.hasIndices() && !Address.getType()->isVectorTy() &&
         isa<SExtInst, ZExtInst>(std::prev(Address.op_end())->get());
}

static uint64_t strideOf(const GetElementPtrInst &Address) {
  return Address.getDataLayout().getTypeAllocSize(
      Address.getResultElementType());
}

static bool scaleAlike(const GetElementPtrInst &A, const GetElementPtrInst &B) {
  return A.getNumIndices() == 1
             ? strideOf(A) == strideOf(B)
             : A.getSourceElementType() == B.getSourceElementType();
}

static bool isDistanceInDoubt(const ExtendedIndex &A, const ExtendedIndex &B) {
  if (A.Address->getNumIndices() == B.Address->getNumIndices() &&
      !scaleAlike(*A.Address, *B.Address))
    return true;
  APInt Narrow = B.Distance - A.Distance;
  APInt Steps = Narrow.sextOrTrunc(A.Sum.Constant.getBitWidth());
  uint64_t Stride = strideOf(*A.Address);
  if ((Steps.abs() * Stride).getActiveBits() >= Narrow.getBitWidth())
    return true;
  // Without a promise on either side, only known bits let them be merged.
  if (Steps.isZero() || (!A.Sum.IsSplit && !B.Sum.IsSplit))
    return false;
  return A.Sum.Variables != B.Sum.Variables ||
         B.Sum.Constant - A.Sum.Constant != Steps;
}

/// Groups the indices that are a constant apart.
static SmallVector<IndexFamily>
findIndexFamilies(ArrayRef<GetElementPtrInst *> Addresses,
                  ScalarEvolution &Evolution) {
  SmallVector<IndexFamily> Families;
  for (GetElementPtrInst *Address : Addresses) {
    ExtendedIndex New(*Address);
    New.Distance = APInt::getZero(New.Narrow->getType()->getIntegerBitWidth());
    IndexFamily *Family = find_if(Families, [&](const IndexFamily &Known) {
      const ExtendedIndex &First = Known.front();
      if (First.IsSigned != New.IsSigned ||
          First.Narrow->getType() != New.Narrow->getType())
        return false;
      ConstantRange Apart = Evolution.getSignedRange(Evolution.getMinusSCEV(
          Evolution.getSCEV(New.Narrow), Evolution.getSCEV(First.Narrow)));
      if (Apart.isSingleElement())
        New.Distance = *Apart.getSingleElement();
      return Apart.isSingleElement();
    });
    if (Family == Families.end())
      Family = &Families.emplace_back();
    Family->push_back(std::move(New));
  }
  return Families;
}

namespace {
class NeighbourRepair : public IRRulePass {
public:
  static inline char ID = 0;
  NeighbourRepair() : IRRulePass(ID, "wrapping_neighbour_to_opaque") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<ScalarEvolutionWrapperPass>();
    IRRulePass::getAnalysisUsage(AU);
  }

private:
  bool repairFamily(IndexFamily &Family) const {
    // The exact sums are the ones to keep together.
    sort(Family, [](const ExtendedIndex &X, const ExtendedIndex &Y) {
      return std::pair(!X.Sum.IsSplit, X.Distance.getLimitedValue()) <
             std::pair(!Y.Sum.IsSplit, Y.Distance.getLimitedValue());
    });
    SmallVector<const ExtendedIndex *> Kept;
    for (const ExtendedIndex &X : Family) {
      if (none_of(Kept, [&](auto *Y) { return isDistanceInDoubt(X, *Y); })) {
        Kept.push_back(&X);
        continue;
      }
      report(*X.Address);
      hide(*X.Index);
    }
    return Kept.size() < Family.size();
  }

  bool run(Function &F) override {
    MapVector<const Value *, SmallVector<GetElementPtrInst *>> ByBase;
    for (Instruction &I : instructions(F))
      if (auto *Address = dyn_cast<GetElementPtrInst>(&I))
        if (endsInExtendedIndex(*Address))
          ByBase[Address->getPointerOperand()].push_back(Address);
    auto &Evolution = getAnalysis<ScalarEvolutionWrapperPass>().getSE();
    bool Changed = false;
    for (const auto &[Base, Addresses] : ByBase)
      for (IndexFamily &Family : findIndexFamilies(Addresses, Evolution))
        Changed |= repairFamily(Family);
    return Changed;
  }
};
} // namespace

static const RegisterPass<NeighbourRepair>
    RegisterNeighbourRepair("burnish-neighbour-repair",
                            "Burnish neighbour repair");
