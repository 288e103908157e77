// si-load-store-opt merges loads of different channels of one texel, and gives
// each channel a register although 16-bit channels are packed in pairs. It
// merges only loads that name the same registers, so this pass, which runs just
// before it, gives each such load a descriptor of its own.

#include "Core/LateRulePass.h"
#include "Hardware/Banks.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

/// The descriptor of \p MI, if it loads 16-bit channels that may be merged.
static MachineOperand *findHalfImage(MachineInstr &MI) {
  StringRef Name = opcodeName(MI);
  if (!Name.starts_with("IMAGE_LOAD") && !Name.starts_with("IMAGE_SAMPLE"))
    return nullptr;
  // The d16 flag comes last.
  if (!MI.getOperand(MI.getNumExplicitOperands() - 1).getImm())
    return nullptr;
  for (MachineOperand &Use : MI.explicit_uses())
    if (Use.isReg() && Use.getReg().isVirtual() &&
        isInBank(*MI.getMF(), Use.getReg(), AMDGPU::SGPRRegBankID))
      return &Use;
  return nullptr;
}

namespace {
class ImageMergeRepair : public LateRulePass {
public:
  static inline char ID = 0;
  ImageMergeRepair() : LateRulePass(ID, "half_image_loads_to_separate") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void ImageMergeRepair::repair(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  if (ST.hasFeature(AMDGPU::FeatureUnpackedD16Vmem))
    return;
  for (MachineBasicBlock &MBB : MF) {
    SmallDenseSet<Register> Images;
    for (MachineInstr &MI : MBB) {
      MachineOperand *Image = findHalfImage(MI);
      if (!Image || Images.insert(Image->getReg()).second)
        continue;
      Register Own = MF.getRegInfo().cloneVirtualRegister(Image->getReg());
      BuildMI(MBB, MI, MI.getDebugLoc(),
              ST.getInstrInfo()->get(TargetOpcode::COPY), Own)
          .addReg(Image->getReg());
      Image->setReg(Own);
      report(MI);
    }
  }
}

static const RegisterPass<ImageMergeRepair>
    RegisterImageMergeRepair("burnish-image-merge-repair",
                             "Burnish image merge repair");
