#include "Repairs/Selection/MixRepairs.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

// The result comes first, then each of the three inputs after its modifiers.
static constexpr unsigned AddendModifiers = 5;
static constexpr int64_t NegateModifier = 1;

bool burnish::addsPositiveZero(const MachineInstr &Mix) {
  const MachineOperand &Addend = Mix.getOperand(AddendModifiers + 1);
  return Addend.isImm() && Addend.getImm() == 0 &&
         Mix.getOperand(AddendModifiers).getImm() == 0;
}

void burnish::negateAddend(CombineContext &C, MachineInstr &Mix) {
  C.Observer.changingInstr(Mix);
  Mix.getOperand(AddendModifiers).setImm(NegateModifier);
  C.Observer.changedInstr(Mix);
}
