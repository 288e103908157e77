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

MachineInstr *burnish::findPlaceWithBoth(CombineContext &C, MachineInstr &Load,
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

std::optional<Field> burnish::findSelectedField(CombineContext &C,
                                                const MachineOperand &MO) {
  using namespace AMDGPU;
  const MachineInstr *MI = isWholeRegister(MO) ? C.def(MO) : nullptr;
  if (!MI)
    return std::nullopt;
  auto Constant = [&](unsigned I) { return C.immediate(MI->getOperand(I)); };
  auto Bits = [&](unsigned I, uint64_t Start,
                  uint64_t Width) -> std::optional<Field> {
    const MachineOperand &Input = MI->getOperand(I);
    if (!isWholeRegister(Input) || Start >= 32 || Width >= 32 || !Width ||
        Start + Width > 32)
      return std::nullopt;
    return Field{Input.getReg(), unsigned(Start), unsigned(Width)};
  };
  switch (MI->getOpcode()) {
  case V_LSHRREV_B32_e64:
  case V_ASHRREV_I32_e64:
    return Bits(2, Constant(1).value_or(0), 32 - Constant(1).value_or(0));
  case S_LSHR_B32:
  case S_ASHR_I32:
    return Bits(1, Constant(2).value_or(0), 32 - Constant(2).value_or(0));
  case V_BFE_U32_e64:
  case V_BFE_I32_e64:
    return Bits(1, Constant(2).value_or(32), Constant(3).value_or(0));
  case S_BFE_U32:
  case S_BFE_I32:
    return Bits(1, Constant(2).value_or(0) & 0xffff,
                Constant(2).value_or(0) >> 16);
  case S_AND_B32:
    for (unsigned I : {1, 2})
      if (uint32_t Mask = Constant(3 - I).value_or(0); isMask_32(Mask))
        return Bits(I, 0, popcount(Mask));
    break;
  default:
    break;
  }
  return std::nullopt;
}

/// What \p MO puts in the low half, if its high half is zero.
static std::optional<ScalarHalf> findLowScalarHalf(CombineContext &C,
                                                   const MachineOperand &MO) {
  if (std::optional<int64_t> Value = C.immediate(MO))
    return isUInt<16>(*Value) ? std::optional(ScalarHalf{{}, uint16_t(*Value)})
                              : std::nullopt;
  std::optional<Field> Read = findSelectedField(C, MO);
  if (!Read || Read->Width > 16 ||
      !is_contained({AMDGPU::S_AND_B32, AMDGPU::S_LSHR_B32, AMDGPU::S_BFE_U32},
                    C.def(MO)->getOpcode()))
    return std::nullopt;
  if (Read->Width == 16 && Read->isAligned())
    return ScalarHalf{Read->Reg, 0, Read->Start == 16};
  return ScalarHalf{MO.getReg()};
}

/// What \p MO puts in the high half, if its low half is zero.
static std::optional<ScalarHalf> findHighScalarHalf(CombineContext &C,
                                                    const MachineOperand &MO) {
  if (std::optional<int64_t> Value = C.immediate(MO))
    return *Value & 0xffff
               ? std::nullopt
               : std::optional(ScalarHalf{{}, uint16_t(*Value >> 16)});
  if (!isWholeRegister(MO))
    return std::nullopt;
  if (const MachineInstr *Shift = C.def(MO, AMDGPU::S_LSHL_B32))
    if (C.immediate(Shift->getOperand(2)) == 16 &&
        isWholeRegister(Shift->getOperand(1)))
      return ScalarHalf{Shift->getOperand(1).getReg()};
  if (const MachineInstr *And = C.def(MO, AMDGPU::S_AND_B32))
    for (unsigned I : {1, 2})
      if (Lo_32(C.immediate(And->getOperand(3 - I)).value_or(0)) ==
              0xffff0000 &&
          isWholeRegister(And->getOperand(I)))
        return ScalarHalf{And->getOperand(I).getReg(), 0, true};
  return std::nullopt;
}

bool burnish::matchScalarPack(CombineContext &C, const MachineOperand &Low,
                              const MachineOperand &High, ScalarPack &Pack) {
  std::optional<ScalarHalf> A = findLowScalarHalf(C, Low);
  std::optional<ScalarHalf> B = findHighScalarHalf(C, High);
  if (!A || !B || !Low.getParent()->registerDefIsDead(AMDGPU::SCC, &C.TRI))
    return false;
  if (A->IsHigh && !B->IsHigh && !C.has(AMDGPU::FeatureGfx11Insts))
    A = ScalarHalf{Low.getReg()};
  Pack = {*A, *B};
  auto Dies = [&](const MachineOperand &MO, const ScalarHalf &Half) {
    return Half.Reg && Half.Reg != MO.getReg() && C.hasOneUse(MO);
  };
  return Dies(Low, *A) || Dies(High, *B);
}

Register burnish::buildScalarPack(CombineContext &C, const ScalarPack &Pack) {
  using namespace AMDGPU;
  auto Source = [&](const ScalarHalf &Half) {
    if (!Half.Reg)
      return buildMove(C, /*Scalar=*/true, 32, Half.Constant);
    C.MRI.clearKillFlags(Half.Reg);
    return Half.Reg;
  };
  static constexpr std::array<unsigned, 4> Opcodes = {
      S_PACK_LL_B32_B16, S_PACK_LH_B32_B16, S_PACK_HL_B32_B16,
      S_PACK_HH_B32_B16};
  Register Low = Source(Pack.Low);
  return C.buildSelected(Opcodes[2 * Pack.Low.IsHigh + Pack.High.IsHigh], LLT(),
                         {Low, Source(Pack.High)});
}
