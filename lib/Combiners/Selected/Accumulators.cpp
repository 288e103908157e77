// Runs after the last pass that would share or fold the moves that it builds.

#include "Combiners/Selected/Accumulators.h"
#include "Core/LateRulePass.h"

using namespace burnish;

MachineOperand *burnish::addendOf(MachineInstr &Product) {
  unsigned Index = 3;
  if (!Product.isRegTiedToUseOperand(0, &Index) &&
      !opcodeName(Product).starts_with("V_MFMA_"))
    return nullptr;
  MachineOperand &Addend = Product.getOperand(Index);
  return Addend.isReg() && Addend.getReg().isVirtual() ? &Addend : nullptr;
}

/// Whether \p MO is the result or an input of an instruction that passes an
/// accumulator on.
static bool passesAccumulatorOn(MachineOperand &MO, const TupleWords &Words) {
  MachineInstr &MI = *MO.getParent();
  if (!isWholeRegister(MO) || !Words.isVector(MO.getReg()))
    return false;
  if (MI.isPHI() || MI.isCopy())
    return true;
  return multipliesMatrices(MI) && (MO.isDef() || &MO == addendOf(MI));
}

static SmallVector<Accumulator, 0>
findAccumulators(ArrayRef<MachineInstr *> Products, const TupleWords &Words) {
  SmallVector<Accumulator, 0> All;
  DenseSet<Register> Seen;
  for (const MachineInstr *Product : Products) {
    Register First = Product->getOperand(0).getReg();
    if (!Seen.insert(First).second)
      continue;
    Accumulator &Regs = All.emplace_back(Accumulator{First});
    for (unsigned I = 0; I < Regs.size(); ++I)
      for (MachineOperand &MO : Words.MRI.reg_nodbg_operands(Regs[I]))
        if (passesAccumulatorOn(MO, Words))
          for (MachineOperand &Other : MO.getParent()->explicit_operands())
            if (passesAccumulatorOn(Other, Words) &&
                Words.count(Other) == Words.count(First) &&
                Seen.insert(Other.getReg()).second)
              Regs.push_back(Other.getReg());
  }
  return All;
}

namespace {
class AccumulatorPlanner : public GlobalISelPass {
public:
  static inline char ID = 0;
  AccumulatorPlanner() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override {
    RuleControl Rules(MF);
    if (!MF.getProperties().hasSelected() || !MF.getRegInfo().isSSA() ||
        !Rules.isOptimizing())
      return false;
    SmallVector<MachineInstr *> Products;
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        if (multipliesMatrices(MI) && isWholeRegister(MI.getOperand(0)))
          Products.push_back(&MI);
    if (Products.empty())
      return false;
    TupleWords Words(MF);
    bool Changed = joinAccumulatorPhis(Products, Words, Rules);
    SmallVector<Accumulator, 0> All = findAccumulators(Products, Words);
    Changed |= chooseAccumulatorBanks(MF, All, Words, Rules);
    for (const Accumulator &Regs : All)
      Changed |= buildAccumulatorStarts(Regs, Words, Rules);
    return Changed;
  }
};
} // namespace

static const RegisterPass<AccumulatorPlanner>
    RegisterAccumulatorPlanner("burnish-accumulators", "Burnish accumulators");
