#include "RegBank/BankPlannerChains.h"
#include "Hardware/Banks.h"
#include "Hardware/Costs.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

// Gains and costs are in slots of the vector unit. Moves between the banks
// count more: they add an instruction, where the rest only change units.
static constexpr int ReadCost = 3;
static constexpr int MaskTestCost = 1;
static constexpr int MoveBackCost = 2;
static constexpr int LoadGain = 3;
static constexpr int WaterfallGain = 16;
static constexpr int LeastProfit = 2;

static bool isBoolean(const MachineRegisterInfo &MRI, Register Reg) {
  return MRI.getType(Reg) == S1;
}

/// Whether \p MI makes a boolean out of booleans.
static bool isLogic(const MachineInstr &MI, const MachineRegisterInfo &MRI) {
  return MI.getNumOperands() > 1 && MI.getOperand(1).isReg() &&
         isBoolean(MRI, MI.getOperand(0).getReg()) &&
         isBoolean(MRI, MI.getOperand(1).getReg());
}

static int dwords(const MachineRegisterInfo &MRI, Register Reg) {
  return static_cast<int>(divideCeil(MRI.getType(Reg).getSizeInBits(), 32));
}

DenseSet<Register> burnish::findScalarConditions(const MachineFunction &MF,
                                                 const BankForecast &Forecast) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  SmallVector<const MachineInstr *> Readers;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      if (Forecast.of(MI) <= Placement::UniformFromVGPRs &&
          MI.isPreISelOpcode() && !MI.isConvergent() && !isa<GIntrinsic>(MI) &&
          !isLogic(MI, MRI))
        Readers.push_back(&MI);
  DenseSet<Register> Conditions;
  while (!Readers.empty())
    for (const MachineOperand &Use : Readers.pop_back_val()->all_uses()) {
      Register Reg = Use.getReg();
      if (!isBoolean(MRI, Reg) || !Conditions.insert(Reg).second)
        continue;
      const MachineInstr &Def = *MRI.getVRegDef(Reg);
      if (Forecast[Reg] <= Placement::UniformFromVGPRs && isLogic(Def, MRI))
        Readers.push_back(&Def);
    }
  return Conditions;
}

static int gainOf(const MachineInstr &MI, const MachineRegisterInfo &MRI) {
  if (MI.getOpcode() == AMDGPU::G_AMDGPU_S_BUFFER_LOAD || isa<GAnyLoad>(MI))
    return LoadGain;
  if (isRenaming(MI) || isa<GMergeLikeInstr>(MI) || isLogic(MI, MRI) ||
      is_contained({G_ANYEXT, G_FNEG, G_FABS}, MI.getOpcode()))
    return 0;
  Cost Row = is_contained({G_MUL, G_UMULH, G_SMULH}, MI.getOpcode())
                 ? Cost::Multiply32
                 : Cost::Plain;
  return dwords(MRI, MI.getOperand(0).getReg()) *
         static_cast<int>(costOf(Row, MI.getMF()->getSubtarget()));
}

/// Whether stock would loop over the lanes, or test every element, for a
/// vector value in this operand.
static bool needsSGPR(const MachineOperand &Use, const BankForecast &Forecast) {
  const MachineInstr &MI = *Use.getParent();
  if (isa<GExtractVectorElement, GInsertVectorElement>(MI))
    return Use.getOperandNo() + 1 == MI.getNumOperands();
  return MI.isPreISelOpcode() && MI.mayLoadOrStore() &&
         (MI.getOpcode() > PRE_ISEL_GENERIC_OPCODE_END) &&
         mapsToSGPR(Forecast.bestMapping(MI), Use.getOperandNo());
}

/// Vector arithmetic can read an SGPR in place; these cannot.
static bool needsVGPR(const MachineInstr &MI) {
  return MI.mayLoadOrStore() || MI.isPHI() || isa<GMergeLikeInstr>(MI);
}

bool burnish::isTestedInPlace(const MachineOperand &Use) {
  const MachineInstr &MI = *Use.getParent();
  const MachineFunction &MF = *MI.getMF();
  const MachineInstr &Def = *MF.getRegInfo().getVRegDef(Use.getReg());
  // From gfx10 the scalar unit would wait for the compare.
  return isa<GSelect>(MI) && Use.getOperandNo() == 1 && isa<GAnyCmp>(Def) &&
         Def.getParent() == MI.getParent() &&
         !MF.getSubtarget().hasFeature(AMDGPU::FeatureGfx10Insts);
}

