// Builds the result that a rule states as a pattern. LLVM's matcher hands over
// its instructions, inputs first, before any of them is in the function.

#include "Core/CombineContext.h"
#include "Core/ConstantBus.h"

using namespace burnish;

/// The stand-in for a Computed value; see td/Core/Results.td.
static bool isComputed(const MachineInstr &MI) {
  return MI.getOpcode() == TargetOpcode::G_JUMP_TABLE;
}

static bool isSelected(const MachineInstr &MI) {
  return isTargetSpecificOpcode(MI.getOpcode()) && !MI.isPreISelOpcode();
}

/// Keeps the 32-bit inputs of a vector instruction off the constant bus.
/// si-fold-operands removes the moves where it may.
static void moveInputsToVGPRs(CombineContext &C, MachineInstr &MI) {
  const TargetRegisterClass *Vector =
      C.TRI.getRegClass(AMDGPU::VGPR_32RegClassID);
  for (MachineOperand &Use : MI.explicit_uses()) {
    const TargetRegisterClass *Allowed =
        C.TII.getRegClass(MI.getDesc(), MI.getOperandNo(&Use));
    if (!Allowed || !Allowed->hasSubClassEq(Vector))
      continue;
    if (Use.isImm())
      Use.ChangeToRegister(
          C.buildSelected(AMDGPU::V_MOV_B32_e32, I32, {Use.getImm()}),
          /*isDef=*/false);
    else if (isWholeRegister(Use))
      Use.setReg(C.Current < Stage::PostSelect ? C.toVGPR(Use)
                                               : offConstantBus(C, Use));
  }
}

void CombineContext::applyPattern(MachineInstr &Root,
                                  ArrayRef<MachineInstrBuilder> Steps) {
  // Each result gets a new register, whose bank or class follows from its
  // instruction and not from the root.
  SmallDenseMap<Register, Register, 8> Values;
  for (MachineInstrBuilder Step : Steps) {
    for (MachineOperand &Use : Step->explicit_uses())
      if (Use.isReg()) {
        Use.setReg(Values.lookup_or(Use.getReg(), Use.getReg()));
        Use.setIsKill(false);
      }
    if (isComputed(*Step) || Step->isFullCopy()) {
      Register Name = Step.getReg(0);
      Values[Name] = Step->isCopy()
                         ? VReg(Step.getReg(1))
                         : Compute(Step->getOperand(1).getImm(), type(Name));
      MF.deleteMachineInstr(Step);
      continue;
    }
    bool Selected = isSelected(*Step);
    if (Selected) {
      Banks.assignPending();
      moveInputsToVGPRs(*this, *Step);
    }
    for (auto [I, Def] : enumerate(Step->defs())) {
      Register New = Selected ? createResult(Step->getDesc(), I, type(Def))
                              : MRI.createGenericVirtualRegister(type(Def));
      Values[Def.getReg()] = New;
      Def.setReg(New);
      Def.setIsDead(false);
    }
    B.insertInstr(Step);
    if (Selected)
      constrain(*Step);
  }

  SmallVector<Register, 2> Results;
  for (const MachineOperand &Def : Root.defs())
    Results.push_back(Def.getReg());
  if (Results.empty())
    erase(Root);
  // The root goes with the last of its results that is in use.
  for (Register Result : Results)
    if (MRI.getVRegDef(Result))
      replace(Result, Values.at(Result));
}
