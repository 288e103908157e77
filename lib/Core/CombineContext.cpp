#include "Core/CombineContext.h"
#include "Compat/Classes.h"
#include "Hardware/Banks.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace burnish;

CombineContext::CombineContext(Stage Current, MachineIRBuilder &B,
                               GISelChangeObserver &Observer,
                               GISelValueTracking &VT)
    : Current(Current), MF(B.getMF()), MRI(MF.getRegInfo()),
      ST(MF.getSubtarget()), TII(*ST.getInstrInfo()),
      TRI(*ST.getRegisterInfo()), B(B), Observer(Observer),
      Helper(Observer, B, Current <= Stage::Expansion, &VT, /*MDT=*/nullptr,
             ST.getLegalizerInfo()),
      Facts(MF), Rules(MF), Banks(MF, Observer),
      FiringsLeft(MaxFiringsPerInstruction * (MF.getInstructionCount() + 1)) {}

MachineInstr *CombineContext::def(VReg Reg, unsigned Opcode) const {
  MachineInstr *Def = def(Reg);
  return Def && Def->getOpcode() == Opcode ? Def : nullptr;
}

std::optional<APInt> CombineContext::constant(VReg Reg) const {
  if (!Reg.isVirtual())
    return std::nullopt;
  if (auto Found = getIConstantVRegValWithLookThrough(source(Reg), MRI))
    return Found->Value;
  return std::nullopt;
}

std::optional<unsigned> CombineContext::constantBelow(VReg Reg,
                                                      unsigned Limit) const {
  std::optional<APInt> Value = constant(Reg);
  if (Value && Value->ult(Limit))
    return Value->getZExtValue();
  return std::nullopt;
}

std::optional<int64_t>
CombineContext::immediate(const MachineOperand &MO) const {
  if (MO.isImm())
    return MO.getImm();
  const MachineInstr *Move = MO.isReg() && !MO.getSubReg() ? def(MO) : nullptr;
  if (!Move ||
      !is_contained({AMDGPU::S_MOV_B32, AMDGPU::V_MOV_B32_e32},
                    Move->getOpcode()) ||
      !Move->getOperand(1).isImm())
    return std::nullopt;
  return Move->getOperand(1).getImm();
}

bool CombineContext::hasAtMostUses(VReg Reg, unsigned Count) const {
  if (!Reg.isVirtual())
    return false;
  SmallVector<Register, 4> Copies = {source(Reg)};
  // A copy that is waiting to be visited stands for at least one use.
  unsigned Uses = 0;
  while (!Copies.empty())
    for (const MachineOperand &Use :
         MRI.use_nodbg_operands(Copies.pop_back_val())) {
      const MachineInstr &User = *Use.getParent();
      if (isWholeCopy(User, MRI))
        Copies.push_back(User.getOperand(0).getReg());
      else
        ++Uses;
      if (Uses + Copies.size() > Count)
        return false;
    }
  return true;
}

bool CombineContext::isOnlyCopied(VReg Reg) const {
  return all_of(MRI.use_nodbg_instructions(Reg),
                std::mem_fn(&MachineInstr::isCopy));
}

const MachineInstr *CombineContext::privateDef(VReg Reg,
                                               const MachineInstr &User) const {
  const MachineInstr *Def = def(Reg);
  return Def && Def->getParent() == User.getParent() && hasOneUse(Reg)
             ? Def
             : nullptr;
}

bool CombineContext::canStandFor(Register New, Register Old) const {
  if (Current < Stage::PostSelect)
    return canReplaceReg(Old, New, MRI);
  return New.isVirtual() &&
         MRI.getRegClass(Old)->hasSubClassEq(MRI.getRegClass(New));
}

Register CombineContext::copyLike(VReg Model, VReg Value) {
  Banks.assignPending();
  if (canStandFor(Value, Model))
    return Value;
  return B.buildCopy(MRI.cloneVirtualRegister(Model), Register(Value))
      .getReg(0);
}

bool CombineContext::isUnread(const MachineOperand &Result) const {
  if (Result.getReg().isVirtual())
    return MRI.use_nodbg_empty(Result.getReg());
  // Stock often leaves an unread SCC unmarked.
  MachineBasicBlock::const_iterator MI = Result.getParent();
  return Result.isDead() ||
         MI->getParent()->computeRegisterLiveness(
             &TRI, Result.getReg(), std::next(MI), MaxLivenessDistance) ==
             MachineBasicBlock::LQR_Dead;
}

void CombineContext::replace(VReg Old, VReg New) {
  MachineInstr &Def = *MRI.getVRegDef(Old);
  New = copyLike(Old, New);
  for (MachineOperand &Use : make_early_inc_range(MRI.use_operands(Old))) {
    Observer.changingInstr(*Use.getParent());
    Use.setReg(New);
    Observer.changedInstr(*Use.getParent());
  }
  MRI.clearKillFlags(New);
  if (all_of(Def.all_defs(),
             [&](const MachineOperand &MO) { return isUnread(MO); })) {
    salvageDebugInfo(MRI, Def);
    erase(Def);
  }
}

void CombineContext::erase(MachineInstr &MI) {
  if (B.getInsertPt() == MI.getIterator())
    B.setInsertPt(B.getMBB(), std::next(B.getInsertPt()));
  MI.eraseFromParent();
}

void CombineContext::setOperand(MachineOperand &Use, VReg New) {
  redirect(Use, copyLike(Use, New));
}

void CombineContext::redirect(MachineOperand &Use, VReg New) {
  Observer.changingInstr(*Use.getParent());
  Use.setReg(New);
  MRI.clearKillFlags(New);
  Observer.changedInstr(*Use.getParent());
}

