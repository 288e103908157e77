#include "IR/Wrappers.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace burnish;
using namespace llvm;

constexpr unsigned SlotAlignment = 16;
constexpr unsigned MaxValueSize = 4096;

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

void burnish::wrapInKernels(Function &F, Subject &S,
                            const std::string &Prefix) {
  describeSignature(F, S);
  if (!S.Refusal.empty())
    return;
  S.Divergent = wrap(F, S, true, Prefix + ".divergent");
  S.Uniform = wrap(F, S, false, Prefix + ".uniform");
}
