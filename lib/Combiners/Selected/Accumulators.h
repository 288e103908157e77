// The accumulators of matrix instructions, in selected code in SSA form.

#ifndef BURNISH_COMBINERS_SELECTED_ACCUMULATORS_H
#define BURNISH_COMBINERS_SELECTED_ACCUMULATORS_H

#include "Analysis/TupleWords.h"
#include "Core/RuleControl.h"
#include "Hardware/Matrix.h"

namespace burnish {

/// The register operand to which \p Product adds, or null for a constant.
MachineOperand *addendOf(MachineInstr &Product);

/// The registers that hold one accumulator in turn: products, their addends,
/// and the phis and whole copies between them.
using Accumulator = SmallVector<Register, 8>;

/// Each of these returns whether it has changed the function.
bool joinAccumulatorPhis(ArrayRef<MachineInstr *> Products, TupleWords &Words,
                         const RuleControl &Rules);
bool chooseAccumulatorBanks(MachineFunction &MF, ArrayRef<Accumulator> All,
                            TupleWords &Words, const RuleControl &Rules);
bool buildAccumulatorStarts(const Accumulator &Regs, TupleWords &Words,
                            const RuleControl &Rules);

} // namespace burnish

#endif
