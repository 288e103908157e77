#include "IR/Subjects.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace burnish;
using namespace llvm;

constexpr unsigned SlotAlignment = 16;
constexpr unsigned MaxValueSize = 4096;

static void removeFastMath(Function &F, bool KeepsFiniteness) {
  for (StringRef Name :
       {"unsafe-fp-math", "no-infs-fp-math", "no-nans-fp-math",
        "no-signed-zeros-fp-math", "approx-func-fp-math", "less-precise-fpmad"})
    F.removeFnAttr(Name);
  AttributeMask Classes;
  Classes.addAttribute(Attribute::NoFPClass);
  F.removeRetAttrs(Classes);
  for (Argument &A : F.args())
    A.removeAttrs(Classes);
  for (Instruction &I : instructions(F)) {
    I.setMetadata(LLVMContext::MD_fpmath, nullptr);
    if (isa<FPMathOperator>(I)) {
      FastMathFlags Kept;
      Kept.setNoNaNs(KeepsFiniteness && I.hasNoNaNs());
      Kept.setNoInfs(KeepsFiniteness && I.hasNoInfs());
      I.copyFastMathFlags(Kept);
    }
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call)
      continue;
    Call->removeRetAttrs(Classes);
    for (unsigned Index = 0; Index < Call->arg_size(); ++Index)
      Call->removeParamAttrs(Index, Classes);
    if (Call->getIntrinsicID() == Intrinsic::fmuladd)
      Call->setCalledFunction(Intrinsic::getOrInsertDeclaration(
          F.getParent(), Intrinsic::fma, I.getType()));
  }
}

static bool canBeSampled(Type *T) {
  if (T->isPointerTy())
    return T->getPointerAddressSpace() != AMDGPUAS::PRIVATE_ADDRESS &&
           T->getPointerAddressSpace() != AMDGPUAS::REGION_ADDRESS &&
           T->getPointerAddressSpace() != AMDGPUAS::BUFFER_FAT_POINTER &&
           T->getPointerAddressSpace() <= AMDGPUAS::BUFFER_RESOURCE;
  if (T->isAggregateType() || isa<FixedVectorType>(T))
    return all_of(T->subtypes(), canBeSampled);
  return T->isIntegerTy() || T->isHalfTy() || T->isBFloatTy() ||
         T->isFloatTy() || T->isDoubleTy();
}

/// Integers pass through memory in whole bytes, so that no bit is left open.
static Type *inMemory(Type *T) {
  if (!T->isIntOrIntVectorTy())
    return T;
  return T->getWithNewBitWidth(alignTo(T->getScalarSizeInBits(), 8));
}

static void describeSignature(Function &F, Subject &S) {
  auto SlotSize = [&](Type *T) -> unsigned {
    if (!canBeSampled(T) ||
        F.getDataLayout().getTypeAllocSize(inMemory(T)) > MaxValueSize) {
      raw_string_ostream(S.Refusal = "")
          << "cannot pass or compare the type " << *T;
      return 0;
    }
    return alignTo(F.getDataLayout().getTypeAllocSize(inMemory(T)),
                   SlotAlignment);
  };
  for (Argument &A : F.args()) {
    std::string Name =
        A.hasName() ? A.getName().str() : std::to_string(A.getArgNo());
    S.Parameters.push_back(
        {Name, inMemory(A.getType()), S.RowSize, A.hasInRegAttr()});
    S.RowSize += SlotSize(A.getType());
  }
  S.RowSize = PowerOf2Ceil(std::max(S.RowSize, SlotAlignment));
  if (!F.getReturnType()->isVoidTy()) {
    S.Result = inMemory(F.getReturnType());
    S.ResultSize = PowerOf2Ceil(SlotSize(F.getReturnType()));
  }
}

static void copyTargetAttributes(const Function &From, Function &To) {
  To.setAttributes({});
  for (Attribute A : From.getAttributes().getFnAttrs())
    if (A.isStringAttribute() && !A.getKindAsString().starts_with("amdgpu-no-"))
      To.addFnAttr(A);
  bool IsShader = !isCallableCC(From.getCallingConv()) ||
                  From.getCallingConv() == CallingConv::AMDGPU_Gfx;
  if (IsShader && !From.hasFnAttribute("amdgpu-ieee"))
    To.addFnAttr("amdgpu-ieee", "false");
  To.addFnAttr("amdgpu-flat-work-group-size", "1," + std::to_string(MaxRows));
  for (unsigned Index = 0; Index < To.arg_size(); ++Index)
    To.addParamAttr(Index, Attribute::NoAlias);
}

