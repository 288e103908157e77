#include "Repairs/Machine/OutputRepairs.h"
#include "Core/SelectedValues.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/MachineFrameInfo.h"

using namespace burnish;

namespace {
/// The first operands of a float maximum, and of a sum or product.
enum MaxOperand : uint8_t {
  MaxResult,
  MaxFirstModifiers,
  MaxFirst,
  MaxSecondModifiers,
  MaxSecond,
  MaxClamp
};
} // namespace

bool burnish::clampsUnlikeInputs(const MachineInstr &Max) {
  return Max.getOperand(MaxClamp).getImm() &&
         Max.getOperand(MaxFirst).isReg() &&
         Max.getOperand(MaxSecond).isReg() &&
         Max.getOperand(MaxFirstModifiers).getImm() !=
             Max.getOperand(MaxSecondModifiers).getImm();
}

void burnish::separateClamp(CombineContext &C, MachineInstr &Max) {
  // A packed input without modifiers says that its high half is the high half.
  constexpr int64_t HighFromHigh = 8;
  bool IsPacked = is_contained(
      {AMDGPU::V_PK_MAX_F16, AMDGPU::V_PK_MAX_NUM_BF16}, Max.getOpcode());
  Register Clamped = Max.getOperand(MaxResult).getReg();
  Register Larger = C.MRI.cloneVirtualRegister(Clamped);
  Max.getOperand(MaxClamp).setImm(0);
  C.redirect(Max.getOperand(MaxResult), Larger);

  C.B.setInsertPt(*Max.getParent(), std::next(Max.getIterator()));
  MachineInstrBuilder Clamp = C.B.buildInstr(Max.getOpcode())
                                  .addDef(Clamped)
                                  .setMIFlags(Max.getFlags());
  for (unsigned I = 0; I < 2; ++I)
    Clamp.addImm(IsPacked ? HighFromHigh : 0).addUse(Larger);
  Clamp.addImm(1);
  for (unsigned I = MaxClamp + 1; I < Max.getNumExplicitOperands(); ++I)
    Clamp.addImm(0);
}

/// The first of the types in the name of \p MI, which is that of its result.
static StringRef resultType(CombineContext &C, const MachineInstr &MI) {
  static constexpr StringLiteral Types[] = {"F16", "BF16", "F32", "F64",
                                            "FP8", "BF8",  "I16", "U16",
                                            "I32", "U32",  "U8"};
  for (StringRef Part : split(C.TII.getName(MI.getOpcode()), '_'))
    if (is_contained(Types, Part))
      return Part;
  return "";
}

/// Whether si-fold-operands could take \p MI for a clamp or a scaling.
static bool mayBeOutputModifier(CombineContext &C, const MachineInstr &MI) {
  const MachineOperand &X = MI.getOperand(MaxFirst);
  const MachineOperand &Y = MI.getOperand(MaxSecond);
  return C.TII.getName(MI.getOpcode()).contains("_MUL_") ||
         (X.isReg() && Y.isReg() && C.source(X) == C.source(Y));
}

MachineOperand *burnish::findRecastInput(CombineContext &C,
                                         MachineInstr &Reader) {
  for (unsigned I : {MaxFirst, MaxSecond}) {
    MachineOperand &Use = Reader.getOperand(I);
    const MachineInstr *Def = isWholeRegister(Use) ? C.def(Use) : nullptr;
    if (!Def || C.size(Use) != 32)
      continue;
    StringRef Name = C.TII.getName(Def->getOpcode());
    if (Name.starts_with("V_") &&
        (Name.contains("F32") || Name.contains("F16") ||
         Name.contains("F64")) &&
        resultType(C, *Def) != resultType(C, Reader) &&
        mayBeOutputModifier(C, Reader))
      return &Use;
  }
  return nullptr;
}

void burnish::hideRecastInput(CombineContext &C, MachineOperand &Use) {
  Register Value = Use.getReg();
  Register Same = buildUnfoldable(C, Value);
  for (MachineOperand &Input : Use.getParent()->explicit_uses())
    if (isWholeRegister(Input) && C.source(Input) == C.source(Value))
      C.setOperand(Input, Same);
}

/// hwreg(HW_REG_MODE, 2, 2): how f16 and f64 are rounded.
static constexpr int64_t RoundingField = 1 | 2 << 6 | (2 - 1) << 11;

bool burnish::leaksRounding(CombineContext &C, const MachineInstr &Round) {
  const MachineInstr *Next = Round.getNextNode();
  bool IsRestored = Next && Next->getOpcode() == AMDGPU::S_SETREG_IMM32_B32 &&
                    Next->getOperand(1).getImm() == RoundingField;
  // The mode is the last operand, and 0 rounds to nearest.
  return !IsRestored &&
         Round.getOperand(Round.getNumExplicitOperands() - 1).getImm() != 0 &&
         (isCallableCC(C.MF.getFunction().getCallingConv()) ||
          C.MF.getFrameInfo().hasCalls());
}

void burnish::restoreRounding(CombineContext &C, MachineInstr &Round) {
  C.B.setInsertPt(*Round.getParent(), std::next(Round.getIterator()));
  C.B.buildInstr(AMDGPU::S_SETREG_IMM32_B32).addImm(0).addImm(RoundingField);
}
