#include "RegBank/BankPlannerForecast.h"
#include "Analysis/DivergentControl.h"
#include "Hardware/Banks.h"
#include "llvm/ADT/Uniformity.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::mapsToSGPR(const RegisterBankInfo::InstructionMapping &Mapping,
                         unsigned OperandNo) {
  if (!Mapping.isValid() || OperandNo >= Mapping.getNumOperands())
    return false;
  const auto &Value = Mapping.getOperandMapping(OperandNo);
  return Value.isValid() &&
         Value.BreakDown[0].RegBank->getID() == AMDGPU::SGPRRegBankID;
}

bool burnish::isRenaming(const MachineInstr &MI) {
  return isPreISelGenericOptimizationHint(MI.getOpcode()) ||
         is_contained({COPY, G_FREEZE, G_BITCAST, G_INTTOPTR, G_PTRTOINT,
                       G_TRUNC, G_UNMERGE_VALUES, G_EXTRACT},
                      MI.getOpcode());
}

bool burnish::isPartlyDefined(const MachineInstr &Phi) {
  const MachineRegisterInfo &MRI = Phi.getMF()->getRegInfo();
  auto IsUndefined = [&](const MachineOperand &Use) {
    const MachineInstr *Def = MRI.getVRegDef(Use.getReg());
    return Def->isImplicitDef() || Def->getOpcode() == G_IMPLICIT_DEF;
  };
  return any_of(Phi.all_uses(), IsUndefined) &&
         any_of(Phi.getParent()->predecessors(), endsInDivergentIf);
}

/// Whether lanes that give \p MI the same inputs get the same results. LLVM's
/// analysis assumes so unless told otherwise; this assumes the opposite.
static bool dependsOnInputsAlone(const MachineInstr &MI) {
  if (const auto *Load = dyn_cast<GAnyLoad>(&MI))
    return Load->isSimple() &&
           is_contained({AMDGPUAS::GLOBAL_ADDRESS, AMDGPUAS::LOCAL_ADDRESS,
                         AMDGPUAS::CONSTANT_ADDRESS,
                         AMDGPUAS::CONSTANT_ADDRESS_32BIT},
                        Load->getMMO().getAddrSpace());
  return MI.getOpcode() == AMDGPU::G_AMDGPU_S_BUFFER_LOAD ||
         (!MI.mayLoadOrStore() && !MI.hasUnmodeledSideEffects() &&
          !MI.isConvergent());
}

BankForecast::BankForecast(MachineFunction &MF,
                           const DenseSet<Register> &VectorPhis,
                           const DenseSet<Register> &Masks)
    : MF(MF), MRI(MF.getRegInfo()), VectorPhis(VectorPhis), Masks(Masks),
      Placements(Placement::Unseen) {
  Placements.resize(MRI.getNumVirtRegs());
  SmallVector<const MachineInstr *> Stale;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      update(MI, Stale);
  while (!Stale.empty())
    update(*Stale.pop_back_val(), Stale);
}

Placement BankForecast::of(const MachineInstr &MI) const {
  return MI.getNumOperands() && MI.getOperand(0).isReg() &&
                 MI.getOperand(0).isDef()
             ? (*this)[MI.getOperand(0).getReg()]
             : Placement::Divergent;
}

void BankForecast::update(const MachineInstr &MI,
                          SmallVectorImpl<const MachineInstr *> &Stale) {
  bool Generic = MI.isPreISelOpcode() || MI.isCopy();
  if (Generic && of(MI) == Placement::Divergent)
    return;
  Placement Result = Generic ? place(MI) : Placement::Unseen;
  for (const MachineOperand &Def : MI.all_defs()) {
    Register Reg = Def.getReg();
    if (!Reg.isVirtual())
      continue;
    Placement New = Generic ? Result : byBank(Reg);
    if (New <= Placements[Reg])
      continue;
    Placements[Reg] = New;
    // Users that came first have taken it for a scalar.
    if (New != Placement::Scalar)
      for (const MachineInstr &User : MRI.use_nodbg_instructions(Reg))
        if (of(User) != Placement::Unseen && of(User) != Placement::Divergent)
          Stale.push_back(&User);
  }
}

