// Side conditions and builders for td/LoadRepairs.td.

#ifndef BURNISH_COMBINERS_LOADREPAIRS_H
#define BURNISH_COMBINERS_LOADREPAIRS_H

#include "Analysis/ScalarGuess.h"
#include "Combiners/CombineContext.h"

namespace burnish {

/// The operand through which \p Loaded, an input of \p Pair, reads a short load
/// that cannot be repeated at \p Pair. \p Kept, the other, comes from a vector.
MachineOperand *findDistantHalfLoad(CombineContext &C, MachineInstr &Pair,
                                    VReg Kept, MachineOperand &Loaded);

/// Whether \p Piece is an extended or shifted load of several bytes, aligned to
/// one.
bool isUnalignedPiece(CombineContext &C, VReg Piece);

Register buildVectorBufferLoad(CombineContext &C, const MachineInstr &Load);

bool mayPassForSignedOffset(CombineContext &C, VReg Address, VReg Base,
                            VReg Offset);
Register buildIntegerAddress(CombineContext &C, VReg Address, VReg Base,
                             VReg Offset);

} // namespace burnish

#endif
