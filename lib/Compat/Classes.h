// The register class of a result.

#ifndef BURNISH_COMPAT_CLASSES_H
#define BURNISH_COMPAT_CLASSES_H

#include "Compat/CodeGen.h"

namespace burnish {

/// LLVM 23 declares V_MOV_B64_PSEUDO with any pair of VGPRs, though it becomes
/// an instruction that needs an even one.
inline const llvm::TargetRegisterClass *
resultClass(const llvm::TargetSubtargetInfo &ST, const llvm::MCInstrDesc &Desc,
            unsigned Index) {
  if (Desc.getOpcode() == llvm::AMDGPU::V_MOV_B64_PSEUDO &&
      ST.hasFeature(llvm::AMDGPU::FeatureVgprAlign2))
    return ST.getRegisterInfo()->getRegClass(
        llvm::AMDGPU::VReg_64_Align2RegClassID);
  return ST.getInstrInfo()->getRegClass(Desc, Index);
}

} // namespace burnish

#endif
