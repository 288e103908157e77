// Runs just before the stock legalizer, and lowers what that one does not know.

#include "Legalizer/Legalizer.h"
#include "Core/GlobalISelPass.h"
#include "Core/OffsetOperands.h"
#include "Hardware/LoadIntrinsics.h"
#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"
#include "llvm/CodeGen/GlobalISel/GISelWorkList.h"
#include "llvm/CodeGen/GlobalISel/LostDebugLocObserver.h"
#include "llvm/IR/DiagnosticInfo.h"

using namespace burnish;

namespace {
/// The instructions that the table has yet to see.
class PendingInstructions : public GISelChangeObserver {
public:
  explicit PendingInstructions(const BurnishLegalizerInfo &Info) : Info(Info) {}

  void add(MachineInstr &MI) {
    if (Info.hasRules(MI.getOpcode()))
      List.insert(&MI);
  }
  MachineInstr *take() { return List.empty() ? nullptr : List.pop_back_val(); }

private:
  void createdInstr(MachineInstr &MI) override { add(MI); }
  void changingInstr(MachineInstr &) override {}
  void changedInstr(MachineInstr &MI) override { add(MI); }
  void erasingInstr(MachineInstr &MI) override { List.remove(&MI); }

  const BurnishLegalizerInfo &Info;
  GISelWorkList<64> List;
};

class LegalizerPass : public GlobalISelPass {
public:
  static inline char ID = 0;
  LegalizerPass() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override { return Info.legalize(MF); }

  BurnishLegalizerInfo Info;
};
} // namespace

static bool takeStep(LegalizerHelper &Helper, MachineInstr &MI) {
  LostDebugLocObserver Locations("burnish-legalizer");
  return Helper.legalizeInstrStep(MI, Locations) == LegalizerHelper::Legalized;
}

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

static bool isIllegalBufferLoad(const MachineInstr &MI) {
  return isScalarBufferLoad(MI) &&
         (hasImmediateOffset(MI) || hasUnselectableResult(MI));
}

static void castResult(LegalizerHelper &Helper, MachineInstr &Load) {
  LLT Ty = resultType(Load);
  auto Cast = [&](LLT To, unsigned Opcode) {
    Helper.MIRBuilder.setInstrAndDebugLoc(Load);
    Helper.widenScalarDst(Load, To, /*OpIdx=*/0, Opcode);
  };
  Helper.Observer.changingInstr(Load);
  if (Ty.isPointerOrPointerVector())
    Cast(Ty.changeElementType(integerType(Ty.getScalarSizeInBits())),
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
  const TargetSubtargetInfo &ST = Load.getMF()->getSubtarget();
  uint64_t Bytes = resultType(Load).getSizeInBytes();
  OffsetField Scalar = scalarOffsetField(ST, offsetGranule(Bytes));
  OffsetField Vector = divergentOffsetField(ST, Bytes, Offset);
  if (Scalar.part(Offset) == Vector.part(Offset))
    return Scalar;
  bool IsDivergent =
      State->Divergence.isDivergent(Load.getOperand(sbuffer::Offset)) ||
      State->Divergence.isDivergent(Load.getOperand(sbuffer::Descriptor));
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
  if (auto Known =
          getIConstantVRegVal(Base.getReg(), Load.getMF()->getRegInfo())) {
    Offset += Known->getZExtValue();
    Base.setReg(State->Bases.constant(I32, 0));
  }

  OffsetField Field = chooseField(Load, Offset);
  StringRef Rule = Field.holds(Offset) ? "load_immediate_to_field"
                                       : "load_immediate_to_remainder";
  if (!Field.part(Offset) || !State->Rules.fires(Rule, Load))
    Field = {};

  Helper.Observer.changingInstr(Load);
  Base.setReg(State->Bases.offset(Base.getReg(), Offset, Field, Load));
  Load.removeOperand(sbuffer::Immediate);
  Helper.Observer.changedInstr(Load);
  return true;
}

bool BurnishLegalizerInfo::legalizeIntrinsic(LegalizerHelper &Helper,
                                             MachineInstr &Load) const {
  if (hasUnselectableResult(Load) &&
      State->Rules.fires("load_result_to_dwords", Load))
    castResult(Helper, Load);
  return !hasImmediateOffset(Load) || lowerImmediate(Helper, Load);
}

/// Where AGPRs can be loaded, the bit that asks for a status asks for those.
static void refuseStatusLoads(const MachineFunction &MF) {
  if (!MF.getSubtarget().hasFeature(AMDGPU::FeatureGfx90aInsts))
    return;
  const Function &F = MF.getFunction();
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      if (MI.getNumExplicitDefs() == 2 && describeBufferLoad(MI))
        F.getContext().diagnose(DiagnosticInfoUnsupported(
            F, "this GPU has no buffer load with a status", MI.getDebugLoc()));
}

bool BurnishLegalizerInfo::lowerBufferLoads(LegalizerHelper &Helper,
                                            MachineFunction &MF) const {
  SmallVector<MachineInstr *> Loads;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (isIllegalBufferLoad(MI))
        Loads.push_back(&MI);
  for (MachineInstr *Load : Loads)
    if (!takeStep(Helper, *Load))
      MF.getFunction().getContext().emitError(
          "in function " + MF.getName() +
          ": the last operand of s.buffer.load.imm must be a "
          "32-bit immediate");
  return !Loads.empty();
}

LegalizeRuleSet &
BurnishLegalizerInfo::rulesFor(std::initializer_list<unsigned> Group) {
  Opcodes.insert_range(Group);
  return Group.size() == 1 ? getActionDefinitionsBuilder(*Group.begin())
                           : getActionDefinitionsBuilder(Group);
}

LegalityPredicate BurnishLegalizerInfo::rule(StringRef Name,
                                             LegalityPredicate Applies) {
  return
      [this, Name, Applies = std::move(Applies)](const LegalityQuery &Query) {
        if (!Applies(Query) || !State->Rules.isEnabled(Name))
          return false;
        Chosen = Name;
        return true;
      };
}

/// What LegalizerHelper cannot do is left for the stock legalizer to report.
bool BurnishLegalizerInfo::applyRule(LegalizerHelper &Helper,
                                     MachineInstr &MI) {
  LegalizeAction Action = getAction(MI, MI.getMF()->getRegInfo()).Action;
  if (Action == LegalizeActions::Legal)
    return false;
  State->Rules.report(Chosen, MI.getDebugLoc(), *MI.getParent());
  // The added bits are undefined, so those of an or may meet.
  if (Action == LegalizeActions::WidenScalar)
    MI.clearFlag(MachineInstr::Disjoint);
  takeStep(Helper, MI);
  return true;
}

// Legalizer::legalizeMachineFunction would also combine artifacts, as if every
// type were legal, so this steps through the instructions itself.
bool BurnishLegalizerInfo::legalize(MachineFunction &MF) {
  GISelObserverWrapper Observer;
  State = std::make_unique<FunctionState>(MF, Observer);
  MachineIRBuilder B(MF);
  LegalizerHelper Helper(MF, *this, Observer, B);
  refuseStatusLoads(MF);
  bool Changed = lowerBufferLoads(Helper, MF);

  PendingInstructions Pending(*this);
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      Pending.add(MI);
  Observer.addObserver(&Pending);
  RAIIMFObsDelInstaller Installer(MF, Observer);
  while (MachineInstr *MI = Pending.take())
    Changed |= applyRule(Helper, *MI);
  State.reset();
  return Changed;
}

static const RegisterPass<LegalizerPass>
    RegisterLegalizerPass("burnish-legalizer", "Burnish legalizer");
