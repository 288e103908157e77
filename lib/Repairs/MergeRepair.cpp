// Stock's post-legalizer combiner folds merge (unmerge x) to a copy of x, even
// where x has another type, and the machine verifier rejects that copy. This
// pass runs before it and makes the types agree.

#include "Analysis/Definitions.h"
#include "Plugin/GlobalISelPass.h"
#include "Plugin/RuleControl.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"

using namespace burnish;

/// The unmerge that gives \p Merge its first piece, if it splits a value of the
/// same size and another type. Later folds may bring the other pieces.
static GUnmerge *findMistypedSplit(const GMerge &Merge,
                                   const MachineRegisterInfo &MRI) {
  Register First = skipCopies(Merge.getSourceReg(0), MRI);
  auto *Split = dyn_cast_or_null<GUnmerge>(findDefinition(First, MRI));
  if (!Split || Split->getReg(0) != First ||
      Split->getNumDefs() != Merge.getNumSources())
    return nullptr;
  LLT From = MRI.getType(Split->getSourceReg());
  return From != MRI.getType(Merge.getReg(0)) && !From.isPointerVector()
             ? Split
             : nullptr;
}

namespace {
class MergeRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  MergeRepair() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

bool MergeRepair::run(MachineFunction &MF) {
  constexpr StringLiteral Rule = "rejoined_pieces_to_cast";
  RuleControl Rules(MF, RuleControl::BeforeBanks);
  MachineRegisterInfo &MRI = MF.getRegInfo();
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      auto *Merge = dyn_cast<GMerge>(&MI);
      GUnmerge *Split = Merge ? findMistypedSplit(*Merge, MRI) : nullptr;
      if (!Split || !Rules.isEnabled(Rule))
        continue;
      MachineIRBuilder B(*Split);
      MachineOperand &Source = Split->getOperand(Split->getNumDefs());
      LLT Wanted = MRI.getType(Merge->getReg(0));
      // No cast joins a pointer and a vector directly.
      for (LLT Ty : {LLT::scalar(Wanted.getSizeInBits()), Wanted})
        if (MRI.getType(Source.getReg()) != Ty)
          Source.setReg(B.buildCast(Ty, Source.getReg()).getReg(0));
      Rules.report(Rule, MI.getDebugLoc(), MBB);
      Changed = true;
    }
  return Changed;
}

static const RegisterPass<MergeRepair> Registration("burnish-merge-repair",
                                                    "Burnish merge repair");
