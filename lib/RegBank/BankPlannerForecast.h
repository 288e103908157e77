// Foretells the bank that stock bank selection would give each register, if it
// knew the banks of the values that come round a loop.
//
// Calling a value uniform must be right, because one lane may then speak for
// all. Calling it scalar need not be: a mistake costs a readfirstlane.

#ifndef BURNISH_REGBANK_BANKPLANNERFORECAST_H
#define BURNISH_REGBANK_BANKPLANNERFORECAST_H

#include "Hardware/AMDGPU.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/IndexedMap.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/RegisterBankInfo.h"

namespace burnish {

/// A value only ever moves down this list, which bounds the work.
enum class Placement : uint8_t {
  Unseen,
  /// Computed by the scalar unit from scalar inputs.
  Scalar,
  /// Uniform, and would be scalar if its inputs were.
  UniformFromVGPRs,
  /// Uniform, but only the vector unit can compute it.
  Vector,
  /// Not known to be the same in every active lane.
  Divergent
};

class BankForecast {
public:
  /// \p VectorPhis are known to be divergent and \p Masks to be scalar.
  BankForecast(MachineFunction &MF, const DenseSet<Register> &VectorPhis,
               const DenseSet<Register> &Masks);

  Placement operator[](Register Reg) const {
    return Reg.isVirtual() && Placements.inBounds(Reg) ? Placements[Reg]
                                                       : Placement::Divergent;
  }

  /// The placement of the results of \p MI.
  Placement of(const MachineInstr &MI) const;

  /// Stock's choice of banks for \p MI, were its uniform inputs scalar.
  const RegisterBankInfo::InstructionMapping &
  bestMapping(const MachineInstr &MI) const;

  /// Records that a rewrite has made a UniformFromVGPRs value scalar.
  void setScalar(Register Reg) {
    Placements.grow(Reg);
    Placements[Reg] = Placement::Scalar;
  }

private:
  void update(const MachineInstr &MI,
              SmallVectorImpl<const MachineInstr *> &Stale);
  Placement place(const MachineInstr &MI) const;
  Placement placePhi(const MachineInstr &Phi) const;
  Placement worstInput(const MachineInstr &MI) const;
  Placement byBank(Register Reg) const;

  MachineFunction &MF;
  MachineRegisterInfo &MRI;
  const DenseSet<Register> &VectorPhis;
  const DenseSet<Register> &Masks;
  IndexedMap<Placement, VirtReg2IndexFunctor> Placements;
};

bool mapsToSGPR(const RegisterBankInfo::InstructionMapping &Mapping,
                unsigned OperandNo);

/// Whether \p MI only renames bits of one input, and so selects to no code.
bool isRenaming(const MachineInstr &MI);

/// Whether some lanes can reach \p Phi with a value while others bring none.
bool isPartlyDefined(const MachineInstr &Phi);

} // namespace burnish

#endif
