#include "Combiners/Float/FloatSigns.h"
#include "Core/ConstantBus.h"
#include "Core/SelectedValues.h"
#include "Core/WideIntegers.h"

using namespace burnish;

void burnish::changeSignOfHighHalf(CombineContext &C, MachineInstr &Split,
                                   VReg Changed) {
  MachineInstr &Change = *C.def(Changed);
  // Its other readers must get the same sign of zero.
  Change.clearFlag(MachineInstr::FmNsz);
  MachineInstrBuilder Halves = C.B.buildUnmerge(I32, Change.getOperand(1));
  replaceHalves(C, Split, Halves,
                C.B.buildInstr(Change.getOpcode(), {F32}, {Halves.getReg(1)}));
}

bool burnish::isMaskedMerge(CombineContext &C, const MachineOperand &X,
                            const MachineOperand &Mask, const MachineOperand &Y,
                            const MachineOperand &Others,
                            const MachineOperand &Rest) {
  std::optional<uint32_t> Kept = constantsOf(C).word(Mask);
  return Kept && constantsOf(C).word(Others) == ~*Kept &&
         all_of(
             ArrayRef{&X, &Mask, &Y, &Rest},
             [](const MachineOperand *MO) { return isWholeRegister(*MO); }) &&
         C.hasOneUse(Rest) &&
         Y.getParent()->getParent() == X.getParent()->getParent();
}
