// Chooses VGPRs or AGPRs for each accumulator, over its whole life.

#include "Combiners/Selected/Accumulators.h"
#include "Core/LateRulePass.h"
#include "Hardware/Banks.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineLoopInfo.h"

using namespace burnish;

namespace {
/// The registers that a function needs.
struct VectorDemand {
  /// In the present order of instructions: anywhere, and at a product.
  unsigned Highest = 0, Peak = 0;
  DenseSet<Register> LiveAtPeak;
  /// At the edges of blocks and at barriers, where no order would need fewer.
  unsigned Floor = 0;
};

class BankChooser {
public:
  BankChooser(MachineFunction &MF, TupleWords &Words)
      : MF(MF), Words(Words), MRI(Words.MRI), TRI(Words.TRI),
        TII(*MF.getSubtarget().getInstrInfo()) {}

  bool emptyAGPRs(const RuleControl &Rules);
  bool fillAGPRs(ArrayRef<Accumulator> All, const RuleControl &Rules);

private:
  /// The fewest VGPRs that a loop of products needs beyond those that it
  /// carries, and the room that is left for the scheduler once AGPRs are in
  /// use.
  static constexpr unsigned WorkingRegisters = 12, SpareRegisters = 24;
  /// The two forms of an instruction are neighbours by name.
  static constexpr int MaxFormDistance = 4;

  bool inAGPRs(Register Reg) const {
    return isInBank(MF, Reg, AMDGPU::AGPRRegBankID);
  }
  unsigned countAllocatable(unsigned ClassID) const;
  const TargetRegisterClass *tupleClass(unsigned Count, bool AGPRs) const;
  const MCInstrDesc &formFor(const MachineInstr &MI, bool AGPRs) const;
  bool takesVGPRs(const MachineOperand &MO) const;
  bool takesAGPRs(const MachineOperand &MO) const;
  bool needsMove(const MachineOperand &MO, const Accumulator &Regs) const;
  std::optional<unsigned> cost(const Accumulator &Regs,
                               const MachineLoopInfo &Loops) const;
  VectorDemand measure(bool WithAGPRs) const;
  void moveToAGPRs(const Accumulator &Regs);
  void readThroughVGPR(MachineOperand &Use);
  void sinkRead(MachineInstr &Copy);

  MachineFunction &MF;
  TupleWords &Words;
  MachineRegisterInfo &MRI;
  const TargetRegisterInfo &TRI;
  const TargetInstrInfo &TII;
};
} // namespace

unsigned BankChooser::countAllocatable(unsigned ClassID) const {
  return count_if(*TRI.getRegClass(ClassID),
                  [&](MCPhysReg Reg) { return !MRI.isReserved(Reg); });
}

const TargetRegisterClass *BankChooser::tupleClass(unsigned Count,
                                                   bool AGPRs) const {
  if (Count <= 1)
    return TRI.getRegClass(AGPRs ? AMDGPU::AGPR_32RegClassID
                                 : AMDGPU::VGPR_32RegClassID);
  bool Aligned = MF.getSubtarget().hasFeature(AMDGPU::FeatureVgprAlign2);
  std::string Name = (Twine(AGPRs ? "AReg_" : "VReg_") + Twine(32 * Count) +
                      (Aligned ? "_Align2" : ""))
                         .str();
  return TRI.getRegClass(
      *find_if(seq(TRI.getNumRegClasses()), [&](unsigned ID) {
        return Name == TRI.getRegClassName(TRI.getRegClass(ID));
      }));
}

/// The form of \p MI with its result and addend in that bank, or else its own.
const MCInstrDesc &BankChooser::formFor(const MachineInstr &MI,
                                        bool AGPRs) const {
  StringRef Stem = opcodeName(MI);
  Stem.consume_back("_e64");
  Stem.consume_back("_vgprcd");
  std::string Name = (Stem + (AGPRs ? "_e64" : "_vgprcd_e64")).str();
  for (int Step = -MaxFormDistance; Step <= MaxFormDistance; ++Step)
    if (TII.getName(MI.getOpcode() + Step) == Name)
      return TII.get(MI.getOpcode() + Step);
  return MI.getDesc();
}

static bool takesEitherBank(const MachineInstr &MI) {
  return MI.isPHI() || MI.isCopy() || MI.isRegSequence() || MI.isImplicitDef();
}

