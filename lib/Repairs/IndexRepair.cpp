// separate-const-offset-from-gep takes the index of an inbounds getelementptr
// to be non-negative, and so moves c out of sext (x + c) even if that add may
// wrap. This IR pass runs before it, and drops the inbounds of just those.
// It also moves c out of ext (trunc (x + c)), where a freeze stops it.

#include "Plugin/IRRulePass.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace burnish;

/// An index narrower than \p Bits is sign-extended too.
static bool extendsWrappingAdd(const Value *Index, unsigned Bits,
                               const DataLayout &Layout) {
  while (const auto *Extension = dyn_cast<SExtInst>(Index))
    Index = Extension->getOperand(0);
  const auto *Add = dyn_cast<AddOperator>(Index);
  return Add && Add->getType()->getScalarSizeInBits() < Bits &&
         any_of(Add->operand_values(), IsaPred<ConstantInt>) &&
         computeOverflowForSignedAdd(Add, Layout) !=
             OverflowResult::NeverOverflows;
}

static constexpr unsigned MaxIndexDepth = 6;

/// Whether the faulty pass looks for a constant in the operands of \p V.
static bool isTraced(const Value *V) {
  return isa<SExtInst, ZExtInst, TruncInst, AddOperator, SubOperator,
             PossiblyDisjointInst>(V);
}

static bool addsConstant(const Value *V, unsigned Depth) {
  return Depth < MaxIndexDepth && isTraced(V) &&
         any_of(
             cast<User>(V)->operand_values(),
             [&](const Value *Input) {
               return isa<ConstantInt>(Input)
                          ? isa<OverflowingBinaryOperator>(V)
                          : addsConstant(Input, Depth + 1);
             });
}

/// Freezes each sum with a constant that \p Index truncates below \p Bits.
static bool hideTruncatedSums(Value *Index, unsigned Bits, unsigned Depth) {
  auto *I = dyn_cast<Instruction>(Index);
  if (!I || Depth == MaxIndexDepth || !isTraced(I))
    return false;
  if (isa<TruncInst>(I) && I->getType()->getScalarSizeInBits() < Bits) {
    if (!addsConstant(I->getOperand(0), 0))
      return false;
    freezeInput(*I);
    return true;
  }
  bool Changed = false;
  for (Value *Input : I->operand_values())
    Changed |= hideTruncatedSums(Input, Bits, Depth + 1);
  return Changed;
}

namespace {
class IndexRepair : public IRRulePass {
public:
  static inline char ID = 0;
  IndexRepair() : IRRulePass(ID, "wrapping_index_to_plain_address") {}

private:
  bool run(Function &F) override {
    const DataLayout &Layout = F.getDataLayout();
    bool Changed = false;
    for (Instruction &I : instructions(F)) {
      auto *Address = dyn_cast<GetElementPtrInst>(&I);
      if (!Address)
        continue;
      unsigned Bits = Layout.getIndexTypeSizeInBits(I.getType());
      bool Repaired = false;
      for (Value *Index : Address->indices()) {
        Repaired |= hideTruncatedSums(Index, Bits, 0);
        if (Address->isInBounds() && extendsWrappingAdd(Index, Bits, Layout)) {
          Address->setNoWrapFlags(Address->getNoWrapFlags().withoutInBounds());
          Repaired = true;
        }
      }
      if (Repaired)
        report(I);
      Changed |= Repaired;
    }
    return Changed;
  }
};
} // namespace

static const RegisterPass<IndexRepair>
    RegisterIndexRepair("burnish-index-repair", "Burnish index repair");
