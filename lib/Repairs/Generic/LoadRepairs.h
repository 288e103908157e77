// Side conditions and builders for td/Repairs/Generic/LoadRepairs.td.

#ifndef BURNISH_REPAIRS_GENERIC_LOADREPAIRS_H
#define BURNISH_REPAIRS_GENERIC_LOADREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

/// The operand through which \p Loaded, an input of \p Pair, reads a short load
/// that cannot be repeated at \p Pair. \p Kept, the other, comes from a vector.
MachineOperand *findDistantHalfLoad(CombineContext &C, MachineInstr &Pair,
                                    VReg Kept, MachineOperand &Loaded);

/// Whether \p Piece is an extended or shifted load of several bytes, aligned to
/// one.
bool isUnalignedPiece(CombineContext &C, VReg Piece);
/// Whether \p Piece is such a load, of any size and alignment, that is known to
/// miss no store, while another of its block and address space is not.
bool isPieceWithOwnPromise(CombineContext &C, VReg Piece);

/// Whether \p Reg, or a copy of it, is sign-extended.
bool hasSignExtendingReader(CombineContext &C, VReg Reg);
/// Whether folds may leave \p Reg the result of a G_SEXTLOAD or a G_ZEXTLOAD.
bool mayBecomeExtendingLoad(CombineContext &C, VReg Reg);

bool isMisalignedForLDS(CombineContext &C, const GLoadStore &Access);
void accessInAlignedPieces(CombineContext &C, GLoadStore &Access);

} // namespace burnish

#endif
