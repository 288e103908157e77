#include "Combiners/Selected/LaneMaskMerges.h"
#include "Analysis/WholeWave.h"
#include "Hardware/LaneMasks.h"

using namespace burnish;

static constexpr unsigned MaxMergeDepth = 3;
static constexpr unsigned MaxMergeDistance = 64;

namespace {
struct WholeWaveCode {
  explicit WholeWaveCode(CombineContext &C)
      : IsPresent(mayRunInactiveLanes(C.MF)) {}

  bool IsPresent;
};
} // namespace

/// Whether \p First comes shortly before \p Last, under the same EXEC.
static bool sharesExec(CombineContext &C, const MachineInstr &First,
                       const MachineInstr &Last) {
  const MachineInstr *MI = &First;
  for (unsigned Steps = 0; MI && Steps < MaxMergeDistance;
       MI = MI->getNextNode()) {
    if (MI == &Last)
      return true;
    if (MI->modifiesRegister(AMDGPU::EXEC, &C.TRI))
      return false;
    Steps += !MI->isDebugInstr();
  }
  return false;
}

/// Whether \p Mask is clear in every lane that is off at \p User.
static bool hasOnlyActiveLanes(CombineContext &C, const MachineOperand &Mask,
                               const MachineInstr &User, unsigned Depth = 0) {
  const MachineInstr *Def = isWholeRegister(Mask) ? C.def(Mask) : nullptr;
  if (!Def || Depth > MaxMergeDepth)
    return false;
  if (Def->isCompare())
    return Def->readsRegister(AMDGPU::EXEC, &C.TRI) &&
           sharesExec(C, *Def, User) && !C.analysis<WholeWaveCode>().IsPresent;
  LaneMasks Wave = LaneMasks::of(C.ST);
  auto Input = [&](unsigned I) {
    return hasOnlyActiveLanes(C, Def->getOperand(I), User, Depth + 1);
  };
  if (Def->getOpcode() == Wave.And)
    return Input(1) || Input(2);
  return Def->getOpcode() == Wave.Or && Input(1) && Input(2);
}

static MaskBits constantBits(CombineContext &C, Register Mask) {
  const MachineInstr &Def = *C.def(Mask);
  if (Def.isImplicitDef())
    return MaskBits::Undefined;
  if (Def.getOpcode() != LaneMasks::of(C.ST).Move || !Def.getOperand(1).isImm())
    return MaskBits::Any;
  int64_t Value = Def.getOperand(1).getImm();
  if (Value == 0)
    return MaskBits::None;
  return Value == -1 ? MaskBits::All : MaskBits::Any;
}

bool burnish::matchMaskMerge(CombineContext &C, VReg Dst, MaskMerge &Merge) {
  const MachineInstr &Or = *C.MRI.getVRegDef(Dst);
  const MachineInstr &Kept = *C.def(Or.getOperand(1));
  const MachineInstr &Added = *C.def(Or.getOperand(2));
  Register Exec = LaneMasks::of(C.ST).Exec;
  if (VReg(Kept.getOperand(2)) != Exec || VReg(Added.getOperand(1)) != Exec ||
      !isWholeRegister(Kept.getOperand(1)) ||
      !isWholeRegister(Added.getOperand(2)) || !sharesExec(C, Kept, Or) ||
      !sharesExec(C, Added, Or))
    return false;
  Merge.Old = Kept.getOperand(1).getReg();
  Merge.New = Added.getOperand(2).getReg();
  Merge.OldLanes = constantBits(C, Merge.Old);
  Merge.NewLanes = hasOnlyActiveLanes(C, Added.getOperand(2), Or)
                       ? MaskBits::OnlyActive
                       : constantBits(C, Merge.New);
  return Merge.OldLanes != MaskBits::Any || Merge.NewLanes != MaskBits::Any;
}

Register burnish::buildMaskMerge(CombineContext &C, const MaskMerge &Merge) {
  LaneMasks Wave = LaneMasks::of(C.ST);
  Register Exec = Wave.Exec;
  auto Build = [&](unsigned Opcode, ArrayRef<SrcOp> Operands) {
    return C.buildSelected(Opcode, I1, Operands);
  };
  auto [Old, New, OldLanes, NewLanes] = Merge;
  if (NewLanes == MaskBits::Undefined || NewLanes == OldLanes)
    return Old;
  switch (OldLanes) {
  case MaskBits::Undefined:
    return New;
  case MaskBits::All:
    return NewLanes == MaskBits::None ? Build(Wave.Not, {Exec})
                                      : Build(Wave.OrNot, {New, Exec});
  case MaskBits::None:
    if (NewLanes == MaskBits::All)
      return C.B.buildCopy(C.MRI.getRegClass(New), Exec).getReg(0);
    return NewLanes == MaskBits::OnlyActive ? New
                                            : Build(Wave.And, {New, Exec});
  default:
    if (NewLanes == MaskBits::All)
      return Build(Wave.Or, {Old, Exec});
    Register Kept = Build(Wave.AndNot, {Old, Exec});
    return NewLanes == MaskBits::None ? Kept : Build(Wave.Or, {Kept, New});
  }
}