/// Copies the body, since inlining it would simplify it.
static Function *wrap(Function &F, const Subject &S, bool IsDivergent,
                      const Twine &Name) {
  IRBuilder<> B(F.getContext());
  Type *Global = B.getPtrTy(AMDGPUAS::GLOBAL_ADDRESS),
       *Constant = B.getPtrTy(AMDGPUAS::CONSTANT_ADDRESS);
  Function *Kernel = Function::Create(
      FunctionType::get(B.getVoidTy(), {Constant, Global, Global}, false),
      Function::ExternalLinkage, Name, F.getParent());
  B.SetInsertPoint(BasicBlock::Create(F.getContext(), "", Kernel));
  Value *Row = Kernel->getArg(1), *Result = Kernel->getArg(2);
  if (IsDivergent) {
    Value *Item = B.CreateIntrinsic(Intrinsic::amdgcn_workitem_id_x, {});
    Row = B.CreateInBoundsGEP(ArrayType::get(B.getInt8Ty(), S.RowSize), Row,
                              Item);
    Result = B.CreateInBoundsGEP(ArrayType::get(B.getInt8Ty(), S.ResultSize),
                                 Result, Item);
  }
  ValueToValueMapTy Copies;
  for (auto [A, P] : zip(F.args(), S.Parameters)) {
    Value *From = IsDivergent && !P.IsUniform ? Row : Kernel->getArg(0);
    Value *Slot = B.CreateConstInBoundsGEP1_32(B.getInt8Ty(), From, P.Offset);
    Copies[&A] = B.CreateTrunc(
        B.CreateAlignedLoad(P.Type, Slot, Align(SlotAlignment)), A.getType());
  }
  SmallVector<ReturnInst *> Returns;
  CloneFunctionInto(Kernel, &F, Copies,
                    CloneFunctionChangeType::LocalChangesOnly, Returns);
  auto *Body = cast<BasicBlock>(Copies[&F.getEntryBlock()]);
  Body->splice(Body->begin(), B.GetInsertBlock());
  B.GetInsertBlock()->eraseFromParent();
  for (ReturnInst *Return : Returns) {
    B.SetInsertPoint(Return);
    if (S.Result)
      B.CreateAlignedStore(B.CreateZExt(Return->getReturnValue(), S.Result),
                           Result, Align(SlotAlignment));
    B.CreateRetVoid();
    Return->eraseFromParent();
  }
  Kernel->setCallingConv(CallingConv::AMDGPU_KERNEL);
  copyTargetAttributes(F, *Kernel);
  return Kernel;
}

/// Whether \p F has effects or inputs that a wrapper could not give it.
static bool needsGraphicsPipeline(const Function &F) {
  if (isCallableCC(F.getCallingConv()) || !F.getReturnType()->isVoidTy() ||
      F.getCallingConv() == CallingConv::AMDGPU_KERNEL)
    return false;
  return any_of(instructions(F), [](const Instruction &I) {
    if (isa<IntToPtrInst>(I)) // Sampled integers make no aligned pointers.
      return true;
    StringRef Name =
        isa<CallInst>(I) ? cast<CallInst>(I).getCalledOperand()->getName() : "";
    return Name.consume_front("llvm.amdgcn.") &&
           any_of(std::array{"exp.", "interp.", "lds.param.",
                             "implicit.buffer.", "init.exec", "s.barrier"},
                  [&](StringRef Prefix) { return Name.starts_with(Prefix); });
  });
}

