// Joins the phis that carry the parts of an accumulator.

#include "Combiners/Selected/Accumulators.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

namespace {
class PhiJoiner {
public:
  PhiJoiner(const MachineFunction &MF, TupleWords &Words,
            const RuleControl &Rules)
      : Words(Words), MRI(Words.MRI), TII(*MF.getSubtarget().getInstrInfo()),
        Rules(Rules) {}

  bool run(ArrayRef<MachineInstr *> Products);

private:
  using PhiList = SmallVector<MachineInstr *, 16>;

  /// How many copies of a tuple's parts are searched for phis.
  static constexpr unsigned MaxPartCopies = 256;

  void followBack(MachineOperand &Use, const TargetRegisterClass *Class);
  void followOn(Register Tuple);
  MachineInstr *phiAt(const MachineOperand &Use, unsigned Index) const;
  bool isRun(const MachineOperand &Use, unsigned Index, unsigned Count) const;
  Register join(ArrayRef<MachineInstr *> Phis,
                const TargetRegisterClass *Class);
  void eraseDeadCopies();

  TupleWords &Words;
  MachineRegisterInfo &MRI;
  const TargetInstrInfo &TII;
  const RuleControl &Rules;
  /// Products and phis that hold a whole accumulator.
  SetVector<Register> Tuples;
  SmallVector<Register> MayBeDead;
  bool Changed = false;
};
} // namespace

/// Whether \p Count words of \p Use, from \p Index on, are neighbours where
/// they were made.
bool PhiJoiner::isRun(const MachineOperand &Use, unsigned Index,
                      unsigned Count) const {
  TupleWord First = Words.origin(Use, Index);
  return Count && Index + Count <= Words.count(Use) &&
         Words.isVector(First.Reg) && all_of(seq(Count), [&](unsigned I) {
           return Words.origin(Use, Index + I) ==
                  TupleWord{First.Reg, First.Index + I};
         });
}

/// The phi whose whole value lies in \p Use from word \p Index on.
MachineInstr *PhiJoiner::phiAt(const MachineOperand &Use,
                               unsigned Index) const {
  TupleWord First = Words.origin(Use, Index);
  MachineInstr *Def =
      First.Reg.isVirtual() ? MRI.getUniqueVRegDef(First.Reg) : nullptr;
  return Def && Def->isPHI() && !First.Index &&
                 isRun(Use, Index, Words.count(First.Reg))
             ? Def
             : nullptr;
}

/// At a join EXEC is restored after the phis, and a copy before that would
/// leave lanes out.
static MachineBasicBlock::iterator placeForCopies(MachineBasicBlock &MBB) {
  MachineBasicBlock::iterator Place = MBB.getFirstNonPHI();
  for (MachineInstr &MI : MBB)
    if (MI.getOpcode() == AMDGPU::SI_END_CF)
      Place = std::next(MachineBasicBlock::iterator(MI));
  return Place;
}

/// Replaces \p Phis by one, unless they are not fit for it.
Register PhiJoiner::join(ArrayRef<MachineInstr *> Phis,
                         const TargetRegisterClass *Class) {
  MachineInstr &First = *Phis.front();
  MachineBasicBlock &MBB = *First.getParent();
  SmallVector<unsigned, 16> Parts;
  SmallPtrSet<const MachineInstr *, 16> Distinct;
  unsigned Offset = 0;
  for (const MachineInstr *Phi : Phis) {
    Register Result = Phi->getOperand(0).getReg();
    unsigned Count = Words.count(Result);
    Parts.push_back(Words.subRegister(Offset, Count));
    if (Phi->getParent() != &MBB || !Distinct.insert(Phi).second ||
        Tuples.contains(Result) || !Parts.back() || (Count > 1 && Offset % 2))
      return {};
    Offset += Count;
  }
  MachineBasicBlock::iterator Place = placeForCopies(MBB);
  auto ReadsPart = [&](const MachineInstr &MI) {
    return !MI.isDebugInstr() && any_of(Phis, [&](const MachineInstr *Phi) {
      return MI.readsVirtualRegister(Phi->getOperand(0).getReg());
    });
  };
  if (std::any_of(MBB.getFirstNonPHI(), Place, ReadsPart) ||
      !Rules.fires("accumulator_phis_to_tuple", First))
    return {};
  Changed = true;

  Register Tuple = MRI.createVirtualRegister(Class);
  MachineInstrBuilder Whole = BuildMI(MBB, First, First.getDebugLoc(),
                                      TII.get(TargetOpcode::PHI), Tuple);
  for (const MachineOperand &Edge : First.all_uses()) {
    MachineBasicBlock &From = incomingBlock(Edge);
    Register Gathered = MRI.createVirtualRegister(Class);
    MachineInstrBuilder Sequence =
        BuildMI(From, From.getFirstTerminator(), DebugLoc(),
                TII.get(TargetOpcode::REG_SEQUENCE), Gathered);
    for (auto [Phi, Part] : zip_equal(Phis, Parts)) {
      const MachineOperand &Input =
          *find_if(Phi->all_uses(), [&](const MachineOperand &MO) {
            return &incomingBlock(MO) == &From;
          });
      MRI.clearKillFlags(Input.getReg());
      Sequence.add(Input).addImm(Part);
    }
    Whole.addUse(Gathered).addMBB(&From);
  }
  Place = placeForCopies(MBB);
  for (auto [Phi, Part] : zip_equal(Phis, Parts)) {
    Register Old = Phi->getOperand(0).getReg();
    BuildMI(MBB, Place, Phi->getDebugLoc(), TII.get(TargetOpcode::COPY), Old)
        .addReg(Tuple, {}, Part);
    Phi->eraseFromParent();
    MayBeDead.push_back(Old);
  }
  Tuples.insert(Tuple);
  return Tuple;
}

