#include "Repairs/Generic/PhiRepairs.h"
#include "Analysis/DivergentControl.h"
#include "Analysis/Uniformity.h"

using namespace burnish;

bool burnish::matchValueAroundArm(CombineContext &C, const MachineInstr &Phi,
                                  Register &Value) {
  const MachineBasicBlock *Branch = nullptr;
  bool HasUndefined = false;
  Value = Register();
  for (const MachineOperand &Input : Phi.all_uses()) {
    if (isa<GImplicitDef>(C.MRI.getVRegDef(Input.getReg()))) {
      HasUndefined = true;
      continue;
    }
    if (Value && Value != Input.getReg())
      return false;
    Value = Input.getReg();
    if (endsInDivergentIf(&incomingBlock(Input)))
      Branch = &incomingBlock(Input);
  }
  if (!Branch || !HasUndefined)
    return false;
  auto &Known = C.analysis<Uniformity>();
  return !Known.isDivergent(Value) &&
         Known.dominators().properlyDominates(Branch, Phi.getParent());
}
