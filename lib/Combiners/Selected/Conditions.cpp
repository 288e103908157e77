#include "Combiners/Selected/Conditions.h"
#include "Analysis/WholeWave.h"
#include "Hardware/LaneMasks.h"
#include "Hardware/Literals.h"
#include "llvm/CodeGen/Analysis.h"

using namespace burnish;

static bool copiesToSCC(const MachineInstr &MI) {
  return MI.isCopy() && MI.getOperand(0).getReg() == AMDGPU::SCC &&
         isWholeRegister(MI.getOperand(1));
}

/// The x of \p Value, if that is `Opcode x, 1` and dies with \p User.
static Register joinedWithOne(CombineContext &C, VReg Value, unsigned Opcode,
                              const MachineInstr &User) {
  const MachineInstr *Def = C.def(Value, Opcode);
  // The planner's mask may be made far from its bit.
  if (!Def || (!C.hasOneUse(Value) && Def->getParent() != User.getParent()) ||
      !isWholeRegister(Def->getOperand(1)) ||
      C.immediate(Def->getOperand(2)) != 1)
    return {};
  return Def->getOperand(1).getReg();
}

bool burnish::matchBitTest(CombineContext &C, const MachineInstr &Copy,
                           BitTest &Test) {
  if (!copiesToSCC(Copy))
    return false;
  Register Word = joinedWithOne(C, Copy.getOperand(1), AMDGPU::S_AND_B32, Copy);
  if (!Word)
    return false;
  Register Opposite = joinedWithOne(C, Word, AMDGPU::S_XOR_B32, Copy);
  Test = {Opposite ? Opposite : Word, Opposite.isValid()};
  return true;
}

void burnish::replaceWithBitTest(CombineContext &C, MachineInstr &Copy,
                                 const BitTest &Test) {
  C.B.buildInstr(Test.WantsClear ? AMDGPU::S_BITCMP0_B32
                                 : AMDGPU::S_BITCMP1_B32)
      .addUse(Test.Word)
      .addImm(0);
  C.MRI.clearKillFlags(Test.Word);
  Copy.eraseFromParent();
}

static MachineInstr *previousInstruction(MachineInstr &MI) {
  MachineInstr *Previous = MI.getPrevNode();
  while (Previous && Previous->isDebugInstr())
    Previous = Previous->getPrevNode();
  return Previous;
}

static bool isScalarZero(CombineContext &C, const MachineOperand &MO) {
  const MachineInstr *Move =
      isWholeRegister(MO) ? C.def(MO, AMDGPU::S_MOV_B64) : nullptr;
  return C.immediate(Move ? Move->getOperand(1) : MO) == 0;
}

bool burnish::matchZeroTest(CombineContext &C, MachineInstr &Branch,
                            ZeroTest &Test) {
  using namespace AMDGPU;
  Test.ToSCC = previousInstruction(Branch);
  if (!Test.ToSCC || !copiesToSCC(*Test.ToSCC))
    return false;
  Register Outcome = Test.ToSCC->getOperand(1).getReg();
  Test.FromSCC = C.MRI.getVRegDef(Outcome);
  if (!Test.FromSCC->isCopy() || Test.FromSCC->getOperand(1).getReg() != SCC ||
      Test.FromSCC->getParent() != Branch.getParent() ||
      !C.MRI.hasOneNonDBGUse(Outcome))
    return false;
  Test.Compare = previousInstruction(*Test.FromSCC);
  if (!Test.Compare)
    return false;
  unsigned Opcode = Test.Compare->getOpcode();
  Test.WantsZero = Opcode == S_CMP_EQ_U32 || Opcode == S_CMP_EQ_U64;
  return (Test.WantsZero || Opcode == S_CMP_LG_U32 || Opcode == S_CMP_LG_U64) &&
         isWholeRegister(Test.Compare->getOperand(0)) &&
         isScalarZero(C, Test.Compare->getOperand(1));
}

/// What \p Test looks at, if that is computed in its block.
static const MachineInstr *testedInstruction(CombineContext &C,
                                             const ZeroTest &Test) {
  const MachineInstr *Def = C.def(Test.Compare->getOperand(0));
  return Def && Def->getParent() == Test.Compare->getParent() ? Def : nullptr;
}

