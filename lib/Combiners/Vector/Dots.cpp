#include "Combiners/Vector/Dots.h"
#include "Core/FieldSources.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The most terms that a sum is taken apart into.
static constexpr unsigned MaxDotTerms = 20;

namespace {
struct ByteProduct {
  unsigned Term;
  std::array<DotFactor, 2> Factors;
  unsigned Byte;
};
} // namespace

static Intrinsic::ID dotIntrinsic(CombineContext &C,
                                  ArrayRef<DotFactor> Factors) {
  if (!Factors[0].IsSigned && !Factors[1].IsSigned)
    return C.has(AMDGPU::FeatureDot7Insts) ? Intrinsic::amdgcn_udot4
                                           : Intrinsic::not_intrinsic;
  if (C.has(AMDGPU::FeatureDot8Insts))
    return Intrinsic::amdgcn_sudot4;
  return Factors[0].IsSigned && Factors[1].IsSigned &&
                 C.has(AMDGPU::FeatureDot1Insts)
             ? Intrinsic::amdgcn_sdot4
             : Intrinsic::not_intrinsic;
}

/// Whether \p Term multiplies the same byte of two words.
static bool matchByteProduct(CombineContext &C, const MachineInstr &Root,
                             VReg Term, ByteProduct &Product) {
  const MachineInstr *Def = C.privateDef(Term, Root);
  const auto *Call = dyn_cast_or_null<GIntrinsic>(Def);
  bool IsUnsigned = Call && Call->is(Intrinsic::amdgcn_mul_u24);
  if (!Def || !(Def->getOpcode() == G_MUL || IsUnsigned ||
                (Call && Call->is(Intrinsic::amdgcn_mul_i24))))
    return false;
  FieldTracer Tracer(C, *Root.getParent());
  for (auto [I, Input] : enumerate(Def->all_uses())) {
    bool IsSigned = C.Facts.unsignedBits(Input) > 8;
    if (IsSigned && (IsUnsigned || C.Facts.signedBits(Input) > 8))
      return false;
    std::optional<Field> Byte =
        Tracer.earliest({Input.getReg(), 0, 8}, [&](Field F) {
          return F.isAligned() && C.size(F.Reg) == 32;
        });
    if (!Byte || (I && Byte->Start / 8 != Product.Byte))
      return false;
    Product.Factors[I] = {Byte->Reg, IsSigned};
    Product.Byte = Byte->Start / 8;
  }
  if (Product.Factors[1].Word.id() < Product.Factors[0].Word.id())
    std::swap(Product.Factors[0], Product.Factors[1]);
  return true;
}

bool burnish::matchByteDot(CombineContext &C, VReg Dst, ByteDot &Dot) {
  if (!C.has(AMDGPU::FeatureDot7Insts))
    return false;
  const MachineInstr &Root = *C.def(Dst);
  SmallVector<Register, 8> Terms = {Root.getOperand(1).getReg(),
                                    Root.getOperand(2).getReg()};
  for (unsigned I = 0; I < Terms.size() && Terms.size() < MaxDotTerms;) {
    const MachineInstr *Sum = C.privateDef(Terms[I], Root);
    if (!Sum || Sum->getOpcode() != G_ADD || !C.inVGPR(Sum->getOperand(0))) {
      ++I;
      continue;
    }
    Terms[I] = Sum->getOperand(1).getReg();
    Terms.push_back(Sum->getOperand(2).getReg());
  }
  if (Terms.size() < 4)
    return false;
  SmallVector<ByteProduct, 8> Products;
  for (auto [I, Term] : enumerate(Terms))
    if (ByteProduct Product{unsigned(I), {}, 0};
        matchByteProduct(C, Root, Term, Product))
      Products.push_back(Product);
  for (const ByteProduct &First : Products) {
    SmallVector<unsigned, 4> Taken;
    for (unsigned Byte : seq(4U))
      if (const auto *Found = find_if(Products,
                                      [&](const ByteProduct &Other) {
                                        return Other.Byte == Byte &&
                                               Other.Factors == First.Factors;
                                      });
          Found != Products.end())
        Taken.push_back(Found->Term);
    if (Taken.size() < 4 || !dotIntrinsic(C, First.Factors))
      continue;
    Dot = {First.Factors, {}};
    for (auto [I, Term] : enumerate(Terms))
      if (!is_contained(Taken, I))
        Dot.Addends.push_back(Term);
    return true;
  }
  return false;
}

Register burnish::buildByteDot(CombineContext &C, const ByteDot &Dot) {
  Register Sum = Dot.Addends.empty() ? C.B.buildConstant(I32, 0).getReg(0)
                                     : Dot.Addends.front();
  for (size_t I = 1; I < Dot.Addends.size(); ++I)
    Sum = C.B.buildAdd(I32, Sum, Dot.Addends[I]).getReg(0);
  Register X = buildWord(C, Dot.Factors[0].Word);
  Register Y = buildWord(C, Dot.Factors[1].Word);
  Intrinsic::ID ID = dotIntrinsic(C, Dot.Factors);
  auto Call = C.B.buildIntrinsic(ID, {I32});
  for (auto [Factor, Word] : zip_equal(Dot.Factors, std::array{X, Y})) {
    if (ID == Intrinsic::amdgcn_sudot4)
      Call.addImm(Factor.IsSigned ? -1 : 0);
    Call.addUse(Word);
  }
  return Call.addUse(Sum).addImm(/*clamp=*/0).getReg(0);
}
