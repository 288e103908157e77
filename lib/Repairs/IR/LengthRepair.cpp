// The IR pass that widens the lengths of copies and fills, before the first of
// LLVM's passes turns them into loops.

#include "Core/IRRuleSet.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace burnish;

static unsigned indexBits(const MemIntrinsic &Call) {
  const DataLayout &Layout = Call.getDataLayout();
  unsigned Bits = Layout.getIndexSizeInBits(Call.getDestAddressSpace());
  if (const auto *Copy = dyn_cast<MemTransferInst>(&Call))
    return std::max(Bits,
                    Layout.getIndexSizeInBits(Copy->getSourceAddressSpace()));
  return Bits;
}

static bool mayCountBackwards(Instruction &I, const IRContext &C) {
  const auto *Call = dyn_cast<MemIntrinsic>(&I);
  return Call &&
         Call->getLength()->getType()->getIntegerBitWidth() <
             indexBits(*Call) &&
         !isKnownNonNegative(Call->getLength(), C.Query);
}

static void widenLength(Instruction &I, const IRContext &) {
  auto &Call = cast<MemIntrinsic>(I);
  IRBuilder<> B(&I);
  Use &Length = Call.getLengthUse();
  Length.set(B.CreateZExt(Length, B.getIntNTy(indexBits(Call))));
  Call.removeParamAttr(Length.getOperandNo(), Attribute::Range);
  SmallVector<Type *> Overloads = {Call.getRawDest()->getType()};
  if (const auto *Copy = dyn_cast<MemTransferInst>(&Call))
    Overloads.push_back(Copy->getRawSource()->getType());
  Overloads.push_back(Length->getType());
  Call.setCalledFunction(Intrinsic::getOrInsertDeclaration(
      I.getModule(), Call.getIntrinsicID(), Overloads));
}

static constexpr IRRule LengthRules[] = {
    {"narrow_length_to_index", mayCountBackwards, widenLength}};

static const RegisterPass<IRRulesPass<LengthRules>>
    RegisterLengthRepair("burnish-length-repair", "Burnish length repair");
