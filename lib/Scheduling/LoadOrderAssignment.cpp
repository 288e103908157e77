#include "Scheduling/LoadOrderAssignment.h"
#include "Hardware/Occupancy.h"
#include "Scheduling/LoadOrderBudget.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/IR/Function.h"

using namespace burnish;

/// How many values may make room for one, and how many times over.
static constexpr unsigned MaxEvicted = 8, MaxEvictionDepth = 3;
/// The evictions that are tried to gain a wave, and to move one load.
static constexpr unsigned MaxCompactions = 2048, MaxMoveEvictions = 32;
/// A kernel gets the indices of its work-items in these.
static constexpr unsigned InputVGPRs = 3;

Assignment::Assignment(MachineFunction &MF, LiveIntervals &Intervals,
                       VirtRegMap &Map, LiveRegMatrix &Matrix)
    : MF(MF), MRI(MF.getRegInfo()), TRI(*MRI.getTargetRegisterInfo()),
      Intervals(Intervals), Map(Map), Matrix(Matrix) {
  const Function &F = MF.getFunction();
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  if (F.getCallingConv() != CallingConv::AMDGPU_KERNEL ||
      MF.getFrameInfo().hasCalls() ||
      ST.hasFeature(AMDGPU::FeatureGfx1250Insts))
    return;
  VGPREnds.resize(TRI.getNumRegUnits());
  SmallVector<uint16_t, 0> AGPREnds = VGPREnds;
  for (auto [ClassID, Ends] : {std::pair(AMDGPU::VGPR_32RegClassID, &VGPREnds),
                               std::pair(AMDGPU::AGPR_32RegClassID, &AGPREnds)})
    for (auto [Number, Reg] :
         enumerate(TRI.getRegClass(ClassID)->getRegisters().take_front(256))) {
      // Those that hold spilled SGPRs get their final numbers later.
      if (Number >= InputVGPRs && MRI.isPhysRegUsed(Reg))
        return;
      for (MCRegUnit Unit : TRI.regunits(Reg))
        (*Ends)[static_cast<unsigned>(Unit)] = Number + 1;
    }
  for (unsigned Index : seq(MRI.getNumVirtRegs()))
    if (Register Reg = Register::index2VirtReg(Index);
        !MRI.reg_nodbg_empty(Reg) && Map.hasPhys(Reg)) {
      UsedVGPRs = std::max(UsedVGPRs, endOf(Map.getPhys(Reg)));
      for (MCRegUnit Unit : TRI.regunits(Map.getPhys(Reg)))
        UsedAGPRs = std::max<unsigned>(UsedAGPRs,
                                       AGPREnds[static_cast<unsigned>(Unit)]);
    }
  // From gfx90a the AGPRs follow the VGPRs, at a multiple of four.
  Limit = !ST.hasFeature(AMDGPU::FeatureGfx90aInsts)
              ? mostVGPRsLike(ST, std::max(UsedVGPRs, UsedAGPRs))
              : alignDown(mostVGPRsLike(ST, alignTo(UsedVGPRs, 4) + UsedAGPRs) -
                              UsedAGPRs,
                          4);
  Classes.runOnMachineFunction(MF);
  IsComplete = UsedVGPRs != 0;
}

unsigned Assignment::endOf(MCRegister Reg) const {
  unsigned End = 0;
  for (MCRegUnit Unit : TRI.regunits(Reg))
    End = std::max<unsigned>(End, VGPREnds[static_cast<unsigned>(Unit)]);
  return End;
}

/// Whether a copy needs no move only as long as \p Reg stays where it is.
bool Assignment::isPinned(Register Reg) const {
  auto Physical = [&](const MachineOperand &MO) {
    MCRegister Whole = MO.getReg().isPhysical() ? MO.getReg().asMCReg()
                                                : Map.getPhys(MO.getReg());
    return Whole && MO.getSubReg() ? TRI.getSubReg(Whole, MO.getSubReg())
                                   : Whole;
  };
  return any_of(MRI.reg_nodbg_instructions(Reg), [&](const MachineInstr &MI) {
    return MI.isCopy() &&
           Physical(MI.getOperand(0)) == Physical(MI.getOperand(1));
  });
}

