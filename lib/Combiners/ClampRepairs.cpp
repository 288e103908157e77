#include "Combiners/ClampRepairs.h"

using namespace burnish;

namespace {
/// The first operands of a float maximum.
enum MaxOperand : uint8_t {
  MaxResult,
  MaxFirstModifiers,
  MaxFirst,
  MaxSecondModifiers,
  MaxSecond,
  MaxClamp
};
} // namespace

bool burnish::clampsUnlikeInputs(const MachineInstr &Max) {
  return Max.getOperand(MaxClamp).getImm() &&
         Max.getOperand(MaxFirst).isReg() &&
         Max.getOperand(MaxSecond).isReg() &&
         Max.getOperand(MaxFirstModifiers).getImm() !=
             Max.getOperand(MaxSecondModifiers).getImm();
}

void burnish::separateClamp(CombineContext &C, MachineInstr &Max) {
  // A packed input without modifiers says that its high half is the high half.
  constexpr int64_t HighFromHigh = 8;
  bool IsPacked = is_contained(
      {AMDGPU::V_PK_MAX_F16, AMDGPU::V_PK_MAX_NUM_BF16}, Max.getOpcode());
  Register Clamped = Max.getOperand(MaxResult).getReg();
  Register Larger = C.MRI.cloneVirtualRegister(Clamped);
  Max.getOperand(MaxClamp).setImm(0);
  C.redirect(Max.getOperand(MaxResult), Larger);

  C.B.setInsertPt(*Max.getParent(), std::next(Max.getIterator()));
  MachineInstrBuilder Clamp = C.B.buildInstr(Max.getOpcode())
                                  .addDef(Clamped)
                                  .setMIFlags(Max.getFlags());
  for (unsigned I = 0; I < 2; ++I)
    Clamp.addImm(IsPacked ? HighFromHigh : 0).addUse(Larger);
  Clamp.addImm(1);
  for (unsigned I = MaxClamp + 1; I < Max.getNumExplicitOperands(); ++I)
    Clamp.addImm(0);
}
