// Finds the uniform computations that are worth bringing back to the scalar
// unit after a step that only the vector unit has.
//
// A chain is a connected set of uniform values with VGPR inputs. It moves as a
// whole, for the price of one readfirstlane for each vector register that feeds
// it.

#ifndef BURNISH_REGBANK_BANKPLANNERCHAINS_H
#define BURNISH_REGBANK_BANKPLANNERCHAINS_H

#include "RegBank/BankPlannerForecast.h"

namespace burnish {

struct ScalarChains {
  /// The results that become scalar.
  SmallVector<Register> Members;
  /// The operands through which vector values enter them.
  SmallVector<MachineOperand *> Inputs;
};

/// The uniform booleans that the scalar unit reads as a condition or a number.
/// Branches and vector instructions do as well with a lane mask.
DenseSet<Register> findScalarConditions(const MachineFunction &MF,
                                        const BankForecast &Forecast);

/// Whether the input \p Use is a lane mask that its select can test on the
/// spot, with one scalar instruction that leaves the condition in SCC.
bool isTestedInPlace(const MachineOperand &Use);

ScalarChains findScalarChains(MachineFunction &MF, const BankForecast &Forecast,
                              const DenseSet<Register> &Conditions);

} // namespace burnish

#endif
