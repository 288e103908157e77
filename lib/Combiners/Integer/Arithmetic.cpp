#include "Combiners/Integer/Arithmetic.h"
#include "Analysis/ScalarGuess.h"
#include "Hardware/Literals.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::choosesPositiveDifference(CombineContext &C,
                                        const MachineInstr &Compare, VReg X,
                                        VReg Y) {
  const auto &Order = cast<GICmp>(Compare);
  if (ICmpInst::isEquality(Order.getCond()))
    return false;
  if (ICmpInst::isLT(Order.getCond()) || ICmpInst::isLE(Order.getCond()))
    std::swap(X, Y);
  return C.source(Order.getLHSReg()) == C.source(X) &&
         C.source(Order.getRHSReg()) == C.source(Y);
}

bool burnish::isSignedCompare(const MachineInstr &Compare) {
  return CmpInst::isSigned(cast<GICmp>(Compare).getCond());
}

bool burnish::testsForCarry(CombineContext &C, const MachineInstr &Compare,
                            VReg Addend, bool Outcome) {
  const auto &Test = cast<GICmp>(Compare);
  std::optional<APInt> Bound = C.constant(Test.getRHSReg());
  std::optional<APInt> Step = C.constant(Addend);
  if (!Bound || !Step || Bound->getBitWidth() != Step->getBitWidth())
    return false;
  auto Holds = ConstantRange::makeExactICmpRegion(Test.getCond(), *Bound);
  return (Outcome ? Holds : Holds.inverse()) ==
         ConstantRange::makeExactICmpRegion(CmpInst::ICMP_UGT, ~*Step);
}

Register burnish::buildBitSearch(CombineContext &C, const MachineInstr &Count) {
  auto [Result, X] = Count.getFirst2Regs();
  bool Leading = is_contained({G_CTLZ, G_CTLZ_ZERO_UNDEF}, Count.getOpcode());
  unsigned Spare = 32 - C.size(X);
  if (Spare)
    X = C.B.buildInstr(Leading ? G_ANYEXT : G_ZEXT, {I32}, {X}).getReg(0);
  if (Spare && Leading)
    X = C.B.buildShl(I32, X, C.B.buildConstant(I32, Spare)).getReg(0);
  auto Place = C.B.buildInstr(Leading ? AMDGPU::G_AMDGPU_FFBH_U32
                                      : AMDGPU::G_AMDGPU_FFBL_B32,
                              {I32}, {X});
  return C.B.buildZExtOrTrunc(C.type(Result), Place).getReg(0);
}

static bool isSplatOne(CombineContext &C, VReg Reg) {
  return isConstantOrConstantSplatVector(*C.def(Reg), C.MRI) == 1;
}

bool burnish::isCommonLowBit(CombineContext &C, VReg Bit, VReg A, VReg B) {
  const MachineInstr *Outer = C.def(Bit, G_AND);
  if (!Outer)
    return false;
  return any_of(seq(1U, 3U), [&](unsigned Side) {
    const MachineInstr *Inner = C.def(Outer->getOperand(Side), G_AND);
    if (!Inner)
      return false;
    SmallVector<Register, 3> Factors = {C.source(Outer->getOperand(3 - Side)),
                                        C.source(Inner->getOperand(1)),
                                        C.source(Inner->getOperand(2))};
    erase_if(Factors, [&](Register Factor) { return isSplatOne(C, Factor); });
    Register Expected[] = {C.source(A), C.source(B)};
    return std::is_permutation(Factors.begin(), Factors.end(),
                               std::begin(Expected), std::end(Expected));
  });
}

Register burnish::buildAverage(CombineContext &C, const MachineInstr &Halve,
                               VReg B) {
  VReg A = Halve.getOperand(1);
  LLT Ty = C.type(A);
  auto Half = C.B.buildInstr(Halve.getOpcode(), {Ty},
                             {C.B.buildXor(Ty, A, B), Halve.getOperand(2)});
  return C.B.buildAdd(Ty, C.B.buildAnd(Ty, A, B), Half).getReg(0);
}

bool burnish::isInnerTerm(CombineContext &C, VReg Sum) {
  const MachineInstr *User = C.MRI.getOneNonDBGUser(Sum);
  return User && User->getOpcode() == TargetOpcode::G_ADD;
}

bool burnish::isFreeTerm(CombineContext &C, VReg K, VReg Sum) {
  // From gfx10 each step waits for the one before it. The or can run beside the
  // other term's arithmetic, and a last sum cannot.
  const MachineInstr &Add = *C.def(Sum);
  if (C.has(AMDGPU::FeatureGfx10Insts) &&
      any_of(Add.all_uses(), [&](VReg Term) {
        const MachineInstr *Def = C.def(Term);
        return Def && Def->getParent() == Add.getParent() &&
               is_contained({G_ADD, G_SUB, G_MUL, G_SHL}, Def->getOpcode());
      }))
    return false;
  return C.has(AMDGPU::FeatureVop3Literal) ||
         isInlineConstant(C.constant(K)->getZExtValue(), 32, C.ST) ||
         C.analysis<ScalarGuess>().isScalar(Sum);
}
