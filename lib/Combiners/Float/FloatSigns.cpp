#include "Combiners/Float/FloatSigns.h"
#include "Core/ConstantBus.h"
#include "Core/SelectedValues.h"
#include "Core/WideIntegers.h"

using namespace burnish;

Register burnish::buildCopySignInHalves(CombineContext &C, VReg X, VReg Y) {
  MachineInstrBuilder Magnitude = C.B.buildUnmerge(S32, Register(X));
  MachineInstrBuilder Sign = C.B.buildUnmerge(S32, Register(Y));
  Register High =
      C.B.buildFCopysign(S32, Magnitude.getReg(1), Sign.getReg(1)).getReg(0);
  return C.B.buildMergeValues(S64, {Magnitude.getReg(0), High}).getReg(0);
}

void burnish::changeSignOfHighHalf(CombineContext &C, MachineInstr &Split,
                                   VReg Changed) {
  const MachineInstr &Change = *C.def(Changed);
  MachineInstrBuilder Halves = C.B.buildUnmerge(S32, Change.getOperand(1));
  replaceHalves(C, Split, Halves,
                C.B.buildInstr(Change.getOpcode(), {S32}, {Halves.getReg(1)}));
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

Register burnish::buildMaskedMerge(CombineContext &C, VReg Mask, VReg X,
                                   VReg Y) {
  return C.buildSelected(
      AMDGPU::V_BFI_B32_e64, LLT(),
      {offConstantBus(C, Mask), offConstantBus(C, X), offConstantBus(C, Y)});
}
