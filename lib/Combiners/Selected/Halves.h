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

/// The first place, from \p Load on, at which the result of \p Other is there.
/// Null if that is unknown, or the load could give something else there.
MachineInstr *findPlaceWithBoth(CombineContext &C, MachineInstr &Load,
                                const MachineInstr &Other);

/// A generic load that can fill one half of a pair, if it is made before Place.
/// The other half is in Kept, or in Constant, or else undefined.
struct HalfLoad {
  GAnyLoad *Load = nullptr;
  MachineInstr *Place = nullptr;
  bool IsHigh = false;
  Register Kept;
  std::optional<uint32_t> Constant;
};

bool matchHalfLoad(CombineContext &C, VReg Pair, HalfLoad &Found);
void replaceWithHalfLoad(CombineContext &C, VReg Pair, const HalfLoad &Found);

/// The bits that one selected shift, mask or extract extends to give \p MO.
std::optional<Field> findSelectedField(CombineContext &C,
                                       const MachineOperand &MO);

/// The register whose high half the selected \p Store writes, if any.
Register findShiftedData(CombineContext &C, MachineInstr &Store);
void turnIntoHighStore(CombineContext &C, MachineInstr &Store);

/// A half of Reg, or else Constant.
struct ScalarHalf {
  Register Reg;
  uint16_t Constant = 0;
  bool IsHigh = false;
};

struct ScalarPack {
  ScalarHalf Low, High;
};

bool matchScalarPack(CombineContext &C, const MachineOperand &Low,
                     const MachineOperand &High, ScalarPack &Pack);
Register buildScalarPack(CombineContext &C, const ScalarPack &Pack);

} // namespace burnish

#endif