/// Whether the operand could be in VGPRs, if all the others were.
bool BankChooser::takesVGPRs(const MachineOperand &MO) const {
  const MachineInstr &MI = *MO.getParent();
  if (MI.isCopy() && (MI.getOperand(0).getReg().isPhysical() ||
                      MI.getOperand(1).getReg().isPhysical()))
    return false;
  if (takesEitherBank(MI) || MI.getOpcode() == AMDGPU::V_ACCVGPR_WRITE_B32_e64)
    return true;
  if (MO.isImplicit() || MI.isInlineAsm() || !Words.count(MO))
    return false;
  const TargetRegisterClass *Class = TII.getRegClass(
      multipliesMatrices(MI) ? formFor(MI, /*AGPRs=*/false) : MI.getDesc(),
      MO.getOperandNo());
  return Class && Class->hasSubClassEq(tupleClass(Words.count(MO), false));
}

/// Whether the operand could be in AGPRs, with its instruction as it is.
bool BankChooser::takesAGPRs(const MachineOperand &MO) const {
  const MachineInstr &MI = *MO.getParent();
  if (takesEitherBank(MI))
    return true;
  // An atomic's data and result must be in one bank.
  if (MO.isImplicit() || MI.isInlineAsm() || (MI.mayLoad() && MI.mayStore()) ||
      (MO.isTied() && !multipliesMatrices(MI)))
    return false;
  const TargetRegisterClass *Class =
      TII.getRegClass(MI.getDesc(), MO.getOperandNo());
  return Class && Class->hasSubClassEq(tupleClass(Words.count(MO), true));
}

/// Whether \p MO would cost moves if \p Regs were in AGPRs.
bool BankChooser::needsMove(const MachineOperand &MO,
                            const Accumulator &Regs) const {
  MachineInstr &MI = *const_cast<MachineInstr *>(MO.getParent());
  if (multipliesMatrices(MI) && (MO.isDef() || &MO == addendOf(MI)))
    return !is_contained(Regs, MI.getOperand(0).getReg());
  if (MI.isPHI() || MI.isCopy() || MI.isRegSequence())
    return MO.isDef() ? !MI.isPHI() && !isWholeCopy(MI, MRI)
                      : !is_contained(Regs, MI.getOperand(0).getReg());
  return !takesAGPRs(MO);
}

/// The moves that AGPRs would cost for each word, with loops weighted. Nothing
/// if any would be in the loop of the products.
std::optional<unsigned> BankChooser::cost(const Accumulator &Regs,
                                          const MachineLoopInfo &Loops) const {
  unsigned ProductDepth = 0, MoveDepth = 0, Cost = 0;
  for (Register Reg : Regs)
    for (const MachineOperand &MO : MRI.reg_nodbg_operands(Reg)) {
      unsigned Depth = Loops.getLoopDepth(MO.getParent()->getParent());
      if (needsMove(MO, Regs)) {
        MoveDepth = std::max(MoveDepth, Depth);
        Cost += Words.count(MO) << 3 * std::min(Depth, 4U);
      } else if (multipliesMatrices(*MO.getParent())) {
        ProductDepth = std::max(ProductDepth, Depth);
      }
    }
  if (ProductDepth && MoveDepth >= ProductDepth)
    return std::nullopt;
  return Cost / Words.count(Regs.front());
}

