#include "IR/Wrappers.h"
#include "Compat/Attributes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace burnish;
using namespace llvm;

/// s4 to s29. On some GPUs s0 to s3 hold the scratch buffer.
constexpr unsigned ArgumentScalars = 26;

/// The intrinsics that read an implicit argument take no other.
static bool mayReadImplicitArguments(const Function &F) {
  return any_of(instructions(F), [](const Instruction &I) {
    const auto *Site = dyn_cast<CallBase>(&I);
    return Site && (!isa<IntrinsicInst>(Site) || Site->arg_empty());
  });
}

static bool fitsInScalars(const Function &F, const Signature &Rows) {
  Call C = describeCall(F, Rows);
  unsigned Implicit =
      C.Convention == Call::Plain ? popcount(C.ImplicitRegisters) : 0;
  return Implicit +
             count_if(C.Arguments,
                      [](const PassedWord &Word) { return Word.IsScalar; }) <=
         ArgumentScalars;
}

Function *burnish::makeUniformCopy(Function &F, const Signature &Rows,
                                   const Twine &Name) {
  // The two sides of such a call must have the same attributes.
  if (any_of(F, [](BasicBlock &B) { return B.getTerminatingMustTailCall(); }))
    return nullptr;
  ValueToValueMapTy Copies;
  Function *Copy = CloneFunction(&F, Copies);
  Copy->setName(Name);
  if (!mayReadImplicitArguments(F))
    for (StringRef What :
         {"dispatch-ptr", "dispatch-id", "workgroup-id-x", "workgroup-id-y",
          "workgroup-id-z", "cluster-id-x", "cluster-id-y", "cluster-id-z"})
      Copy->addFnAttr(("amdgpu-no-" + What).str());
  bool Differs = false;
  for (Argument &A : Copy->args()) {
    if (A.hasInRegAttr() || A.hasPointeeInMemoryValueAttr() || A.hasNestAttr())
      continue;
    A.addAttr(Attribute::InReg);
    if (!fitsInScalars(*Copy, Rows)) {
      A.removeAttr(Attribute::InReg);
      continue;
    }
    Differs = true;
    // GlobalISel's code for these in an SGPR fails the machine verifier, which
    // would be the copy's fault alone.
    A.removeAttr(Attribute::SExt);
    A.removeAttr(Attribute::ZExt);
  }
  if (Differs)
    return Copy;
  Copy->eraseFromParent();
  return nullptr;
}

bool burnish::reaches(const Function &Start,
                      function_ref<bool(const Constant &)> Wanted) {
  SetVector<const Constant *> Reached;
  Reached.insert(&Start);
  auto AddOperands = [&](const User &U) {
    for (const Value *Operand : U.operands())
      if (isa<Constant>(Operand) && !isa<ConstantData>(Operand))
        Reached.insert(cast<Constant>(Operand));
  };
  for (size_t Index = 0; Index < Reached.size(); ++Index) {
    const Constant *C = Reached[Index];
    if (Wanted(*C))
      return true;
    AddOperands(*C);
    if (const auto *F = dyn_cast<Function>(C))
      for_each(instructions(*F), AddOperands);
  }
  return false;
}

static bool isLdsVariable(const Constant &C) {
  return isa<GlobalVariable>(C) &&
         C.getType()->getPointerAddressSpace() == AMDGPUAS::LOCAL_ADDRESS;
}

/// An empty function for the same GPU and float mode as \p Like.
static Function *createLike(const Function &Like, CallingConv::ID Convention,
                            const Twine &Name) {
  Function *F = Function::Create(
      FunctionType::get(Type::getVoidTy(Like.getContext()), false),
      Function::ExternalLinkage, Name, const_cast<Module *>(Like.getParent()));
  F->setCallingConv(Convention);
  for (Attribute A : Like.getAttributes().getFnAttrs())
    if (A.isStringAttribute() && !A.getKindAsString().starts_with("amdgpu-no-"))
      F->addFnAttr(A);
  copyDenormalModes(Like, *F);
  ReturnInst::Create(F->getContext(),
                     BasicBlock::Create(F->getContext(), "", F));
  return F;
}

