#include "Combiners/Integer/Multiply.h"
#include "Analysis/ScalarGuess.h"
#include "Core/WideIntegers.h"
#include "Hardware/Costs.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::bothFit(CombineContext &C, VReg X, VReg Y, unsigned Bits,
                      bool &Signed) {
  Signed = C.Facts.unsignedBits(X) > Bits || C.Facts.unsignedBits(Y) > Bits;
  return !Signed ||
         (C.Facts.signedBits(X) <= Bits && C.Facts.signedBits(Y) <= Bits);
}

bool burnish::isWideningMultiply(CombineContext &C, VReg X, VReg Y,
                                 bool &Signed) {
  std::optional<APInt> Factor = C.constant(Y);
  return !(Factor && Factor->isPowerOf2()) && bothFit(C, X, Y, 32, Signed);
}

bool burnish::isVectorProduct(CombineContext &C, VReg Product, VReg Factor) {
  std::optional<APInt> Value = C.constant(Factor);
  return !(Value && Value->isPowerOf2()) &&
         !C.analysis<ScalarGuess>().isScalar(Product);
}

Register burnish::buildWideMad(CombineContext &C, VReg X, VReg Y, VReg Addend) {
  Register LowX = buildHalf(C, X, 0), LowY = buildHalf(C, Y, 0);
  // Where pairs are aligned, a chain of mad64 needs moves and a v_add3_u32
  // none.
  if (C.has(AMDGPU::FeatureGfx90aInsts) && C.Facts.unsignedBits(X) > 32 &&
      C.Facts.unsignedBits(Y) > 32) {
    auto First = C.B.buildMul(I32, buildHalf(C, X, 1), LowY);
    auto Second = C.B.buildMul(I32, buildHalf(C, Y, 1), LowX);
    SmallVector<Register> Halves =
        C.buildPieces(buildMad64(C, /*Signed=*/false, LowX, LowY, Addend), I32);
    Halves[1] = C.B.buildAdd(I32, C.B.buildAdd(I32, First, Second), Halves[1])
                    .getReg(0);
    return C.buildWhole(I64, Halves);
  }
  auto Sum = C.B.buildUnmerge(
      I32, buildMad64(C, /*Signed=*/false, LowX, LowY, Addend));
  Register High = Sum.getReg(1);
  for (auto [Wide, Low] : {std::pair(X, LowY), std::pair(Y, LowX)})
    if (C.Facts.unsignedBits(Wide) > 32)
      High =
          C.B.buildAdd(I32, C.B.buildMul(I32, buildHalf(C, Wide, 1), Low), High)
              .getReg(0);
  return C.B.buildMergeValues(I64, {Sum.getReg(0), High}).getReg(0);
}

bool burnish::isVectorTerm(CombineContext &C, VReg Term, VReg Sum) {
  return C.inVGPR(C.source(Term)) && C.privateDef(Term, *C.def(Sum));
}

bool burnish::isCheaperAsMad(CombineContext &C, VReg Product, VReg Next,
                             VReg Factor) {
  constexpr unsigned MaxSharedProducts = 4;
  Register Sum = C.source(Next);
  bool Signed = false;
  if (!C.inVGPR(Sum) || C.constant(Factor) || C.source(Factor) == Sum ||
      !C.MRI.hasAtMostUserInstrs(Sum, MaxSharedProducts) ||
      !(C.type(Product) == S16 ||
        (C.type(Product) == S32 && !bothFit(C, Next, Factor, 24, Signed))))
    return false;
  return all_of(C.MRI.use_nodbg_instructions(Sum), [&](const MachineInstr &MI) {
    return MI.getOpcode() == G_MUL && MI.getParent() == C.def(Sum)->getParent();
  });
}

bool burnish::isNeedlesslySeparate(const MachineInstr &Mad) {
  return Mad.getOperand(0).isEarlyClobber() &&
         Mad.getDesc().getOperandConstraint(0, MCOI::EARLY_CLOBBER) < 0;
}

bool burnish::hasOneResultInUse(CombineContext &C, const MachineInstr &MI) {
  return count_if(MI.defs(), [&](const MachineOperand &Def) {
           return !C.MRI.use_nodbg_empty(Def.getReg());
         }) == 1;
}

void burnish::replaceWithMultiply(CombineContext &C, const MachineInstr &Half,
                                  const MachineInstr &Mad) {
  bool High = C.MRI.use_nodbg_empty(Half.getOperand(0).getReg());
  unsigned Opcode = !High ? G_MUL : isSignedMad64(Mad) ? G_SMULH : G_UMULH;
  C.replace(
      Half.getOperand(High),
      C.B.buildInstr(Opcode, {I32}, {Mad.getOperand(2), Mad.getOperand(3)}));
}

static bool isLowProductOf(CombineContext &C, const MachineInstr &Low,
                           const MachineInstr &High) {
  auto Agree = [&](unsigned LowFactor, unsigned HighFactor) {
    VReg X = Low.getOperand(LowFactor), Y = High.getOperand(HighFactor);
    return C.source(X) == C.source(Y) ||
           (C.constant(X) && C.constant(X) == C.constant(Y));
  };
  return Low.getOpcode() == G_MUL && C.type(Low.getOperand(0)) == S32 &&
         C.inVGPR(Low.getOperand(0)) &&
         ((Agree(1, 1) && Agree(2, 2)) || (Agree(1, 2) && Agree(2, 1)));
}

