// The helpers of td/Combiners/Selected/Halves.td.

#ifndef BURNISH_COMBINERS_SELECTED_HALVES_H
#define BURNISH_COMBINERS_SELECTED_HALVES_H

#include "Core/CombineContext.h"
#include "Core/FieldSources.h"

namespace burnish {

/// Whether the high half of \p X, an input of \p Dst, is zero.
bool isShort(CombineContext &C, VReg Dst, const MachineOperand &X);

/// A load that can fill the high half of Low, if it is made before Place.
struct HighHalfLoad {
  MachineInstr *Load = nullptr;
  MachineInstr *Place = nullptr;
  Register Low;
};

bool matchHighHalfLoad(CombineContext &C, VReg Dst, const MachineOperand &Low,
                       const MachineOperand &High, HighHalfLoad &Found);
Register buildHighHalfLoad(CombineContext &C, VReg Dst,
                           const HighHalfLoad &Found);

struct JoinedHalves {
  Field Low, High;
};

bool matchJoinedHalves(CombineContext &C, VReg Dst, JoinedHalves &Halves);
Register buildJoinedHalves(CombineContext &C, const JoinedHalves &Halves);

} // namespace burnish

#endif
