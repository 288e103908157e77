// Runs just before stock bank selection, which knows nothing of uniformity: it
// gives a result the scalar bank when the inputs it has seen so far have it.
// This pass settles the phis, where that goes wrong, and marks the places where
// a uniform value should return to an SGPR. td/RegBank/BankPlanner.td names its
// rewrites.

#include "Analysis/Definitions.h"
#include "Analysis/DivergentControl.h"
#include "Analysis/Uniformity.h"
#include "Analysis/WholeWave.h"
#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "Hardware/Banks.h"
#include "Hardware/LaneMasks.h"
#include "RegBank/BankPlannerChains.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

namespace {
class Planner {
public:
  explicit Planner(MachineFunction &MF)
      : MF(MF), MRI(MF.getRegInfo()), B(MF), Rules(MF) {}

  void run();

private:
  void moveToVGPR(StringRef Rule, MachineInstr &MI);
  bool dropMaskPhi(MachineInstr &Phi);
  void makeLaneMask(MachineInstr &Phi);
  void makeMasksAtDefinitions(MachineInstr &Phi);
  void makeInputsScalar(MachineInstr &Assembly);
  void keepLaneScalar(MachineInstr &WholeWave);
  void optimize();
  void returnToSGPRs(BankForecast &Forecast,
                     const DenseSet<Register> &Conditions);
  void widenBoolean(MachineInstr &Phi);
  void keepScalar(MachineInstr &Phi, ArrayRef<unsigned> BlockOrder);
  Register demandScalar(Register Reg);
  bool isLiteral(Register Reg) const;
  void insertOnEdge(const MachineOperand &Incoming);
  void insertAfter(MachineInstr &MI);

  MachineFunction &MF;
  MachineRegisterInfo &MRI;
  MachineIRBuilder B;
  RuleControl Rules;
  SmallVector<MachineInstr *> Phis;
  DenseSet<Register> VectorPhis, Masks;
};

class BankPlanner : public GlobalISelPass {
public:
  static inline char ID = 0;
  BankPlanner() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override {
    Planner(MF).run();
    return true;
  }
};
} // namespace

static const RegisterPass<BankPlanner>
    RegisterBankPlanner("burnish-bank-planner", "Burnish bank planner");

void Planner::run() {
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB.phis())
      if (MI.getOpcode() == G_PHI)
        Phis.push_back(&MI);
  if (!Phis.empty()) {
    Uniformity Values(MF);
    for (const MachineInstr *Phi : Phis)
      if (Values.isDivergent(Phi->getOperand(0)))
        VectorPhis.insert(Phi->getOperand(0).getReg());
    Masks = findControlMasks(MF);
  }

  // amdgpu-regbankselect knows what is uniform, and needs nothing else.
  if (!HasRegBankSelect) {
    for (MachineInstr *Phi : Phis)
      dropMaskPhi(*Phi);
    return;
  }

  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (isLoopExitCopy(MI) && !isLiteral(MI.getOperand(1).getReg()))
        moveToVGPR("loop_exit_value_to_vgpr", MI);
      else if (MI.isInlineAsm())
        makeInputsScalar(MI);
  erase_if(Phis, [&](MachineInstr *Phi) { return dropMaskPhi(*Phi); });
  for (MachineInstr *Phi : Phis)
    if (VectorPhis.contains(Phi->getOperand(0).getReg()))
      moveToVGPR("divergent_phi_to_vgpr", *Phi);

  if (Rules.isOptimizing())
    optimize();

  for (MachineInstr *Phi : Phis)
    if (MRI.getType(Phi->getOperand(0).getReg()) == S1 &&
        Rules.fires("boolean_phi_to_lane_mask", *Phi))
      makeLaneMask(*Phi);
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB.phis())
      if (MRI.getType(MI.getOperand(0).getReg()) == S1)
        makeMasksAtDefinitions(MI);
}

bool Planner::isLiteral(Register Reg) const {
  return Reg.isVirtual() &&
         is_contained({G_CONSTANT, G_FCONSTANT, G_IMPLICIT_DEF},
                      MRI.getVRegDef(Reg)->getOpcode());
}

void Planner::insertOnEdge(const MachineOperand &Incoming) {
  const MachineInstr &Phi = *Incoming.getParent();
  MachineBasicBlock &From = incomingBlock(Incoming);
  B.setInsertPt(From, From.getFirstTerminator());
  B.setDebugLoc(Phi.getDebugLoc());
}

void Planner::insertAfter(MachineInstr &MI) {
  MachineBasicBlock &MBB = *MI.getParent();
  B.setInsertPt(MBB, MBB.SkipPHIsAndLabels(std::next(MI.getIterator())));
  B.setDebugLoc(MI.getDebugLoc());
}

