#include "Combiners/Selected/Halves.h"
#include "Core/SelectedValues.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;

/// How far from a load the other half's definition is looked for.
static constexpr unsigned MaxHalfDistance = 128;

bool burnish::isShort(CombineContext &C, VReg Dst, const MachineOperand &X) {
  return isWholeRegister(X) && FieldTracer(C, Dst).isZero({X.getReg(), 16, 16});
}

/// The load that takes the same operands, and then the register to fill.
static unsigned highHalfForm(unsigned Opcode) {
  using namespace AMDGPU;
  switch (Opcode) {
  case DS_READ_U16_gfx9:
    return DS_READ_U16_D16_HI;
  case DS_READ_U8_gfx9:
    return DS_READ_U8_D16_HI;
  case DS_READ_I8_gfx9:
    return DS_READ_I8_D16_HI;
  case GLOBAL_LOAD_USHORT:
    return GLOBAL_LOAD_SHORT_D16_HI;
  case GLOBAL_LOAD_USHORT_SADDR:
    return GLOBAL_LOAD_SHORT_D16_HI_SADDR;
  default:
    return 0;
  }
}

/// The first place, from \p Load on, at which the result of \p Other is there.
/// Null if that is unknown, or the load could give something else there.
static MachineInstr *findPlaceWithBoth(CombineContext &C, MachineInstr &Load,
                                       const MachineInstr &Other) {
  MachineBasicBlock &MBB = *Load.getParent();
  if (Other.getParent() != &MBB || Other.isPHI())
    return &Load;
  unsigned Distance = 0;
  for (const MachineInstr &MI :
       instructionsWithoutDebug(Load.getReverseIterator(), MBB.instr_rend())) {
    if (&MI == &Other)
      return &Load;
    if (++Distance > MaxHalfDistance)
      break;
  }
  Distance = 0;
  for (MachineInstr &MI :
       instructionsWithoutDebug(Load.getIterator(), MBB.instr_end())) {
    if (MI.isLoadFoldBarrier() || MI.hasOrderedMemoryRef() ||
        MI.modifiesRegister(AMDGPU::EXEC, &C.TRI) ||
        ++Distance > MaxHalfDistance)
      break;
    if (&MI == &Other)
      return MI.getNextNode();
  }
  return nullptr;
}

bool burnish::matchHighHalfLoad(CombineContext &C, VReg Dst,
                                const MachineOperand &Low,
                                const MachineOperand &High,
                                HighHalfLoad &Found) {
  const MachineInstr &Join = *C.def(Dst);
  if (!isWholeRegister(High) || !C.privateDef(High, Join))
    return false;
  MachineInstr &Load = *C.def(High);
  const MachineInstr *Other = C.def(Low);
  if (!highHalfForm(Load.getOpcode()) || Load.hasOrderedMemoryRef() || !Other)
    return false;
  // The load overwrites its register, so a half with another use needs a move.
  // It also waits for that half, which is too long for two vector loads.
  bool IsLocal = C.TII.getName(Load.getOpcode()).starts_with("DS_");
  if (!C.hasOneUse(Low) || !C.hasOneUse(Join.getOperand(3)) ||
      !C.inVGPR(C.source(Low)) || (!IsLocal && Other->mayLoad()))
    return false;
  Found = {&Load, findPlaceWithBoth(C, Load, *Other), C.source(Low)};
  return Found.Place != nullptr;
}

Register burnish::buildHighHalfLoad(CombineContext &C, VReg Dst,
                                    const HighHalfLoad &Found) {
  MachineInstr &Load = *Found.Load;
  InsertingAt There(C.B, *Load.getParent(), Found.Place->getIterator());
  Register Both = C.MRI.cloneVirtualRegister(Dst);
  auto New = C.B.buildInstr(highHalfForm(Load.getOpcode())).addDef(Both);
  for (const MachineOperand &Input : Load.explicit_uses()) {
    New.add(Input);
    if (Input.isReg())
      C.MRI.clearKillFlags(Input.getReg());
  }
  New.addUse(Found.Low).cloneMemRefs(Load);
  New->setDebugLoc(Load.getDebugLoc());
  C.MRI.clearKillFlags(Found.Low);
  constrainSelectedInstRegOperands(*New, C.TII, C.TRI, *C.ST.getRegBankInfo());
  return Both;
}

bool burnish::matchJoinedHalves(CombineContext &C, VReg Dst,
                                JoinedHalves &Halves) {
  FieldTracer Tracer(C, Dst);
  // The selector takes the one place that gfx9 has for a scalar.
  auto Find = [&](unsigned Start) {
    return Tracer.earliest({Dst, Start, 16}, [&](Field F) {
      return F.Start % 8 == 0 && F.Reg != Dst && C.inVGPR(F.Reg) &&
             C.size(F.Reg) == 32;
    });
  };
  std::optional<Field> Low = Find(0), High = Find(16);
  if (!Low || !High || Low->Reg == C.source(C.def(Dst)->getOperand(3)))
    return false;
  Halves = {*Low, *High};
  return true;
}

Register burnish::buildJoinedHalves(CombineContext &C,
                                    const JoinedHalves &Halves) {
  auto Choices = [](unsigned Byte) { return Byte | (Byte + 1) << 8; };
  Register Selector = buildMove(C, /*Scalar=*/true, 32,
                                Choices(Halves.Low.Start / 8) |
                                    Choices(4 + Halves.High.Start / 8) << 16);
  C.MRI.clearKillFlags(Halves.Low.Reg);
  C.MRI.clearKillFlags(Halves.High.Reg);
  return C.buildSelected(AMDGPU::V_PERM_B32_e64, LLT(),
                         {Halves.High.Reg, Halves.Low.Reg, Selector});
}
