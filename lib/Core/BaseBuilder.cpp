#include "Core/BaseBuilder.h"
#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// Keeps the search for an equal instruction from growing with the function.
constexpr unsigned MaxUsersSearched = 256;

BaseBuilder::BaseBuilder(MachineFunction &MF, GISelChangeObserver &Observer)
    : MRI(MF.getRegInfo()), Observer(Observer), B(MF) {}

Register BaseBuilder::constant(LLT Ty, uint64_t Value) {
  MachineBasicBlock &Entry = B.getMF().front();
  B.setInsertPt(Entry, Entry.begin());
  B.setDebugLoc({});
  return B.buildConstant(Ty, APInt(64, Value).zextOrTrunc(Ty.getSizeInBits()))
      .getReg(0);
}

bool BaseBuilder::isSame(Register A, Register B) const {
  if (A == B)
    return true;
  std::optional<APInt> Value = getIConstantVRegVal(A, MRI);
  return Value && MRI.getType(A) == MRI.getType(B) &&
         Value == getIConstantVRegVal(B, MRI);
}

MachineInstr *BaseBuilder::findEqual(Operation Op, LLT Ty,
                                     ArrayRef<Register> Inputs) const {
  const Register *Variable = find_if(
      Inputs, [&](Register Reg) { return !getIConstantVRegVal(Reg, MRI); });
  if (Variable == Inputs.end())
    return nullptr;
  unsigned Searched = 0;
  for (MachineInstr &User : MRI.use_nodbg_instructions(*Variable)) {
    if (++Searched > MaxUsersSearched)
      break;
    if (User.getOpcode() == Op.Opcode &&
        (!Op.Callee || cast<GIntrinsic>(User).is(Op.Callee)) &&
        MRI.getType(User.getOperand(0).getReg()) == Ty &&
        all_of(zip(User.all_uses(), Inputs), [&](const auto &Pair) {
          return isSame(std::get<0>(Pair).getReg(), std::get<1>(Pair));
        }))
      return &User;
  }
  return nullptr;
}

void BaseBuilder::localizeConstants(MachineInstr &MI) {
  B.setInstrAndDebugLoc(MI);
  for (MachineOperand &MO : MI.all_uses())
    if (std::optional<APInt> Value = getIConstantVRegVal(MO.getReg(), MRI))
      MO.setReg(B.buildConstant(MRI.getType(MO.getReg()), *Value).getReg(0));
}

// The inputs reach both instructions, so they reach the new place too.
void BaseBuilder::hoistAbove(MachineInstr &MI, MachineInstr &User) {
  if (!Dominators)
    Dominators.emplace(B.getMF());
  if (Dominators->dominates(&MI, &User))
    return;
  MachineBasicBlock *To =
      Dominators->findNearestCommonDominator(MI.getParent(), User.getParent());
  if (To != MI.getParent())
    MI.setDebugLoc({});
  To->splice(To == User.getParent() ? MachineBasicBlock::iterator(User)
                                    : To->getFirstTerminator(),
             MI.getParent(), MI);
  localizeConstants(MI);
}

Register BaseBuilder::share(Operation Op, LLT Ty, ArrayRef<Register> Inputs,
                            MachineInstr &Before, uint32_t Flags) {
  MachineInstr *MI = findEqual(Op, Ty, Inputs);
  if (!MI || MI == &Before) {
    B.setInstrAndDebugLoc(Before);
    MachineInstrBuilder New = B.buildInstrNoInsert(Op.Opcode).addDef(
        MRI.createGenericVirtualRegister(Ty));
    if (Op.Callee)
      New.addIntrinsicID(Op.Callee);
    for (Register Input : Inputs)
      New.addUse(Input);
    return B.insertInstr(New.setMIFlags(Flags)).getReg(0);
  }
  Observer.changingInstr(*MI);
  // Only what both users have proved still holds.
  MI->setFlags(MI->getFlags() & Flags);
  hoistAbove(*MI, Before);
  Observer.changedInstr(*MI);
  return MI->getOperand(0).getReg();
}

Register BaseBuilder::sharePhi(GPhi &Model, ArrayRef<Register> Inputs) {
  auto IsEqual = [&](const GPhi &Phi) {
    return Phi.getNumIncomingValues() == Inputs.size() &&
           all_of(seq(Inputs.size()), [&](unsigned I) {
             return Phi.getIncomingBlock(I) == Model.getIncomingBlock(I) &&
                    isSame(Phi.getIncomingValue(I), Inputs[I]);
           });
  };
  for (MachineInstr &Other : Model.getParent()->phis())
    if (auto *Phi = dyn_cast<GPhi>(&Other); Phi && IsEqual(*Phi))
      return Phi->getReg(0);
  B.setInstrAndDebugLoc(Model);
  auto Phi = B.buildInstrNoInsert(G_PHI).addDef(
      MRI.cloneVirtualRegister(Model.getReg(0)));
  for (auto [I, Input] : enumerate(Inputs))
    Phi.addUse(Input).addMBB(Model.getIncomingBlock(I));
  return B.insertInstr(Phi).getReg(0);
}

Register BaseBuilder::offset(Register Base, uint32_t Offset, OffsetField Field,
                             MachineInstr &Access) {
  LLT Ty = MRI.getType(Base);
  std::optional<APInt> Known = getIConstantVRegVal(Base, MRI);
  if (Known)
    Offset += Known->getZExtValue();
  uint32_t Immediate = Field.part(Offset), Remainder = Offset - Immediate;
  auto Constant = [&](uint32_t Value) {
    B.setInstrAndDebugLoc(Access);
    return B.buildConstant(Ty, APInt(32, Value)).getReg(0);
  };
  if (Known) {
    if (!Immediate || !Remainder)
      return Constant(Offset);
    Base = Constant(Remainder);
  } else if (Remainder) {
    // Without nuw, so that stock leaves it out of the field.
    Base = share(G_ADD, Ty, {Base, Constant(Remainder)}, Access);
  }
  if (!Immediate)
    return Base;
  Register Addend = Constant(Immediate);
  // Stock would merge the immediate with a constant in Base, and lose the flag.
  // It does not look through this G_ASSERT_ALIGN, which is true of any value.
  Base = B.buildAssertAlign(Ty, Base, Align(1)).getReg(0);
  return B.buildAdd(Ty, Base, Addend, MachineInstr::NoUWrap).getReg(0);
}
