#include "Repairs/Machine/DppRepairs.h"

using namespace burnish;

namespace {
/// The operands of a DPP move.
enum DppOperand : uint8_t {
  DppResult,
  DppOld,
  DppSource,
  DppControl,
  DppRows,
  DppBanks,
  DppZeroesMissingLanes
};
} // namespace

static bool isDppMove(const MachineInstr &MI) {
  return is_contained({AMDGPU::V_MOV_B32_dpp, AMDGPU::V_MOV_B64_dpp,
                       AMDGPU::V_MOV_B64_DPP_PSEUDO},
                      MI.getOpcode());
}

/// The two inputs of \p MI that DPP can apply to, without their modifiers.
static SmallVector<const MachineOperand *, 2>
leadingInputs(const MachineInstr &MI) {
  SmallVector<const MachineOperand *, 2> Inputs;
  for (auto [Info, MO] : zip(MI.getDesc().operands(), MI.operands()))
    if (Info.RegClass >= 0 && !(MO.isReg() && MO.isDef()) && Inputs.size() < 2)
      Inputs.push_back(&MO);
  return Inputs;
}

/// The second input of the reader of \p Use, once \p Use is the first.
static const MachineOperand *otherInput(const MachineOperand &Use) {
  auto Inputs = leadingInputs(*Use.getParent());
  return Inputs.size() == 2 && is_contained(Inputs, &Use)
             ? Inputs[Inputs.front() == &Use]
             : nullptr;
}

/// Whether the name of the reader of \p Use begins with one of \p Prefixes,
/// which covers each of its encodings.
static bool isReadBy(CombineContext &C, const MachineOperand &Use,
                     ArrayRef<StringRef> Prefixes) {
  StringRef Name = C.TII.getName(Use.getParent()->getOpcode());
  return any_of(Prefixes, [&](StringRef P) { return Name.starts_with(P); });
}

bool burnish::becomesReversed(CombineContext &C, const MachineInstr &,
                              const MachineOperand &Use) {
  if (!otherInput(Use))
    return false;
  if (leadingInputs(*Use.getParent()).front() != &Use)
    return isReadBy(C, Use, {"V_SUB_U", "V_SUB_CO_", "V_SUBB_"});
  return isReadBy(C, Use, {"V_SUBREV_U", "V_SUBREV_CO_", "V_SUBBREV_"}) ||
         (!C.has(AMDGPU::FeatureGfx11Insts) &&
          isReadBy(C, Use, {"V_LSHLREV_", "V_LSHRREV_", "V_ASHRREV_"}));
}

/// How many copies and tuples may lie between a scalar and its reader.
static constexpr unsigned MaxScalarDepth = 4;

/// Whether si-fold-operands may put a constant or an SGPR in place of \p MO.
static bool mayFoldToScalar(CombineContext &C, const MachineOperand &MO,
                            unsigned Depth = 0) {
  if (!MO.isReg() || C.inSGPR(MO) || Depth > MaxScalarDepth)
    return true;
  const MachineInstr *Def = C.def(MO);
  if (!Def)
    return false;
  auto Folds = [&](const MachineOperand &Input) {
    return mayFoldToScalar(C, Input, Depth + 1);
  };
  if (Def->isRegSequence())
    return any_of(Def->all_uses(), Folds);
  if (Def->isCopy() ||
      is_contained({AMDGPU::V_MOV_B32_e32, AMDGPU::V_MOV_B64_e32,
                    AMDGPU::V_MOV_B64_PSEUDO},
                   Def->getOpcode()))
    return Folds(Def->getOperand(1));
  return C.inSGPR(C.source(MO));
}

bool burnish::mayTakeScalar(CombineContext &C, const MachineInstr &Move,
                            const MachineOperand &Use) {
  const MachineOperand *Other = otherInput(Use);
  // Older GPUs have only DPP forms that take VGPRs.
  if (!Other || !C.has(AMDGPU::FeatureGfx11Insts))
    return false;
  return mayFoldToScalar(C, Move.getOperand(DppSource)) ||
         (!C.has(AMDGPU::FeatureDppSrc1Sgpr) && mayFoldToScalar(C, *Other));
}

