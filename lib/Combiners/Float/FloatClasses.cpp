#include "Combiners/Float/FloatClasses.h"
#include "Analysis/FloatFacts.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// Only compares whose outcome is the same in every denormal mode.
static std::optional<FPClassTest> findComparedClasses(CombineContext &C,
                                                      const GFCmp &Compare) {
  std::optional<APFloat> K = floatConstant(Compare.getRHSReg(), C.MRI);
  // A predicate has a bit for each outcome.
  auto If = [&](CmpInst::Predicate Outcome, FPClassTest Classes) {
    return Compare.getCond() & Outcome ? Classes : fcNone;
  };
  FPClassTest NaNs = If(CmpInst::FCMP_UNO, fcNan);
  if (C.source(Compare.getLHSReg()) == C.source(Compare.getRHSReg()))
    return NaNs | If(CmpInst::FCMP_OEQ, ~fcNan);
  if (!K || K->isNaN())
    return std::nullopt;
  if (is_contained({CmpInst::FCMP_ORD, CmpInst::FCMP_UNO}, Compare.getCond()))
    return NaNs | If(CmpInst::FCMP_OEQ, ~fcNan);
  if (!K->isInfinity())
    return std::nullopt;
  FPClassTest Equal = K->classify();
  return NaNs | If(CmpInst::FCMP_OEQ, Equal) |
         If(K->isNegative() ? CmpInst::FCMP_OGT : CmpInst::FCMP_OLT,
            ~(fcNan | Equal));
}

static std::optional<ClassTest> asClassTest(CombineContext &C,
                                            const MachineInstr *MI) {
  if (!MI)
    return std::nullopt;
  Register Value;
  std::optional<unsigned> Mask;
  const auto *Call = dyn_cast<GIntrinsic>(MI);
  if (const auto *Compare = dyn_cast<GFCmp>(MI)) {
    Value = Compare->getLHSReg();
    Mask = findComparedClasses(C, *Compare);
  } else if (MI->getOpcode() == G_IS_FPCLASS) {
    Value = MI->getOperand(1).getReg();
    Mask = MI->getOperand(2).getImm();
  } else if (Call && Call->is(Intrinsic::amdgcn_class)) {
    Value = MI->getOperand(2).getReg();
    Mask = C.constantBelow(MI->getOperand(3), fcAllFlags + 1);
  }
  if (!Mask || C.size(Value) > 64 ||
      (C.size(Value) == 16 && !C.has(AMDGPU::FeatureGfx8Insts)))
    return std::nullopt;
  auto Classes = static_cast<FPClassTest>(*Mask);
  if (const MachineInstr *Magnitude = C.def(Value, G_FABS))
    return ClassTest{C.source(Magnitude->getOperand(1)), inverse_fabs(Classes)};
  return ClassTest{C.source(Value), Classes};
}

bool burnish::matchJoinedClassTests(CombineContext &C,
                                    const MachineInstr &Logic,
                                    ClassTest &Joined) {
  auto A = asClassTest(C, C.privateDef(Logic.getOperand(1), Logic));
  auto B = asClassTest(C, C.privateDef(Logic.getOperand(2), Logic));
  if (!A || !B || A->Value != B->Value)
    return false;
  Joined.Value = A->Value;
  Joined.Classes = Logic.getOpcode() == G_AND  ? A->Classes & B->Classes
                   : Logic.getOpcode() == G_OR ? A->Classes | B->Classes
                                               : A->Classes ^ B->Classes;
  return true;
}

Register burnish::buildClassTest(CombineContext &C, const ClassTest &Test) {
  if (Test.Classes == fcNone || Test.Classes == fcAllFlags)
    return C.B.buildConstant(I1, APInt(1, Test.Classes != fcNone)).getReg(0);
  return C.B.buildIsFPClass(I1, Test.Value, Test.Classes).getReg(0);
}

bool burnish::matchPlainClassTest(CombineContext &C, const MachineInstr &MI,
                                  ClassTest &Test) {
  std::optional<ClassTest> Found = asClassTest(C, &MI);
  // A compare raises an exception for a signalling NaN.
  if (!Found || C.MF.getFunction().hasFnAttribute(Attribute::StrictFP))
    return false;
  Test = *Found;
  return is_contained({fcNone, fcNan, ~fcNan, fcAllFlags}, Test.Classes);
}

Register burnish::buildPlainClassTest(CombineContext &C,
                                      const ClassTest &Test) {
  if (Test.Classes != fcNan && Test.Classes != ~fcNan)
    return buildClassTest(C, Test);
  auto Order = Test.Classes == fcNan ? CmpInst::FCMP_UNO : CmpInst::FCMP_ORD;
  return C.B.buildFCmp(Order, I1, Test.Value, Test.Value).getReg(0);
}
