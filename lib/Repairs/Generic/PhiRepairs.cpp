#include "Repairs/Generic/PhiRepairs.h"
#include "Analysis/DivergentControl.h"
#include "Analysis/Uniformity.h"
#include "Core/Hiding.h"
#include "Repairs/Generic/CombineRepairsFolds.h"

using namespace burnish;

bool burnish::matchSiblingInput(CombineContext &C, MachineInstr &Phi,
                                MachineOperand *&Sibling) {
  Register Result = Phi.getOperand(0).getReg(), First;
  if (!C.type(Result).isScalar())
    return false;
  for (MachineOperand &Input : Phi.all_uses()) {
    if (Input.getReg() == First || !mayFoldToOneOfResults(C, Input))
      continue;
    Sibling = &Input;
    if (First)
      return mayBeAnyExtended(C, Result);
    First = Input.getReg();
  }
  return false;
}

void burnish::hidePhiInput(CombineContext &C, MachineOperand &Input) {
  MachineBasicBlock &From = incomingBlock(Input);
  C.B.setInsertPt(From, From.getFirstTerminatorForward());
  C.redirect(Input, buildOpaque(C, Input));
}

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
