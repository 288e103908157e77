// si-insert-waitcnts waits for each LDS load just before its first reader, so a
// row of loads is followed by a row of waits. This pass runs after it, and lets
// one wait stand for those that follow closely.
//
// That is always right: if at most n accesses begin between two waits, a
// counter of c - n at the first is at most c at the second.

#include "Core/LateRulePass.h"
#include "llvm/CodeGen/MachineMemOperand.h"

using namespace burnish;

/// The most waits that one stands for. Each may cost a wave one slot.
static constexpr unsigned MaxSharedWaits = 8;
/// Loads that are issued this few slots apart arrive together.
static constexpr unsigned MaxArrivalGap = 2;
/// A load that was issued this many slots ago is taken to have arrived.
static constexpr unsigned LocalLoadSlots = 48;

namespace {
struct LocalWait {
  /// How many accesses may still be open.
  unsigned Left;
  /// Whether it waits for no other counter.
  bool IsOnlyLocal;
};
} // namespace

/// The bits of a wait's operand that hold the count of LDS accesses, and those
/// of all its counts. See docs/hardware/hazards.md.
static std::pair<uint32_t, uint32_t> waitFields(const MachineInstr &MI) {
  const TargetSubtargetInfo &ST = MI.getMF()->getSubtarget();
  if (MI.getOpcode() == AMDGPU::S_WAIT_DSCNT)
    return {0x3f, 0x3f};
  if (MI.getOpcode() != AMDGPU::S_WAITCNT ||
      !ST.hasFeature(AMDGPU::FeatureGfx9Insts) ||
      ST.hasFeature(AMDGPU::FeatureGfx12Insts))
    return {};
  if (ST.hasFeature(AMDGPU::FeatureGfx11Insts))
    return {0x03f0, 0xfff7};
  if (ST.hasFeature(AMDGPU::FeatureGfx10Insts))
    return {0x3f00, 0xff7f};
  return {0x0f00, 0xcf7f};
}

static std::optional<LocalWait> findLocalWait(const MachineInstr &MI) {
  auto [Local, All] = waitFields(MI);
  if (!Local)
    return std::nullopt;
  uint32_t Counts = MI.getOperand(0).getImm();
  // The greatest count waits for nothing.
  if ((Counts & Local) == Local)
    return std::nullopt;
  return LocalWait{(Counts & Local) >> countr_zero(Local),
                   ((Counts | Local) & All) == All};
}

static void tightenLocalWait(MachineInstr &MI, unsigned Left) {
  uint32_t Local = waitFields(MI).first;
  MachineOperand &Counts = MI.getOperand(0);
  Left = std::min(Left, findLocalWait(MI)->Left);
  Counts.setImm((Counts.getImm() & ~int64_t(Local)) |
                Left << countr_zero(Local));
}

namespace {
/// Follows a block's LDS accesses, and the last wait for them.
class LocalQueue {
public:
  /// Whether \p MI is a wait that the last one now stands for.
  bool absorbs(MachineInstr &MI);

private:
  void pass(const MachineInstr &MI);
  bool isWorthSharing(size_t Awaited) const;

  /// The slot at which each access was issued, to its last dword.
  SmallVector<unsigned, 32> Issued;
  unsigned Now = 0;

  struct OpenWait {
    MachineInstr *MI;
    unsigned Slot;
    /// How many accesses were issued before it, and how many it waits for.
    size_t Before, Awaited;
    unsigned Shared = 1;
    bool DelaysMatrix = false;
  };
  std::optional<OpenWait> Last;
};
} // namespace

void LocalQueue::pass(const MachineInstr &MI) {
  StringRef Name = opcodeName(MI);
  ++Now;
  if (Name.starts_with("DS_")) {
    for (const MachineMemOperand *Access : MI.memoperands())
      if (Access->getSize().hasValue())
        Now += (Access->getSize().getValue() - 1) / 4;
    Issued.push_back(Now);
  }
  bool IsArithmetic = isArithmetic(MI) && !MI.hasUnmodeledSideEffects() &&
                      !MI.isCall() && !MI.isTerminator();
  // The stores are those of a copy out of LDS.
  bool IsPlainAccess = Name.starts_with("DS_READ") ||
                       Name.starts_with("DS_WRITE") ||
                       Name.starts_with("GLOBAL_STORE");
  if (!IsArithmetic && !IsPlainAccess)
    Last.reset();
  else if (Last)
    Last->DelaysMatrix |= Name.contains("MFMA") || Name.contains("WMMA");
}

bool LocalQueue::isWorthSharing(size_t Awaited) const {
  if (Awaited > Last->Before || Awaited <= Last->Awaited)
    return false;
  unsigned Slot = Issued[Awaited - 1];
  if (Slot + LocalLoadSlots <= Last->Slot)
    return true;
  return Last->Awaited && !Last->DelaysMatrix &&
         Last->Shared < MaxSharedWaits &&
         Slot - Issued[Last->Awaited - 1] <= MaxArrivalGap;
}

bool LocalQueue::absorbs(MachineInstr &MI) {
  std::optional<LocalWait> Wait = findLocalWait(MI);
  if (!Wait) {
    pass(MI);
    return false;
  }
  size_t Awaited = Issued.size() - std::min<size_t>(Wait->Left, Issued.size());
  if (Last && Wait->IsOnlyLocal && isWorthSharing(Awaited)) {
    tightenLocalWait(*Last->MI, Last->Before - Awaited);
    Last->Awaited = Awaited;
    ++Last->Shared;
    return true;
  }
  Last = {&MI, ++Now, Issued.size(), Awaited};
  return false;
}

namespace {
class SharedWaits : public LateRulePass {
public:
  static inline char ID = 0;
  SharedWaits() : LateRulePass(ID, "neighbouring_waits_to_one") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

void SharedWaits::repair(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF) {
    LocalQueue Queue;
    for (MachineInstr &MI : make_early_inc_range(MBB.instrs()))
      if (!MI.isBundle() && !MI.isMetaInstruction() && Queue.absorbs(MI)) {
        report(MI);
        MI.eraseFromBundle();
      }
  }
}

static const RegisterPass<SharedWaits>
    RegisterSharedWaits("burnish-shared-waits", "Burnish shared waits");
