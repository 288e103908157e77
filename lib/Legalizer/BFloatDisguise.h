// Takes past the IR translator the operations on bfloat that have an
// instruction of their own.

#ifndef BURNISH_LEGALIZER_BFLOATDISGUISE_H
#define BURNISH_LEGALIZER_BFLOATDISGUISE_H

#include "llvm/CodeGen/MachineInstr.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Target/TargetMachine.h"

namespace burnish {

/// Whether the disguise will take a scalar fptrunc from float to bfloat in \p
/// F.
bool carriesBFloatRoundings(const llvm::Function &F,
                            const llvm::TargetMachine &TM);

/// Whether the disguise will take the intrinsic call or atomicrmw \p I.
bool carriesBFloatOperation(const llvm::Instruction &I,
                            const llvm::TargetMachine &TM);

/// Whether \p Atomic, which stock took for one on halves, adds bfloats.
bool addsBFloats(const llvm::MachineInstr &Atomic);

} // namespace burnish

#endif
