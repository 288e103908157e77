// AMDGPUCallLowering gives a vector of bfloats a register for each element,
// where the calling convention packs two, and the IR translator refuses a call
// that passes a bfloat. This IR pass gives every function and call the type
// that travels in the same registers and stack slots.

#include "Core/IRRulePass.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"

using namespace burnish;

static constexpr StringLiteral SignatureRule = "bfloat_signature_to_bits";

namespace {
class Carriers {
public:
  Carriers(const Function &F, const TargetMachine &TM)
      : HasShorts(
            TM.getSubtargetImpl(F)->hasFeature(AMDGPU::Feature16BitInsts)) {}

  Type *of(Type *Ty) const;
  FunctionType *of(FunctionType *Ty) const;

private:
  bool HasShorts;
};
} // namespace

Type *Carriers::of(Type *Ty) const {
  LLVMContext &Context = Ty->getContext();
  if (auto *Array = dyn_cast<ArrayType>(Ty))
    return ArrayType::get(of(Array->getElementType()), Array->getNumElements());
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    auto Members =
        map_to_vector(Struct->elements(), [&](Type *T) { return of(T); });
    return equal(Members, Struct->elements())
               ? Ty
               : StructType::get(Context, Members, Struct->isPacked());
  }
  if (!Ty->getScalarType()->isBFloatTy())
    return Ty;
  if (!HasShorts)
    return Ty->getWithNewType(Type::getFloatTy(Context));
  // A shader returns one bfloat as it does a float, and a pair as an integer.
  return Ty->isVectorTy() ? Ty->getWithNewType(Type::getInt16Ty(Context))
                          : Type::getHalfTy(Context);
}

FunctionType *Carriers::of(FunctionType *Ty) const {
  return FunctionType::get(
      of(Ty->getReturnType()),
      map_to_vector(Ty->params(), [&](Type *T) { return of(T); }),
      Ty->isVarArg());
}

/// Converts between a type and its carrier, in either direction.
static Value *carry(IRBuilder<> &B, Value *V, Type *To) {
  Type *From = V->getType();
  if (From == To)
    return V;
  if (To->isAggregateType()) {
    Value *Whole = PoisonValue::get(To);
    for (unsigned I = 0; Type *Member = ExtractValueInst::getIndexedType(To, I);
         ++I)
      Whole = B.CreateInsertValue(
          Whole, carry(B, B.CreateExtractValue(V, I), Member), I);
    return Whole;
  }
  Type *Shorts = To->getWithNewType(B.getInt16Ty());
  Type *Words = To->getWithNewType(B.getInt32Ty());
  if (To->getScalarType()->isFloatTy())
    V = B.CreateShl(B.CreateZExt(B.CreateBitCast(V, Shorts), Words), 16);
  else if (From->getScalarType()->isFloatTy())
    V = B.CreateTrunc(B.CreateLShr(B.CreateBitCast(V, Words), 16), Shorts);
  else
    V = B.CreateBitCast(V, Shorts);
  return B.CreateBitCast(V, To);
}

static AttributeList withoutFloatClasses(AttributeList List,
                                         LLVMContext &Context) {
  for (unsigned Index : List.indexes())
    List = List.removeAttributeAtIndex(Context, Index, Attribute::NoFPClass);
  return List;
}

/// Any other llvm.* name is that of a function, for the linker to find.
static bool isTrueIntrinsic(const Function &F) {
  return F.getIntrinsicID() || F.getName().starts_with("llvm.burnish.") ||
         F.getName().starts_with("llvm.amdgcn.s.buffer.load.imm");
}

static bool retypeCall(CallInst &Call, const Carriers &Carrier) {
  FunctionType *Ty = Carrier.of(Call.getFunctionType());
  const Function *Callee = Call.getCalledFunction();
  if (Ty == Call.getFunctionType() || Call.isInlineAsm() ||
      (Callee && isTrueIntrinsic(*Callee)))
    return false;
  reportRule(SignatureRule, Call);
  IRBuilder<> B(&Call);
  SmallVector<Value *> Arguments;
  for (Value *Argument : Call.args())
    Arguments.push_back(carry(B, Argument, Carrier.of(Argument->getType())));
  SmallVector<OperandBundleDef> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  CallInst *New = B.CreateCall(Ty, Call.getCalledOperand(), Arguments, Bundles);
  New->setCallingConv(Call.getCallingConv());
  New->setTailCallKind(Call.getTailCallKind());
  New->setAttributes(withoutFloatClasses(Call.getAttributes(), B.getContext()));
  New->copyMetadata(Call);
  New->setMetadata(LLVMContext::MD_fpmath, nullptr);
  // Nothing may come between a tail call and its return.
  if (auto *Return = dyn_cast<ReturnInst>(Call.getNextNode());
      Return && Return->getReturnValue() == &Call)
    Return->setOperand(0, New);
  if (!Call.use_empty())
    Call.replaceAllUsesWith(carry(B, New, Call.getType()));
  Call.eraseFromParent();
  return true;
}

static bool retypeFunction(Function &Old, const Carriers &Carrier) {
  FunctionType *Ty = Carrier.of(Old.getFunctionType());
  // A kernel reads its arguments from memory.
  if (Ty == Old.getFunctionType() || isTrueIntrinsic(Old) ||
      Old.hasKernelCallingConv())
    return false;
  Function *New = Function::Create(Ty, Old.getLinkage(), Old.getAddressSpace());
  Old.getParent()->getFunctionList().insert(Old.getIterator(), New);
  New->copyAttributesFrom(&Old);
  New->setAttributes(
      withoutFloatClasses(Old.getAttributes(), Old.getContext()));
  New->setComdat(Old.getComdat());
  New->copyMetadata(&Old, 0);
  New->takeName(&Old);
  New->splice(New->begin(), &Old);
  if (!New->isDeclaration()) {
    IRBuilder<> B(&*New->front().getFirstNonPHIOrDbgOrAlloca());
    reportRule(SignatureRule, *B.GetInsertPoint());
    for (auto [From, To] : zip(Old.args(), New->args())) {
      To.takeName(&From);
      From.replaceAllUsesWith(carry(B, &To, From.getType()));
    }
    for (BasicBlock &Block : *New)
      if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator());
          Return && Return->getReturnValue()) {
        B.SetInsertPoint(Return);
        Return->setOperand(
            0, carry(B, Return->getReturnValue(), Ty->getReturnType()));
      }
  }
  Old.replaceAllUsesWith(New);
  Old.eraseFromParent();
  return true;
}

namespace {
class BFloatSignatureRepair : public ModulePass {
public:
  static inline char ID = 0;
  BFloatSignatureRepair() : ModulePass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }

  bool runOnModule(Module &M) override {
    auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
    // Callers and callees must agree, so this also retypes the kept functions.
    auto Selected = find_if_not(M, isKeptOnSelectionDAG);
    if (Selected == M.end() || !appliesOnIR(SignatureRule, *Selected, TM))
      return false;
    bool Changed = false;
    for (Function &F : M)
      for (Instruction &I : make_early_inc_range(instructions(F)))
        if (auto *Call = dyn_cast<CallInst>(&I))
          Changed |= retypeCall(*Call, {F, TM});
    for (Function &F : make_early_inc_range(M))
      Changed |= retypeFunction(F, {F, TM});
    return Changed;
  }
};
} // namespace

static const RegisterPass<BFloatSignatureRepair>
    RegisterBFloatSignatureRepair("burnish-bfloat-signature-repair",
                                  "Burnish bfloat signature repair");
