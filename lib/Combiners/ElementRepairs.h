// Side conditions and builders for td/ElementRepairs.td.

#ifndef BURNISH_COMBINERS_ELEMENTREPAIRS_H
#define BURNISH_COMBINERS_ELEMENTREPAIRS_H

#include "Combiners/CombineContext.h"

namespace burnish {

Register buildAtConstantIndex(CombineContext &C, VReg Dst);

/// The result of \p Access, which extracts or inserts a 64-bit element.
Register buildByHalves(CombineContext &C, const MachineInstr &Access);

} // namespace burnish

#endif
