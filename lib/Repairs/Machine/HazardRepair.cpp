// On CDNA the compiler must keep some instructions a number of wait states
// apart. GCNHazardRecognizer misses three such pairs; this pass runs after it
// and adds what is lacking. See docs/hardware/hazards.md.

#include "Core/LateRulePass.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetSchedule.h"

using namespace burnish;

namespace {
/// How many wait states must lie before an instruction; 0 if it is harmless.
using WaitStatesFn = function_ref<int(const MachineInstr &, int Passed)>;

class HazardRepair : public LateRulePass {
public:
  static inline char ID = 0;
  HazardRepair() : LateRulePass(ID, "unguarded_hazard_to_wait_states") {}

private:
  /// The widest gap that any of these hazards needs.
  static constexpr int MaxWaitStates = 20;

  void repair(MachineFunction &MF) override;
  void guardStore(MachineInstr &Store);
  void guardProduct(MachineInstr &Product, int Passes);
  void keepApart(MachineInstr &First, int Limit, WaitStatesFn Needs);
};
} // namespace

static bool isMatrixProduct(const MachineInstr &MI) {
  return opcodeName(MI).starts_with("V_MFMA_") ||
         opcodeName(MI).starts_with("V_SMFMAC_");
}

/// The name without the lower-case part that tells encodings apart.
static StringRef operationName(const MachineInstr &MI) {
  return opcodeName(MI).take_until(isLower);
}

/// Inline assembly may be empty.
static int waitStatesOf(const MachineInstr &MI) {
  if (MI.getOpcode() == AMDGPU::S_NOP)
    return static_cast<int>(MI.getOperand(0).getImm()) + 1;
  return MI.isMetaInstruction() || MI.isBundle() || MI.isInlineAsm() ? 0 : 1;
}

static void buildNops(MachineInstr &Before, int WaitStates) {
  const TargetInstrInfo &TII = *Before.getMF()->getSubtarget().getInstrInfo();
  // Every GPU takes eight wait states in one s_nop.
  for (; WaitStates > 0; WaitStates -= 8)
    BuildMI(*Before.getParent(), Before, Before.getDebugLoc(),
            TII.get(AMDGPU::S_NOP))
        .addImm(std::min(WaitStates, 8) - 1);
}

void HazardRepair::keepApart(MachineInstr &First, int Limit,
                             WaitStatesFn Needs) {
  SmallSetVector<std::pair<MachineBasicBlock *, int>, 4> Blocks;
  auto Scan = [&](MachineBasicBlock &MBB,
                  MachineBasicBlock::instr_iterator Begin, int Passed) {
    for (MachineInstr &MI : make_range(Begin, MBB.instr_end())) {
      if (Passed >= Limit)
        return;
      if (int Lacking = Needs(MI, Passed) - Passed;
          Lacking > 0 && waitStatesOf(MI) + MI.isInlineAsm() > 0) {
        buildNops(MI, Lacking);
        report(MI);
        Passed += Lacking;
      }
      Passed += waitStatesOf(MI);
      // A branch that is taken skips the ones after it.
      if (MI.isBranch())
        for (MachineBasicBlock *To : MBB.successors())
          Blocks.insert({To, Passed});
    }
    for (MachineBasicBlock *To : MBB.successors())
      Blocks.insert({To, Passed});
  };
  Scan(*First.getParent(), std::next(First.getIterator()), 0);
  for (unsigned I = 0; I < Blocks.size(); ++I) {
    auto [MBB, Passed] = Blocks[I];
    Scan(*MBB, MBB->instr_begin(), Passed);
  }
}

void HazardRepair::guardStore(MachineInstr &Store) {
  const TargetRegisterInfo *TRI =
      Store.getMF()->getSubtarget().getRegisterInfo();
  const MachineOperand &Data = *Store.explicit_uses().begin();
  if (!Data.isReg() ||
      TRI->getRegSizeInBits(Data.getReg(), Store.getMF()->getRegInfo()) <= 64)
    return;
  keepApart(Store, 1, [&](const MachineInstr &MI, int) {
    return (opcodeName(MI).starts_with("V_") || MI.isInlineAsm()) &&
           MI.modifiesRegister(Data.getReg(), TRI);
  });
}

void HazardRepair::guardProduct(MachineInstr &Product, int Passes) {
  const TargetSubtargetInfo &ST = Product.getMF()->getSubtarget();
  const TargetRegisterInfo *TRI = ST.getRegisterInfo();
  Register Sum = Product.getOperand(0).getReg();
  bool IsLongest = Passes == 16 && ST.hasFeature(AMDGPU::FeatureGfx950Insts);
  keepApart(Product, MaxWaitStates, [&](const MachineInstr &MI, int Passed) {
    bool Reads = MI.readsRegister(Sum, TRI);
    // The recognizer looks back one wait state too few for this one.
    if (IsLongest && Passed == MaxWaitStates - 1 &&
        (Reads || MI.modifiesRegister(Sum, TRI)))
      return MaxWaitStates;
    // It holds that any product can take over another's sum at once.
    return Reads && isMatrixProduct(MI) &&
                   operationName(MI) != operationName(Product)
               ? Passes + 2
               : 0;
  });
}

void HazardRepair::repair(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  if (!ST.hasFeature(AMDGPU::FeatureGfx90aInsts))
    return;
  TargetSchedModel Model;
  Model.init(&ST);
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB.instrs()) {
      // LLVM's latency for a product is its number of passes.
      if (isMatrixProduct(MI))
        guardProduct(MI, static_cast<int>(Model.computeInstrLatency(&MI)));
      else if (ST.hasFeature(AMDGPU::FeatureGfx940Insts) && MI.mayStore() &&
               opcodeName(MI).contains("BUFFER_"))
        guardStore(MI);
    }
}

static const RegisterPass<HazardRepair>
    RegisterHazardRepair("burnish-hazard-repair", "Burnish hazard repair");
