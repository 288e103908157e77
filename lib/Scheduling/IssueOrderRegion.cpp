#include "Scheduling/IssueOrderRegion.h"
#include "Hardware/DualIssue.h"
#include "Hardware/Occupancy.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineInstrBundle.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/IR/Function.h"

using namespace burnish;

/// Some encodings of 16-bit instructions reach no further.
static constexpr unsigned ShortVGPRs = 128;

/// Whether no other code has values in the registers that \p F leaves alone.
static bool ownsAllRegisters(const Function &F) {
  using namespace CallingConv;
  return is_contained({AMDGPU_KERNEL, AMDGPU_PS, AMDGPU_VS, AMDGPU_GS,
                       AMDGPU_HS, AMDGPU_CS},
                      F.getCallingConv()) &&
         F.getReturnType()->isVoidTy() &&
         !F.hasFnAttribute("amdgpu-dynamic-vgpr-block-size");
}

RegisterFile::RegisterFile(const MachineFunction &MF)
    : TRI(*MF.getSubtarget().getRegisterInfo()) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  ArrayRef<MCPhysReg> All = TRI.getRegClass(AMDGPU::VGPR_32RegClassID)
                                ->getRegisters()
                                .take_front(256);
  for (auto [Number, Reg] : enumerate(All))
    for (MCRegUnit Unit : TRI.regunits(Reg))
      NumberOfUnit[Unit] = Number;
  BitVector IsWritten(All.size());
  unsigned Count = 0;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB.instrs())
      for (const MachineOperand &MO : MI.operands())
        if (MO.isReg() && MO.getReg() && !MI.isDebugInstr())
          for (unsigned Number : numbersIn(MO.getReg())) {
            Count = std::max(Count, Number + 1);
            if (MO.isDef() && !MO.isImplicit() && !MI.isMetaInstruction())
              IsWritten.set(Number);
          }
  bool OwnsAll = ownsAllRegisters(MF.getFunction());
  if (OwnsAll)
    Count = std::clamp<unsigned>(mostVGPRsLike(MF.getSubtarget(), Count), Count,
                                 All.size());
  Registers.assign(All.begin(), All.begin() + Count);
  for (auto [Number, Reg] : enumerate(Registers))
    IsFree.push_back(!MRI.isReserved(Reg) && (OwnsAll || IsWritten[Number]));
}

SmallVector<unsigned, 4> RegisterFile::numbersIn(MCRegister Reg) const {
  SmallVector<unsigned, 4> Numbers;
  for (MCRegUnit Unit : TRI.regunits(Reg)) {
    auto Found = NumberOfUnit.find(Unit);
    if (Found == NumberOfUnit.end())
      break;
    if (Numbers.empty() || Numbers.back() != Found->second)
      Numbers.push_back(Found->second);
  }
  return Numbers;
}

/// Whether \p MO could name any VGPR. A convergent instruction may read the
/// lanes that are off. No input of the vector unit is marked as renamable, for
/// the sake of the constant bus, which VGPRs do not use.
static bool isFreeToRename(const MachineOperand &MO) {
  const MachineInstr &MI = *MO.getParent();
  return (MO.isUse() || MO.isRenamable()) && !MO.isImplicit() &&
         !MO.isUndef() && !MI.isBundled() && !MI.isConvergent() &&
         !MI.isMetaInstruction() && !(MO.isDef() && MI.mayLoadOrStore());
}

void Region::addDebugOperand(MachineOperand &MO) {
  const MachineInstr &Before = *Steps.back().Instructions.front();
  // Only next to its definition is a value sure to be in its new register.
  bool Follows = vgprNumber(MO.getReg(), File.TRI) &&
                 Before.definesRegister(MO.getReg(), nullptr);
  for (unsigned Number : File.numbersIn(MO.getReg()))
    if (Number < Current.size()) {
      VectorValue &Value = Values[Current[Number]];
      if (Follows)
        Value.Operands.push_back(&MO);
      else
        Value.Stale.push_back(&MO);
    }
}

void Region::addOperand(MachineOperand &MO,
                        SmallVectorImpl<unsigned> &Touched) {
  SmallVector<unsigned, 4> Numbers = File.numbersIn(MO.getReg());
  bool IsSingle = vgprNumber(MO.getReg(), File.TRI).has_value();
  // Any other write may keep some of what is there.
  bool Replaces = MO.isDef() && !MO.isImplicit() && !MO.isTied() &&
                  !MO.getParent()->isMetaInstruction() &&
                  (IsSingle || Numbers.size() > 1);
  for (unsigned Number : Numbers) {
    if (Replaces) {
      Current[Number] = Values.size();
      Values.push_back({Number, !File.IsFree[Number]});
    }
    VectorValue &Value = Values[Current[Number]];
    Value.IsFixed |= !IsSingle || !isFreeToRename(MO);
    Value.Operands.push_back(&MO);
    Touched.push_back(Current[Number]);
    ValueOf[&MO] = Current[Number];
  }
}

void Region::addInstruction(MachineInstr &MI) {
  if (MI.isDebugInstr()) {
    for (MachineOperand &MO : MI.all_uses())
      if (MO.getReg())
        addDebugOperand(MO);
    return;
  }
  SmallVector<unsigned> Inputs, Results;
  for (MachineOperand &Use : MI.all_uses())
    if (Use.getReg())
      addOperand(Use, Inputs);
  for (MachineOperand &Def : MI.all_defs())
    addOperand(Def, Results);
  // Only a plain result may take the register of an input.
  if (Results.size() > 1 || MI.mayLoad() ||
      any_of(MI.all_defs(), std::mem_fn(&MachineOperand::isEarlyClobber)))
    Steps.back().Touched.append(Results);
  Steps.back().Touched.append(Inputs);
  Steps.back().Touched.append(Results);
}