void Planner::moveToVGPR(StringRef Rule, MachineInstr &MI) {
  Register Result = MI.getOperand(0).getReg();
  if (!Masks.contains(Result) && MRI.getType(Result) != S1 &&
      !MRI.getRegClassOrRegBank(Result) && Rules.fires(Rule, MI))
    MRI.setRegBank(Result, bank(MF, AMDGPU::VGPRRegBankID));
}

bool Planner::dropMaskPhi(MachineInstr &Phi) {
  auto [Result, Source] = Phi.getFirst2Regs();
  if (Phi.getNumOperands() != 3 || !Masks.contains(Result) ||
      MRI.getRegClassOrRegBank(Result) ||
      !Rules.fires("exit_mask_phi_to_mask", Phi))
    return false;
  Phi.eraseFromParent();
  MRI.replaceRegWith(Result, Source);
  return true;
}

// Stock has lowered the divergent boolean phis already. All lanes reach this
// one by the same edge or with the same value, so its masks need no merging.
void Planner::makeLaneMask(MachineInstr &Phi) {
  LaneMasks Wave = LaneMasks::of(MF.getSubtarget());
  for (MachineOperand &Incoming : Phi.all_uses()) {
    insertOnEdge(Incoming);
    Incoming.setReg(B.buildCopy(Wave.create(MRI), Incoming.getReg()).getReg(0));
  }
  Register Result = Phi.getOperand(0).getReg(), Mask = Wave.create(MRI);
  Phi.setDesc(B.getTII().get(PHI));
  Phi.getOperand(0).setReg(Mask);
  insertAfter(Phi);
  B.buildCopy(Result, Mask);
}

// The copy to a mask becomes a compare, which clears the lanes that are off. On
// an edge those may be lanes that have reached the phi already.
void Planner::makeMasksAtDefinitions(MachineInstr &Phi) {
  for (const MachineOperand &Incoming : Phi.all_uses()) {
    MachineInstr &Copy = *MRI.getVRegDef(Incoming.getReg());
    if (!Copy.isCopy())
      continue;
    Register Bit = Copy.getOperand(1).getReg();
    if (!Bit.isVirtual() || MRI.getRegClassOrNull(Bit) || isLiteral(Bit))
      continue;
    MachineInstr &Def = *MRI.getVRegDef(Bit);
    if (Def.getParent() == Copy.getParent() ||
        !Rules.fires("edge_mask_to_definition", Copy))
      continue;
    insertAfter(Def);
    B.getMBB().splice(B.getInsertPt(), Copy.getParent(), Copy);
  }
}

/// The instruction that sets \p Reg for \p Reader.
static MachineInstr *findSetter(Register Reg, MachineInstr &Reader) {
  if (Reg.isVirtual())
    return Reader.getMF()->getRegInfo().getVRegDef(Reg);
  MachineInstr *MI = Reader.getPrevNode();
  while (MI && !MI->definesRegister(Reg, /*TRI=*/nullptr))
    MI = MI->getPrevNode();
  return MI;
}

void Planner::makeInputsScalar(MachineInstr &Assembly) {
  for (const MachineOperand &Input : Assembly.all_uses()) {
    Register Reg = Input.getReg();
    MachineInstr *Copy = findSetter(Reg, Assembly);
    if (!Copy || !Copy->isCopy() || !isScalar(MF, Reg))
      continue;
    MachineOperand &Value = Copy->getOperand(1);
    if (!isReadable(MRI.getType(Value.getReg())) || isLiteral(Value.getReg()) ||
        !Rules.fires("assembly_input_to_sgpr", Assembly))
      continue;
    B.setInstrAndDebugLoc(*Copy);
    Value.setReg(demandScalar(Value.getReg()));
  }
}

static bool callsAnyOf(const MachineInstr *MI,
                       ArrayRef<Intrinsic::ID> Callees) {
  const auto *Call = dyn_cast_if_present<GIntrinsic>(MI);
  return Call && is_contained(Callees, Call->getIntrinsicID());
}

static bool endsWholeWaveInLane(const MachineInstr &MI,
                                const MachineRegisterInfo &MRI) {
  using namespace Intrinsic;
  return callsAnyOf(&MI, {amdgcn_strict_wwm, amdgcn_wwm}) &&
         MRI.getType(MI.getOperand(0).getReg()) == S32 &&
         callsAnyOf(findDefinition(MI.getOperand(2).getReg(), MRI),
                    {amdgcn_readlane, amdgcn_readfirstlane});
}

// si-wqm takes the selected instruction with either bank.
void Planner::keepLaneScalar(MachineInstr &WholeWave) {
  MachineRegisterInfo::VRegAttrs Scalar = {
      MRI.getTargetRegisterInfo()->getRegClass(AMDGPU::SReg_32RegClassID), I32};
  B.setInstrAndDebugLoc(WholeWave);
  auto Input = B.buildCopy(Scalar, WholeWave.getOperand(2));
  B.buildCopy(WholeWave.getOperand(0),
              B.buildInstr(AMDGPU::STRICT_WWM, {Scalar}, {Input}));
  WholeWave.eraseFromParent();
}

