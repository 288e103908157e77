#include "Scheduling/LoadOrderHolds.h"
#include "Core/LateRulePass.h"
#include "Hardware/Banks.h"
#include "Scheduling/LoadOrderBudget.h"
#include "Scheduling/LoadOrderCells.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace burnish;

/// How many instructions after a lane read an access may have to wait for it.
static constexpr unsigned MaxAccessDistance = 5;
/// How many instructions before a lane read a scalar load is looked for.
static constexpr unsigned MaxScalarLoadDistance = 8;

/// Whether \p MBB is the end of a waterfall loop, and loads into VGPRs.
static bool loadsInWaterfall(const MachineBasicBlock &MBB) {
  auto Last = MBB.getFirstTerminator();
  return Last != MBB.end() &&
         is_contained({AMDGPU::S_XOR_B32_term, AMDGPU::S_XOR_B64_term},
                      Last->getOpcode()) &&
         any_of(MBB.terminators(),
                [](const MachineInstr &MI) {
                  return MI.getOpcode() == AMDGPU::S_CBRANCH_EXECNZ;
                }) &&
         any_of(MBB, [](const MachineInstr &MI) {
           return MI.mayLoad() && MI.getNumExplicitDefs();
         });
}

bool burnish::holdLoopInputs(MachineFunction &MF, LiveIntervals &Intervals) {
  RuleControl Rules(MF);
  SmallVector<Register> Held;
  for (MachineBasicBlock &MBB : MF) {
    if (!loadsInWaterfall(MBB))
      continue;
    for (MachineInstr &MI : MBB) {
      if (!MI.isImplicitDef())
        continue;
      // With this flag the other parts are undefined as well.
      MachineOperand &Part = MI.getOperand(0);
      if (!Part.getSubReg() || !Part.isUndef() ||
          !Rules.fires("waterfall_input_to_held", MI))
        continue;
      Part.setSubReg(0);
      Part.setIsUndef(false);
      Held.push_back(Part.getReg());
    }
  }
  recomputeIntervals(MF, Intervals, Held);
  return !Held.empty();
}

namespace {
/// A value that is to live until just before an instruction.
struct Hold {
  MachineOperand *Value;
  MachineBasicBlock::iterator Until;
};
} // namespace

static Register extend(const Hold &H, LiveIntervals &Intervals) {
  MachineBasicBlock &MBB = *H.Value->getParent()->getParent();
  const TargetInstrInfo &TII = *MBB.getParent()->getSubtarget().getInstrInfo();
  Intervals.InsertMachineInstrInMaps(
      *BuildMI(MBB, H.Until, DebugLoc(), TII.get(TargetOpcode::KILL))
           .addReg(H.Value->getReg(), {}, H.Value->getSubReg()));
  return H.Value->getReg();
}

static bool hasOneValue(const MachineOperand &MO) {
  return MO.isReg() && MO.getReg().isVirtual() && !MO.isUndef() &&
         MO.getParent()->getMF()->getRegInfo().hasOneDef(MO.getReg());
}

/// On gfx10.1 the vector unit may not overwrite the address of a scalar load
/// that is under way.
static std::optional<Hold> findPendingAddress(MachineInstr &Read) {
  MachineBasicBlock::iterator Place(Read);
  SmallVector<const MachineInstr *> Later = {&Read};
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(Place.getReverse()), Read.getParent()->rend())) {
    if (MI.isCall() || Later.size() > MaxScalarLoadDistance)
      break;
    if (opcodeName(MI).starts_with("S_LOAD_") &&
        hasOneValue(MI.getOperand(1))) {
      bool HasArrived = any_of(Later, [&](const MachineInstr *Other) {
        return Other->readsVirtualRegister(MI.getOperand(0).getReg());
      });
      if (HasArrived)
        break;
      return Hold{&MI.getOperand(1), std::next(Place)};
    }
    Later.push_back(&MI);
  }
  return std::nullopt;
}

