#include "Scheduling/LoadOrderSlice.h"
#include "Core/LateRulePass.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

/// The instructions of a bundle, or else \p MI itself.
static auto contents(const MachineInstr &MI) {
  return make_range(std::next(MI.getIterator(), MI.isBundle()),
                    getBundleEnd(MI.getIterator()));
}

/// Such a load lets the cache discard what it has read.
static bool isLastUse(const MachineMemOperand *Access) {
  return Access->getFlags() & MachineMemOperand::MOTargetFlag2;
}

bool burnish::isBoundary(const MachineInstr &Bundle) {
  const MachineFunction &MF = *Bundle.getMF();
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  return any_of(contents(Bundle), [&](const MachineInstr &MI) {
    // The target's boundaries include every write of EXEC.
    return MI.isCall() || MI.isInlineAsm() || MI.hasUnmodeledSideEffects() ||
           MI.hasOrderedMemoryRef() || any_of(MI.memoperands(), isLastUse) ||
           MI.modifiesRegister(AMDGPU::MODE, /*TRI=*/nullptr) ||
           ST.getInstrInfo()->isSchedulingBoundary(MI, MI.getParent(), MF);
  });
}

bool burnish::isScheduledByHand(const MachineBasicBlock &MBB) {
  return any_of(MBB, [](const MachineInstr &MI) {
    return MI.getOpcode() == AMDGPU::SCHED_GROUP_BARRIER ||
           MI.getOpcode() == AMDGPU::IGLP_OPT;
  });
}

std::optional<Memory> burnish::memoryOf(const MachineInstr &MI) {
  if (!MI.mayLoad() || MI.isInlineAsm())
    return std::nullopt;
  // A bundle is a clause, whose loads are of one kind.
  StringRef Name = opcodeName(*contents(MI).begin());
  if (Name.starts_with("S_"))
    return ScalarMemory;
  return Name.starts_with("DS_") ? LocalMemory : VectorMemory;
}

static bool isAccess(const MachineInstr &MI) {
  return MI.mayLoadOrStore() && !MI.isDereferenceableInvariantLoad();
}

enum Touch : uint8_t { Read = 1, Write = 2, DeadWrite = 4 };

static Touch touchOf(const MachineOperand &Op) {
  if (Op.isUse())
    return Read;
  return Op.isDead() && Op.getReg().isPhysical() ? DeadWrite : Write;
}

void Slice::add(MachineInstr &Bundle) {
  Members.push_back(&Bundle);
  for (const MachineInstr &MI : contents(Bundle))
    if (isAccess(MI))
      Accesses.push_back(&MI);
  forEachCell(Bundle, [&](Cell Part, const MachineOperand &Op) {
    Touched[Part] |= touchOf(Op);
  });
}

bool Slice::sharesRegister(const MachineInstr &MI) const {
  bool Depends = false;
  forEachCell(MI, [&](Cell Part, const MachineOperand &Op) {
    // Two reads can swap, and so can two writes that nothing reads.
    Touch Other = touchOf(Op);
    Depends |= (Touched.lookup(Part) & ~(Other & ~Write)) != 0;
  });
  return Depends;
}

/// The target's answer depends on the order. It is too wary of LDS in one, and
/// in one takes a buffer for distinct from any image.
static bool mayAlias(const MachineInstr &A, const MachineInstr &B,
                     AAResults &Aliases) {
  bool Forth = A.mayAlias(&Aliases, B, /*UseTBAA=*/false);
  bool Back = B.mayAlias(&Aliases, A, /*UseTBAA=*/false);
  auto IsLocal = [](const MachineInstr &MI) {
    return opcodeName(MI).starts_with("DS_");
  };
  auto IsGlobal = [](const MachineInstr &MI) {
    return opcodeName(MI).starts_with("GLOBAL_") &&
           !(MI.mayLoad() && MI.mayStore());
  };
  bool AreApart = (IsLocal(A) && IsGlobal(B)) || (IsGlobal(A) && IsLocal(B));
  return AreApart ? Forth && Back : Forth || Back;
}

bool Slice::sharesMemory(const MachineInstr &Bundle, AAResults &Aliases) const {
  return any_of(contents(Bundle), [&](const MachineInstr &MI) {
    return isAccess(MI) && any_of(Accesses, [&](const MachineInstr *Member) {
             return mayAlias(MI, *Member, Aliases);
           });
  });
}