/// \p WithAGPRs counts both banks, in all blocks. Otherwise only the VGPRs of
/// the blocks with products count.
VectorDemand BankChooser::measure(bool WithAGPRs) const {
  auto Counts = [&](Register Reg) {
    return Words.isVector(Reg) && (WithAGPRs || !inAGPRs(Reg));
  };
  SmallVector<DenseSet<Register>, 0> LiveOut(MF.getNumBlockIDs());
  for (unsigned I = 0; I < MRI.getNumVirtRegs(); ++I) {
    Register Reg = Register::index2VirtReg(I);
    const MachineInstr *Def = MRI.getUniqueVRegDef(Reg);
    if (!Def || Def->isImplicitDef() || !Counts(Reg))
      continue;
    SmallVector<const MachineBasicBlock *> Ends;
    for (const MachineOperand &Use : MRI.use_nodbg_operands(Reg)) {
      const MachineBasicBlock *MBB = Use.getParent()->getParent();
      if (Use.getParent()->isPHI())
        Ends.push_back(&incomingBlock(Use));
      else if (MBB != Def->getParent())
        append_range(Ends, MBB->predecessors());
    }
    while (!Ends.empty()) {
      const MachineBasicBlock *MBB = Ends.pop_back_val();
      if (LiveOut[MBB->getNumber()].insert(Reg).second &&
          MBB != Def->getParent())
        append_range(Ends, MBB->predecessors());
    }
  }

  VectorDemand Demand;
  for (const MachineBasicBlock &MBB : MF) {
    if (!WithAGPRs && none_of(MBB, multipliesMatrices))
      continue;
    DenseSet<Register> &Live = LiveOut[MBB.getNumber()];
    unsigned Count = 0;
    for (Register Reg : Live)
      Count += Words.count(Reg);
    Demand.Floor = std::max(Demand.Floor, Count);
    for (const MachineInstr &MI : reverse(MBB)) {
      if (MI.isPHI() || MI.isDebugInstr())
        continue;
      for (const MachineOperand &Def : MI.all_defs())
        if (Live.erase(Def.getReg()))
          Count -= Words.count(Def.getReg());
      for (const MachineOperand &Use : MI.all_uses())
        if (Counts(Use.getReg()) && Live.insert(Use.getReg()).second)
          Count += Words.count(Use.getReg());
      Demand.Highest = std::max(Demand.Highest, Count);
      if (MI.hasUnmodeledSideEffects())
        Demand.Floor = std::max(Demand.Floor, Count);
      if (Count > Demand.Peak && multipliesMatrices(MI)) {
        Demand.Peak = Count;
        Demand.LiveAtPeak = Live;
      }
    }
    Demand.Floor = std::max(Demand.Floor, Count);
  }
  return Demand;
}

void BankChooser::readThroughVGPR(MachineOperand &Use) {
  MachineInstr &User = *Use.getParent();
  unsigned Size = Words.Constants.size(Use);
  Register Copy = MRI.createVirtualRegister(tupleClass(Size / 32, false));
  BuildMI(*User.getParent(), User, User.getDebugLoc(),
          TII.get(TargetOpcode::COPY), Copy)
      .addReg(Use.getReg(), {}, Use.getSubReg());
  Use.setReg(Copy);
  Use.setSubReg(0);
}

/// Reading all the words at once would need the VGPRs that were to be saved.
void BankChooser::sinkRead(MachineInstr &Copy) {
  MachineBasicBlock &MBB = *Copy.getParent();
  Register Result = Copy.getOperand(0).getReg();
  MachineInstr *User =
      Result.isVirtual() ? MRI.getOneNonDBGUser(Result) : nullptr;
  if (!User || User->isPHI() || User->isConvergent() ||
      User->getParent() != &MBB)
    return;
  MRI.markUsesInDebugValueAsUndef(Result);
  MBB.splice(User, &MBB, Copy);
}

void BankChooser::moveToAGPRs(const Accumulator &Regs) {
  const TargetRegisterClass *Class = tupleClass(Words.count(Regs[0]), true);
  for (Register Reg : Regs) {
    MRI.setRegClass(Reg, Class);
    MRI.clearKillFlags(Reg);
    if (MachineInstr *Def = MRI.getUniqueVRegDef(Reg);
        Def && multipliesMatrices(*Def))
      Def->setDesc(formFor(*Def, /*AGPRs=*/true));
  }
  for (Register Reg : Regs)
    for (MachineOperand *MO :
         to_vector(make_pointer_range(MRI.reg_nodbg_operands(Reg)))) {
      MachineInstr &MI = *MO->getParent();
      if (takesAGPRs(*MO)) {
        if (MO->isUse() && MO->getSubReg() && MI.isCopy())
          sinkRead(MI);
      } else if (MO->isUse()) {
        readThroughVGPR(*MO);
      } else {
        MO->setReg(
            MRI.createVirtualRegister(tupleClass(Words.count(Reg), false)));
        BuildMI(*MI.getParent(), std::next(MI.getIterator()), MI.getDebugLoc(),
                TII.get(TargetOpcode::COPY), Reg)
            .addReg(MO->getReg());
      }
    }
}