bool burnish::testsVectorCompare(CombineContext &C, const ZeroTest &Test) {
  const MachineInstr *Def = testedInstruction(C, Test);
  // A mask with other readers may have to be copied to VCC.
  return Def && C.TII.getName(Def->getOpcode()).starts_with("V_CMP_") &&
         C.hasOneUse(Test.Compare->getOperand(0)) &&
         C.size(Test.Compare->getOperand(0)) == waveSize(C.ST);
}

void burnish::branchOnVCC(CombineContext &C, MachineInstr &Branch,
                          const ZeroTest &Test) {
  Register VCC = waveSize(C.ST) == 32 ? AMDGPU::VCC_LO : AMDGPU::VCC;
  C.B.buildCopy(VCC, Test.Compare->getOperand(0).getReg());
  C.B.buildInstr(Test.WantsZero ? AMDGPU::S_CBRANCH_VCCZ
                                : AMDGPU::S_CBRANCH_VCCNZ)
      .addMBB(Branch.getOperand(0).getMBB())
      ->findRegisterUseOperand(AMDGPU::VCC, /*TRI=*/nullptr)
      ->setReg(VCC);
  C.MRI.markUsesInDebugValueAsUndef(Test.FromSCC->getOperand(0).getReg());
  for (MachineInstr *MI : {&Branch, Test.ToSCC, Test.FromSCC, Test.Compare})
    MI->eraseFromParent();
}

bool burnish::testsLogicForZero(CombineContext &C, const ZeroTest &Test) {
  using namespace AMDGPU;
  const MachineInstr *Def = testedInstruction(C, Test);
  return Test.WantsZero && Def &&
         is_contained({S_AND_B32, S_AND_B64, S_ANDN2_B32, S_ANDN2_B64, S_OR_B32,
                       S_OR_B64, S_XOR_B32, S_XOR_B64},
                      Def->getOpcode());
}

void burnish::branchOnOpposite(CombineContext &C, MachineInstr &Branch,
                               const ZeroTest &Test) {
  auto Change = [&](MachineInstr &MI, unsigned Opcode) {
    C.Observer.changingInstr(MI);
    MI.setDesc(C.TII.get(Opcode));
    C.Observer.changedInstr(MI);
  };
  C.MRI.markUsesInDebugValueAsUndef(Test.FromSCC->getOperand(0).getReg());
  Change(*Test.Compare, Test.Compare->getOpcode() == AMDGPU::S_CMP_EQ_U32
                            ? AMDGPU::S_CMP_LG_U32
                            : AMDGPU::S_CMP_LG_U64);
  Change(Branch, AMDGPU::S_CBRANCH_SCC0);
}

namespace {
struct OppositeCompares {
  unsigned Opcode, Opposite;
  CmpInst::Predicate Meaning;
};
} // namespace

/// The entry for a compare of words, with \p Opcode first.
static std::optional<OppositeCompares> findOpposite(unsigned Opcode) {
  using namespace AMDGPU;
  static constexpr OppositeCompares Pairs[] = {
      {V_CMP_LT_F32_e64, V_CMP_NLT_F32_e64, CmpInst::FCMP_OLT},
      {V_CMP_LE_F32_e64, V_CMP_NLE_F32_e64, CmpInst::FCMP_OLE},
      {V_CMP_GT_F32_e64, V_CMP_NGT_F32_e64, CmpInst::FCMP_OGT},
      {V_CMP_GE_F32_e64, V_CMP_NGE_F32_e64, CmpInst::FCMP_OGE},
      {V_CMP_EQ_F32_e64, V_CMP_NEQ_F32_e64, CmpInst::FCMP_OEQ},
      {V_CMP_LG_F32_e64, V_CMP_NLG_F32_e64, CmpInst::FCMP_ONE},
      {V_CMP_O_F32_e64, V_CMP_U_F32_e64, CmpInst::FCMP_ORD},
      {V_CMP_EQ_U32_e64, V_CMP_NE_U32_e64, CmpInst::ICMP_EQ},
      {V_CMP_LT_U32_e64, V_CMP_GE_U32_e64, CmpInst::ICMP_ULT},
      {V_CMP_LE_U32_e64, V_CMP_GT_U32_e64, CmpInst::ICMP_ULE},
      {V_CMP_LT_I32_e64, V_CMP_GE_I32_e64, CmpInst::ICMP_SLT},
      {V_CMP_LE_I32_e64, V_CMP_GT_I32_e64, CmpInst::ICMP_SLE}};
  for (const OppositeCompares &Pair : Pairs) {
    if (Pair.Opcode == Opcode)
      return Pair;
    if (Pair.Opposite == Opcode)
      return OppositeCompares{Opcode, Pair.Opcode,
                              CmpInst::getInversePredicate(Pair.Meaning)};
  }
  return std::nullopt;
}

