// A stock combine whose result is a pattern gives the root's flags to all that
// it builds: a -nuw x * k becomes a +nuw x *nuw -k. This pass takes the flags
// from the possible roots. It is no stage's rule, since the optimizations of
// the pre-legalizer stage still need them.

#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static bool hasConstantInput(const MachineInstr &MI, bool OnlyAllOnes) {
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  return any_of(MI.uses(), [&](const MachineOperand &MO) {
    std::optional<APInt> K = getIConstantSplatVal(MO.getReg(), MRI);
    if (auto Scalar = getIConstantVRegValWithLookThrough(MO.getReg(), MRI))
      K = Scalar->Value;
    return K && (!OnlyAllOnes || K->isAllOnes());
  });
}

/// Whether \p MI is a subtraction, or stock may make one of it.
static bool subtracts(const MachineInstr &MI) {
  return is_contained({G_SUB, G_SDIV, G_SREM, G_UREM}, MI.getOpcode()) ||
         (is_contained({G_MUL, G_XOR}, MI.getOpcode()) &&
          hasConstantInput(MI, /*OnlyAllOnes=*/true));
}

/// No combine looks through such an instruction.
static bool endsFolds(const MachineInstr &MI) {
  return MI.isPHI() || MI.mayLoad() || isa<GIntrinsic>(MI);
}

static uint32_t findInheritedFlags(const MachineInstr &MI,
                                   bool FollowsDifference) {
  if (MI.getOpcode() == G_OR)
    return hasConstantInput(MI, /*OnlyAllOnes=*/false) ? 0
                                                       : MachineInstr::Disjoint;
  return subtracts(MI) || (MI.getOpcode() == G_ADD && FollowsDifference)
             ? MachineInstr::NoUWrap | MachineInstr::NoSWrap
             : 0;
}

namespace {
class FlagRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  FlagRepair() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

bool FlagRepair::run(MachineFunction &MF) {
  RuleControl Rules(MF);
  // Stock may fold away whatever lies between a difference and a sum.
  DenseSet<Register> AfterDifference;
  bool Changed = false;
  for (MachineBasicBlock *MBB : ReversePostOrderTraversal(&MF))
    for (MachineInstr &MI : *MBB) {
      bool Follows = !endsFolds(MI) &&
                     any_of(MI.all_uses(), [&](const MachineOperand &MO) {
                       return AfterDifference.contains(MO.getReg());
                     });
      if (Follows || subtracts(MI))
        for (const MachineOperand &Result : MI.all_defs())
          if (Result.getReg().isVirtual())
            AfterDifference.insert(Result.getReg());
      uint32_t Flags = MI.getFlags() & findInheritedFlags(MI, Follows);
      if (Flags && Rules.fires("inherited_flags_to_none", MI)) {
        MI.clearFlags(Flags);
        Changed = true;
      }
    }
  return Changed;
}

static const RegisterPass<FlagRepair> RegisterFlagRepair("burnish-flag-repair",
                                                         "Burnish flag repair");
