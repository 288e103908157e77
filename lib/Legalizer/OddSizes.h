// Side conditions and builders for td/Legalizer/OddSizes.td.

#ifndef BURNISH_LEGALIZER_ODDSIZES_H
#define BURNISH_LEGALIZER_ODDSIZES_H

#include "Core/CombineContext.h"

namespace burnish {

/// Whether the elements of \p Reg have more than \p Above bits, and do not fill
/// their last register.
bool hasOddWidth(CombineContext &C, VReg Reg, unsigned Above);

/// Whether \p Reg is a vector of integers whose size is no power of two.
bool hasOddElements(CombineContext &C, VReg Reg);

/// Whether \p Reg is a vector of more than 32 bits, with several elements in a
/// byte.
bool isLongBitVector(CombineContext &C, VReg Reg);

/// Whether the elements of \p Reg fill an odd number of registers, so many that
/// no tuple holds twice as much.
bool hasManyOddWords(CombineContext &C, VReg Reg);

/// Brings the type of operand \p OperandNo one step closer to a legal one: a
/// vector to its elements, an odd size to a power of two, and that to its half.
void resizeOperand(CombineContext &C, MachineInstr &MI, unsigned OperandNo);

/// Whether \p Value is an integer that the legalizer cannot always cut into
/// words and a rest that it can load and store.
bool splitsBadly(CombineContext &C, VReg Value);
/// False for a load that extends and a store that truncates.
bool fillsMemory(CombineContext &C, const GLoadStore &Access);
void accessInPieces(CombineContext &C, GLoadStore &Access);

Register buildLoadThenExtend(CombineContext &C, const GExtLoad &Load);
Register buildWiderExtension(CombineContext &C, const GCastOp &Extension);
Register buildWordCount(CombineContext &C, const MachineInstr &Count);

/// Whether the legalizer lacks a rule for the high half of \p Product.
bool lacksHighHalf(CombineContext &C, const MachineInstr &Product);
Register buildUnsignedHighHalf(CombineContext &C, const MachineInstr &Product);
void lowerCheckedProduct(CombineContext &C, MachineInstr &Product);

void castAccessToInteger(CombineContext &C, MachineInstr &Access);

bool hasOddHalves(LLT Ty);
Register buildPaddedCast(CombineContext &C, VReg Vector);

} // namespace burnish

#endif
