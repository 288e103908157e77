// Turns what BFloatDisguise.cpp has carried into MIR into instructions.

#ifndef BURNISH_LEGALIZER_BFLOATLOWERINGS_H
#define BURNISH_LEGALIZER_BFLOATLOWERINGS_H

#include "Core/CombineContext.h"

namespace burnish {

/// Gives \p MI, an instruction on halves, the opcode of its twin on bfloats.
/// Returns false if it has none.
bool turnIntoBFloatInstruction(CombineContext &C, MachineInstr &MI);

void turnIntoMappedProduct(CombineContext &C, GIntrinsic &Call);

/// The intrinsic on halves as which to select \p Call now, if any.
Intrinsic::ID findHalfTwin(CombineContext &C, const GIntrinsic &Call);
void selectAsHalfTwin(CombineContext &C, GIntrinsic &Call);

Register buildBFloatDot(CombineContext &C, VReg X, VReg Y, VReg Sum,
                        bool Clamps);

/// \p Function is an index into BFloatApproximations.
Register buildBFloatApproximation(CombineContext &C, unsigned Function, VReg X);

/// The rounding of \p Low and \p High, with the GPU's instruction or without.
/// Either may be undefined.
Register buildBFloatConversion(CombineContext &C, VReg Low, VReg High);
Register buildIntegerRounding(CombineContext &C, VReg Low, VReg High);

} // namespace burnish

#endif