static CallInst *callAsDeclared(IRBuilder<> &B, const Function &F,
                                ArrayRef<Value *> Arguments) {
  CallInst *Site = B.CreateCall(const_cast<Function *>(&F), Arguments);
  Site->setCallingConv(F.getCallingConv());
  Site->setAttributes(F.getAttributes().removeFnAttributes(F.getContext()));
  Site->setIsNoInline();
  return Site;
}

SmallVector<Function *, 2>
burnish::makeLdsOwners(ArrayRef<const Function *> Functions,
                       const std::string &Prefix) {
  const Function &First = *Functions.front();
  if (!reaches(First, isLdsVariable))
    return {};
  Function *Owner =
      createLike(First, CallingConv::AMDGPU_KERNEL, Prefix + ".owner");
  IRBuilder<> B(Owner->front().getTerminator());
  callAsDeclared(B, *createLike(First, CallingConv::C, Prefix + ".empty"), {});
  B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", Owner));
  for (const Function *F : Functions) {
    SmallVector<Value *> Arguments;
    for (const Argument &A : F->args())
      Arguments.push_back(PoisonValue::get(A.getType()));
    callAsDeclared(B, *F, Arguments);
  }
  B.CreateRetVoid();
  ValueToValueMapTy Copies;
  Function *Second = CloneFunction(Owner, Copies);
  Second->setName(Prefix + ".owner2");
  return {Owner, Second};
}

/// Changes the width of each integer in \p V.
static Value *resize(IRBuilder<> &B, Value *V, Type *To, bool IsSigned) {
  if (V->getType() == To)
    return V;
  if (!To->isAggregateType())
    return B.CreateIntCast(V, To, IsSigned);
  Value *Result = PoisonValue::get(To);
  for (unsigned Index = 0;
       Type *Member = ExtractValueInst::getIndexedType(To, Index); ++Index) {
    Value *Resized = resize(B, B.CreateExtractValue(V, Index), Member, false);
    Result = B.CreateInsertValue(Result, Resized, Index);
  }
  return Result;
}

Function *burnish::makeCaller(const Function &F, const Signature &Rows) {
  Function *Kernel = createLike(F, CallingConv::AMDGPU_KERNEL, "caller");
  IRBuilder<> B(Kernel->front().getTerminator());
  Value *Item = B.CreateIntrinsic(Intrinsic::amdgcn_workitem_id_x, {});
  Item = B.CreateZExt(Item, B.getInt64Ty());
  Value *Row = B.CreateMul(Item, B.getInt64(Rows.RowSize));
  Value *ResultRow = B.CreateMul(Item, B.getInt64(Rows.ResultSize));
  auto At = [&](uint64_t Base, Value *Offset) {
    Value *Address = B.getInt64(Base);
    return B.Insert(
        new IntToPtrInst(Offset ? B.CreateAdd(Offset, Address) : Address,
                         B.getPtrTy(AMDGPUAS::GLOBAL_ADDRESS)));
  };
  SmallVector<Value *> Arguments;
  for (auto [A, P] : zip(F.args(), Rows.Parameters)) {
    Value *Slot = At(address::Inputs + P.Offset,
                     A.hasInRegAttr() && !P.Pointee ? nullptr : Row);
    if (!P.Pointee) {
      Value *Loaded = B.CreateAlignedLoad(P.Type, Slot, Align());
      Arguments.push_back(resize(B, Loaded, A.getType(), false));
      continue;
    }
    AllocaInst *Block = B.CreateAlloca(P.Type);
    Block->setAlignment(Align(P.Pointee->Alignment));
    B.CreateMemCpy(Block, Align(), Slot, Align(), P.Pointee->Size);
    Arguments.push_back(Block);
  }
  Value *Result = callAsDeclared(B, F, Arguments);
  if (Rows.Result) {
    Result = resize(B, Result, Rows.Result, F.hasRetAttribute(Attribute::SExt));
    B.CreateAlignedStore(Result, At(address::Results, ResultRow), Align());
  }
  for (auto [Block, P] : zip(Arguments, Rows.Parameters))
    if (P.Pointee && P.Pointee->ResultOffset)
      B.CreateMemCpy(At(address::Results + *P.Pointee->ResultOffset, ResultRow),
                     Align(), Block, Align(), P.Pointee->Size);
  return Kernel;
}
