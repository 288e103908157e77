// Side conditions and builders for td/Repairs/Selection/TruthTableRepairs.td.

#ifndef BURNISH_REPAIRS_SELECTION_TRUTHTABLEREPAIRS_H
#define BURNISH_REPAIRS_SELECTION_TRUTHTABLEREPAIRS_H

#include "Core/CombineContext.h"

namespace burnish {

Register buildLogicOnWords(CombineContext &C, const MachineInstr &Logic);

/// Whether two paths of and, or and xor may lead from \p Root to one such term.
bool mayShareTerm(CombineContext &C, const MachineInstr &Root);

/// One instruction for \p Root and as much of the logic before it as fits.
Register buildTruthTable(CombineContext &C, const MachineInstr &Root);

} // namespace burnish

#endif
