// AMDGPUAAResult::alias holds that a flat pointer which was read from constant
// memory cannot reach LDS or scratch. It also holds that of an LDS pointer that
// is cast to a flat one afterwards, and a kernel's arguments are read from
// there. This IR pass reads such a pointer as an integer.

#include "Core/IRRulePass.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;

static bool isSegmentPointer(const Type *Ty) {
  return Ty->isPtrOrPtrVectorTy() &&
         is_contained({AMDGPUAS::LOCAL_ADDRESS, AMDGPUAS::PRIVATE_ADDRESS},
                      Ty->getPointerAddressSpace());
}

static bool castsSegmentPointer(const Instruction &I) {
  return isa<AddrSpaceCastInst>(I) &&
         isSegmentPointer(I.getOperand(0)->getType());
}

static bool loadsSegmentPointer(const Instruction &I) {
  const auto *Load = dyn_cast<LoadInst>(&I);
  return Load && isSegmentPointer(I.getType()) &&
         Load->getPointerAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS;
}

static void loadAsInteger(Instruction &I) {
  IRBuilder<> B(&I);
  auto &Old = cast<LoadInst>(I);
  LoadInst *New = B.CreateAlignedLoad(
      I.getDataLayout().getIntPtrType(I.getType()), Old.getPointerOperand(),
      Old.getAlign(), Old.isVolatile());
  New->setAtomic(Old.getOrdering(), Old.getSyncScopeID());
  New->copyMetadata(Old,
                    {LLVMContext::MD_invariant_load, LLVMContext::MD_noundef});
  I.replaceAllUsesWith(B.CreateIntToPtr(New, I.getType()));
  I.eraseFromParent();
}

namespace {
class AliasRepair : public IRRulePass {
public:
  static inline char ID = 0;
  AliasRepair() : IRRulePass(ID, "loaded_local_pointer_to_opaque") {}

private:
  // Later passes may yet find that any of the casts is of any of the loads.
  bool run(Function &F) override {
    return any_of(instructions(F), castsSegmentPointer) &&
           rewriteEach(F, loadsSegmentPointer, loadAsInteger);
  }
};
} // namespace

static const RegisterPass<AliasRepair>
    RegisterAliasRepair("burnish-alias-repair", "Burnish alias repair");
