// AMDGPU's alias analysis holds that a flat pointer which was read from
// constant memory cannot reach LDS or scratch. It also holds that of an LDS
// pointer that is cast to a flat one afterwards, and a kernel's arguments are
// read from there. This IR pass hides where such a pointer came from.

#include "Plugin/IRRulePass.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;

static bool isMistakenForGlobal(const Instruction &I) {
  const auto *Cast = dyn_cast<AddrSpaceCastInst>(&I);
  if (!Cast ||
      !is_contained({AMDGPUAS::LOCAL_ADDRESS, AMDGPUAS::PRIVATE_ADDRESS},
                    Cast->getSrcAddressSpace()))
    return false;
  const auto *Load =
      dyn_cast<LoadInst>(getUnderlyingObject(Cast->getPointerOperand()));
  return Load && Load->getPointerAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS;
}

namespace {
class AliasRepair : public IRRulePass {
public:
  static inline char ID = 0;
  AliasRepair() : IRRulePass(ID, "loaded_local_pointer_to_opaque") {}

private:
  bool run(Function &F) override {
    return freezeInputs(F, isMistakenForGlobal);
  }
};
} // namespace

static const RegisterPass<AliasRepair>
    RegisterAliasRepair("burnish-alias-repair", "Burnish alias repair");