/// Whether a DPP move with \p Control reads \p Reg, or a copy or part of it.
static bool isMovedWith(CombineContext &C, Register Reg, int64_t Control) {
  return Reg.isVirtual() &&
         any_of(C.MRI.use_nodbg_instructions(Reg), [&](MachineInstr &User) {
           if (User.isCopy() || User.isRegSequence())
             return isMovedWith(C, User.getOperand(0).getReg(), Control);
           return isDppMove(User) &&
                  User.getOperand(DppSource).getReg() == Reg &&
                  User.getOperand(DppControl).getImm() == Control;
         });
}

bool burnish::mayHaveMirror(CombineContext &C, const MachineInstr &Move,
                            const MachineOperand &Use) {
  const MachineOperand *Other = otherInput(Use);
  if (!Other || !Other->isReg() || !Use.getParent()->isCommutable())
    return false;
  // x + dpp(x), the step of a reduction, is its own mirror image.
  const MachineOperand &Source = Move.getOperand(DppSource);
  if (C.source(*Other) == C.source(Source) &&
      Other->getSubReg() ==
          C.TRI.composeSubRegIndices(Source.getSubReg(), Use.getSubReg()))
    return false;
  return isMovedWith(C, C.source(*Other), Move.getOperand(DppControl).getImm());
}

bool burnish::needsEveryLane(CombineContext &C, const MachineInstr &Move,
                             const MachineOperand &Use) {
  constexpr int64_t All = 15;
  if (Move.getOperand(DppRows).getImm() == All &&
      Move.getOperand(DppBanks).getImm() == All &&
      (Move.getOperand(DppZeroesMissingLanes).getImm() ||
       C.immediate(Move.getOperand(DppOld)) == 0))
    return false;
  const MachineInstr &Reader = *Use.getParent();
  return isReadBy(C, Use, {"V_MUL_U32_U24", "V_MUL_I32_I24"}) ||
         any_of(Reader.all_defs(), [&](const MachineOperand &Def) {
           return Def.getOperandNo() > 0 && !Def.isDead() &&
                  (Def.getReg().isPhysical() ||
                   !C.MRI.use_nodbg_empty(Def.getReg()));
         });
}

bool burnish::isWiderThanMove(CombineContext &C, const MachineInstr &Move,
                              const MachineOperand &Use) {
  unsigned Moved = C.size(Move.getOperand(DppResult));
  auto Bits = [&](const MachineOperand &MO) {
    return MO.getSubReg() ? C.TRI.getSubRegIdxSize(MO.getSubReg()) : C.size(MO);
  };
  // The pass splits a wide move into words, unless its readers take it whole.
  if (Moved > 32 && Use.getReg() == Move.getOperand(DppResult).getReg())
    return Bits(Use) > 32 && any_of(C.MRI.use_nodbg_operands(Use.getReg()),
                                    std::mem_fn(&MachineOperand::getSubReg));
  const MachineInstr &Reader = *Use.getParent();
  if (Use.getReg() != Move.getOperand(DppResult).getReg() &&
      (Bits(Use) > 32 || Reader.isRegSequence()))
    return true;
  return !Reader.isRegSequence() && !Reader.isCopy() &&
         !Reader.mayLoadOrStore() &&
         any_of(Reader.explicit_operands(), [&](const MachineOperand &MO) {
           return MO.isReg() && MO.getReg().isVirtual() && Bits(MO) > 32 &&
                  (C.inVGPR(MO) || is_contained(leadingInputs(Reader), &MO));
         });
}

bool burnish::anyDppReader(CombineContext &C, const MachineInstr &Move,
                           DppCondition &Holds) {
  Register Result = Move.getOperand(DppResult).getReg();
  if (!Result.isVirtual())
    return false;
  auto HoldsFor = [&](const MachineOperand &Use) {
    return Holds(C, Move, Use);
  };
  return any_of(C.MRI.use_nodbg_operands(Result), [&](MachineOperand &Use) {
    const MachineInstr &Reader = *Use.getParent();
    return HoldsFor(Use) ||
           (Reader.isRegSequence() &&
            any_of(C.MRI.use_nodbg_operands(Reader.getOperand(0).getReg()),
                   HoldsFor));
  });
}

void burnish::keepDppMove(CombineContext &C, MachineInstr &Move) {
  MachineOperand &Result = Move.getOperand(DppResult);
  Register Read = Result.getReg();
  C.redirect(Result, C.MRI.cloneVirtualRegister(Read));
  C.B.setInsertPt(*Move.getParent(), std::next(Move.getIterator()));
  C.B.buildCopy(Read, Result.getReg());
}