/// Before gfx10 v_cndmask_b32 reads no SGPR beside its mask, so each scalar arm
/// needs moves. Those of constants are mostly shared.
static int countArmMoves(const MachineInstr &Select,
                         const BankForecast &Forecast) {
  const MachineRegisterInfo &MRI = Select.getMF()->getRegInfo();
  int Moves = 0;
  for (const MachineOperand &Arm : drop_begin(Select.all_uses()))
    if (Forecast[Arm.getReg()] == Placement::Scalar &&
        !getAnyConstantVRegValWithLookThrough(Arm.getReg(), MRI))
      Moves += dwords(MRI, Arm.getReg());
  return Moves;
}

ScalarChains burnish::findScalarChains(MachineFunction &MF,
                                       const BankForecast &Forecast,
                                       const DenseSet<Register> &Conditions) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  IntEqClasses Chains(MRI.getNumVirtRegs());
  SmallVector<std::pair<Register, int>> Gains;
  DenseSet<Register> Read, Moved;
  SmallVector<Register> Unreadable;
  // What a chain also gains if all its inputs are tested in place.
  SmallVector<std::pair<Register, int>> TestGains;
  SmallVector<Register> NotTested;
  ScalarChains All;

  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      bool IsMember =
          Forecast.of(MI) == Placement::UniformFromVGPRs &&
          (!isLogic(MI, MRI) || Conditions.contains(MI.getOperand(0).getReg()));
      Register Result = IsMember ? MI.getOperand(0).getReg() : Register();
      if (IsMember) {
        Gains.emplace_back(Result, gainOf(MI, MRI));
        for (const MachineOperand &Def : MI.defs()) {
          All.Members.push_back(Def.getReg());
          Chains.join(Result.virtRegIndex(), Def.getReg().virtRegIndex());
        }
      }
      for (MachineOperand &Use : MI.all_uses()) {
        Register Reg = Use.getReg();
        Placement Input = Forecast[Reg];
        if (Input != Placement::UniformFromVGPRs && Input != Placement::Vector)
          continue;
        if (needsSGPR(Use, Forecast))
          Gains.emplace_back(Reg, WaterfallGain);
        else if (!IsMember) {
          if (Input == Placement::UniformFromVGPRs && needsVGPR(MI) &&
              Moved.insert(Reg).second)
            Gains.emplace_back(Reg, -MoveBackCost * dwords(MRI, Reg));
          continue;
        }
        if (IsMember)
          Chains.join(Result.virtRegIndex(), Reg.virtRegIndex());
        if (Input != Placement::Vector)
          continue;
        All.Inputs.push_back(&Use);
        if (isTestedInPlace(Use))
          TestGains.emplace_back(Reg, (Read.contains(Reg) ? 0 : ReadCost) -
                                          MaskTestCost +
                                          countArmMoves(MI, Forecast));
        else
          NotTested.push_back(Reg);
        if (!isBoolean(MRI, Reg) && !isReadable(MRI.getType(Reg)))
          Unreadable.push_back(Reg);
        else if (Read.insert(Reg).second)
          Gains.emplace_back(Reg, -ReadCost * dwords(MRI, Reg));
      }
    }
  if (All.Inputs.empty())
    return {};

  Chains.compress();
  SmallVector<int> Profits(Chains.getNumClasses());
  for (auto [Reg, Gain] : Gains)
    Profits[Chains[Reg.virtRegIndex()]] += Gain;
  BitVector ReadsLanes(Chains.getNumClasses());
  for (Register Reg : NotTested)
    ReadsLanes.set(Chains[Reg.virtRegIndex()]);
  for (auto [Reg, Gain] : TestGains)
    if (unsigned Chain = Chains[Reg.virtRegIndex()]; !ReadsLanes[Chain])
      Profits[Chain] += std::max(Gain, 0);
  for (Register Reg : Unreadable)
    Profits[Chains[Reg.virtRegIndex()]] = 0;
  auto Stays = [&](Register Reg) {
    return Profits[Chains[Reg.virtRegIndex()]] < LeastProfit;
  };
  erase_if(All.Members, Stays);
  erase_if(All.Inputs,
           [&](const MachineOperand *Use) { return Stays(Use->getReg()); });
  return All;
}