namespace {
struct StrictLanes {
  explicit StrictLanes(CombineContext &C)
      : ArePresent(mayRunInactiveLanes(C.MF)) {}

  bool ArePresent;
};
} // namespace

bool burnish::keepsComparedLanes(CombineContext &C, const MachineInstr &Kill) {
  if (Kill.getOperand(1).getImm() || !isWholeRegister(Kill.getOperand(0)))
    return false;
  const MachineInstr *Compare = C.privateDef(Kill.getOperand(0), Kill);
  // A compare that si-wqm runs in all lanes would kill some that are elsewhere.
  return Compare && findOpposite(Compare->getOpcode()) &&
         !C.analysis<StrictLanes>().ArePresent;
}

/// Whether \p Value stays a register. si-wqm crashes on a kill of two
/// constants.
static bool staysRegister(CombineContext &C, const MachineOperand &Value) {
  const MachineInstr *Def = isWholeRegister(Value) ? C.def(Value) : nullptr;
  return Def && (Def->mayLoad() || Def->readsRegister(AMDGPU::MODE, &C.TRI) ||
                 (Def->isCopy() && Def->getOperand(1).getReg().isPhysical()));
}

/// The bound, if the kill that compares by itself can stand for \p Compare.
static std::optional<int64_t> findKillBound(CombineContext &C,
                                            const MachineInstr &Compare,
                                            CmpInst::Predicate Meaning) {
  // si-wqm does not invert the tests for a NaN.
  if (!CmpInst::isFPPredicate(Meaning) || Meaning == CmpInst::FCMP_ORD ||
      Meaning == CmpInst::FCMP_UNO || Compare.getOperand(1).getImm() ||
      Compare.getOperand(3).getImm() ||
      !staysRegister(C, Compare.getOperand(2)))
    return std::nullopt;
  std::optional<int64_t> Bound = C.immediate(Compare.getOperand(4));
  return Bound && isInlineConstant(Lo_32(*Bound), 32, C.ST) ? Bound
                                                            : std::nullopt;
}

void burnish::killOppositeLanes(CombineContext &C, MachineInstr &Kill) {
  const MachineInstr &Compare = *C.def(Kill.getOperand(0));
  OppositeCompares Pair = *findOpposite(Compare.getOpcode());
  for (const MachineOperand &Input : Compare.explicit_uses())
    if (Input.isReg())
      C.MRI.clearKillFlags(Input.getReg());
  if (std::optional<int64_t> Bound = findKillBound(C, Compare, Pair.Meaning);
      Bound && Kill.getOpcode() == AMDGPU::SI_KILL_I1_PSEUDO) {
    C.B.buildInstr(AMDGPU::SI_KILL_F32_COND_IMM_PSEUDO)
        .add(Compare.getOperand(2))
        .addImm(*Bound)
        .addImm(getFCmpCondCode(Pair.Meaning));
    Kill.eraseFromParent();
    return;
  }
  // Right before the kill, so that it has no lane that is off there.
  Register Dying = C.MRI.cloneVirtualRegister(Kill.getOperand(0).getReg());
  MachineInstrBuilder Opposite = C.B.buildInstr(Pair.Opposite).addDef(Dying);
  for (const MachineOperand &Input : Compare.explicit_uses())
    Opposite.add(Input);
  Opposite.setMIFlags(Compare.getFlags());
  Kill.getOperand(1).setImm(-1);
  C.redirect(Kill.getOperand(0), Dying);
}
