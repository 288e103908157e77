#include "Evaluator/Pointers.h"
#include "Memory.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm;

bool burnish::isVariable(uint64_t Address) {
  return address::inAperture(Address, address::Private) ||
         address::inAperture(Address, GlobalVariables) ||
         (address::inAperture(Address, address::Shared) &&
          uint32_t(Address) >= address::SharedEnd);
}

static uint64_t apertureOf(unsigned AddressSpace) {
  if (AddressSpace == AMDGPUAS::LOCAL_ADDRESS)
    return address::Shared;
  return AddressSpace == AMDGPUAS::PRIVATE_ADDRESS ? address::Private : 0;
}

bool burnish::isVariablePointer(const Scalar &S, const Type *T) {
  return T->isPointerTy() && S.Bits.getBitWidth() <= 64 &&
         isVariable(apertureOf(T->getPointerAddressSpace()) +
                    S.Bits.getZExtValue());
}

uint64_t AddressMap::toFlat(uint64_t Pointer, unsigned AddressSpace) const {
  return Pointer + (AddressSpace == AMDGPUAS::CONSTANT_ADDRESS_32BIT
                        ? HighBits << 32
                        : apertureOf(AddressSpace));
}

/// Whether both sides have seeded memory there.
static bool isOrdinary(uint64_t Address) {
  return Address && ~Address >> 32 && !address::isStack(Address) &&
         !isVariable(Address) &&
         Address - address::Code >= address::ProgramRoom &&
         !address::inAperture(Address, address::Shared);
}

bool AddressMap::staysInBounds(uint64_t From, uint64_t To) const {
  if (isVariable(From)) {
    Objects::Object Found =
        (address::inAperture(From, address::Private)  ? Private
         : address::inAperture(From, address::Shared) ? Shared
                                                      : Globals)
            .find(From);
    return Found.Start && To - (From >> 32 << 32) - Found.Start <= Found.Size;
  }
  if (address::inAperture(From, address::Shared))
    return std::min(From, To) >= address::Shared + address::SharedArguments &&
           To <= address::Shared + address::SharedEnd;
  // An argument points into an object that reaches far either way.
  return isOrdinary(From) && isOrdinary(To) &&
         isUInt<39>(AbsoluteDifference(From, To));
}

Scalar AddressMap::cast(const Operator &Cast, Scalar S, unsigned Width) const {
  Type *From = Cast.getOperand(0)->getType()->getScalarType();
  S.State = ofBits(S.State);
  bool IsOpen = false;
  if (Cast.getOpcode() != Instruction::AddrSpaceCast) {
    IsOpen = isVariablePointer(S, From);
  } else if (From->getPointerAddressSpace() == AMDGPUAS::BUFFER_RESOURCE) {
    S.Bits = S.Bits.zextOrTrunc(Width).shl(Width > 128 ? Width - 128 : 0);
    IsOpen = Width < 128;
  } else if (Width > 64 || S.Bits.getBitWidth() > 64) {
    IsOpen = true;
  } else {
    unsigned Space = From->getPointerAddressSpace();
    uint64_t Flat = toFlat(S.Bits.getZExtValue(), Space),
             Aperture = apertureOf(Cast.getType()->getPointerAddressSpace());
    // LDS and scratch have two pointers that pass for null.
    IsOpen = apertureOf(Space) && (S.Bits.isZero() || S.Bits.isAllOnes());
    S.Bits = APInt(64, Flat);
    if (Aperture && !Flat)
      S.Bits.setAllBits();
    else if (Width < 64)
      IsOpen |=
          Aperture ? !address::inAperture(Flat, Aperture) : isVariable(Flat);
  }
  if (IsOpen)
    S.State = std::max(S.State, Certainty::Open);
  S.Bits = S.Bits.zextOrTrunc(Width);
  return S;
}

PointerStep::PointerStep(const GEPOperator &Step, const DataLayout &Layout)
    : AddressSpace(Step.getPointerAddressSpace()),
      IndexWidth(Layout.getIndexSizeInBits(AddressSpace)),
      IsInBounds(Step.isInBounds() &&
                 AddressSpace < AMDGPUAS::BUFFER_FAT_POINTER),
      HasNoSignedWrap(Step.hasNoUnsignedSignedWrap()),
      HasNoUnsignedWrap(Step.hasNoUnsignedWrap()) {
  for (auto It = gep_type_begin(Step); It != gep_type_end(Step); ++It) {
    StructType *Struct = It.getStructTypeOrNull();
    Terms.push_back({Struct ? Layout.getStructLayout(Struct)->getElementOffset(
                                  llvm::cast<Constant>(It.getOperand())
                                      ->getUniqueInteger()
                                      .getZExtValue())
                            : It.getSequentialElementStride(Layout),
                     Struct != nullptr});
  }
}

Scalar
PointerStep::apply(const AddressMap &Map,
                   function_ref<const Scalar &(unsigned)> Operand) const {
  Scalar Result = Operand(0);
  Result.State = ofBits(Result.State);
  uint64_t Mask = maskTrailingOnes<uint64_t>(IndexWidth),
           Base = Result.Bits.getRawData()[0] & Mask, At = Base;
  bool IsPoison = false;
  for (unsigned Index = 0; Index < Terms.size(); ++Index) {
    const Scalar &Count = Operand(Index + 1);
    Result.State = std::max(Result.State, ofBits(Count.State));
    // Twice the width holds every sum exactly, signed and unsigned.
    __int128 Offset = Terms[Index].Size;
    if (!Terms[Index].IsField) {
      Offset *= SignExtend64(Count.Bits.getRawData()[0],
                             std::min(Count.Bits.getBitWidth(), IndexWidth));
      IsPoison |= Count.Bits.getBitWidth() > IndexWidth &&
                  ((HasNoSignedWrap && !Count.Bits.isSignedIntN(IndexWidth)) ||
                   (HasNoUnsignedWrap && !Count.Bits.isIntN(IndexWidth)));
    }
    __int128 Sum = At + Offset;
    bool Wraps = Sum < 0 || Sum > Mask;
    IsPoison |= (HasNoSignedWrap &&
                 (Wraps || Offset != SignExtend64(Offset, IndexWidth))) ||
                (HasNoUnsignedWrap && (Wraps || Offset < 0));
    At = Sum & Mask;
    IsPoison |= IsInBounds && Offset &&
                !Map.staysInBounds(Map.toFlat(Base, AddressSpace),
                                   Map.toFlat(At, AddressSpace));
  }
  Result.Bits.insertBits(At, 0, IndexWidth);
  if (IsPoison && Result.isKnown())
    Result.State = Certainty::Poison;
  return Result;
}