/// Makes \p Use, which reads a whole accumulator, read it where it is made.
void PhiJoiner::followBack(MachineOperand &Use,
                           const TargetRegisterClass *Class) {
  if (Use.isUndef() || !Words.isVector(Use.getReg()))
    return;
  unsigned Count = Words.count(Use);
  Register Whole = Words.origin(Use).Reg;
  if (!isRun(Use, 0, Count) || Words.count(Whole) != Count) {
    PhiList Phis;
    for (unsigned Index = 0; Index < Count;) {
      Phis.push_back(phiAt(Use, Index));
      if (!Phis.back())
        return;
      Index += Words.count(Phis.back()->getOperand(0));
    }
    Whole = join(Phis, Class);
    if (!Whole)
      return;
  }
  if (const MachineInstr *Def = MRI.getUniqueVRegDef(Whole);
      Def && Def->isPHI())
    Tuples.insert(Whole);
  MachineInstr &User = *Use.getParent();
  if (Whole == Use.getReg() || !Tuples.contains(Whole))
    return;
  Changed = true;
  MRI.clearKillFlags(Whole);
  if (!User.isPHI() && MRI.getRegClass(Whole) != Class) {
    Register Copy = MRI.createVirtualRegister(Class);
    BuildMI(*User.getParent(), User, User.getDebugLoc(),
            TII.get(TargetOpcode::COPY), Copy)
        .addReg(Whole);
    Whole = Copy;
  }
  MayBeDead.push_back(Use.getReg());
  Use.setReg(Whole);
  Use.setSubReg(0);
  Use.setIsKill(false);
}

/// Joins the phis that take all of \p Tuple along one edge.
void PhiJoiner::followOn(Register Tuple) {
  unsigned Count = Words.count(Tuple);
  MapVector<std::pair<MachineBasicBlock *, MachineBasicBlock *>,
            SmallVector<Register, 16>>
      Edges;
  SetVector<Register> Copies;
  Copies.insert(Tuple);
  for (unsigned I = 0; I < Copies.size() && I < MaxPartCopies; ++I)
    for (MachineOperand &Use : MRI.use_nodbg_operands(Copies[I])) {
      MachineInstr &User = *Use.getParent();
      if ((!User.isCopy() && !User.isRegSequence() && !User.isPHI()) ||
          !Words.isVector(User.getOperand(0).getReg()))
        continue;
      Register Result = User.getOperand(0).getReg();
      if (!User.isPHI()) {
        Copies.insert(Result);
      } else if (TupleWord First = Words.origin(Use);
                 First.Reg == Tuple && isRun(Use, 0, Words.count(Use))) {
        auto &ByWord = Edges[{&incomingBlock(Use), User.getParent()}];
        ByWord.resize(Count);
        ByWord[First.Index] = Result;
      }
    }
  for (const auto &[Edge, ByWord] : Edges) {
    PhiList Phis;
    unsigned Index = 0;
    // Another edge may have joined them already.
    while (Index < Count && ByWord[Index] &&
           MRI.getVRegDef(ByWord[Index])->isPHI()) {
      Phis.push_back(MRI.getVRegDef(ByWord[Index]));
      Index += Words.count(ByWord[Index]);
    }
    if (Index == Count && Phis.size() == 1)
      Tuples.insert(ByWord.front());
    else if (Index == Count)
      join(Phis, MRI.getRegClass(Tuple));
  }
}

/// They would count as live registers when the banks are chosen.
void PhiJoiner::eraseDeadCopies() {
  while (!MayBeDead.empty()) {
    Register Reg = MayBeDead.pop_back_val();
    MachineInstr *Def = Reg.isVirtual() ? MRI.getUniqueVRegDef(Reg) : nullptr;
    if (!Def || !MRI.use_nodbg_empty(Reg) ||
        (!Def->isCopy() && !Def->isRegSequence()))
      continue;
    for (const MachineOperand &Input : Def->all_uses())
      MayBeDead.push_back(Input.getReg());
    MRI.markUsesInDebugValueAsUndef(Reg);
    Def->eraseFromParent();
  }
}

bool PhiJoiner::run(ArrayRef<MachineInstr *> Products) {
  for (const MachineInstr *Product : Products)
    Tuples.insert(Product->getOperand(0).getReg());
  // An addend says which phis belong together, and a result only suggests it.
  for (unsigned Back = 0, On = 0; On < Tuples.size();) {
    if (Back == Tuples.size()) {
      followOn(Tuples[On++]);
      continue;
    }
    Register Tuple = Tuples[Back++];
    MachineInstr &Def = *MRI.getVRegDef(Tuple);
    if (Def.isPHI()) {
      for (MachineOperand &Input : Def.all_uses())
        followBack(Input, MRI.getRegClass(Tuple));
    } else if (MachineOperand *Addend = addendOf(Def)) {
      followBack(*Addend, MRI.getRegClass(Tuple));
    }
  }
  // Some inputs were gathered from phis that have been joined since.
  for (unsigned I = 0; I < Tuples.size(); ++I)
    if (MachineInstr &Def = *MRI.getVRegDef(Tuples[I]); Def.isPHI())
      for (MachineOperand &Input : Def.all_uses())
        followBack(Input, MRI.getRegClass(Tuples[I]));
  eraseDeadCopies();
  return Changed;
}

bool burnish::joinAccumulatorPhis(ArrayRef<MachineInstr *> Products,
                                  TupleWords &Words, const RuleControl &Rules) {
  return Rules.isEnabled("accumulator_phis_to_tuple") &&
         PhiJoiner(*Products.front()->getMF(), Words, Rules).run(Products);
}
