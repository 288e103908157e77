// si-load-store-opt merges loads of different channels of one texel. It gives
// each channel a register although 16-bit channels are packed in pairs, and
// overlooks that the loads differ in dimension or in having a status word. It
// merges only loads that name the same registers, so this pass, which runs just
// before it, gives each such load a descriptor of its own.

#include "Core/LateRulePass.h"
#include "Hardware/Banks.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

/// The descriptor of \p MI, if it is a load that may be merged.
static MachineOperand *findImage(MachineInstr &MI) {
  StringRef Name = opcodeName(MI);
  if (!Name.starts_with("IMAGE_LOAD") && !Name.starts_with("IMAGE_SAMPLE"))
    return nullptr;
  for (MachineOperand &Use : MI.explicit_uses())
    if (Use.isReg() && Use.getReg().isVirtual() &&
        isInBank(*MI.getMF(), Use.getReg(), AMDGPU::SGPRRegBankID))
      return &Use;
  return nullptr;
}

/// The immediates after the mask of channels. The d16 flag comes last.
static SmallVector<int64_t, 8> flagsOf(const MachineInstr &MI) {
  SmallVector<int64_t, 8> Flags;
  for (const MachineOperand &Use : MI.explicit_uses())
    if (Use.isImm())
      Flags.push_back(Use.getImm());
  Flags.erase(Flags.begin());
  return Flags;
}

static bool mergesRightly(const MachineInstr &First, const MachineInstr &MI) {
  auto Flags = flagsOf(MI);
  return Flags == flagsOf(First) &&
         (!Flags.back() || MI.getMF()->getSubtarget().hasFeature(
                               AMDGPU::FeatureUnpackedD16Vmem));
}

namespace {
class ImageMergeRepair : public LateRulePass {
public:
  static inline char ID = 0;
  ImageMergeRepair() : LateRulePass(ID, "image_load_to_own_descriptor") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void ImageMergeRepair::repair(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  for (MachineBasicBlock &MBB : MF) {
    SmallDenseMap<std::pair<Register, unsigned>, const MachineInstr *> Firsts;
    for (MachineInstr &MI : MBB) {
      MachineOperand *Image = findImage(MI);
      if (!Image)
        continue;
      auto [First, IsNew] = Firsts.try_emplace(
          {Image->getReg(), MI.getNumExplicitOperands()}, &MI);
      if (IsNew || mergesRightly(*First->second, MI))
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
