#include "RegBank/Banks.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/MachineUniformityAnalysis.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;

const RegisterBank &burnish::bank(const MachineFunction &MF, unsigned BankID) {
  return MF.getSubtarget().getRegBankInfo()->getRegBank(BankID);
}

bool burnish::isInBank(const MachineFunction &MF, Register Reg,
                       unsigned BankID) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  const RegisterBank *Bank = ST.getRegBankInfo()->getRegBank(
      Reg, MF.getRegInfo(), *ST.getRegisterInfo());
  return Bank && Bank->getID() == BankID;
}

bool burnish::isLoopExitCopy(const MachineInstr &MI) {
  return MI.isCopy() && MI.getNumOperands() == 3 &&
         MI.getOperand(0).getReg().isVirtual();
}

static bool isDivergentIf(const MachineInstr &MI) {
  return MI.getOpcode() == AMDGPU::SI_IF || MI.getOpcode() == AMDGPU::SI_ELSE;
}

bool burnish::partsLanes(const MachineBasicBlock *MBB) {
  return any_of(MBB->terminators(), isDivergentIf);
}

static bool definesControlMask(const MachineInstr &MI) {
  if (const auto *Call = dyn_cast<GIntrinsic>(&MI))
    return Call->is(Intrinsic::amdgcn_if_break);
  return isDivergentIf(MI);
}

DenseSet<Register> burnish::findControlMasks(const MachineFunction &MF) {
  SmallVector<Register> Pending;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      if (definesControlMask(MI))
        Pending.push_back(MI.getOperand(0).getReg());
  DenseSet<Register> Masks;
  while (!Pending.empty()) {
    Register Mask = Pending.pop_back_val();
    if (!Mask.isVirtual() || !Masks.insert(Mask).second)
      continue;
    for (const MachineInstr &User :
         MF.getRegInfo().use_nodbg_instructions(Mask))
      if (User.isPHI() || User.isCopy())
        Pending.push_back(User.getOperand(0).getReg());
  }
  return Masks;
}

DenseSet<Register> burnish::findDivergent(MachineFunction &MF, bool PhisOnly) {
  MachineCycleInfo Cycles;
  Cycles.compute(MF);
  MachineDominatorTree Dominators(MF);
  MachineUniformityInfo Uniformity = computeMachineUniformityInfo(
      MF, Cycles, Dominators, /*HasBranchDivergence=*/true);
  DenseSet<Register> Divergent;
  for (MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI :
         PhisOnly ? MBB.phis() : make_range(MBB.begin(), MBB.end()))
      for (const MachineOperand &Def : MI.all_defs())
        if (Def.getReg().isVirtual() && Uniformity.isDivergent(Def.getReg()))
          Divergent.insert(Def.getReg());
  return Divergent;
}

bool burnish::isReadable(LLT Ty) {
  return Ty.isValid() && !Ty.isPointerVector() &&
         (Ty == S16 || Ty.getSizeInBits() % 32 == 0);
}