/// The low product, and whether it comes first.
static std::pair<MachineInstr *, bool> searchLowProduct(CombineContext &C,
                                                        MachineInstr &High) {
  constexpr unsigned MaxProductDistance = 256;
  for (bool GoesUp : {false, true}) {
    MachineInstr *MI = &High;
    for (unsigned Distance = 0; Distance < MaxProductDistance;
         Distance += !MI->isDebugInstr()) {
      MI = GoesUp ? MI->getPrevNode() : MI->getNextNode();
      if (!MI)
        break;
      if (isLowProductOf(C, *MI, High))
        return {MI, GoesUp};
    }
  }
  return {};
}

MachineInstr *burnish::findLowProduct(CombineContext &C, MachineInstr &High) {
  return searchLowProduct(C, High).first;
}

void burnish::joinProductHalves(CombineContext &C, MachineInstr &High) {
  auto [Low, IsFirst] = searchLowProduct(C, High);
  MachineInstr &First = IsFirst ? *Low : High;
  C.B.setInstr(First);
  auto Zero = C.B.buildConstant(I64, 0);
  auto Halves = C.B.buildUnmerge(I32, buildMad64(C, High.getOpcode() == G_SMULH,
                                                 First.getOperand(1),
                                                 First.getOperand(2), Zero));
  C.replace(Low->getOperand(0), Halves.getReg(0));
  C.replace(High.getOperand(0), Halves.getReg(1));
}

bool burnish::fitsSignOf(CombineContext &C, const MachineInstr &Mad,
                         bool &Signed) {
  Signed = isSignedMad64(Mad);
  return all_of(std::array{2, 3}, [&](unsigned Factor) {
    VReg Reg = Mad.getOperand(Factor);
    return (Signed ? C.Facts.signedBits(Reg) : C.Facts.unsignedBits(Reg)) <= 24;
  });
}

bool burnish::isCheaperAsMul24Pair(CombineContext &C, VReg Product) {
  // An address joins the mad64 as its addend.
  return C.inVGPR(Product) &&
         2 * costOf(Cost::Plain, C.ST) < costOf(Cost::MultiplyAdd64, C.ST) &&
         none_of(C.MRI.use_nodbg_instructions(Product), IsaPred<GPtrAdd>);
}

Register burnish::buildMul24Pair(CombineContext &C, VReg A, VReg B,
                                 bool Signed) {
  using namespace Intrinsic;
  auto Half = [&](ID Multiply) {
    return C.B.buildIntrinsic(Multiply, {I32}).addUse(A).addUse(B).getReg(0);
  };
  Register Low = Half(Signed ? amdgcn_mul_i24 : amdgcn_mul_u24);
  Register High = Half(Signed ? amdgcn_mulhi_i24 : amdgcn_mulhi_u24);
  return C.B.buildMergeValues(I64, {Low, High}).getReg(0);
}

bool burnish::isSlowMultiply(CombineContext &C, VReg Product, VReg X, VReg Y) {
  bool Signed = false;
  return C.inVGPR(Product) &&
         3 * costOf(Cost::Plain, C.ST) < costOf(Cost::Multiply32, C.ST) &&
         !bothFit(C, X, Y, 24, Signed);
}

bool burnish::matchTwoPowers(CombineContext &C, VReg Factor, TwoPowers &Found) {
  std::optional<APInt> Value = C.constant(Factor);
  if (!Value || Value->popcount() < 2)
    return false;
  unsigned Low = Value->countr_zero();
  APInt Lowest = APInt::getOneBitSet(32, Low);
  if (APInt Rest = *Value - Lowest; Rest.isPowerOf2())
    Found = {Rest.logBase2(), Low, false};
  else if (APInt Above = *Value + Lowest; Above.isPowerOf2())
    Found = {Above.logBase2(), Low, true};
  else if ((-Rest).isPowerOf2())
    Found = {Low, (-Rest).logBase2(), true};
  else
    return false;
  return true;
}

Register burnish::buildPower(CombineContext &C, VReg X, unsigned Exponent) {
  if (Exponent == 0)
    return X;
  return C.B.buildShl(I32, X, C.B.buildConstant(I32, Exponent)).getReg(0);
}

namespace {
struct ProductLoops {
  explicit ProductLoops(MachineFunction &MF)
      : Dominators(MF), Info(Dominators) {}

  MachineDominatorTree Dominators;
  MachineLoopInfo Info;
};
} // namespace

bool burnish::isOutsideLoopOf(CombineContext &C, const MachineInstr &Outer,
                              const MachineInstr &Inner) {
  if (Outer.getParent() == Inner.getParent())
    return false;
  const MachineLoop *Loop =
      C.analysis<ProductLoops>().Info.getLoopFor(Inner.getParent());
  return Loop && !Loop->contains(Outer.getParent());
}
