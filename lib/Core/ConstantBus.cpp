#include "Core/ConstantBus.h"
#include "Core/SelectedValues.h"
#include "Hardware/Literals.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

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

bool burnish::isInline(CombineContext &C, const MachineOperand &MO) {
  std::optional<uint64_t> Value = constantsOf(C).value(MO);
  if (!Value)
    return false;
  unsigned Size = constantsOf(C).size(MO);
  return isInlineConstant(*Value, Size, C.ST) ||
         (Size == 64 && Lo_32(*Value) == Hi_32(*Value) &&
          isInlineConstant(*Value, 32, C.ST) &&
          literalWidening(MO) == Widening::Unknown);
}

bool burnish::wantsConstantBus(CombineContext &C, const MachineOperand &MO) {
  if (!MO.getReg().isVirtual())
    return false;
  if (constantsOf(C).value(MO))
    return C.inSGPR(MO) && !isInline(C, MO);
  const MachineInstr *Def = C.def(MO);
  return C.inSGPR(C.source(MO)) ||
         (Def && Def->isCopy() && C.inSGPR(Def->getOperand(1)));
}

bool burnish::leavesRoomOnBus(CombineContext &C, const MachineOperand &Use) {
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

bool burnish::verifiesWith(CombineContext &C, MachineOperand &Use,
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

bool burnish::canReadScalar(CombineContext &C, MachineOperand &Use) {
  return leavesRoomOnBus(C, Use) && acceptsScalar(C, Use);
}

bool burnish::acceptsScalar(CombineContext &C, MachineOperand &Use) {
  Register Scalar = C.source(Use);
  return acceptsSGPR(C, Use, C.MRI.getRegClass(Scalar)) &&
         verifiesWith(C, Use, [&](MachineOperand &MO) { MO.setReg(Scalar); });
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
