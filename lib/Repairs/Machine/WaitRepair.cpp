// A fence becomes a soft wait, which si-insert-waitcnts deletes if nothing is
// pending. It decides that on its first visit, before it has seen what a loop's
// back edge brings, so a barrier may not wait for the last iteration's stores.
// This pass runs just before it, and makes such waits hard.

#include "Core/LateRulePass.h"
#include "Hardware/Waits.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

static std::optional<unsigned> hardWaitFor(unsigned Soft) {
  using namespace AMDGPU;
  static constexpr std::pair<unsigned, unsigned> Waits[] = {
      {S_WAITCNT_soft, S_WAITCNT},
      {S_WAITCNT_lds_direct, S_WAITCNT},
      {S_WAITCNT_VSCNT_soft, S_WAITCNT_VSCNT},
      {S_WAIT_LOADCNT_soft, S_WAIT_LOADCNT},
      {S_WAIT_STORECNT_soft, S_WAIT_STORECNT},
      {S_WAIT_SAMPLECNT_soft, S_WAIT_SAMPLECNT},
      {S_WAIT_BVHCNT_soft, S_WAIT_BVHCNT},
      {S_WAIT_DSCNT_soft, S_WAIT_DSCNT},
      {S_WAIT_KMCNT_soft, S_WAIT_KMCNT},
      {S_WAIT_XCNT_soft, S_WAIT_XCNT}};
  for (auto [From, To] : Waits)
    if (From == Soft)
      return To;
  return std::nullopt;
}

/// Whether \p Wait may have to wait for \p MI.
static bool mayBeCounted(const MachineInstr &MI, const MachineInstr &Wait) {
  if (MI.isCall() || MI.isInlineAsm())
    return true;
  StringRef Name = opcodeName(MI);
  bool IsCacheControl = Name == "GLOBAL_INV" || Name.starts_with("GLOBAL_WB") ||
                        Name == "BUFFER_WBL2";
  if (MI.isBundle() || (!MI.mayLoadOrStore() && !IsCacheControl))
    return false;
  bool IsLocal = Name.starts_with("DS_"), IsScalar = Name.starts_with("S_");
  bool IsVector = !IsLocal && !IsScalar;
  switch (Wait.getOpcode()) {
  case AMDGPU::S_WAITCNT_lds_direct:
    return IsVector && Name.contains("_LDS");
  case AMDGPU::S_WAITCNT_VSCNT_soft:
  case AMDGPU::S_WAIT_STORECNT_soft:
    return IsVector && (MI.mayStore() || Name.contains("_WB"));
  case AMDGPU::S_WAIT_LOADCNT_soft:
    return IsVector && (MI.mayLoad() || IsCacheControl);
  case AMDGPU::S_WAIT_SAMPLECNT_soft:
  case AMDGPU::S_WAIT_BVHCNT_soft:
    return Name.starts_with("IMAGE_");
  case AMDGPU::S_WAIT_DSCNT_soft:
    return IsLocal || Name.starts_with("FLAT_");
  case AMDGPU::S_WAIT_KMCNT_soft:
    return IsScalar;
  default:
    return true;
  }
}

/// Steps \p Read, the registers that later instructions name as inputs, back
/// over \p MI. Says whether its result is one: it is then waited for anyway.
static bool isAwaitedByReader(const MachineInstr &MI, LiveRegUnits &Read) {
  if (MI.isMetaInstruction() || MI.isBundle())
    return false;
  bool IsRead = !MI.isCall() && !MI.isInlineAsm() && MI.getNumExplicitDefs() &&
                !Read.available(MI.getOperand(0).getReg());
  for (const MachineOperand &Result : MI.all_defs())
    Read.removeReg(Result.getReg());
  for (const MachineOperand &Input : MI.explicit_uses())
    if (Input.isReg() && Input.isUse() && Input.getReg() && !Input.isUndef() &&
        !Input.isTied())
      Read.addReg(Input.getReg());
  return IsRead;
}

/// Each block's place in the order in which si-insert-waitcnts visits them.
using VisitOrder = DenseMap<const MachineBasicBlock *, unsigned>;

static constexpr unsigned MaxBlocksBeforeWait = 256;

/// Whether an access reaches \p Wait over a back edge, and past neither a wait
/// like it nor a reader in its own block.
static bool isReachedRoundLoop(const MachineInstr &Wait,
                               const VisitOrder &Order) {
  using Step = std::pair<const MachineBasicBlock *, /*WentRound=*/unsigned>;
  SmallSetVector<Step, 16> Steps;
  auto Scan = [&](const MachineBasicBlock &MBB,
                  MachineBasicBlock::const_instr_iterator End, bool WentRound) {
    LiveRegUnits Read(*Wait.getMF()->getSubtarget().getRegisterInfo());
    for (const MachineInstr &MI : reverse(make_range(MBB.instr_begin(), End))) {
      if (MI.isIdenticalTo(Wait))
        return false;
      if (WentRound && !isAwaitedByReader(MI, Read) && mayBeCounted(MI, Wait))
        return true;
    }
    for (const MachineBasicBlock *From : MBB.predecessors())
      Steps.insert(
          {From, WentRound || Order.lookup(From) >= Order.lookup(&MBB)});
    return false;
  };
  Scan(*Wait.getParent(), Wait.getIterator(), false);
  for (unsigned I = 0; I < Steps.size(); ++I) {
    auto [MBB, WentRound] = Steps[I];
    if (I == MaxBlocksBeforeWait || Scan(*MBB, MBB->instr_end(), WentRound))
      return true;
  }
  return false;
}

static void hardenWait(MachineInstr &Wait, unsigned Hard) {
  const TargetSubtargetInfo &ST = Wait.getMF()->getSubtarget();
  if (Wait.getOpcode() == AMDGPU::S_WAITCNT_lds_direct)
    Wait.addOperand(MachineOperand::CreateImm(waitForVectorMemory(ST)));
  Wait.setDesc(ST.getInstrInfo()->get(Hard));
}

namespace {
class WaitRepair : public LateRulePass {
public:
  static inline char ID = 0;
  WaitRepair() : LateRulePass(ID, "looped_soft_wait_to_hard") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void WaitRepair::repair(MachineFunction &MF) {
  VisitOrder Order;
  bool HasLoop = false;
  for (MachineBasicBlock *MBB :
       ReversePostOrderTraversal<MachineFunction *>(&MF)) {
    Order.try_emplace(MBB, Order.size() + 1);
    HasLoop |= any_of(MBB->successors(), [&](const MachineBasicBlock *To) {
      return Order.contains(To);
    });
  }
  if (!HasLoop)
    return;
  SmallVector<std::pair<MachineInstr *, unsigned>> AtRisk;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB.instrs())
      if (std::optional<unsigned> Hard = hardWaitFor(MI.getOpcode());
          Hard && isReachedRoundLoop(MI, Order))
        AtRisk.emplace_back(&MI, *Hard);
  for (auto [Wait, Hard] : AtRisk) {
    hardenWait(*Wait, Hard);
    report(*Wait);
  }
}

static const RegisterPass<WaitRepair> RegisterWaitRepair("burnish-wait-repair",
                                                         "Burnish wait repair");