static void reassign(LiveRegMatrix &Matrix, const VirtRegMap &Map,
                     const LiveInterval &Value, MCRegister To) {
  if (Map.hasPhys(Value.reg()))
    Matrix.unassign(Value);
  if (To)
    Matrix.assign(Value, To);
}

void Assignment::assign(Register Reg, MCRegister To) {
  Journal.emplace_back(Reg, Map.getPhys(Reg));
  reassign(Matrix, Map, Intervals.getInterval(Reg), To);
}

void Assignment::undoTo(size_t Mark) {
  while (Journal.size() > Mark) {
    auto [Reg, Before] = Journal.pop_back_val();
    reassign(Matrix, Map, Intervals.getInterval(Reg), Before);
  }
}

/// Gives \p Reg the register \p To, if the values in it find others.
bool Assignment::evictFor(Register Reg, MCRegister To, unsigned Depth) {
  --EvictionsLeft;
  const LiveInterval &Value = Intervals.getInterval(Reg);
  SmallSetVector<Register, MaxEvicted> Others;
  for (MCRegUnit Unit : TRI.regunits(To))
    for (const LiveInterval *Other :
         Matrix.query(Value, Unit).interferingVRegs(MaxEvicted + 1))
      Others.insert(Other->reg());
  unsigned Size = TRI.getRegSizeInBits(Reg, MRI);
  if (Others.size() > MaxEvicted || any_of(Others, [&](Register Other) {
        return TRI.getRegSizeInBits(Other, MRI) > 4 * Size ||
               is_contained(Waiting, Other) || isPinned(Other);
      }))
    return false;
  size_t Mark = Journal.size();
  for (Register Other : Others)
    assign(Other, MCRegister());
  bool Fits = Matrix.checkInterference(Value, To) == LiveRegMatrix::IK_Free;
  if (Fits) {
    assign(Reg, To);
    Waiting.push_back(Reg);
    Fits =
        all_of(Others, [&](Register Other) { return place(Other, Depth - 1); });
    Waiting.pop_back();
  }
  if (!Fits)
    undoTo(Mark);
  return Fits;
}

/// The VGPRs within the limit that \p Reg could have.
ArrayRef<MCRegister> Assignment::choicesFor(Register Reg) {
  const TargetRegisterClass *Class = MRI.getRegClass(Reg);
  auto [Entry, IsNew] = ChoicesByClass.try_emplace({Class, Limit});
  if (IsNew)
    for (MCRegister Choice : Classes.getOrder(Class))
      if (unsigned End = endOf(Choice); End && End <= Limit)
        Entry->second.push_back(Choice);
  return Entry->second;
}

/// Finds VGPRs for \p Reg, which has none.
bool Assignment::place(Register Reg, unsigned Depth) {
  ArrayRef<MCRegister> Choices = choicesFor(Reg);
  const LiveInterval &Value = Intervals.getInterval(Reg);
  for (MCRegister Choice : Choices)
    if (Matrix.checkInterference(Value, Choice) == LiveRegMatrix::IK_Free) {
      assign(Reg, Choice);
      return true;
    }
  // The last registers hold the smallest and shortest values.
  for (unsigned Level = 1; Level <= Depth; ++Level)
    for (MCRegister Choice : reverse(Choices))
      if (EvictionsLeft && evictFor(Reg, Choice, Level))
        return true;
  return false;
}

