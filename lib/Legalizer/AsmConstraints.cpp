// Of the constraints for constants in inline assembly, the IR translator knows
// only "i" and "n". This IR pass checks AMDGPU's own, and gives "n" the number
// that SelectionDAG prints. A constant that fails the check is still refused.

#include "Core/IRRulePass.h"
#include "Hardware/Literals.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InlineAsm.h"

using namespace burnish;

/// The bits of a scalar, or of both halves of a packed pair.
static std::optional<APInt> readAsmConstant(const Value *V) {
  if (const auto *Ty = dyn_cast<FixedVectorType>(V->getType())) {
    if (!isa<Constant>(V) || Ty->getNumElements() != 2 ||
        Ty->getScalarSizeInBits() != 16)
      return std::nullopt;
    V = cast<Constant>(V)->getSplatValue();
  }
  if (!V || V->getType()->getScalarSizeInBits() > 64)
    return std::nullopt;
  if (isa<ConstantPointerNull>(V))
    return APInt(64, 0);
  if (const auto *Integer = dyn_cast<ConstantInt>(V))
    return Integer->getValue();
  if (const auto *Float = dyn_cast<ConstantFP>(V))
    return Float->getValueAPF().bitcastToAPInt();
  return std::nullopt;
}

static bool isInlineInteger(const APInt &Bits) {
  return Bits.sge(-16) && Bits.sle(64);
}

static bool isInlineOperand(APInt Bits, const Type *Ty,
                            const TargetSubtargetInfo &ST) {
  if (isInlineInteger(Bits))
    return true;
  if (Ty->getScalarType()->isBFloatTy())
    Bits = Bits.zext(32) << 16;
  else if (Ty->isIntOrIntVectorTy(16))
    return false;
  // 1 / 2 pi is the only one whose bfloat is not exact.
  if (Ty->getScalarType()->isBFloatTy() && Bits == 0x3e220000)
    return ST.hasFeature(AMDGPU::FeatureInv2piInlineImm);
  unsigned Size = Bits.getBitWidth();
  return is_contained({16U, 32U, 64U}, Size) &&
         isInlineConstant(Bits.getZExtValue(), Size, ST);
}

static bool meetsConstraint(StringRef Code, const APInt &Bits, const Type *Ty,
                            const TargetSubtargetInfo &ST) {
  uint64_t Wide = Bits.getSExtValue();
  return StringSwitch<bool>(Code)
      .Case("i", Ty->isPointerTy())
      .Case("I", isInlineInteger(Bits))
      .Case("J", Bits.isSignedIntN(16))
      .Case("A", isInlineOperand(Bits, Ty, ST))
      .Case("B", Bits.isSignedIntN(32))
      .Case("C", Bits.isIntN(32) || isInlineInteger(Bits))
      .Case("DA", Bits.getBitWidth() < 32
                      ? isInlineOperand(Bits, Ty, ST)
                      : isInlineConstant(Lo_32(Wide), 32, ST) &&
                            isInlineConstant(Hi_32(Wide), 32, ST))
      .Case("DB", true)
      .Default(false);
}

/// Returns whether \p Call has changed.
static bool resolveConstraints(CallInst &Call, const TargetSubtargetInfo &ST) {
  auto *Asm = cast<InlineAsm>(Call.getCalledOperand());
  SmallVector<StringRef> Texts;
  Asm->getConstraintString().split(Texts, ',');
  bool Changed = false;
  unsigned Index = 0;
  for (auto [Constraint, Text] : zip(Asm->ParseConstraints(), Texts)) {
    if (!Constraint.hasArg())
      continue;
    Use &Input = Call.getArgOperandUse(Index++);
    std::optional<APInt> Bits = readAsmConstant(Input);
    if (!Bits || Constraint.isIndirect ||
        none_of(Constraint.Codes, [&](StringRef Code) {
          return meetsConstraint(Code, *Bits, Input->getType(), ST);
        }))
      continue;
    Call.setAttributes(Call.getAttributes().removeParamAttributes(
        Call.getContext(), Input.getOperandNo()));
    Input.set(ConstantInt::get(Call.getContext(), isInlineInteger(*Bits)
                                                      ? Bits->sext(64)
                                                      : Bits->zext(64)));
    Text = "n";
    Changed = true;
  }
  if (!Changed)
    return false;
  SmallVector<Type *> Parameters;
  for (const Value *Argument : Call.args())
    Parameters.push_back(Argument->getType());
  auto *Ty = FunctionType::get(Call.getType(), Parameters, /*isVarArg=*/false);
  Call.setCalledFunction(
      Ty, InlineAsm::get(Ty, Asm->getAsmString(), join(Texts, ","),
                         Asm->hasSideEffects(), Asm->isAlignStack(),
                         Asm->getDialect(), Asm->canThrow()));
  return true;
}

namespace {
class AsmConstraints : public IRRulePass {
public:
  static inline char ID = 0;
  AsmConstraints() : IRRulePass(ID, "constant_constraint_to_number") {}

private:
  bool run(Function &F) override {
    auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
    bool Changed = false;
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && Call->isInlineAsm() &&
          resolveConstraints(*Call, *TM.getSubtargetImpl(F))) {
        report(I);
        Changed = true;
      }
    return Changed;
  }
};
} // namespace

static const RegisterPass<AsmConstraints>
    RegisterAsmConstraints("burnish-asm-constraints",
                           "Burnish assembly constraints");
