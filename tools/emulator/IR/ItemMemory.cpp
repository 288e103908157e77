#include "IR/ItemMemory.h"
#include "Support.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm;

/// Variable N lies at (N + 1) << VariableShift in its aperture.
constexpr unsigned VariableShift = 24;

uint64_t ItemMemory::allocate(unsigned AddressSpace, uint64_t Size) {
  if (Size >> (VariableShift - 1) || VariableSizes.size() >= 100)
    throw Unsupported("variables that are too many or too large");
  VariableSizes.push_back(Size);
  uint64_t Offset = VariableSizes.size() << VariableShift;
  bool IsNarrow = AddressSpace == AMDGPUAS::LOCAL_ADDRESS ||
                  AddressSpace == AMDGPUAS::PRIVATE_ADDRESS;
  return IsNarrow ? Offset : address::Code + Offset;
}

bool ItemMemory::isVariable(uint64_t Address) {
  return address::inAperture(Address, address::Private) ||
         address::inAperture(Address, address::Code) ||
         (address::inAperture(Address, address::Shared) &&
          uint32_t(Address) >= address::SharedEnd);
}

uint64_t ItemMemory::toFlat(uint64_t Pointer, unsigned AddressSpace) {
  if (AddressSpace == AMDGPUAS::LOCAL_ADDRESS)
    return address::Shared + Pointer;
  return AddressSpace == AMDGPUAS::PRIVATE_ADDRESS ? address::Private + Pointer
                                                   : Pointer;
}

bool ItemMemory::staysInBounds(uint64_t From, uint64_t To) const {
  if (isVariable(From)) {
    size_t Index = (uint32_t(From) >> VariableShift) - size_t(1);
    return Index < VariableSizes.size() &&
           To - (From >> VariableShift << VariableShift) <=
               VariableSizes[Index];
  }
  if (address::inAperture(From, address::Shared))
    return To >= address::Shared + address::SharedArguments &&
           To <= address::Shared + address::SharedEnd;
  // An argument points into an object that reaches far either way. No object
  // lies near null.
  return From >> 16 && From >> 40 == To >> 40 && !address::isStack(To);
}

void ItemMemory::checkBounds(uint64_t Address, uint64_t Size) const {
  if (!staysInBounds(Address, Address) ||
      !staysInBounds(Address, Address + Size))
    throw Undefined();
}

Scalar ItemMemory::loadScalar(uint64_t Address, Type *T) {
  unsigned Size = Layout.getTypeStoreSize(T);
  checkBounds(Address, Size);
  SmallVector<uint8_t, 16> Bytes(Size);
  Initial.read(Address, Bytes.data(), Size);
  SmallVector<Cell, 16> Parts;
  for (unsigned I = 0; I < Size; ++I) {
    Cell C{Bytes[I],
           isVariable(Address) ? Certainty::Poison : Certainty::Known};
    if (auto Found = Stored.find(Address + I); Found != Stored.end())
      C = Found->second;
    else
      FirstReads.push_back(Address + I);
    Parts.push_back(C);
  }
  return fromCells(Parts, T);
}

static void requireWholeBytes(Type *T, const DataLayout &Layout) {
  if (!Layout.typeSizeEqualsStoreSize(T))
    throw Unsupported("a memory access to part of a byte");
}

Datum ItemMemory::load(uint64_t Address, Type *T) {
  Datum Value;
  forEachScalar(T, Layout, [&](Type *Element, uint64_t Offset) {
    requireWholeBytes(Element, Layout);
    Value.push_back(loadScalar(Address + Offset, Element));
  });
  return Value;
}

void ItemMemory::store(uint64_t Address, Type *T, const Datum &Value) {
  const Scalar *Next = Value.begin();
  forEachScalar(T, Layout, [&](Type *Element, uint64_t Offset) {
    requireWholeBytes(Element, Layout);
    Scalar S = *Next++;
    uint8_t Size = S.Bits.getBitWidth() / 8;
    checkBounds(Address + Offset, Size);
    if (Element->isPointerTy() && S.Bits.getBitWidth() <= 64 &&
        !isVariable(Address) &&
        isVariable(
            toFlat(S.Bits.getZExtValue(), Element->getPointerAddressSpace())))
      S.State = std::max(S.State, Certainty::Open);
    for (auto [I, C] : enumerate(toCells(S, Element)))
      Stored[Address + Offset + I] = C;
  });
}
