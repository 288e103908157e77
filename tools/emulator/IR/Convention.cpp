// AMDGPU's calling conventions, as far as they depend on the IR's types and
// attributes. Machine/Call.cpp gives out the registers.

#include "IR/Chains.h"
#include "IR/Signature.h"
#include "IR/Wrappers.h"
#include "Machine/Wave.h"
#include "Support.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm;

constexpr unsigned PlainResultRegisters = 32;
constexpr unsigned GraphicsResultRegisters = 136;
constexpr unsigned ShaderResultScalars = 44;
constexpr unsigned ChainScalarRegisters = 105;
constexpr unsigned ChainVectorRegisters = 247;

namespace {

/// Splits values into words. A word is marked scalar if its register has an
/// integer type, which is what decides for the result of a shader.
struct WordSplitter {
  /// \p T lies at \p Home in memory, and as \p InRow at \p Offset in its row.
  void split(Type *T, Type *InRow, unsigned Offset, unsigned Home);
  void splitScalar(Type *T, unsigned Offset, unsigned Home);
  void add(unsigned Offset, unsigned Home, unsigned Bits, bool IsInteger);

  const DataLayout &Layout;
  std::vector<PassedWord> Words;
  /// Whether some word has no Home of its own.
  bool IsPacked = false;
};

} // namespace

void WordSplitter::add(unsigned Offset, unsigned Home, unsigned Bits,
                       bool IsInteger) {
  Words.push_back({Offset, Bits, PassedWord::Any, IsInteger, Home, {}});
}

void WordSplitter::splitScalar(Type *T, unsigned Offset, unsigned Home) {
  unsigned Width = Layout.getTypeSizeInBits(T);
  for (unsigned Done = 0; Done < Width; Done += 32)
    add(Offset + Done / 8, Home + Done / 8, std::min(Width - Done, 32U),
        !T->isFloatingPointTy() || Width > 32);
  // The descriptor goes first, although the offset is in the low bits.
  if (T->isPointerTy() &&
      T->getPointerAddressSpace() == AMDGPUAS::BUFFER_FAT_POINTER) {
    std::rotate(Words.end() - 5, Words.end() - 4, Words.end());
    IsPacked = true;
  }
}

void WordSplitter::split(Type *T, Type *InRow, unsigned Offset, unsigned Home) {
  auto *Vector = dyn_cast<FixedVectorType>(T);
  if (T->isAggregateType()) {
    auto Place = [&](Type *Outer, unsigned Index) -> uint64_t {
      if (auto *Struct = dyn_cast<StructType>(Outer))
        return Layout.getStructLayout(Struct)->getElementOffset(Index);
      return Index * Layout.getTypeAllocSize(Outer->getArrayElementType());
    };
    for (unsigned Index = 0;
         Type *Member = ExtractValueInst::getIndexedType(T, Index); ++Index)
      split(Member, ExtractValueInst::getIndexedType(InRow, Index),
            Offset + Place(InRow, Index), Home + Place(T, Index));
  } else if (!Vector) {
    splitScalar(T, Offset, Home);
  } else if (unsigned Count = Vector->getNumElements();
             T->getScalarSizeInBits() == 16) {
    for (unsigned Index = 0; Index < Count; Index += 2)
      add(Offset + 2 * Index, Home + 2 * Index, Index + 1 < Count ? 32 : 16,
          !T->getScalarType()->isHalfTy());
  } else {
    unsigned Stride = Layout.getTypeStoreSize(T->getScalarType());
    IsPacked |= !Layout.typeSizeEqualsStoreSize(T->getScalarType());
    for (unsigned Index = 0; Index < Count; ++Index)
      splitScalar(T->getScalarType(), Offset + Index * Stride,
                  Home + Index * Stride);
  }
}

static Call::ConventionType conventionOf(const Function &F) {
  switch (F.getCallingConv()) {
  case CallingConv::C:
  case CallingConv::Fast:
  case CallingConv::Cold:
    return Call::Plain;
  case CallingConv::AMDGPU_Gfx:
    return Call::Graphics;
  case CallingConv::AMDGPU_CS_Chain:
  case CallingConv::AMDGPU_CS_ChainPreserve:
    return Call::Chain;
  default:
    if (!isShader(F))
      throw Unsupported("cannot call by its calling convention");
    return Call::Shader;
  }
}

static Call::ScratchSourceType scratchSourceOf(const Function &F) {
  const Triple &Target = F.getParent()->getTargetTriple();
  if (Target.getOS() == Triple::Mesa3D)
    return Call::ImplicitBuffer;
  if (Target.getOS() != Triple::AMDPAL)
    return Call::Relocation;
  bool IsMerged = F.getCallingConv() == CallingConv::AMDGPU_HS ||
                  F.getCallingConv() == CallingConv::AMDGPU_GS;
  return IsMerged ? Call::TableInS8 : Call::TableInS0;
}

/// What the function says that it does not need leaves room for arguments.
static uint32_t implicitRegisters(const Function &F) {
  auto Needs = [&](const Twine &What) {
    return !F.hasFnAttribute(("amdgpu-no-" + What).str());
  };
  uint32_t Mask = uint32_t(Needs("lds-kernel-id")) << 15;
  for (auto [Index, Name] : enumerate(std::array{
           "dispatch-ptr", "queue-ptr", "implicitarg-ptr", "dispatch-id"}))
    Mask |= Needs(Name) ? 3 << (4 + 2 * Index) : 0;
  for (auto [Index, Axis] : enumerate(std::array{"x", "y", "z"}))
    if (Needs(Twine("workgroup-id-") + Axis) ||
        Needs(Twine("cluster-id-") + Axis))
      Mask |= 1 << (12 + Index);
  return Mask;
}

