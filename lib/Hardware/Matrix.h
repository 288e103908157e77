// The instructions of the matrix units.

#ifndef BURNISH_HARDWARE_MATRIX_H
#define BURNISH_HARDWARE_MATRIX_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

namespace burnish {

/// Whether \p MI is a selected MFMA, SMFMAC, WMMA or SWMMAC.
inline bool multipliesMatrices(const MachineInstr &MI) {
  StringRef Name =
      MI.getMF()->getSubtarget().getInstrInfo()->getName(MI.getOpcode());
  return Name.consume_front("V_") &&
         (Name.starts_with("MFMA_") || Name.starts_with("SMFMAC_") ||
          Name.starts_with("WMMA_") || Name.starts_with("SWMMAC_")) &&
         MI.getNumExplicitDefs() == 1;
}

} // namespace burnish

#endif
