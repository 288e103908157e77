// The registers and opcodes that hold and combine one bit for each lane.

#ifndef BURNISH_HARDWARE_LANEMASKS_H
#define BURNISH_HARDWARE_LANEMASKS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace burnish {

/// With no GPU named, LLVM sets neither feature and compiles for 64 lanes.
inline unsigned waveSize(const TargetSubtargetInfo &ST) {
  return ST.hasFeature(AMDGPU::FeatureWavefrontsize32) &&
                 !ST.hasFeature(AMDGPU::FeatureWavefrontsize64)
             ? 32
             : 64;
}

inline bool isExec(const MachineOperand &MO) {
  return MO.isReg() &&
         is_contained({AMDGPU::EXEC, AMDGPU::EXEC_LO}, MO.getReg().id());
}

struct LaneMasks {
  unsigned ClassID, Exec, And, AndNot, Or, OrNot, Not, Move, Select;

  static LaneMasks of(const TargetSubtargetInfo &ST) {
    using namespace AMDGPU;
    if (waveSize(ST) == 64)
      return {SReg_64RegClassID, EXEC,      S_AND_B64, S_ANDN2_B64,  S_OR_B64,
              S_ORN2_B64,        S_NOT_B64, S_MOV_B64, S_CSELECT_B64};
    return {SReg_32RegClassID, EXEC_LO,   S_AND_B32, S_ANDN2_B32,  S_OR_B32,
            S_ORN2_B32,        S_NOT_B32, S_MOV_B32, S_CSELECT_B32};
  }

  /// Before selection, a scalar class with the type s1 means a lane mask.
  Register create(MachineRegisterInfo &MRI) const {
    return MRI.createVirtualRegister(
        {MRI.getTargetRegisterInfo()->getRegClass(ClassID), I1});
  }
};

} // namespace burnish

#endif