bool BankChooser::emptyAGPRs(const RuleControl &Rules) {
  // gfx908 has no VGPR forms.
  if (!MF.getSubtarget().hasFeature(AMDGPU::FeatureGfx90aInsts))
    return false;
  SmallVector<Register> Regs;
  for (unsigned I = 0; I < MRI.getNumVirtRegs(); ++I) {
    Register Reg = Register::index2VirtReg(I);
    if (MRI.reg_nodbg_empty(Reg) || !inAGPRs(Reg))
      continue;
    if (!all_of(MRI.reg_nodbg_operands(Reg),
                [&](const MachineOperand &MO) { return takesVGPRs(MO); }))
      return false;
    Regs.push_back(Reg);
  }
  if (Regs.empty() ||
      measure(/*WithAGPRs=*/true).Highest + WorkingRegisters >
          countAllocatable(AMDGPU::VGPR_32RegClassID) ||
      !Rules.fires("accumulators_to_vgprs", *MRI.getVRegDef(Regs.front())))
    return false;
  for (Register Reg : Regs) {
    MRI.setRegClass(Reg, tupleClass(Words.count(Reg), false));
    MachineInstr &Def = *MRI.getVRegDef(Reg);
    if (multipliesMatrices(Def))
      Def.setDesc(formFor(Def, /*AGPRs=*/false));
    else if (Def.getOpcode() == AMDGPU::V_ACCVGPR_WRITE_B32_e64)
      Def.setDesc(TII.get(AMDGPU::V_MOV_B32_e32));
  }
  return true;
}

bool BankChooser::fillAGPRs(ArrayRef<Accumulator> All,
                            const RuleControl &Rules) {
  unsigned VGPRs = countAllocatable(AMDGPU::VGPR_32RegClassID);
  unsigned AGPRs = countAllocatable(AMDGPU::AGPR_32RegClassID);
  bool Changed = false;
  auto Move = [&](const Accumulator &Regs) {
    Rules.fires("accumulator_to_agprs", *MRI.getVRegDef(Regs.front()));
    moveToAGPRs(Regs);
    Changed = true;
  };
  // AGPRs have no halves, and an addend that is part of a tuple would have to
  // change banks with the product.
  auto CanMove = [&](const Accumulator &Regs) {
    return all_of(Regs, [&](Register Reg) {
      MachineInstr *Def = MRI.getUniqueVRegDef(Reg);
      const MachineOperand *Addend =
          Def && multipliesMatrices(*Def) ? addendOf(*Def) : nullptr;
      return Def && (!Addend || is_contained(Regs, Addend->getReg())) &&
             all_of(MRI.reg_nodbg_operands(Reg), [&](const MachineOperand &MO) {
               return Words.count(MO) > 0;
             });
    });
  };

  // Where the selector has chosen AGPRs, the phis follow.
  SmallVector<const Accumulator *> Free;
  for (const Accumulator &Regs : All) {
    if (!CanMove(Regs))
      continue;
    if (!inAGPRs(Regs.front()))
      Free.push_back(&Regs);
    else if (any_of(Regs, [&](Register Reg) {
               return MRI.getVRegDef(Reg)->isPHI() && !inAGPRs(Reg);
             }))
      Move(Regs);
  }
  if (Free.empty() || !AGPRs)
    return Changed;

  // The two files count together against occupancy, and AGPRs cost moves, so
  // they are used only where VGPRs cannot do.
  VectorDemand Demand = measure(/*WithAGPRs=*/false);
  // The scheduler can shorten much of what is live only within a block.
  unsigned Within = Demand.Peak - std::min(Demand.Peak, Demand.Floor);
  if (Demand.Floor + std::clamp(Within / 2, WorkingRegisters, SpareRegisters) <=
          VGPRs ||
      Demand.Peak + WorkingRegisters <= VGPRs)
    return Changed;
  MachineDominatorTree Dominators(MF);
  MachineLoopInfo Loops(Dominators);
  SmallVector<std::pair<unsigned, const Accumulator *>> ByCost;
  for (const Accumulator *Regs : Free)
    if (std::optional<unsigned> Cost = cost(*Regs, Loops))
      ByCost.emplace_back(*Cost, Regs);
  stable_sort(ByCost, less_first());
  for (auto [Cost, Regs] : ByCost) {
    unsigned Count = Words.count(Regs->front());
    if (Demand.Peak + SpareRegisters <= VGPRs)
      break;
    if (Count > AGPRs || none_of(*Regs, [&](Register Reg) {
          return Demand.LiveAtPeak.contains(Reg);
        }))
      continue;
    Move(*Regs);
    AGPRs -= Count;
    Demand.Peak -= Count;
  }
  return Changed;
}

bool burnish::chooseAccumulatorBanks(MachineFunction &MF,
                                     ArrayRef<Accumulator> All,
                                     TupleWords &Words,
                                     const RuleControl &Rules) {
  BankChooser Chooser(MF, Words);
  return MF.getSubtarget().hasFeature(AMDGPU::FeatureMaiInsts) &&
         (Chooser.emptyAGPRs(Rules) ||
          (Rules.isEnabled("accumulator_to_agprs") &&
           Chooser.fillAGPRs(All, Rules)));
}
