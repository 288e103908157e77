#include "Repairs/Machine/CompareRepairs.h"
#include "Core/ConstantBus.h"

using namespace burnish;

bool burnish::sharesMask(CombineContext &C, const MachineInstr &Compare) {
  const MachineOperand &Masked = Compare.getOperand(0);
  if (!isWholeRegister(Masked) ||
      !(C.def(Masked, AMDGPU::S_AND_B32) || C.def(Masked, AMDGPU::S_AND_B64)))
    return false;
  Readers Found;
  return !collectReaders(C, Masked, Found) ||
         any_of(Found, [&](const MachineOperand *Use) {
           const MachineInstr &Reader = *Use->getParent();
           return &Reader != &Compare && Reader.isCompare() &&
                  Reader.definesRegister(AMDGPU::SCC, /*TRI=*/nullptr);
         });
}

// machine-cse would see through a copy. si-fold-operands removes the move
// later.
void burnish::compareThroughMove(CombineContext &C, MachineInstr &Compare) {
  MachineOperand &Masked = Compare.getOperand(0);
  unsigned Move = C.size(Masked) == 32 ? AMDGPU::S_MOV_B32 : AMDGPU::S_MOV_B64;
  C.redirect(Masked, C.buildSelected(Move, LLT(), {Masked.getReg()}));
}
