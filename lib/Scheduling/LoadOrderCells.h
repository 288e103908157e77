// The smallest parts of registers that the order of instructions is judged by:
// a dword of a virtual register, or a unit of a physical one.

#ifndef BURNISH_SCHEDULING_LOADORDERCELLS_H
#define BURNISH_SCHEDULING_LOADORDERCELLS_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace burnish {

/// A virtual register and a dword in it, or no register and a unit.
using Cell = std::pair<Register, unsigned>;

/// AMDGPU has a lane for each 16 bits.
inline LaneBitmask lanesOfDword(unsigned Dword) {
  return LaneBitmask(uint64_t(3) << 2 * Dword);
}

/// Bit 2 * N says whether dword N has one of \p Lanes.
inline uint64_t dwordsOf(LaneBitmask Lanes) {
  return (Lanes.getAsInteger() | Lanes.getAsInteger() >> 1) &
         0x5555555555555555;
}

/// Calls \p Visit with each cell that the instruction or bundle reads or
/// writes, and the operand that does. Reads of EXEC and MODE are left out:
/// nothing moves past a write of those.
template <typename Visitor>
void forEachCell(const MachineInstr &MI, Visitor Visit) {
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  const TargetRegisterInfo &TRI = *MRI.getTargetRegisterInfo();
  for (const MachineOperand &Op : const_mi_bundle_ops(MI)) {
    if (!Op.isReg() || !Op.getReg() || (Op.isUse() && Op.isUndef()) ||
        Op.getParent()->isDebugInstr())
      continue;
    Register Reg = Op.getReg();
    if (Reg.isPhysical()) {
      if (Op.isDef() || (Reg != AMDGPU::EXEC && Reg != AMDGPU::MODE))
        for (MCRegUnit Unit : TRI.regunits(Reg))
          Visit(Cell(Register(), static_cast<unsigned>(Unit)), Op);
      continue;
    }
    // These two flags speak of the rest of the register too.
    bool IsWhole = !Op.getSubReg() || Op.isUndef() || Op.isDead();
    for (uint64_t Dwords =
             dwordsOf(IsWhole ? MRI.getMaxLaneMaskForVReg(Reg)
                              : TRI.getSubRegIndexLaneMask(Op.getSubReg()));
         Dwords; Dwords &= Dwords - 1)
      Visit(Cell(Reg, countr_zero(Dwords) / 2), Op);
  }
}

} // namespace burnish

#endif