/// Before gfx10 an access waits for an SGPR that the vector unit has just
/// written, even if the scalar unit has written it again since.
static std::optional<Hold> findNextAccess(MachineInstr &Read) {
  MachineOperand &Result = Read.getOperand(0);
  if (!hasOneValue(Result) || Result.isDead())
    return std::nullopt;
  unsigned Distance = 0;
  for (MachineInstr &MI :
       instructionsWithoutDebug(std::next(MachineBasicBlock::iterator(Read)),
                                Read.getParent()->end())) {
    if (MI.isCall() || MI.isTerminator() || ++Distance > MaxAccessDistance)
      break;
    StringRef Name = opcodeName(MI);
    if (Name.contains("BUFFER_") || Name.starts_with("IMAGE_") ||
        Name.contains("_SADDR")) {
      if (Name.starts_with("S_") || MI.readsVirtualRegister(Result.getReg()))
        break;
      return Hold{&Result, MI};
    }
  }
  return std::nullopt;
}

bool burnish::holdAroundLaneReads(MachineFunction &MF,
                                  LiveIntervals &Intervals) {
  constexpr StringLiteral Rule = "hazardous_register_to_held";
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  bool GuardsLoads = ST.hasFeature(AMDGPU::FeatureSmemToVectorWriteHazard);
  RuleControl Rules(MF);
  if (!Rules.isEnabled(Rule) ||
      (!GuardsLoads && ST.hasFeature(AMDGPU::FeatureGfx10Insts)))
    return false;
  std::optional<int> Spare;
  SmallVector<Register> Held;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (!is_contained({AMDGPU::V_READFIRSTLANE_B32, AMDGPU::V_READLANE_B32},
                        MI.getOpcode()))
        continue;
      std::optional<Hold> Found =
          GuardsLoads ? findPendingAddress(MI) : findNextAccess(MI);
      if (!Found)
        continue;
      if (!Spare)
        Spare = RegisterBudget(MF, Intervals).spareSGPRs();
      // Each lane read within reach may hold a register.
      if (*Spare < int(MaxScalarLoadDistance) || !Rules.fires(Rule, MI))
        continue;
      Held.push_back(extend(*Found, Intervals));
    }
  recomputeIntervals(MF, Intervals, Held);
  return !Held.empty();
}

/// Before gfx10 the instruction after a store of more than two dwords may not
/// overwrite its data.
static std::optional<Hold> findWideData(MachineInstr &Store,
                                        const LiveIntervals &Intervals) {
  MachineBasicBlock::iterator End = Store.getParent()->end();
  auto Next = next_nodbg(MachineBasicBlock::iterator(Store), End);
  StringRef Name = opcodeName(Store);
  if (Next == End || Name.starts_with("S_") ||
      !(Name.contains("_STORE_DWORDX3") || Name.contains("_STORE_DWORDX4")) ||
      !(Next->isCopy() || opcodeName(*Next).starts_with("V_")) ||
      !Next->getNumExplicitDefs())
    return std::nullopt;
  const MachineFunction &MF = *Store.getMF();
  const TargetRegisterInfo &TRI = *MF.getSubtarget().getRegisterInfo();
  Register Result = Next->getOperand(0).getReg();
  if (!Result.isVirtual() || isScalar(MF, Result))
    return std::nullopt;
  for (MachineOperand &Data : Store.all_uses()) {
    Register Reg = Data.getReg();
    if (Reg.isVirtual() && Reg != Result && !Data.getSubReg() &&
        !Data.isUndef() && !isScalar(MF, Reg) &&
        TRI.getRegSizeInBits(Reg, MF.getRegInfo()) > 64 &&
        Intervals.getInterval(Reg)
            .Query(Intervals.getInstructionIndex(Store))
            .isKill())
      return Hold{&Data, std::next(Next)};
  }
  return std::nullopt;
}

bool burnish::holdStoredData(MachineFunction &MF, LiveIntervals &Intervals) {
  constexpr StringLiteral Rule = "stored_data_to_held";
  constexpr int WidestData = 4;
  RuleControl Rules(MF);
  if (!Rules.isEnabled(Rule) ||
      MF.getSubtarget().hasFeature(AMDGPU::FeatureGfx10Insts))
    return false;
  SmallVector<Hold> Found;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (MI.mayStore())
        if (std::optional<Hold> Data = findWideData(MI, Intervals))
          Found.push_back(*Data);
  if (Found.empty() || RegisterBudget(MF, Intervals).spareVGPRs() < WidestData)
    return false;
  SmallVector<Register> Held;
  for (const Hold &Data : Found)
    if (Rules.fires(Rule, *Data.Value->getParent()))
      Held.push_back(extend(Data, Intervals));
  recomputeIntervals(MF, Intervals, Held);
  return true;
}
