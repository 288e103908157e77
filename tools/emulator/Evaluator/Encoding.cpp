#include "Evaluator/Encoding.h"
#include "Evaluator/Pointers.h"
#include "llvm/IR/DerivedTypes.h"

using namespace burnish;
using namespace llvm;

/// Calls \p Visit with each scalar or whole vector in \p T.
static void forEachMember(Type *T, const DataLayout &Layout,
                          function_ref<void(Type *, uint64_t)> Visit,
                          uint64_t Offset) {
  if (auto *Struct = dyn_cast<StructType>(T)) {
    for (auto [Index, Member] : enumerate(Struct->elements()))
      forEachMember(
          Member, Layout, Visit,
          Offset + Layout.getStructLayout(Struct)->getElementOffset(Index));
  } else if (auto *Array = dyn_cast<ArrayType>(T)) {
    for (uint64_t Index = 0; Index < Array->getNumElements(); ++Index)
      forEachMember(
          Array->getElementType(), Layout, Visit,
          Offset + Index * Layout.getTypeAllocSize(Array->getElementType()));
  } else if (T->isSized()) {
    Visit(T, Offset);
  }
}

static unsigned numElements(Type *T) {
  auto *Vector = dyn_cast<FixedVectorType>(T);
  return Vector ? Vector->getNumElements() : 1;
}

void burnish::forEachScalar(Type *T, const DataLayout &Layout,
                            function_ref<void(Type *, uint64_t)> Visit,
                            uint64_t Offset) {
  forEachMember(
      T, Layout,
      [&](Type *Member, uint64_t Start) {
        Type *Element = Member->getScalarType();
        for (unsigned Index = 0; Index < numElements(Member); ++Index)
          Visit(Element, Start + Index * Layout.getTypeStoreSize(Element));
      },
      Offset);
}

Datum burnish::filled(Type *T, const DataLayout &Layout, Certainty State) {
  Datum Result;
  forEachScalar(T, Layout, [&](Type *Element, uint64_t) {
    Result.push_back({APInt(Layout.getTypeSizeInBits(Element), 0), State});
  });
  return Result;
}

Encoding::Encoding(Type *T, const DataLayout &Layout)
    : Size(Layout.getTypeStoreSize(T)) {
  forEachMember(
      T, Layout,
      [&](Type *Member, uint64_t Offset) { add(Member, Layout, Offset); }, 0);
}

void Encoding::add(Type *T, const DataLayout &Layout, uint64_t Offset) {
  Type *Element = T->getScalarType();
  unsigned Width = Layout.getTypeSizeInBits(Element);
  if (Width % 8)
    return Parts.push_back({Element, Offset, Width, numElements(T)});
  for (unsigned Index = 0; Index < numElements(T); ++Index)
    Parts.push_back({Element, Offset + Index * Width / 8, Width, 1});
}

void Encoding::encode(ArrayRef<Scalar> Value,
                      function_ref<void(uint64_t, ArrayRef<Cell>)> Write,
                      bool IsVariable) const {
  for (const Part &P : Parts) {
    unsigned Width = P.Width * P.Count;
    Scalar S =
        P.Count == 1 ? Value[0] : regroup(Value.take_front(P.Count), Width)[0];
    Value = Value.drop_front(P.Count);
    if (Width % 8)
      S.Bits = S.Bits.zext(alignTo(Width, 8));
    if (!IsVariable && isVariablePointer(S, P.Element))
      S.State = std::max(S.State, Certainty::Open);
    SmallVector<Cell, 8> Bytes = toCells(S, P.Element);
    // The bits past the value are only fixed for a boolean.
    if (!IsVariable && Width % 8 && Width != 1)
      Bytes.back().State = std::max(Bytes.back().State, Certainty::Open);
    Write(P.Offset, Bytes);
  }
}

void Encoding::decode(ArrayRef<Cell> Bytes,
                      MutableArrayRef<Scalar> Value) const {
  Scalar *Next = Value.begin();
  for (const Part &P : Parts) {
    unsigned Width = P.Width * P.Count;
    Scalar S =
        fromCells(Bytes.slice(P.Offset, divideCeil(Width, 8)), P.Element);
    if (P.Width % 8 == 0) {
      *Next++ = std::move(S);
      continue;
    }
    // No store of this type can have left such bits.
    S.State = S.Bits.isIntN(Width) ? ofBits(S.State) : Certainty::Poison;
    S.Bits = S.Bits.trunc(Width);
    Next = copy(regroup(S, P.Width), Next);
  }
}