bool Assignment::compact() {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  unsigned Step = mostVGPRsLike(ST, UsedVGPRs), Lower = UsedVGPRs;
  while (Lower && mostVGPRsLike(ST, Lower) == Step)
    --Lower;
  if (UsedAGPRs || !Lower || UsedVGPRs - Lower > Lower / 8 ||
      RegisterBudget(MF, Intervals).peakVGPRs() > Lower)
    return false;
  SmallVector<Register> High, All;
  for (unsigned Index : seq(MRI.getNumVirtRegs())) {
    Register Reg = Register::index2VirtReg(Index);
    if (MRI.reg_nodbg_empty(Reg) || !Map.hasPhys(Reg) ||
        !endOf(Map.getPhys(Reg)) || Intervals.getInterval(Reg).empty())
      continue;
    bool IsHigh = endOf(Map.getPhys(Reg)) > Lower;
    if (IsHigh)
      High.push_back(Reg);
    if (IsHigh || !isPinned(Reg))
      All.push_back(Reg);
  }
  unsigned OldLimit = std::exchange(Limit, Lower);
  // The widest first, and those of one width in the order of time, in which
  // they would leave no gaps among themselves.
  auto Repack = [&](MutableArrayRef<Register> Regs) {
    auto Key = [&](Register Reg) {
      return std::pair(-int(TRI.getRegSizeInBits(Reg, MRI)),
                       Intervals.getInterval(Reg).beginIndex());
    };
    stable_sort(Regs, [&](Register A, Register B) { return Key(A) < Key(B); });
    Journal.clear();
    EvictionsLeft = MaxCompactions;
    for (Register Reg : Regs)
      assign(Reg, MCRegister());
    bool Fits = all_of(
        Regs, [&](Register Reg) { return place(Reg, MaxEvictionDepth); });
    if (!Fits)
      undoTo(0);
    return Fits;
  };
  if (Repack(High) || Repack(All))
    return true;
  Limit = OldLimit;
  return false;
}

bool Assignment::tryMove(ArrayRef<MachineInstr *> Moved,
                         MachineInstr &Landing) {
  struct Value {
    Register Reg;
    MCRegister Before;
    bool IsPinned;
  };
  SmallVector<Value> Values;
  SmallVector<MachineBasicBlock::iterator> Origins;
  for (MachineInstr *MI : Moved) {
    if (MI->isBundle())
      return false;
    for (const MachineOperand &MO : MI->operands()) {
      if (!MO.isReg() || !MO.getReg().isVirtual())
        continue;
      Register Reg = MO.getReg();
      if (!Map.hasPhys(Reg))
        return false;
      if (none_of(Values, [&](const Value &V) { return V.Reg == Reg; }))
        Values.push_back({Reg, Map.getPhys(Reg), isPinned(Reg)});
    }
  }
  MachineBasicBlock &MBB = *Landing.getParent();
  auto Move = [&](MachineInstr &MI, MachineBasicBlock::iterator Before) {
    MBB.splice(Before, &MBB, MI);
    for (MachineOperand &Use : MI.all_uses())
      Use.setIsKill(false);
    // With flags it would compute the ranges of SGPRs, and then move them too.
    Intervals.handleMove(MI, /*UpdateFlags=*/false);
    Matrix.invalidateVirtRegs();
  };
  Journal.clear();
  for (const Value &V : Values)
    assign(V.Reg, MCRegister());
  for (MachineInstr *MI : reverse(Moved)) {
    Origins.push_back(std::next(MachineBasicBlock::iterator(MI)));
    Move(*MI, Landing);
  }
  // Those that can stay come first, so that no other takes their place.
  size_t Unassigned = Journal.size();
  EvictionsLeft = MaxMoveEvictions;
  SmallVector<Value> Homeless;
  for (const Value &V : Values)
    if (Matrix.checkInterference(Intervals.getInterval(V.Reg), V.Before) ==
        LiveRegMatrix::IK_Free)
      assign(V.Reg, V.Before);
    else
      Homeless.push_back(V);
  if (all_of(Homeless, [&](const Value &V) {
        return !V.IsPinned && endOf(V.Before) && place(V.Reg, /*Depth=*/1);
      }))
    return true;
  undoTo(Unassigned);
  for (auto [MI, Origin] : zip_equal(Moved, reverse(Origins)))
    Move(*MI, Origin);
  undoTo(0);
  return false;
}
