// si-wqm runs an instruction that asks for no mode with helper lanes or
// without, as suits it. So a value can be computed without them, and then be
// made a scalar with them on. This pass asks for such a value in the helper
// lanes too.

#include "Core/LateRulePass.h"
#include "Hardware/LaneMasks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

static bool mayNeedHelpers(const MachineInstr &MI) {
  if (MI.getOpcode() == AMDGPU::WQM)
    return true;
  const Function &F = MI.getMF()->getFunction();
  if (F.getCallingConv() != CallingConv::AMDGPU_PS)
    return false;
  StringRef Name = opcodeName(MI);
  if (Name.consume_front("IMAGE_"))
    return Name.starts_with("SAMPLE") || Name.starts_with("GATHER4") ||
           Name.starts_with("GET_LOD");
  return MI.isReturn() && F.hasFnAttribute("amdgpu-ps-wqm-outputs");
}

/// The blocks in which helper lanes may be on: all that lead to a need of them.
static SetVector<MachineBasicBlock *> findHelperBlocks(MachineFunction &MF) {
  SetVector<MachineBasicBlock *> Blocks;
  for (MachineBasicBlock &MBB : MF)
    if (any_of(MBB, mayNeedHelpers))
      Blocks.insert(&MBB);
  for (unsigned Next = 0; Next < Blocks.size(); ++Next)
    Blocks.insert_range(Blocks[Next]->predecessors());
  return Blocks;
}

/// Whether \p MI makes one scalar of whichever lanes of its input are on.
static bool joinsLanes(const MachineInstr &MI) {
  const TargetSubtargetInfo &ST = MI.getMF()->getSubtarget();
  const TargetRegisterInfo *TRI = ST.getRegisterInfo();
  if (MI.isCopy())
    return MI.modifiesRegister(AMDGPU::VCC, TRI);
  if (MI.getOpcode() == LaneMasks::of(ST).And)
    return MI.readsRegister(AMDGPU::EXEC, TRI) &&
           !MI.registerDefIsDead(AMDGPU::SCC, TRI);
  // So LLVM 23 makes a scalar of a uniform lane mask. Before gfx8 it takes an
  // or.
  if (!HasRegBankSelect && MI.getOpcode() == AMDGPU::S_OR_B64)
    return !MI.registerDefIsDead(AMDGPU::SCC, TRI);
  if (!HasRegBankSelect &&
      is_contained({AMDGPU::S_CMP_LG_U32, AMDGPU::S_CMP_LG_U64},
                   MI.getOpcode()))
    return MI.getOperand(1).isImm() && !MI.getOperand(1).getImm();
  return MI.getOpcode() == AMDGPU::V_READFIRSTLANE_B32;
}

static bool entersWaterfall(const MachineInstr &MI) {
  return is_contained({AMDGPU::S_AND_SAVEEXEC_B32, AMDGPU::S_AND_SAVEEXEC_B64},
                      MI.getOpcode());
}

static void computeInHelpers(MachineOperand &Use) {
  MachineFunction &MF = *Use.getParent()->getMF();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  MachineInstr &Def = *MRI.getVRegDef(Use.getReg());
  MachineBasicBlock &MBB = *Def.getParent();
  Register Whole = MRI.cloneVirtualRegister(Use.getReg());
  BuildMI(MBB,
          MBB.SkipPHIsAndLabels(std::next(MachineBasicBlock::iterator(Def))),
          Def.getDebugLoc(),
          MF.getSubtarget().getInstrInfo()->get(AMDGPU::SOFT_WQM), Whole)
      .addReg(Use.getReg());
  Use.setReg(Whole);
}

namespace {
class HelperInputRepair : public LateRulePass {
public:
  static inline char ID = 0;
  HelperInputRepair() : LateRulePass(ID, "joined_lanes_to_whole_quads") {}

private:
  void repair(MachineFunction &MF) override {
    for (MachineBasicBlock *MBB : findHelperBlocks(MF)) {
      // That loop comes to every lane, and a copy in its head would overwrite
      // the lanes that are still to come.
      if (any_of(*MBB, entersWaterfall))
        continue;
      for (MachineInstr &MI : make_filter_range(*MBB, joinsLanes))
        for (MachineOperand &Use : MI.all_uses())
          if (Use.getReg().isVirtual() && !Use.isUndef()) {
            computeInHelpers(Use);
            report(MI);
          }
    }
  }
};
} // namespace

static const RegisterPass<HelperInputRepair>
    RegisterHelperInputRepair("burnish-helper-input-repair",
                              "Burnish helper input repair");