void Planner::optimize() {
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : make_early_inc_range(MBB))
      if (endsWholeWaveInLane(MI, MRI) &&
          Rules.fires("whole_wave_lane_to_sgpr", MI))
        keepLaneScalar(MI);
  if (!Rules.isEnabled("uniform_phi_to_sgpr"))
    for (const MachineInstr *Phi : Phis)
      VectorPhis.insert(Phi->getOperand(0).getReg());
  BankForecast Forecast(MF, VectorPhis, Masks);
  DenseSet<Register> Conditions = findScalarConditions(MF, Forecast);
  // Where si-wqm switches lanes on and off, the first active lane may not have
  // computed the value.
  if (MF.getFunction().getCallingConv() != CallingConv::AMDGPU_PS &&
      !mayRunInactiveLanes(MF) && Rules.isEnabled("uniform_chain_to_sgpr"))
    returnToSGPRs(Forecast, Conditions);

  SmallVector<unsigned> BlockOrder(MF.getNumBlockIDs());
  for (auto [Place, MBB] : enumerate(ReversePostOrderTraversal(&MF)))
    BlockOrder[MBB->getNumber()] = Place;
  for (MachineInstr *Phi : Phis) {
    Register Result = Phi->getOperand(0).getReg();
    if (Forecast[Result] != Placement::Scalar || Masks.contains(Result))
      continue;
    if (MRI.getType(Result) == S1) {
      if (!Conditions.contains(Result) ||
          !Rules.fires("uniform_phi_to_sgpr", *Phi))
        continue;
      widenBoolean(*Phi);
    }
    keepScalar(*Phi, BlockOrder);
  }
}

// Stock refuses a copy from a VGPR to an SGPR, but makes one itself for the
// input of a scalar freeze. The repair pass turns that into a readfirstlane.
Register Planner::demandScalar(Register Reg) {
  if (MRI.getType(Reg) == S1) {
    Register Number = demandScalar(B.buildZExt(I32, Reg).getReg(0));
    return B.buildTrunc(I1, B.buildAssertZExt(I32, Number, 1)).getReg(0);
  }
  Register Scalar = B.buildFreeze(MRI.getType(Reg), Reg).getReg(0);
  MRI.setRegBank(Scalar, bank(MF, AMDGPU::SGPRRegBankID));
  return Scalar;
}

void Planner::returnToSGPRs(BankForecast &Forecast,
                            const DenseSet<Register> &Conditions) {
  ScalarChains Chains = findScalarChains(MF, Forecast, Conditions);
  for (Register Member : Chains.Members)
    Forecast.setScalar(Member);
  DenseMap<Register, Register> Scalars;
  for (MachineOperand *Input : Chains.Inputs) {
    if (isTestedInPlace(*Input)) {
      MachineInstr &Select = *Input->getParent();
      Rules.report("uniform_chain_to_sgpr", Select.getDebugLoc(),
                   *Select.getParent());
      B.setInstrAndDebugLoc(Select);
      Input->setReg(demandScalar(Input->getReg()));
      continue;
    }
    Register &Scalar = Scalars[Input->getReg()];
    if (!Scalar) {
      // Here every active lane has the value.
      MachineInstr &Def = *MRI.getVRegDef(Input->getReg());
      Rules.report("uniform_chain_to_sgpr", Def.getDebugLoc(),
                   *Def.getParent());
      insertAfter(Def);
      Scalar = demandScalar(Input->getReg());
    }
    Input->setReg(Scalar);
  }
}

void Planner::widenBoolean(MachineInstr &Phi) {
  for (MachineOperand &Incoming : Phi.all_uses()) {
    insertOnEdge(Incoming);
    Incoming.setReg(B.buildZExt(I32, Incoming.getReg()).getReg(0));
  }
  Register Result = Phi.getOperand(0).getReg();
  Register Wide = MRI.createGenericVirtualRegister(I32);
  Phi.getOperand(0).setReg(Wide);
  insertAfter(Phi);
  B.buildTrunc(Result, B.buildAssertZExt(I32, Wide, 1));
}

// Stock takes an input that it has not reached yet for a vector.
void Planner::keepScalar(MachineInstr &Phi, ArrayRef<unsigned> BlockOrder) {
  bool MustBeScalar = isPartlyDefined(Phi);
  for (MachineOperand &Incoming : Phi.all_uses()) {
    const MachineInstr &Def = *MRI.getVRegDef(Incoming.getReg());
    bool IsLater = BlockOrder[Def.getParent()->getNumber()] >=
                   BlockOrder[Phi.getParent()->getNumber()];
    if (!IsLater && (!MustBeScalar || isLiteral(Incoming.getReg())))
      continue;
    Rules.report("uniform_phi_to_sgpr", Phi.getDebugLoc(), *Phi.getParent());
    insertOnEdge(Incoming);
    Incoming.setReg(demandScalar(Incoming.getReg()));
  }
}
