#include "Combiners/Selected/ConstantOperands.h"
#include "Core/SelectedValues.h"
#include "Hardware/Literals.h"

using namespace burnish;

/// Where the inputs of a VOP3 multiply-add stand, each after its modifiers.
enum : uint8_t { FirstFactor = 2, SecondFactor = 4, Addend = 6 };

bool burnish::matchLiteralReaders(CombineContext &C,
                                  const MachineOperand &Constant,
                                  Readers &Found) {
  // With 64-bit literals the encoder widens none, and stock folds them itself.
  if (!isWholeRegister(Constant) || C.has(AMDGPU::Feature64BitLiterals))
    return false;
  std::optional<uint64_t> Value = constantsOf(C).value(Constant);
  if (!Value || C.size(Constant) != 64 || isUInt<31>(*Value) ||
      isInlineConstant(*Value, 64, C.ST) ||
      !collectReaders(C, Constant, Found) || Found.empty())
    return false;
  // Each literal takes a word of code. So does each move, and its own literal.
  unsigned MoveWords = fitsScalarMove(*Value, C.ST) ? 2 : 3;
  auto Fold = [&](MachineOperand &MO) { MO.ChangeToImmediate(*Value); };
  return Found.size() <= MoveWords && all_of(Found, [&](MachineOperand *Use) {
           return literalWidening(*Use) != Widening::HighHalf &&
                  acceptsLiteral(C, *Use, *Value) &&
                  verifiesWith(C, *Use, Fold);
         });
}

void burnish::foldLiteral(CombineContext &C, const MachineOperand &Constant,
                          const Readers &Found) {
  uint64_t Value = constantsOf(C).value(Constant).value_or(0);
  for (MachineOperand *Use : Found) {
    C.Observer.changingInstr(*Use->getParent());
    Use->ChangeToImmediate(static_cast<int64_t>(Value));
    C.Observer.changedInstr(*Use->getParent());
  }
}

bool burnish::matchScalarReaders(CombineContext &C,
                                 const MachineOperand &Constant,
                                 Readers &Found) {
  if (!isWholeRegister(Constant) || !constantsOf(C).value(Constant) ||
      !C.inVGPR(Constant) || isInline(C, Constant) ||
      !C.inSGPR(C.source(Constant)) || !collectReaders(C, Constant, Found))
    return false;
  erase_if(Found, [&](MachineOperand *Use) { return C.inSGPR(*Use); });
  return !Found.empty() && all_of(Found, [&](MachineOperand *Use) {
    return canReadScalar(C, *Use);
  });
}

static bool isVariableVector(CombineContext &C, const MachineOperand &MO) {
  return MO.isReg() && !constantsOf(C).value(MO) && !wantsConstantBus(C, MO);
}

static bool isFused(const MachineInstr &Fma) {
  return is_contained({AMDGPU::V_FMAC_F32_e64, AMDGPU::V_FMA_F32_e64},
                      Fma.getOpcode());
}

static bool hasLiteralAddend(CombineContext &C, const MachineInstr &Fma) {
  return constantsOf(C).value(Fma.getOperand(Addend)) &&
         !isInline(C, Fma.getOperand(Addend));
}

bool burnish::canTakeLiteralAddend(CombineContext &C, const MachineInstr &Fma) {
  if (isFused(Fma) && !C.has(AMDGPU::FeatureGfx10Insts) &&
      !C.has(AMDGPU::FeatureGfx940Insts))
    return false;
  // That also rules out a factor that is already an immediate.
  auto IsModifier = [](const MachineOperand &MO) {
    return MO.isImm() && (MO.getImm() || MO.getOperandNo() == FirstFactor ||
                          MO.getOperandNo() == SecondFactor);
  };
  return hasLiteralAddend(C, Fma) && none_of(Fma.explicit_uses(), IsModifier) &&
         leavesRoomOnBus(C, Fma.getOperand(Addend)) &&
         (isVariableVector(C, Fma.getOperand(FirstFactor)) ||
          isVariableVector(C, Fma.getOperand(SecondFactor))) &&
         // An SGPR that holds the addend too was not counted on the bus.
         C.source(Fma.getOperand(FirstFactor)) !=
             C.source(Fma.getOperand(Addend)) &&
         C.source(Fma.getOperand(SecondFactor)) !=
             C.source(Fma.getOperand(Addend)) &&
         (C.has(AMDGPU::FeatureGfx10Insts) ||
          (!C.inSGPR(Fma.getOperand(FirstFactor)) &&
           !C.inSGPR(Fma.getOperand(SecondFactor))));
}

static MachineInstrBuilder buildLike(CombineContext &C, unsigned Opcode,
                                     const MachineInstr &Model) {
  return C.B.buildInstr(Opcode)
      .addDef(C.MRI.cloneVirtualRegister(Model.getOperand(0).getReg()))
      .setMIFlags(Model.getFlags());
}

Register burnish::buildWithLiteralAddend(CombineContext &C,
                                         const MachineInstr &Fma) {
  // Only the first factor may be anything but a VGPR.
  bool Swap = !isVariableVector(C, Fma.getOperand(SecondFactor));
  uint64_t Value = constantsOf(C).value(Fma.getOperand(Addend)).value_or(0);
  return buildLike(C, isFused(Fma) ? AMDGPU::V_FMAAK_F32 : AMDGPU::V_MADAK_F32,
                   Fma)
      .add(Fma.getOperand(Swap ? SecondFactor : FirstFactor))
      .add(Fma.getOperand(Swap ? FirstFactor : SecondFactor))
      .addImm(static_cast<int32_t>(Value))
      .getReg(0);
}

bool burnish::canTakeScalarAddend(CombineContext &C, const MachineInstr &Fmac) {
  return hasLiteralAddend(C, Fmac) &&
         leavesRoomOnBus(C, Fmac.getOperand(Addend));
}

Register burnish::buildUntied(CombineContext &C, const MachineInstr &Fmac) {
  MachineInstrBuilder Fma = buildLike(
      C, isFused(Fmac) ? AMDGPU::V_FMA_F32_e64 : AMDGPU::V_FMA_F64_e64, Fmac);
  for (const MachineOperand &MO : Fmac.explicit_uses())
    Fma.add(MO);
  return Fma.getReg(0);
}
