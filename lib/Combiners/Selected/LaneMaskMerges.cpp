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