Placement BankForecast::byBank(Register Reg) const {
  return isScalar(MF, Reg) ? Placement::Scalar : Placement::Divergent;
}

Placement BankForecast::worstInput(const MachineInstr &MI) const {
  Placement Worst = Placement::Scalar;
  for (const MachineOperand &Use : MI.all_uses())
    if (Register Reg = Use.getReg())
      Worst = std::max(Worst, Reg.isVirtual() ? Placements[Reg] : byBank(Reg));
  return Worst;
}

Placement BankForecast::placePhi(const MachineInstr &Phi) const {
  Register Result = Phi.getOperand(0).getReg();
  if (Masks.contains(Result))
    return Placement::Scalar;
  LLT Ty = MRI.getType(Result);
  if (VectorPhis.contains(Result) || MRI.getRegClassOrRegBank(Result) ||
      !(isReadable(Ty) || Ty == S1))
    return Placement::Divergent;
  Placement Worst = worstInput(Phi);
  if (Worst == Placement::Scalar || Worst == Placement::Divergent)
    return Worst;
  // In a VGPR, the first active lane might be one that brought nothing.
  return isPartlyDefined(Phi) ? Placement::Divergent
                              : Placement::UniformFromVGPRs;
}

Placement BankForecast::place(const MachineInstr &MI) const {
  if (MI.isPHI())
    return placePhi(MI);
  Register Result = MI.getOperand(0).getReg();
  Placement Worst = worstInput(MI);
  if (MI.isCopy() || isPreISelGenericOptimizationHint(MI.getOpcode())) {
    if (MRI.getRegClassOrRegBank(Result))
      return byBank(Result);
    // A boolean argument arrives as a lane mask.
    bool IsMask =
        MI.getOperand(1).getReg().isPhysical() && MRI.getType(Result) == S1;
    return IsMask ? Placement::Divergent : Worst;
  }
  if (MI.getOpcode() == G_CONSTANT || MI.getOpcode() == G_FCONSTANT)
    return Placement::Scalar;
  if (Worst == Placement::Divergent && !isa<GIntrinsic>(MI))
    return Worst;

  ValueUniformity Uniformity = uniformityOf(MI);
  if (Uniformity == ValueUniformity::AlwaysUniform)
    return mapsToSGPR(bestMapping(MI), 0) ? Placement::Scalar
                                          : Placement::Divergent;
  if (Worst == Placement::Divergent ||
      Uniformity == ValueUniformity::NeverUniform || !dependsOnInputsAlone(MI))
    return Placement::Divergent;
  if (isRenaming(MI) && Worst == Placement::Vector)
    return Worst;
  if (!mapsToSGPR(bestMapping(MI), 0))
    return Placement::Vector;
  return std::min(Worst, Placement::UniformFromVGPRs);
}

const RegisterBankInfo::InstructionMapping &
BankForecast::bestMapping(const MachineInstr &MI) const {
  SmallVector<Register, 4> Lent;
  for (const MachineOperand &Use : MI.all_uses()) {
    Register Reg = Use.getReg();
    if (!Reg.isVirtual() || MRI.getRegClassOrRegBank(Reg))
      continue;
    unsigned Vector =
        MRI.getType(Reg) == S1 ? AMDGPU::VCCRegBankID : AMDGPU::VGPRRegBankID;
    MRI.setRegBank(Reg, bank(MF, (*this)[Reg] == Placement::Divergent
                                     ? Vector
                                     : unsigned(AMDGPU::SGPRRegBankID)));
    Lent.push_back(Reg);
  }
  const auto &Mapping = MF.getSubtarget().getRegBankInfo()->getInstrMapping(MI);
  for (Register Reg : Lent)
    MRI.setRegClassOrRegBank(Reg, nullptr);
  return Mapping;
}
