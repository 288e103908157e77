// separate-const-offset-from-gep takes the index of an inbounds getelementptr
// to be non-negative, and so moves c out of sext (x + c) even if that add may
// wrap. This IR pass runs before it, and drops the inbounds of just those.

#include "Repairs/IRRepairPass.h"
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

namespace {
class IndexRepair : public IRRepairPass {
public:
  static inline char ID = 0;
  IndexRepair() : IRRepairPass(ID, "wrapping_index_to_plain_address") {}

private:
  bool run(Function &F) override {
    const DataLayout &Layout = F.getDataLayout();
    bool Changed = false;
    for (Instruction &I : instructions(F)) {
      auto *Address = dyn_cast<GetElementPtrInst>(&I);
      if (!Address || !Address->isInBounds())
        continue;
      unsigned Bits = Layout.getIndexTypeSizeInBits(I.getType());
      if (none_of(Address->indices(), [&](const Value *Index) {
            return extendsWrappingAdd(Index, Bits, Layout);
          }))
        continue;
      Address->setNoWrapFlags(Address->getNoWrapFlags().withoutInBounds());
      report(I);
      Changed = true;
    }
    return Changed;
  }
};
} // namespace

static const RegisterPass<IndexRepair> Registration("burnish-index-repair",
                                                    "Burnish index repair");