/// The mode that \p F was compiled for, which its caller has to set.
static uint32_t expectedMode(const Function &F) {
  auto Keeps = [&](const fltSemantics &Format) {
    DenormalMode Mode = F.getDenormalMode(Format);
    return uint32_t(!Mode.inputsAreZero()) | uint32_t(!Mode.outputsAreZero())
                                                 << 1;
  };
  auto Says = [&](StringRef Name, bool Default) {
    StringRef Value = F.getFnAttribute(Name).getValueAsString();
    return Value.empty() ? Default : Value == "true";
  };
  return Keeps(APFloat::IEEEsingle()) * Wave::KeepInputDenormals32 |
         Keeps(APFloat::IEEEdouble()) * Wave::KeepInputDenormals |
         Says("amdgpu-dx10-clamp", true) * Wave::ClampNaNToZero |
         Says("amdgpu-ieee", !isShader(F)) * Wave::Ieee;
}

static void describeResult(const Function &F, const Signature &Rows, Call &C) {
  const DataLayout &Layout = F.getDataLayout();
  WordSplitter Parts{Layout, {}};
  Type *T = F.getReturnType();
  bool IsExtended = T->isIntegerTy() && (F.hasRetAttribute(Attribute::SExt) ||
                                         F.hasRetAttribute(Attribute::ZExt));
  Parts.split(IsExtended ? Rows.Result : T, Rows.Result, 0, 0);
  C.Results = std::move(Parts.Words);
  if (C.isShader()) {
    size_t Scalars = count_if(
        C.Results, [](const PassedWord &Word) { return Word.IsScalar; });
    if (Scalars > ShaderResultScalars ||
        C.Results.size() - Scalars > GraphicsResultRegisters)
      throw Unsupported("its result does not fit in registers");
    return;
  }
  for (PassedWord &Word : C.Results)
    Word.IsScalar = false;
  C.ReturnsInMemory = C.Convention == Call::Plain
                          ? C.Results.size() > PlainResultRegisters
                          : C.Results.size() > GraphicsResultRegisters ||
                                F.hasRetAttribute(Attribute::InReg);
  if (!C.ReturnsInMemory)
    return;
  if (Parts.IsPacked || IsExtended)
    throw Unsupported("cannot read such a result from memory");
  C.Arguments.emplace_back().Pointee = {
      unsigned(Layout.getTypeAllocSize(T)),
      unsigned(Layout.getPrefTypeAlign(T).value()), false, std::nullopt};
}

static void describeJump(StructType *Handed, StructType *InRow,
                         const DataLayout &Layout, Call &C) {
  const StructLayout &Members = *Layout.getStructLayout(InRow);
  for (HandedMember Member : {HandedScalars, HandedVectors}) {
    WordSplitter Parts{Layout, {}};
    Parts.split(Handed->getElementType(Member), InRow->getElementType(Member),
                Members.getElementOffset(Member), 0);
    if (Parts.Words.size() >
        (Member == HandedScalars ? ChainScalarRegisters : ChainVectorRegisters))
      throw Unsupported("what it hands on does not fit in registers");
    for (PassedWord &Word : Parts.Words)
      Word.IsScalar = Member == HandedScalars;
    append_range(C.Results, Parts.Words);
  }
  C.JumpOffset = Members.getElementOffset(HandedTarget);
}

static bool choosesItsLanes(const Instruction &I) {
  const auto *Site = dyn_cast<CallBase>(&I);
  if (!Site)
    return false;
  const Value *Callee = Site->getCalledOperand();
  if (const auto *Assembly = dyn_cast<InlineAsm>(Callee)) {
    StringRef Text = Assembly->getAsmString();
    return Text.contains("exec") || Text.contains("writelane");
  }
  return Callee->getName().starts_with("llvm.amdgcn.writelane");
}

Call burnish::describeCall(const Function &F, const Signature &Rows) {
  Call C;
  C.Convention = conventionOf(F);
  C.ScratchSource = scratchSourceOf(F);
  C.RowSize = Rows.RowSize;
  C.ResultSize = Rows.ResultSize;
  C.ImplicitRegisters = implicitRegisters(F);
  C.Mode = expectedMode(F);
  C.MayWriteInactiveLanes = reaches(F, [](const Constant &Named) {
    const auto *Callee = dyn_cast<Function>(&Named);
    return Callee && any_of(instructions(*Callee), choosesItsLanes);
  });
  C.Features = F.getFnAttribute("target-features").getValueAsString();
  if (StructType *Handed = handedType(F))
    describeJump(Handed, cast<StructType>(Rows.Result), F.getDataLayout(), C);
  else if (Rows.Result)
    describeResult(F, Rows, C);
  for (auto [A, P] : zip(F.args(), Rows.Parameters)) {
    WordSplitter Parts{F.getDataLayout(), {}};
    Parts.split(A.getType(), P.Type, P.Offset, 0);
    for (PassedWord &Word : Parts.Words) {
      if (C.Convention == Call::Graphics && Word.Bits == 1 &&
          !A.getType()->isVectorTy())
        throw Unsupported("amdgpu_gfx passes its i1 on the stack");
      Word.IsScalar = A.hasInRegAttr();
      Word.Pointee = P.Pointee;
      Word.Extension = A.hasSExtAttr()   ? PassedWord::Sign
                       : A.hasZExtAttr() ? PassedWord::Zero
                                         : PassedWord::Any;
    }
    append_range(C.Arguments, Parts.Words);
  }
  return C;
}
