#include "Legalizer/Bridge.h"
#include "Core/RuleControl.h"
#include "Hardware/Offsets.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Verifier.h"

using namespace burnish;

constexpr StringLiteral OwnName = "llvm.burnish.s.buffer.load.imm";
constexpr StringLiteral ProposedName = "llvm.amdgcn.s.buffer.load.imm";
constexpr unsigned MaxResultBits = 512;

enum CallOperand : uint8_t { Descriptor, Base, Offset, CachePolicy };

static bool isSpelled(const Function &F, StringRef Spelling) {
  StringRef Name = F.getName();
  return F.isIntrinsic() && Name.consume_front(Spelling) &&
         (Name.empty() || Name.front() == '.');
}

static bool isResultType(Type *Ty, const DataLayout &Layout) {
  if (!Ty->isIntOrIntVectorTy() && !Ty->isFPOrFPVectorTy() &&
      !Ty->isPtrOrPtrVectorTy())
    return false;
  if (Ty->isScalableTy())
    return false;
  uint64_t Bits = Layout.getTypeSizeInBits(Ty);
  return Bits <= MaxResultBits && (Bits == 8 || Bits % 16 == 0);
}

/// What is wrong with a use of the intrinsic; empty if nothing is.
static StringRef findFault(const Use &U, const Triple &Target) {
  const auto *Call = dyn_cast<CallInst>(U.getUser());
  if (!Call || !Call->isCallee(&U))
    return "can only be called directly";
  if (!Target.isAMDGCN())
    return "is only supported on amdgcn targets";
  Type *I32 = Type::getInt32Ty(Call->getContext());
  Type *Parameters[] = {FixedVectorType::get(I32, 4), I32, I32, I32};
  FunctionType *Signature = Call->getFunctionType();
  if (Signature->isVarArg() || Signature->params() != ArrayRef(Parameters))
    return "must take (<4 x i32>, i32, i32, i32)";
  if (!isResultType(Call->getType(), Call->getDataLayout()))
    return "must return a scalar or a vector of up to 16 dwords";
  if (!isa<ConstantInt>(Call->getArgOperand(Offset)))
    return "needs a constant offset";
  if (!isa<ConstantInt>(Call->getArgOperand(CachePolicy)))
    return "needs a constant cache policy";
  return "";
}

/// Code generation goes on after an error, so the faulty use has to go.
static void reject(Use &U, const Twine &Message) {
  LLVMContext &Context = U->getContext();
  auto *User = dyn_cast<Instruction>(U.getUser());
  if (User)
    Context.diagnose(DiagnosticInfoUnsupported(*User->getFunction(), Message,
                                               User->getDebugLoc()));
  else
    Context.emitError(Message);
  if (auto *Call = dyn_cast_if_present<CallInst>(User)) {
    if (!Call->use_empty())
      Call->replaceAllUsesWith(PoisonValue::get(Call->getType()));
    Call->eraseFromParent();
  } else {
    U->replaceAllUsesWith(PoisonValue::get(U->getType()));
  }
}

/// A type that both selectors can load, and that begins with the bits of \p Ty.
static Type *loadableType(Type *Ty, const DataLayout &Layout) {
  uint64_t Bits = Layout.getTypeSizeInBits(Ty);
  if (Bits % 32)
    return Ty;
  Type *Element = Ty->getScalarType()->isFloatTy()
                      ? Ty->getScalarType()
                      : Type::getInt32Ty(Ty->getContext());
  unsigned Dwords = Bits == 96 ? 3 : PowerOf2Ceil(Bits / 32);
  return Dwords == 1 ? Element : FixedVectorType::get(Element, Dwords);
}

static Value *convertResult(IRBuilder<> &B, Value *Loaded, Type *Ty,
                            const DataLayout &Layout) {
  if (Loaded->getType() == Ty)
    return Loaded;
  if (uint64_t Bits = Layout.getTypeSizeInBits(Ty);
      Bits != Layout.getTypeSizeInBits(Loaded->getType()))
    Loaded =
        B.CreateShuffleVector(Loaded, createSequentialMask(0, Bits / 32, 0));
  if (Ty->isPtrOrPtrVectorTy())
    return B.CreateIntToPtr(B.CreateBitCast(Loaded, Layout.getIntPtrType(Ty)),
                            Ty);
  return B.CreateBitCast(Loaded, Ty);
}

