// The base of Burnish's machine passes.

#ifndef BURNISH_CORE_GLOBALISELPASS_H
#define BURNISH_CORE_GLOBALISELPASS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/Target/TargetMachine.h"

namespace burnish {

/// Keeps the control flow, and leaves alone a function that has fallen back to
/// SelectionDAG or, under -run-pass, belongs to another target.
class GlobalISelPass : public MachineFunctionPass {
public:
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    getSelectionDAGFallbackAnalysisUsage(AU);
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) final {
    return !MF.getProperties().hasFailedISel() &&
           MF.getTarget().getTargetTriple().isAMDGCN() && run(MF);
  }

protected:
  explicit GlobalISelPass(char &ID) : MachineFunctionPass(ID) {}

  /// Returns whether \p MF has changed.
  virtual bool run(MachineFunction &MF) = 0;
};

} // namespace burnish

#endif
