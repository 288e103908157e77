#include "Combiners/ConstantOperands.h"
#include "Combiners/ConstantMoves.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

/// Where the inputs of a VOP3 multiply-add stand, each after its modifiers.
enum : uint8_t { FirstFactor = 2, SecondFactor = 4, Addend = 6 };

bool burnish::collectReaders(CombineContext &C, VReg Constant, Readers &Found) {
  Found.clear();
  SmallVector<Register, 4> Copies = {C.source(Constant)};
  while (!Copies.empty())
    for (MachineOperand &Use :
         C.MRI.use_nodbg_operands(Copies.pop_back_val())) {
      if (isWholeCopy(*Use.getParent(), C.MRI))
        Copies.push_back(Use.getParent()->getOperand(0).getReg());
      else
        Found.push_back(&Use);
      if (Found.size() + Copies.size() > MaxReaders)
        return false;
    }
  return true;
}

Register burnish::offConstantBus(CombineContext &C, VReg Reg) {
  if (!C.inSGPR(Reg))
    return Reg;
  return C.B
      .buildCopy(C.TRI.getRegClass(AMDGPU::VGPR_32RegClassID), Register(Reg))
      .getReg(0);
}

static bool isInline(CombineContext &C, const MachineOperand &MO) {
  std::optional<uint64_t> Value = constantsOf(C).value(MO);
  if (!Value)
    return false;
  unsigned Size = constantsOf(C).size(MO);
  return isInlineConstant(*Value, Size, C.ST) ||
         (Size == 64 && Lo_32(*Value) == Hi_32(*Value) &&
          isInlineConstant(*Value, 32, C.ST) &&
          literalWidening(MO) == Widening::Unknown);
}

/// Whether \p MO is a scalar, or a copy of one that its reader could skip.
static bool wantsConstantBus(CombineContext &C, const MachineOperand &MO) {
  if (!MO.getReg().isVirtual())
    return false;
  if (constantsOf(C).value(MO))
    return C.inSGPR(MO) && !isInline(C, MO);
  const MachineInstr *Def = C.def(MO);
  return C.inSGPR(C.source(MO)) ||
         (Def && Def->isCopy() && C.inSGPR(Def->getOperand(1)));
}

/// Other scalars come first: a constant that yields costs no extra instruction.
static bool leavesRoomOnBus(CombineContext &C, const MachineOperand &Use) {
  SmallVector<Register, 3> Scalars;
  for (const MachineOperand &Other : Use.getParent()->explicit_uses())
    if (Other.isReg() && C.source(Other) != C.source(Use) &&
        wantsConstantBus(C, Other) && !is_contained(Scalars, C.source(Other)))
      Scalars.push_back(C.source(Other));
  return Scalars.size() < (C.has(AMDGPU::FeatureGfx10Insts) ? 2U : 1U);
}

static bool acceptsSGPR(CombineContext &C, const MachineOperand &Use,
                        const TargetRegisterClass *Class) {
  const MCInstrDesc &Desc = Use.getParent()->getDesc();
  if (Use.getSubReg() || Use.isTied() ||
      Use.getOperandNo() >= Desc.getNumOperands())
    return false;
  const TargetRegisterClass *Allowed =
      C.TII.getRegClass(Desc, Use.getOperandNo());
  return Allowed && Allowed->hasSubClassEq(Class);
}

/// Whether the target accepts \p Use's instruction once \p Change is made to
/// each operand that reads the same constant. Leaves the instruction as it was.
static bool verifiesWith(CombineContext &C, MachineOperand &Use,
                         function_ref<void(MachineOperand &)> Change) {
  MachineInstr &Reader = *Use.getParent();
  SmallVector<std::pair<MachineOperand *, Register>, 3> Saved;
  Register Constant = C.source(Use);
  for (MachineOperand &MO : Reader.explicit_uses())
    if (isWholeRegister(MO) && C.source(MO) == Constant) {
      Saved.emplace_back(&MO, MO.getReg());
      Change(MO);
    }
  StringRef Problem;
  bool Valid = C.TII.verifyInstruction(Reader, Problem);
  for (auto [MO, Reg] : Saved)
    MO->ChangeToRegister(Reg, /*isDef=*/false);
  return Valid;
}

bool burnish::acceptsLiteral(CombineContext &C, const MachineOperand &Use,
                             uint64_t Value) {
  bool IsVector = Use.getParent()->readsRegister(AMDGPU::EXEC, nullptr);
  return isLiteral(Value, literalWidening(Use)) &&
         acceptsSGPR(C, Use, C.TRI.getRegClass(AMDGPU::SGPR_64RegClassID)) &&
         (!IsVector ||
          (C.has(AMDGPU::FeatureVop3Literal) && leavesRoomOnBus(C, Use)));
}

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

bool burnish::canReadScalar(CombineContext &C, MachineOperand &Use) {
  Register Scalar = C.source(Use);
  return acceptsSGPR(C, Use, C.MRI.getRegClass(Scalar)) &&
         leavesRoomOnBus(C, Use) &&
         verifiesWith(C, Use, [&](MachineOperand &MO) { MO.setReg(Scalar); });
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

void burnish::readFromSGPRs(CombineContext &C, VReg Constant,
                            const Readers &Found) {
  Register Scalar = C.source(Constant);
  for (MachineOperand *Use : Found) {
    C.Observer.changingInstr(*Use->getParent());
    Use->setReg(Scalar);
    C.Observer.changedInstr(*Use->getParent());
  }
  C.MRI.clearKillFlags(Scalar);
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