unsigned Region::resourceCount() const {
  return File.TRI.getNumRegUnits() + Values.size();
}

Schedule Region::schedule() const {
  Schedule Plan = {Steps, Parities(Values.size())};
  for (auto [Index, Value] : enumerate(Values))
    if (Value.IsFixed)
      Plan.Wanted.decide(Index, Value.Number % 2);
  return Plan;
}

void Region::addResources(Step &S) {
  for (const MachineOperand &MO : const_mi_bundle_ops(*S.Instructions[0])) {
    if (!MO.isReg() || !MO.getReg() || MO.getParent()->isBundle() ||
        MO.getParent()->isDebugInstr())
      continue;
    auto &Resources = MO.isDef() ? S.Writes : S.Reads;
    auto Found = ValueOf.find(&MO);
    if (Found != ValueOf.end() && !Values[Found->second].IsFixed)
      Resources.push_back(File.TRI.getNumRegUnits() + Found->second);
    else
      for (MCRegUnit Unit : File.TRI.regunits(MO.getReg()))
        Resources.push_back(static_cast<unsigned>(Unit));
  }
}

Region::Region(iterator_range<MachineBasicBlock::iterator> Instructions,
               const LiveRegUnits &LiveOut, const RegisterFile &File)
    : File(File), End(Instructions.end()) {
  for (unsigned Number = 0; Number < File.Registers.size(); ++Number) {
    Current.push_back(Number);
    Values.push_back({Number, /*IsFixed=*/true, /*IsLiveIn=*/true});
  }
  for (MachineInstr &Head : Instructions) {
    if (!Head.isDebugInstr())
      Steps.emplace_back();
    Steps.back().Instructions.push_back(&Head);
    for (MachineInstr &MI :
         make_range(Head.getIterator(), getBundleEnd(Head.getIterator())))
      if (!MI.isBundle())
        addInstruction(MI);
  }
  for (auto [Reg, Last] : zip(File.Registers, Current))
    if (!LiveOut.available(Reg))
      Values[Last].IsFixed = Values[Last].IsLiveOut = true;
  for (Step &S : Steps)
    addResources(S);
}

bool Region::allocate(Schedule &Plan, MutableArrayRef<unsigned> Numbers) const {
  SmallVector<unsigned, 0> Timeline;
  for (auto [Index, Value] : enumerate(Values))
    if (Value.IsLiveIn)
      Timeline.push_back(Index);
  for (const Step &S : Plan.Steps)
    append_range(Timeline, S.Touched);
  for (auto [Index, Value] : enumerate(Values))
    if (Value.IsLiveOut)
      Timeline.push_back(Index);

  // The times from each value's first touch until after its last.
  SmallVector<std::pair<unsigned, unsigned>, 0> Spans(Values.size());
  for (auto [Time, Index] : enumerate(Timeline))
    Spans[Index] = {Spans[Index].second ? Spans[Index].first : Time, Time + 1};
  SmallVector<BitVector, 0> IsTaken(File.Registers.size(),
                                    BitVector(Timeline.size()));
  for (auto [Value, Span] : zip(Values, Spans))
    if (Value.IsFixed)
      IsTaken[Value.Number].set(Span.first, Span.second);

  for (auto [Time, Index] : enumerate(Timeline)) {
    const VectorValue &Value = Values[Index];
    unsigned From = Spans[Index].first, To = Spans[Index].second;
    if (Value.IsFixed || Time != From)
      continue;
    std::optional<bool> IsOdd = Plan.Wanted.isOdd(Index);
    auto Fits = [&](unsigned Number) {
      return File.IsFree[Number] && (!IsOdd || *IsOdd == (Number % 2 != 0)) &&
             IsTaken[Number].find_first_in(From, To) < 0;
    };
    unsigned &Number = Numbers[Index] = Value.Number;
    if (!Fits(Number)) {
      auto Others = seq(std::min(File.IsFree.size(), ShortVGPRs));
      auto Found = find_if(Others, Fits);
      if (Found == Others.end())
        return false;
      Number = *Found;
    }
    IsTaken[Number].set(From, To);
    Plan.Wanted.decide(Index, Number % 2);
  }
  return true;
}

static void commute(MachineInstr &MI) {
  const TargetInstrInfo &TII = *MI.getMF()->getSubtarget().getInstrInfo();
  if (MI.getOpcode() != AMDGPU::V_MOV_B32_e32) {
    TII.commuteInstruction(MI);
    return;
  }
  // A move has no second input, but a sum with zero does.
  MI.setDesc(TII.get(AMDGPU::V_ADD_U32_e32));
  MI.insert(&MI.getOperand(1), MachineOperand::CreateImm(0));
}

bool Region::apply(Schedule &Plan) {
  SmallVector<unsigned, 0> Numbers(Values.size());
  if (!allocate(Plan, Numbers))
    return false;
  for (auto [Value, Number] : zip(Values, Numbers)) {
    if (Value.IsFixed)
      continue;
    for (MachineOperand *MO : Value.Operands)
      MO->setReg(File.Registers[Number]);
    for (MachineOperand *MO : Value.Stale)
      MO->setReg(Register());
  }
  for (const Step &S : Plan.Steps) {
    for (MachineInstr *MI : S.Instructions) {
      MI->getParent()->splice(End, MI->getParent(), MI);
      for (MachineOperand &MO : mi_bundle_ops(*MI))
        if (MO.isReg() && MO.isUse())
          MO.setIsKill(false);
    }
    if (S.Commuted)
      commute(*S.Commuted);
  }
  return true;
}