void CombineContext::copyResult(MachineInstr &MI) {
  Register Result = MI.getOperand(0).getReg();
  Register Own = MRI.cloneVirtualRegister(Result);
  redirect(MI.getOperand(0), Own);
  InsertingAt After(B, *MI.getParent(), std::next(MI.getIterator()));
  B.buildCopy(Result, Own);
}

Register CombineContext::toVGPR(VReg Reg) {
  Banks.assignPending();
  return Banks.copyToVGPR(B, Reg);
}

SmallVector<Register> CombineContext::buildPieces(VReg Whole, LLT Piece) {
  if (size(Whole) == Piece.getSizeInBits())
    return {Whole};
  return map_to_vector(B.buildUnmerge(Piece, Whole)->defs(),
                       std::mem_fn(&MachineOperand::getReg));
}

Register CombineContext::buildWhole(LLT Ty, ArrayRef<Register> Pieces) {
  Register Whole = Pieces.front();
  if (LLT Piece = type(Whole); Pieces.size() > 1) {
    bool NeedsCast =
        Ty.isVector() && Ty.getScalarType() != Piece.getScalarType();
    Whole =
        B.buildMergeLikeInstr(
             NeedsCast ? LLT::fixed_vector(Pieces.size(), Piece) : Ty, Pieces)
            .getReg(0);
  }
  return type(Whole) == Ty ? Whole : B.buildCast(Ty, Whole).getReg(0);
}

Register CombineContext::buildFirstLane(VReg Value) {
  LLT Ty = type(Value);
  if (Ty == S32) {
    Register Word = MRI.createGenericVirtualRegister(I32);
    if (MF.getProperties().hasRegBankSelected())
      MRI.setRegBank(Word, bank(MF, AMDGPU::SGPRRegBankID));
    B.buildIntrinsic(Intrinsic::amdgcn_readfirstlane, Word).addUse(Value);
    return Word;
  }
  if (Ty == S16)
    return B.buildTrunc(Ty, buildFirstLane(B.buildAnyExt(I32, Register(Value))))
        .getReg(0);
  if (Ty.isPointer() || (Ty.isVector() && Ty.getElementType() != S32)) {
    auto Bits = B.buildCast(integerType(size(Value)), Register(Value));
    return B.buildCast(Ty, buildFirstLane(Bits)).getReg(0);
  }
  SmallVector<Register> Pieces = buildPieces(Value, I32);
  for (Register &Piece : Pieces)
    Piece = buildFirstLane(Piece);
  return buildWhole(Ty, Pieces);
}

Register CombineContext::buildSelected(unsigned Opcode, LLT Ty,
                                       ArrayRef<SrcOp> Operands) {
  Banks.assignPending();
  const MCInstrDesc &Desc = TII.get(Opcode);
  MachineInstrBuilder MI = B.buildInstr(Opcode);
  for (unsigned I = 0; I < Desc.getNumDefs(); ++I)
    MI.addDef(createResult(Desc, I, I ? LLT() : Ty));
  for (const SrcOp &Operand : Operands)
    Operand.addSrcToMIB(MI);
  constrain(*MI);
  return MI.getReg(0);
}

Register CombineContext::createResult(const MCInstrDesc &Desc, unsigned Index,
                                      LLT Ty) {
  Register Result = MRI.createVirtualRegister(
      TRI.getAllocatableClass(resultClass(ST, Desc, Index)));
  if (Current < Stage::PostSelect)
    MRI.setType(Result, Ty);
  return Result;
}

void CombineContext::constrain(MachineInstr &MI) {
  // The result of a G_ASSERT_* may have no other class than its input.
  for (MachineOperand &Use : MI.explicit_uses())
    if (isWholeRegister(Use) && isPreISelGenericOptimizationHint(
                                    MRI.getVRegDef(Use.getReg())->getOpcode()))
      Use.setReg(MachineIRBuilder(MI)
                     .buildCopy(MRI.cloneVirtualRegister(Use.getReg()), Use)
                     .getReg(0));
  for (MachineOperand &MO : MI.implicit_operands())
    if (MO.isDef())
      MO.setIsDead();
  constrainSelectedInstRegOperands(MI, TII, TRI, *ST.getRegBankInfo());
}

bool CombineContext::admit(StringRef Rule) {
  if (!Rules.isEnabled(Rule) || (FiringsLeft <= 0 && !isRepair(Rule)))
    return false;
  Admitted = Rule;
  return !HoldsBack;
}

bool CombineContext::wouldFire(function_ref<bool()> TryRules) {
  SaveAndRestore Restore(HoldsBack, true);
  Admitted = {};
  TryRules();
  return !Admitted.empty();
}

bool CombineContext::combine(MachineInstr &Root,
                             function_ref<bool()> TryRules) {
  if (FiringsLeft < -MaxExtraRepairs)
    return false;
  const MachineBasicBlock &MBB = *Root.getParent();
  // A copy, since the rule may erase its root.
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization)
  DebugLoc Loc = Root.getDebugLoc();
  // Combiner hands out its list of observers as a plain observer.
  std::optional<RAIITemporaryObserverInstaller> Watch;
  if (Current >= Stage::BankRepair && Current < Stage::PostSelect)
    Watch.emplace(static_cast<GISelObserverWrapper &>(Observer), Banks);
  if (!TryRules())
    return false;
  Banks.assignPending();
  if (--FiringsLeft < -MaxExtraRepairs)
    MF.getFunction().getContext().emitError(
        "Burnish's rule " + Admitted + " fires without end in " + MF.getName() +
        "; -burnish-disable-rule=" + Admitted + " switches it off");
  Rules.report(Admitted, Loc, MBB);
  return true;
}
