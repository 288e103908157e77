// From gfx90a the coalescer lets a value that only memory instructions name
// take a VGPR or an AGPR. si-pre-allocate-wwm-regs passes over such a value,
// whose inactive lanes then overwrite those of another. This pass runs before
// si-wqm, and takes the choice away from strict code.

#include "Analysis/WholeWave.h"
#include "Core/LateRulePass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace burnish;

/// The VGPRs of \p Class, if it has AGPRs too.
static const TargetRegisterClass *findVGPRPart(const TargetRegisterClass &Class,
                                               const TargetRegisterInfo &TRI) {
  if (!StringRef(TRI.getRegClassName(&Class)).starts_with("AV_"))
    return nullptr;
  // A class comes before its subclasses.
  for (unsigned ID = 0; ID < TRI.getNumRegClasses(); ++ID)
    if (const TargetRegisterClass *Part = TRI.getRegClass(ID);
        Class.hasSubClass(Part) && TRI.getRegClassName(Part)[0] == 'V')
      return Part;
  return nullptr;
}

namespace {
class StrictClassRepair : public LateRulePass {
public:
  static inline char ID = 0;
  StrictClassRepair() : LateRulePass(ID, "strict_value_to_vgprs") {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    LateRulePass::getAnalysisUsage(AU);
  }

private:
  void repair(MachineFunction &MF) override {
    if (!MF.getSubtarget().hasFeature(AMDGPU::FeatureMaiInsts))
      return;
    MachineRegisterInfo &MRI = MF.getRegInfo();
    for (Register Reg : findStrictInputs(MF, /*OnlyWholeWave=*/false))
      if (const TargetRegisterClass *VGPRs = findVGPRPart(
              *MRI.getRegClass(Reg), *MRI.getTargetRegisterInfo())) {
        MRI.setRegClass(Reg, VGPRs);
        report(*MRI.reg_instr_nodbg_begin(Reg));
      }
  }
};
} // namespace

static const RegisterPass<StrictClassRepair>
    RegisterStrictClassRepair("burnish-strict-class-repair",
                              "Burnish strict class repair");
