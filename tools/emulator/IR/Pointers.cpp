// The evaluator's pointers: where they start, step and point.

#include "IR/Evaluator.h"
#include "Support.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm;

Datum Evaluator::variable(const GlobalVariable &G) {
  if (auto Found = Addresses.find(&G); Found != Addresses.end())
    return Found->second;
  bool IsShared = G.getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS;
  if (!G.hasInitializer() || (!IsShared && !G.isConstant()))
    throw Unsupported("the variable " + G.getName());
  uint64_t Address = Mem->allocate(G.getAddressSpace(),
                                   Layout.getTypeAllocSize(G.getValueType()));
  Datum Pointer =
      Addresses[&G] = {{APInt(Layout.getTypeSizeInBits(G.getType()), Address)}};
  if (!IsShared)
    Mem->store(Address, G.getValueType(), constant(*G.getInitializer()));
  return Pointer;
}

Datum Evaluator::pointerTo(const Function &F) {
  auto [Entry, IsNew] = Addresses.try_emplace(&F);
  if (IsNew)
    Entry->second = {{APInt(64, Mem->allocate(F.getAddressSpace(), 0))}};
  return Entry->second;
}

const Function &Evaluator::pointee(const Value *Pointer) {
  APInt Address = decisive(Pointer);
  for (const auto &[Object, Known] : Addresses)
    if (isa<Function>(Object) && APInt::isSameValue(Known[0].Bits, Address))
      return *cast<Function>(Object);
  throw Undefined();
}

uint64_t Evaluator::address(const Value *Pointer, uint64_t Alignment) {
  unsigned Space = Pointer->getType()->getPointerAddressSpace();
  if (Space > AMDGPUAS::CONSTANT_ADDRESS_32BIT)
    throw Unsupported("an access in address space " + Twine(Space));
  uint64_t Address =
      ItemMemory::toFlat(decisive(Pointer).getZExtValue(), Space);
  if (Space == AMDGPUAS::CONSTANT_ADDRESS_32BIT)
    Address |=
        Kernel.getFnAttributeAsParsedInteger("amdgpu-32bit-address-high-bits")
        << 32;
  if (Address % Alignment)
    throw Undefined();
  return Address;
}

Datum Evaluator::offsetPointer(const GEPOperator &Step) {
  Scalar Base = get(Step.getPointerOperand())[0];
  unsigned Width = Base.Bits.getBitWidth();
  if (Step.getType()->isVectorTy() || Width > 64)
    throw Unsupported("getelementptr on vectors or buffers");
  Scalar Result = Base;
  for (auto It = gep_type_begin(Step); It != gep_type_end(Step); ++It) {
    Scalar Index = get(It.getOperand())[0];
    // Twice the width holds every sum exactly, signed and unsigned.
    APInt Signed =
        Index.Bits.sext(std::max(2 * Width, Index.Bits.getBitWidth()))
            .trunc(2 * Width);
    if (StructType *Struct = It.getStructTypeOrNull())
      Signed = Layout.getStructLayout(Struct)->getElementOffset(
          Index.Bits.getZExtValue());
    else
      Signed *= It.getSequentialElementStride(Layout);
    APInt Sum = Result.Bits.zext(2 * Width) + Signed;
    bool Wraps = !Sum.isIntN(Width);
    bool IsPoison =
        (Step.hasNoUnsignedSignedWrap() &&
         (Wraps || !Signed.isSignedIntN(Width))) ||
        (Step.hasNoUnsignedWrap() && (Wraps || Signed.isNegative()));
    Result.Bits = Sum.trunc(Width);
    auto Flat = [&](const Scalar &S) {
      return ItemMemory::toFlat(S.Bits.getZExtValue(),
                                Step.getPointerAddressSpace());
    };
    IsPoison |= Step.isInBounds() && !Signed.isZero() &&
                !(Mem->staysInBounds(Flat(Base), Flat(Base)) &&
                  Mem->staysInBounds(Flat(Base), Flat(Result)));
    Result.State = std::max(Result.State, Index.State);
    if (IsPoison && Result.isKnown())
      Result.State = Certainty::Poison;
  }
  return {Result};
}

Datum Evaluator::castPointer(const User &Cast, unsigned Opcode) {
  Datum Result = get(Cast.getOperand(0));
  Type *From = Cast.getOperand(0)->getType()->getScalarType(),
       *To = Cast.getType()->getScalarType();
  for (Scalar &S : Result) {
    if (From->isPointerTy() && S.Bits.getBitWidth() <= 64) {
      uint64_t Flat = ItemMemory::toFlat(S.Bits.getZExtValue(),
                                         From->getPointerAddressSpace());
      if (Opcode == Instruction::AddrSpaceCast) {
        if (S.Bits.isZero() || S.Bits.isAllOnes() ||
            From->getPointerAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS_32BIT)
          S.State = std::max(S.State, Certainty::Open);
        S.Bits = APInt(64, Flat);
      } else if (ItemMemory::isVariable(Flat)) {
        S.State = std::max(S.State, Certainty::Open);
      }
    }
    S.Bits = S.Bits.zextOrTrunc(Layout.getTypeSizeInBits(To));
  }
  return Result;
}