/// The phi whose lanes that are off \p Or keeps, if it merges under the EXEC of
/// \p User.
static const MachineInstr *findMergedPhi(CombineContext &C,
                                         const MachineInstr &Or,
                                         const MachineInstr &User) {
  LaneMasks Wave = LaneMasks::of(C.ST);
  if (Or.getOpcode() != Wave.Or || !all_of(Or.explicit_uses(), isWholeRegister))
    return nullptr;
  const MachineInstr *Kept = C.def(Or.getOperand(1), Wave.AndNot);
  const MachineInstr *Added = C.def(Or.getOperand(2), Wave.And);
  bool AddsActiveLanes = (Added && VReg(Added->getOperand(1)) == Wave.Exec &&
                          sharesExec(C, *Added, User)) ||
                         hasOnlyActiveLanes(C, Or.getOperand(2), User);
  if (!AddsActiveLanes || !Kept || VReg(Kept->getOperand(2)) != Wave.Exec ||
      !isWholeRegister(Kept->getOperand(1)) || !sharesExec(C, *Kept, User))
    return nullptr;
  return C.def(Kept->getOperand(1), TargetOpcode::PHI);
}

bool burnish::repeatsMaskMerge(CombineContext &C, VReg Dst) {
  const MachineInstr &Second = *C.MRI.getVRegDef(Dst);
  const MachineInstr *SecondPhi = findMergedPhi(C, Second, Second);
  const MachineInstr &Added = *C.def(Second.getOperand(2));
  const MachineOperand &New = Added.getOperand(2);
  if (!SecondPhi || VReg(Added.getOperand(1)) != LaneMasks::of(C.ST).Exec ||
      !sharesExec(C, Added, Second) || !isWholeRegister(New) ||
      C.MRI.use_nodbg_empty(Dst))
    return false;
  const MachineInstr *FirstPhi = findMergedPhi(C, *C.def(New), Second);
  if (!FirstPhi || FirstPhi->getParent() != SecondPhi->getParent())
    return false;
  // On each edge the second has no value yet, or both come round unchanged.
  return all_of(SecondPhi->all_uses(), [&](const MachineOperand &Input) {
    return C.MRI.getVRegDef(Input.getReg())->isImplicitDef() ||
           (C.source(Input) == Dst &&
            any_of(FirstPhi->all_uses(), [&](const MachineOperand &Twin) {
              return &incomingBlock(Twin) == &incomingBlock(Input) &&
                     C.source(Twin) == C.source(New);
            }));
  });
}

/// The x of \p MI, if that is x ^ -1.
static const MachineOperand *negatedMask(CombineContext &C,
                                         const MachineInstr *MI) {
  unsigned Xor = waveSize(C.ST) == 32 ? AMDGPU::S_XOR_B32 : AMDGPU::S_XOR_B64;
  return MI && MI->getOpcode() == Xor &&
                 all_of(MI->explicit_uses(), isWholeRegister) &&
                 constantBits(C, MI->getOperand(2).getReg()) == MaskBits::All
             ? &MI->getOperand(1)
             : nullptr;
}

bool burnish::matchFusedLogic(CombineContext &C, const MachineInstr &Logic,
                              FusedLogic &Fused) {
  using namespace AMDGPU;
  LaneMasks Wave = LaneMasks::of(C.ST);
  auto JoinsMasks = [&](const MachineInstr *MI) {
    return MI && (MI->getOpcode() == Wave.And || MI->getOpcode() == Wave.Or) &&
           all_of(MI->explicit_uses(), isWholeRegister);
  };
  if (!Logic.registerDefIsDead(SCC, /*TRI=*/nullptr))
    return false;
  if (const MachineOperand *Input = negatedMask(C, &Logic)) {
    const MachineInstr *Inner = C.privateDef(*Input, Logic);
    if (!JoinsMasks(Inner))
      return false;
    bool IsWide = waveSize(C.ST) == 64;
    Fused.Opcode = Inner->getOpcode() == Wave.And
                       ? (IsWide ? S_NAND_B64 : S_NAND_B32)
                       : (IsWide ? S_NOR_B64 : S_NOR_B32);
    Fused.A = Inner->getOperand(1).getReg();
    Fused.B = Inner->getOperand(2).getReg();
    return true;
  }
  if (!JoinsMasks(&Logic))
    return false;
  for (unsigned I : {1, 2})
    if (const MachineOperand *Input =
            negatedMask(C, C.privateDef(Logic.getOperand(I), Logic))) {
      Fused = {Logic.getOpcode() == Wave.And ? Wave.AndNot : Wave.OrNot,
               Logic.getOperand(3 - I).getReg(), Input->getReg()};
      return true;
    }
  return false;
}
