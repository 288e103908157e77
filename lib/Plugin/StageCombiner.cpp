#include "Plugin/StageCombiner.h"
#include "Core/SinglePass.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/GlobalISel/Combiner.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;

void RuleTable::indexRoots(const uint8_t *Encoded) {
  struct Switch {
    uint8_t Command, Instruction;
    support::unaligned_uint16_t Begin, End;
    support::unaligned_uint32_t Default;
  };
  // A table with one root opcode begins otherwise.
  if (*Encoded != GIM_SwitchOpcode)
    return;
  const auto *Head = reinterpret_cast<const Switch *>(Encoded);
  if (Head->Instruction != 0 || Encoded[Head->Default] != GIM_Reject)
    return;
  FirstOpcode = Head->Begin;
  Jumps.emplace(reinterpret_cast<const support::unaligned_uint32_t *>(Head + 1),
                Head->End - FirstOpcode);
}

bool RuleTable::mayMatch(const MachineInstr &MI) const {
  unsigned Index = MI.getOpcode() - FirstOpcode;
  return !Jumps || (Index < Jumps->size() && (*Jumps)[Index] != 0);
}

namespace {
class StageCombiner : public CombinerBase {
public:
  StageCombiner(Stage Current, MachineFunction &MF, CombinerInfo &Info,
                GISelValueTracking &VT, RuleTableFactory &MakeRepairs,
                RuleTableFactory &MakeOptimizations)
      : CombinerBase(MF, Info, VT), C(Current, B, Observer, VT),
        Repairs(MakeRepairs(C)),
        Optimizations(RuleControl(MF).isOptimizing() ? MakeOptimizations(C)
                                                     : nullptr) {}

  bool run() {
    bool Changed = sweep();
    // A change puts only its neighbours back on the work list, and may complete
    // the longer pattern of a repair.
    if (HasOptimized) {
      Optimizations.reset();
      sweep();
    }
    return Changed;
  }

private:
  bool mayOptimize(const MachineInstr &MI) const {
    return Optimizations && Optimizations->mayMatch(MI);
  }

  /// Erases dead code, and gives the possible roots, the first to visit last.
  SmallVector<MachineInstr *, 256> collectRoots() {
    SmallVector<MachineInstr *, 256> Roots;
    for (MachineBasicBlock *MBB : post_order(&MF))
      for (MachineInstr &MI : make_early_inc_range(reverse(*MBB)))
        if (isDead(MI)) {
          salvageDebugInfo(MRI, MI);
          MI.eraseFromParent();
        } else if (Repairs->mayMatch(MI) || mayOptimize(MI)) {
          Roots.push_back(&MI);
        }
    return Roots;
  }

  bool isDead(const MachineInstr &MI) const {
    // Most instructions have a first result that is read.
    if (MI.getNumOperands() && isWholeRegister(MI.getOperand(0)) &&
        MI.getOperand(0).isDef() &&
        !MRI.use_nodbg_empty(MI.getOperand(0).getReg()))
      return false;
    return isTriviallyDead(MI, MRI);
  }

  /// Combiner's work list costs more than most tables do, and repairs seldom
  /// fire, so it is built only once there may be something to change.
  bool sweep() {
    C.forgetObservers();
    SmallVector<MachineInstr *, 256> Roots = collectRoots();
    auto First = find_if(reverse(Roots), [&](MachineInstr *MI) {
      return mayOptimize(*MI) ||
             C.wouldFire([&] { return Repairs->tryRules(*MI); });
    });
    if (First == Roots.rend())
      return false;
    FirstUntried = *First;
    C.forgetObservers();
    return combineMachineInstrs();
  }

  bool tryCombineAll(MachineInstr &MI) const override {
    if (FirstUntried && FirstUntried != &MI)
      return false;
    FirstUntried = nullptr;
    bool MayRepair = Repairs->mayMatch(MI), MayOptimize = mayOptimize(MI);
    if (!MayRepair && !MayOptimize)
      return false;
    return C.combine(MI, [&] {
      if (MayRepair && Repairs->tryRules(MI))
        return true;
      bool Fired = MayOptimize && Optimizations->tryRules(MI);
      HasOptimized |= Fired;
      return Fired;
    });
  }

  void setupGeneratedPerFunctionState(MachineFunction &) override {}

  mutable CombineContext C;
  std::unique_ptr<RuleTable> Repairs, Optimizations;
  mutable bool HasOptimized = false;
  /// No rule fires on what Combiner visits before this.
  mutable const MachineInstr *FirstUntried = nullptr;
};
} // namespace

bool burnish::runStage(Stage Current, MachineFunction &MF,
                       RuleTableFactory &Repairs,
                       RuleTableFactory &Optimizations) {
  // SelectionDAG's code passes the late stages too.
  if (Current > Stage::PostSelect && !MF.getProperties().hasSelected())
    return false;
  CombinerInfo Info = singlePassOver(MF.getFunction());
  GISelValueTracking VT(MF);
  return StageCombiner(Current, MF, Info, VT, Repairs, Optimizations).run();
}