static Constant *withoutUndef(Constant *C, double Number) {
  Type *T = C->getType();
  if (auto *Vector = dyn_cast<FixedVectorType>(T)) {
    SmallVector<Constant *> Lanes;
    for (unsigned Lane = 0; Lane < Vector->getNumElements(); ++Lane)
      Lanes.push_back(withoutUndef(C->getAggregateElement(Lane), Number));
    return ConstantVector::get(Lanes);
  }
  if (!isa<UndefValue>(C))
    return C;
  if (T->isFloatingPointTy())
    return ConstantFP::get(T, Number);
  return T->isIntegerTy() && Number != 0 ? Constant::getAllOnesValue(T)
                                         : Constant::getNullValue(T);
}

static void replaceUndef(Function &F, double Number) {
  for (Instruction &I : instructions(F)) {
    for (Use &U : I.operands())
      if (isa<UndefValue, ConstantVector>(U))
        U = withoutUndef(cast<Constant>(U), Number);
    if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
      SmallVector<int> Mask(Shuffle->getShuffleMask());
      int FirstOfSecond =
          cast<FixedVectorType>(I.getOperand(0)->getType())->getNumElements();
      replace(Mask, PoisonMaskElem, Number != 0 ? FirstOfSecond : 0);
      Shuffle->setShuffleMask(Mask);
    }
  }
}

static Subject makeSubject(Function &F, unsigned Index,
                           const Preparation &How) {
  Subject S;
  S.Index = Index;
  S.Name = F.getName();
  std::string Prefix = "burnish." + std::to_string(Index);
  StringRef Cpu = F.getFnAttribute("target-cpu").getValueAsString();
  if (!Cpu.empty() && !How.Cpu.empty() && Cpu != How.Cpu) {
    S.Refusal = "its target-cpu attribute is " + Cpu.str();
  } else if (F.getCallingConv() == CallingConv::AMDGPU_KERNEL) {
    F.setName(Prefix + ".kernel");
    S.Kernel = &F;
  } else if (needsGraphicsPipeline(F)) {
    F.setName(Prefix + ".shader");
    if (F.getCallingConv() ==
        CallingConv::AMDGPU_PS) // Unused inputs keep their registers.
      F.addFnAttr("InitialPSInputAddr", "65535");
    S.Kernel = &F;
    S.IsShader = true;
  } else if (describeSignature(F, S); S.Refusal.empty()) {
    S.Divergent = wrap(F, S, true, Prefix + ".divergent");
    S.Uniform = wrap(F, S, false, Prefix + ".uniform");
  }
  return S;
}

static void keepOnly(Module &M, ArrayRef<Subject> Subjects) {
  SmallPtrSet<const Value *, 32> Entries;
  for (const Subject &S : Subjects)
    Entries.insert_range(std::array{S.Kernel, S.Divergent, S.Uniform});
  for (StringRef List : {"llvm.used", "llvm.compiler.used"})
    if (GlobalVariable *Used = M.getNamedGlobal(List))
      Used->eraseFromParent();
  for (bool Changed = true; std::exchange(Changed, false);)
    for (GlobalValue *G : to_vector(make_pointer_range(M.global_values()))) {
      G->removeDeadConstantUsers();
      if (G->use_empty() && !Entries.contains(G)) {
        G->eraseFromParent();
        Changed = true;
      }
    }
}

std::vector<Subject> burnish::prepare(Module &M, const Preparation &How) {

  M.setDataLayout(M.getTargetTriple().computeDataLayout());
  StripDebugInfo(M);
  SmallVector<Function *> Candidates;
  for (Function &F : M) {
    removeFastMath(F, !How.Strict && F.use_empty());
    if (How.Undef)
      replaceUndef(F, *How.Undef);
    if (!F.isDeclaration() && (!F.hasLocalLinkage() || F.use_empty()))
      Candidates.push_back(&F);
  }
  std::vector<Subject> Subjects;
  for (auto [Index, F] : enumerate(Candidates))
    if (How.Only.empty() || is_contained(How.Only, Index))
      Subjects.push_back(makeSubject(*F, Index, How));
  keepOnly(M, Subjects);
  // Only an HSA object describes how its kernels start, but it holds no shader.
  bool HasShader =
      any_of(Subjects, [](const Subject &S) { return S.IsShader; });
  M.setTargetTriple(
      Triple(HasShader ? "amdgcn-mesa-mesa3d" : "amdgcn-amd-amdhsa"));
  return Subjects;
}
