// Runs just before the stock legalizer, and lowers what that one does not know.
// Every other instruction is left for it.

#include "Analysis/Uniformity.h"
#include "Core/BaseBuilder.h"
#include "Core/GlobalISelPass.h"
#include "Core/OffsetOperands.h"
#include "Core/RuleControl.h"
#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/CodeGen/GlobalISel/LegalizerInfo.h"
#include "llvm/CodeGen/GlobalISel/LostDebugLocObserver.h"

using namespace burnish;

namespace {
/// The rules of td/Legalizer/ScalarBufferLoad.td, for one function.
class BurnishLegalizerInfo : public LegalizerInfo {
public:
  BurnishLegalizerInfo(MachineFunction &MF, GISelChangeObserver &Observer)
      : MF(MF), Rules(MF), Divergence(MF), Bases(MF, Observer) {}

  bool legalizeIntrinsic(LegalizerHelper &Helper,
                         MachineInstr &Load) const override;

private:
  void castResult(LegalizerHelper &Helper, MachineInstr &Load) const;
  bool lowerImmediate(LegalizerHelper &Helper, MachineInstr &Load) const;
  OffsetField chooseField(const MachineInstr &Load, uint32_t Offset) const;

  MachineFunction &MF;
  RuleControl Rules;
  mutable Uniformity Divergence;
  mutable BaseBuilder Bases;
};

class LegalizerPass : public GlobalISelPass {
public:
  static inline char ID = 0;
  LegalizerPass() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

static LLT resultType(const MachineInstr &MI) {
  return MI.getMF()->getRegInfo().getType(MI.getOperand(0).getReg());
}

/// Stock has scalar patterns only for 32-bit elements. It casts to those from
/// bytes, wide integers and wide pointers itself.
static bool hasUnselectableResult(const MachineInstr &Load) {
  LLT Ty = resultType(Load);
  unsigned ElementBits = Ty.getScalarSizeInBits();
  return Ty.getSizeInBits() % 32 == 0 &&
         (ElementBits == 16 || ElementBits == 64 ||
          (ElementBits == 32 && Ty.isPointerOrPointerVector()));
}

static bool isIllegal(const MachineInstr &MI) {
  return isScalarBufferLoad(MI) &&
         (hasImmediateOffset(MI) || hasUnselectableResult(MI));
}

void BurnishLegalizerInfo::castResult(LegalizerHelper &Helper,
                                      MachineInstr &Load) const {
  LLT Ty = resultType(Load);
  auto Cast = [&](LLT To, unsigned Opcode) {
    Helper.MIRBuilder.setInstrAndDebugLoc(Load);
    Helper.widenScalarDst(Load, To, /*OpIdx=*/0, Opcode);
  };
  Helper.Observer.changingInstr(Load);
  if (Ty.isPointerOrPointerVector())
    Cast(Ty.changeElementType(LLT::scalar(Ty.getScalarSizeInBits())),
         TargetOpcode::G_INTTOPTR);
  if (Ty.getScalarSizeInBits() != 32)
    Cast(LLT::scalarOrVector(ElementCount::getFixed(Ty.getSizeInBits() / 32),
                             32),
         TargetOpcode::G_BITCAST);
  Helper.Observer.changedInstr(Load);
}

/// Bank selection makes a MUBUF load of one with a divergent operand.
OffsetField BurnishLegalizerInfo::chooseField(const MachineInstr &Load,
                                              uint32_t Offset) const {
  uint64_t Bytes = resultType(Load).getSizeInBytes();
  OffsetField Scalar =
      scalarOffsetField(MF.getSubtarget(), offsetGranule(Bytes));
  OffsetField Vector = divergentOffsetField(MF.getSubtarget(), Bytes, Offset);
  if (Scalar.part(Offset) == Vector.part(Offset))
    return Scalar;
  bool IsDivergent =
      Divergence.isDivergent(Load.getOperand(sbuffer::Offset)) ||
      Divergence.isDivergent(Load.getOperand(sbuffer::Descriptor));
  return IsDivergent ? Vector : Scalar;
}

bool BurnishLegalizerInfo::lowerImmediate(LegalizerHelper &Helper,
                                          MachineInstr &Load) const {
  const MachineOperand &Immediate = Load.getOperand(sbuffer::Immediate);
  if (Load.getNumOperands() != sbuffer::Immediate + 1 || !Immediate.isImm() ||
      (!isUInt<32>(Immediate.getImm()) && !isInt<32>(Immediate.getImm())))
    return false;
  uint32_t Offset = Immediate.getImm();
  MachineOperand &Base = Load.getOperand(sbuffer::Offset);
  if (auto Known = getIConstantVRegVal(Base.getReg(), MF.getRegInfo())) {
    Offset += Known->getZExtValue();
    Base.setReg(Bases.constant(S32, 0));
  }

  OffsetField Field = chooseField(Load, Offset);
  StringRef Rule = Field.holds(Offset) ? "load_immediate_to_field"
                                       : "load_immediate_to_remainder";
  if (!Field.part(Offset) || !Rules.fires(Rule, Load))
    Field = {};

  Helper.Observer.changingInstr(Load);
  Base.setReg(Bases.offset(Base.getReg(), Offset, Field, Load));
  Load.removeOperand(sbuffer::Immediate);
  Helper.Observer.changedInstr(Load);
  return true;
}

bool BurnishLegalizerInfo::legalizeIntrinsic(LegalizerHelper &Helper,
                                             MachineInstr &Load) const {
  if (hasUnselectableResult(Load) && Rules.fires("load_result_to_dwords", Load))
    castResult(Helper, Load);
  return !hasImmediateOffset(Load) || lowerImmediate(Helper, Load);
}

// Legalizer::legalizeMachineFunction would also combine artifacts, as if every
// type were legal, so this steps through the illegal instructions itself.
bool LegalizerPass::run(MachineFunction &MF) {
  SmallVector<MachineInstr *> Illegal;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (isIllegal(MI))
        Illegal.push_back(&MI);
  if (Illegal.empty())
    return false;

  GISelObserverWrapper Observer;
  LostDebugLocObserver Locations("burnish-legalizer");
  BurnishLegalizerInfo Info(MF, Observer);
  MachineIRBuilder B(MF);
  LegalizerHelper Helper(MF, Info, Observer, B);
  for (MachineInstr *MI : Illegal)
    if (Helper.legalizeInstrStep(*MI, Locations) != LegalizerHelper::Legalized)
      reportFatalUsageError("in function " + MF.getName() +
                            ": the last operand of s.buffer.load.imm must be a "
                            "32-bit immediate");
  return true;
}

static const RegisterPass<LegalizerPass>
    RegisterLegalizerPass("burnish-legalizer", "Burnish legalizer");