/// Makes \p Call the plain intrinsic. The flag on the add carries the promise.
static void lower(CallInst &Call, bool KeepsType = false) {
  const DataLayout &Layout = Call.getDataLayout();
  Type *Ty = Call.getType();
  IRBuilder<> B(&Call);
  Value *Sum = Call.getArgOperand(Base);
  uint32_t Constant =
      cast<ConstantInt>(Call.getArgOperand(Offset))->getZExtValue();
  uint32_t Misaligned = Constant % offsetGranule(Layout.getTypeStoreSize(Ty));
  // SelectionDAG would put these bits in the field too.
  if (Misaligned)
    Sum = B.CreateAdd(Sum, B.getInt32(Constant));
  else if (Constant)
    Sum = B.CreateNUWAdd(Sum, B.getInt32(Constant));
  CallInst *Plain = buildCall(
      B, KeepsType ? Ty : loadableType(Ty, Layout),
      Intrinsic::amdgcn_s_buffer_load,
      {Call.getArgOperand(Descriptor), Sum, Call.getArgOperand(CachePolicy)});
  if (Plain->getType() == Ty) {
    Plain->copyMetadata(Call);
    Plain->copyIRFlags(&Call);
    Plain->addRetAttrs(AttrBuilder(Call.getContext(), Call.getRetAttributes()));
  }
  Plain->takeName(&Call);
  Call.replaceAllUsesWith(convertResult(B, Plain, Ty, Layout));
  Call.eraseFromParent();
}

/// Gives \p Call a declaration with our own spelling, its own signature and
/// the attributes of the plain intrinsic, whatever the front end wrote.
static void redeclare(CallInst &Call, DenseMap<Type *, Function *> &Declared) {
  Function *&Callee = Declared[Call.getType()];
  if (!Callee) {
    Callee = Function::Create(Call.getFunctionType(), Function::ExternalLinkage,
                              OwnName + ".checked", Call.getModule());
    Callee->addFnAttrs(
        AttrBuilder(Call.getContext(),
                    Intrinsic::getFnAttributes(
                        Call.getContext(), Intrinsic::amdgcn_s_buffer_load)));
    Callee->addParamAttr(Offset, Attribute::ImmArg);
    Callee->addParamAttr(CachePolicy, Attribute::ImmArg);
  }
  Call.setCalledFunction(Callee);
  // Clang marks every call in a kernel, and the mark stops code motion.
  Call.removeFnAttr(Attribute::Convergent);
}

static bool checkCalls(Module &M, const TargetMachine &TM) {
  SmallVector<Function *> Declarations;
  bool SkippedVerifier = false;
  for (Function &F : M) {
    SkippedVerifier |= isSpelled(F, ProposedName);
    if (isSpelled(F, OwnName) || isSpelled(F, ProposedName))
      Declarations.push_back(&F);
  }
  DenseMap<Type *, Function *> Declared;
  for (Function *F : Declarations) {
    // Uses are listed newest first; errors should come in the module's order.
    F->reverseUseList();
    while (!F->use_empty()) {
      Use &U = *F->use_begin();
      if (StringRef Fault = findFault(U, TM.getTargetTriple()); !Fault.empty())
        reject(U, F->getName() + " " + Fault);
      else if (auto *Call = cast<CallInst>(U.getUser());
               cast<ConstantInt>(Call->getArgOperand(Offset))->isZero())
        lower(*Call, /*KeepsType=*/TM.Options.EnableGlobalISel &&
                         !isKeptOnSelectionDAG(*Call->getFunction()));
      else
        redeclare(*Call, Declared);
    }
    F->eraseFromParent();
  }
  if (SkippedVerifier && verifyModule(M, &errs()))
    reportFatalUsageError("the module '" + Twine(M.getModuleIdentifier()) +
                          "' is not valid IR");
  return !Declarations.empty();
}

static bool lowerCalls(Function &F) {
  bool Changed = false;
  for (BasicBlock &Block : F)
    for (Instruction &I : make_early_inc_range(Block))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && Call->getCalledFunction() &&
          isSpelled(*Call->getCalledFunction(), OwnName)) {
        lower(*Call);
        Changed = true;
      }
  return Changed;
}

namespace {
class CheckPass : public ModulePass {
public:
  static inline char ID = 0;
  explicit CheckPass(const TargetMachine &TM) : ModulePass(ID), TM(TM) {}

  StringRef getPassName() const override { return "Burnish intrinsic check"; }
  bool runOnModule(Module &M) override { return checkCalls(M, TM); }

private:
  const TargetMachine &TM;
};

/// Waits until the passes that rewrite adds, and drop their flags, have run.
class BridgePass : public FunctionPass {
public:
  static inline char ID = 0;
  BridgePass() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
  }

  bool doInitialization(Module &M) override {
    IsUsed = any_of(M, [](const Function &F) {
      return isSpelled(F, OwnName) || isSpelled(F, ProposedName);
    });
    return false;
  }

  bool runOnFunction(Function &F) override { return IsUsed && lowerCalls(F); }

private:
  bool IsUsed = false;
};
} // namespace

static const RegisterPass<BridgePass>
    RegisterBridgePass("burnish-intrinsic-bridge", "Burnish intrinsic bridge");

Pass *burnish::createIntrinsicCheck(const TargetMachine &TM) {
  return new CheckPass(TM);
}

void burnish::lowerIntrinsicNow(Module &M, const TargetMachine &TM) {
  if (checkCalls(M, TM))
    for (Function &F : M)
      lowerCalls(F);
}
