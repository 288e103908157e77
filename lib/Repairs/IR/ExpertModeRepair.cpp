// In gfx12's expert scheduling mode the compiler must keep a load from
// overwriting a VGPR that an earlier instruction has yet to read, and
// si-insert-waitcnts does not. This IR pass leaves that to the hardware.

#include "Core/IRRulePass.h"

using namespace burnish;

namespace {
class ExpertModeRepair : public IRRulePass {
public:
  static inline char ID = 0;
  ExpertModeRepair() : IRRulePass(ID, "expert_scheduling_to_normal") {}

private:
  bool run(Function &F) override {
    constexpr StringLiteral Mode = "amdgpu-expert-scheduling-mode";
    if (!F.getFnAttribute(Mode).getValueAsBool())
      return false;
    report(F.front().front());
    F.removeFnAttr(Mode);
    return true;
  }
};
} // namespace

static const RegisterPass<ExpertModeRepair>
    RegisterExpertModeRepair("burnish-expert-mode-repair",
                             "Burnish expert mode repair");
