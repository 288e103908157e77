#include "Combiners/Memory/AccessWidths.h"
#include "Analysis/ScalarGuess.h"
#include "Core/Vectors.h"
#include "Hardware/LoadWidths.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// LLVM has turned longer copies into loops.
static constexpr unsigned MaxCopyBytes = 1024;
static constexpr unsigned WidestAccess = 16;
/// How many bytes are held in registers between their load and their store.
static constexpr unsigned BytesInFlight = 128;

namespace {
/// The bytes of one load or store.
struct ByteRun {
  unsigned Start, Size;

  LLT type() const {
    return Size < 4
               ? integerType(8 * Size)
               : LLT::scalarOrVector(ElementCount::getFixed(Size / 4), I32);
  }
};
} // namespace

/// Cuts \p Size bytes into runs of at most \p Widest. With \p MayOverlap the
/// last one starts early, if that saves another.
static SmallVector<ByteRun> cutIntoRuns(unsigned Size, unsigned Widest,
                                        bool MayOverlap) {
  SmallVector<ByteRun> Runs;
  for (unsigned At = 0; At < Size; At += Runs.back().Size) {
    unsigned Rest = std::min(Size - At, Widest);
    unsigned Run = Rest < 4 ? bit_floor(Rest) : alignDown(Rest, 4);
    if (MayOverlap && Run != Rest) {
      Runs.push_back({Size - bit_ceil(Rest), bit_ceil(Rest)});
      break;
    }
    Runs.push_back({At, Run});
  }
  return Runs;
}

static Register buildRunAddress(CombineContext &C, Register Base,
                                unsigned Start) {
  Register Result;
  C.B.materializeObjectPtrOffset(Result, Base, integerType(C.size(Base)),
                                 Start);
  return Result;
}

static Register loadRun(CombineContext &C, VReg Base,
                        const MachineMemOperand &Whole, ByteRun Run) {
  return C.B
      .buildLoad(Run.type(), buildRunAddress(C, Base, Run.Start),
                 *C.MF.getMachineMemOperand(&Whole, Run.Start, Run.type()))
      .getReg(0);
}

static void storeRun(CombineContext &C, Register Value, VReg Base,
                     const MachineMemOperand &Whole, ByteRun Run) {
  C.B.buildStore(Value, buildRunAddress(C, Base, Run.Start),
                 *C.MF.getMachineMemOperand(&Whole, Run.Start, Run.type()));
}

static bool takesWideAccess(CombineContext &C, const MachineMemOperand &Access,
                            Align Known) {
  unsigned Space = Access.getAddrSpace();
  return !Access.isVolatile() && Space <= AMDGPUAS::PRIVATE_ADDRESS &&
         (Known >= (needsNaturalAlignment(C.ST, Space) ? WidestAccess : 4) ||
          allowsAnyAlignment(C.ST, Space, LLT::fixed_vector(4, I32)));
}

/// The local variable that \p MI fills, if it is a memset of one. Its alignment
/// is still open.
static std::optional<int> findFilledVariable(CombineContext &C,
                                             const MachineInstr &MI) {
  const MachineInstr *Slot = C.def(MI.getOperand(0), G_FRAME_INDEX);
  if (MI.getOpcode() != G_MEMSET || !Slot ||
      C.MF.getFrameInfo().isFixedObjectIndex(Slot->getOperand(1).getIndex()))
    return std::nullopt;
  return Slot->getOperand(1).getIndex();
}

bool burnish::allowsWideAccesses(CombineContext &C, const MachineInstr &MI) {
  std::optional<unsigned> Size =
      C.constantBelow(MI.getOperand(2), MaxCopyBytes + 1);
  Align Least(findFilledVariable(C, MI) ? 4 : 1);
  return Size && *Size >= WidestAccess &&
         MI.getNumMemOperands() == (MI.getOpcode() == G_MEMSET ? 1 : 2) &&
         all_of(MI.memoperands(), [&](const MachineMemOperand *Access) {
           return takesWideAccess(C, *Access,
                                  std::max(Access->getAlign(), Least));
         });
}

bool burnish::copiesHalves(CombineContext &C, const MachineInstr &MI) {
  auto IsEven = [](const MachineMemOperand *Access) {
    return !Access->isVolatile() && Access->getAlign() >= 2 &&
           Access->getAddrSpace() <= AMDGPUAS::PRIVATE_ADDRESS;
  };
  auto IsNarrow = [&](const MachineMemOperand *Access) {
    return Access->getAlign() == 2 &&
           !takesWideAccess(C, *Access, Access->getAlign());
  };
  return MI.getOpcode() == G_MEMCPY && MI.getNumMemOperands() == 2 &&
         C.constantBelow(MI.getOperand(2), MaxCopyBytes + 1).value_or(0) >= 2 &&
         all_of(MI.memoperands(), IsEven) && any_of(MI.memoperands(), IsNarrow);
}

static SmallVector<ByteRun> cutOperation(CombineContext &C,
                                         const MachineInstr &MI) {
  unsigned Size = C.constant(MI.getOperand(2))->getZExtValue();
  if (copiesHalves(C, MI))
    return cutIntoRuns(Size, 2, /*MayOverlap=*/false);
  // Scratch memory is interleaved by dwords, so a shifted run takes twice as
  // many.
  auto MayOverlap = [&](const MachineMemOperand *Access) {
    return Access->getAddrSpace() != AMDGPUAS::PRIVATE_ADDRESS &&
           allowsAnyAlignment(C.ST, Access->getAddrSpace(),
                              LLT::fixed_vector(4, I32));
  };
  // ds_write2_b64 reads the same two registers twice.
  bool FillsLDS =
      MI.getOpcode() == G_MEMSET &&
      MI.memoperands()[0]->getAddrSpace() == AMDGPUAS::LOCAL_ADDRESS;
  return cutIntoRuns(Size, FillsLDS ? WidestAccess / 2 : WidestAccess,
                     all_of(MI.memoperands(), MayOverlap));
}

void burnish::replaceWithWideAccesses(CombineContext &C, MachineInstr &Copy) {
  SmallVector<ByteRun> Runs = cutOperation(C, Copy);
  for (ArrayRef<ByteRun> Left = Runs; !Left.empty();) {
    ArrayRef<ByteRun> Batch = Left.take_front(BytesInFlight / WidestAccess);
    Left = Left.drop_front(Batch.size());
    // Last first, so that the wait for the first store serves them all.
    SmallVector<Register, 8> Loaded;
    for (ByteRun Run : reverse(Batch))
      Loaded.push_back(
          loadRun(C, Copy.getOperand(1), *Copy.memoperands()[1], Run));
    for (ByteRun Run : Batch)
      storeRun(C, Loaded.pop_back_val(), Copy.getOperand(0),
               *Copy.memoperands()[0], Run);
  }
  Copy.eraseFromParent();
}

void burnish::replaceWithWideStores(CombineContext &C, MachineInstr &Fill) {
  const MachineMemOperand *Whole = Fill.memoperands().front();
  if (std::optional<int> Slot = findFilledVariable(C, Fill)) {
    MachineFrameInfo &Frame = C.MF.getFrameInfo();
    Align Raised = std::max(Frame.getObjectAlign(*Slot), Align(4));
    Frame.setObjectAlignment(*Slot, Raised);
    Whole = C.MF.getMachineMemOperand(
        MachinePointerInfo::getFixedStack(C.MF, *Slot), Whole->getFlags(),
        Whole->getMemoryType(), Raised);
  }
  Register Byte = Fill.getOperand(1).getReg(), Word;
  if (std::optional<APInt> Value = C.constant(Byte)) {
    Word = C.B.buildConstant(I32, APInt::getSplat(32, *Value)).getReg(0);
  } else {
    auto Extended = C.B.buildZExt(I32, Byte);
    Word = C.B.buildMul(I32, Extended, C.B.buildConstant(I32, 0x01010101))
               .getReg(0);
  }
  SmallDenseMap<unsigned, Register> Values = {{4, Word}};
  for (ByteRun Run : cutOperation(C, Fill)) {
    Register &Value = Values[Run.Size];
    if (!Value)
      Value = (Run.Size < 4 ? C.B.buildTrunc(Run.type(), Word)
                            : C.B.buildSplatBuildVector(Run.type(), Word))
                  .getReg(0);
    storeRun(C, Value, Fill.getOperand(0), *Whole, Run);
  }
  Fill.eraseFromParent();
}

bool burnish::isRaggedVectorAccess(CombineContext &C,
                                   const GLoadStore &Access) {
  LLT Ty = C.type(Access.getReg(0));
  if (!Ty.isVector() || !is_contained({8U, 16U}, Ty.getScalarSizeInBits()) ||
      Access.getMMO().getMemoryType() != Ty || !Access.isSimple())
    return false;
  unsigned Size = Ty.getSizeInBytes();
  // Stock widens a load as far as its alignment goes.
  return Size > 2 && Size % 4 && Size < 2 * WidestAccess &&
         (isa<GStore>(Access) || Access.getAlign() < Size) &&
         takesWideAccess(C, Access.getMMO(), Access.getAlign());
}

void burnish::accessInDwords(CombineContext &C, GLoadStore &Access) {
  Register Vector = Access.getReg(0), Base = Access.getPointerReg();
  LLT Ty = C.type(Vector), Element = Ty.getElementType();
  unsigned Bytes = Element.getSizeInBytes();
  SmallVector<Register> Elements;
  if (isa<GStore>(Access))
    Elements = C.buildPieces(Vector, Element);
  for (ByteRun Run :
       cutIntoRuns(Ty.getSizeInBytes(), WidestAccess, /*MayOverlap=*/false)) {
    LLT Part =
        LLT::scalarOrVector(ElementCount::getFixed(Run.Size / Bytes), Element);
    if (isa<GStore>(Access)) {
      Register Value = C.buildWhole(
          Part, ArrayRef(Elements).slice(Run.Start / Bytes, Run.Size / Bytes));
      storeRun(C, C.buildWhole(Run.type(), Value), Base, Access.getMMO(), Run);
    } else {
      Register Value = loadRun(C, Base, Access.getMMO(), Run);
      Elements.append(C.buildPieces(C.buildWhole(Part, Value), Element));
    }
  }
  if (isa<GStore>(Access))
    Access.eraseFromParent();
  else
    C.replace(Vector, C.buildWhole(Ty, Elements));
}

bool burnish::canLoadElementAsScalar(CombineContext &C, const GLoad &Load,
                                     const MachineInstr &Extract) {
  Register Vector = Load.getDstReg();
  VReg Index = Extract.getOperand(2);
  unsigned Bits = C.type(Vector).getScalarSizeInBits();
  auto &Guess = C.analysis<ScalarGuess>();
  if (!Load.isSimple() || Load.getAlign() < 4 || Bits < 8 ||
      !isPowerOf2_32(Bits) || Load.getMMO().getMemoryType() != C.type(Vector) ||
      !C.hasOneUse(Vector) || !Guess.isScalar(Vector))
    return false;
  if (C.constant(Index))
    return isLaneOf(C, Index, Vector);
  // The load moves to the index, and its memory operand names the wrong bytes.
  return Bits >= 32 && Guess.isScalar(Index) && Load.getMMO().isInvariant() &&
         Load.getParent() == Extract.getParent();
}

bool burnish::isCheaperAsDword(CombineContext &C, const GLoad &Load,
                               VReg Index) {
  LLT Ty = C.type(Load.getDstReg());
  return Load.isSimple() && Load.getAlign() >= 4 && Ty.getSizeInBits() == 32 &&
         Ty.getScalarSizeInBits() % 8 == 0 &&
         Load.getMMO().getMemoryType() == Ty && C.hasOneUse(Load.getDstReg()) &&
         C.constantBelow(Index, Ty.getNumElements()).value_or(0) &&
         Load.getMMO().getAddrSpace() == AMDGPUAS::FLAT_ADDRESS &&
         !hasLoadOffset(C.ST, LoadUnit::Flat, 1);
}

/// An index out of range gives only poison, so it must not fault.
static Register buildIndexedLoad(CombineContext &C, const GLoad &Load,
                                 VReg Index) {
  MachineIRBuilder &B = C.B;
  const MachineMemOperand &Whole = Load.getMMO();
  LLT Ty = Whole.getMemoryType(), Element = Ty.getElementType();
  Register Base = Load.getPointerReg();
  unsigned Bytes = Element.getSizeInBytes();
  auto Frozen = B.buildFreeze(I32, Register(Index));
  auto Bounded =
      B.buildUMin(I32, Frozen, B.buildConstant(I32, Ty.getNumElements() - 1));
  auto Offset = B.buildShl(I32, Bounded, B.buildConstant(I32, Log2_32(Bytes)));
  auto Address =
      B.buildPtrAdd(C.type(Base), Base,
                    B.buildZExtOrTrunc(integerType(C.size(Base)), Offset));
  // Stock takes a load through an unknown pointer for a divergent one.
  return B
      .buildLoad(Element, Address,
                 *C.MF.getMachineMemOperand(
                     Whole.getPointerInfo(), Whole.getFlags(), Element,
                     commonAlignment(Whole.getAlign(), Bytes)))
      .getReg(0);
}

Register burnish::buildElementLoad(CombineContext &C, GLoad &Load, VReg Index) {
  std::optional<APInt> Lane = C.constant(Index);
  if (!Lane)
    return buildIndexedLoad(C, Load, Index);
  LLT Element = C.type(Load.getDstReg()).getElementType();
  unsigned Bytes = Element.getSizeInBytes(), At = Lane->getZExtValue() * Bytes;
  unsigned Start = alignDown(At, 4);
  LLT Ty = Bytes < 4 ? I32 : Element;
  InsertingAt There(C.B, *Load.getParent(), Load.getIterator());
  auto Value =
      C.B.buildLoad(Ty, buildRunAddress(C, Load.getPointerReg(), Start),
                    *C.MF.getMachineMemOperand(&Load.getMMO(), Start, Ty));
  if (At != Start)
    Value = C.B.buildLShr(I32, Value, C.B.buildConstant(I32, 8 * (At % 4)));
  return (Bytes < 4 ? C.B.buildTrunc(Element, Value) : Value).getReg(0);
}

bool burnish::canLoadFourthDword(CombineContext &C, const GLoad &Load) {
  const MachineMemOperand &Access = Load.getMMO();
  if (hasLoadWidth(C.ST, LoadUnit::Scalar, 3) || !Load.isSimple() ||
      !C.analysis<ScalarGuess>().isScalar(Load.getDstReg()))
    return false;
  return Access.getAlign() == 8 ||
         (Access.getAlign() == 4 && Access.getValue() &&
          Access.getPointerInfo().isDereferenceable(
              WidestAccess, C.MF.getFunction().getContext(),
              C.MF.getDataLayout()));
}

Register burnish::buildFromFourDwords(CombineContext &C, const GLoad &Load) {
  Register Four =
      loadRun(C, Load.getPointerReg(), Load.getMMO(), {0, WidestAccess});
  return C.B.buildDeleteTrailingVectorElements(C.type(Load.getDstReg()), Four)
      .getReg(0);
}

bool burnish::isBetterAligned(CombineContext &C, const MachineInstr &Access) {
  const auto &MI = cast<GLoadStore>(Access);
  uint64_t Size = MI.getMemSize().getValue();
  return MI.getMMO().getAddrSpace() == AMDGPUAS::LOCAL_ADDRESS &&
         MI.isSimple() && (Size == 8 || Size == 16) && MI.getAlign() < Size &&
         C.Facts.knownBits(MI.getPointerReg()).countMinTrailingZeros() >=
             Log2_64(Size);
}

void burnish::markAligned(CombineContext &C, MachineInstr &Access) {
  const MachineMemOperand &Old = cast<GLoadStore>(Access).getMMO();
  Align Size(Old.getSize().getValue());
  // An operand's alignment is that of its base and its offset together.
  MachinePointerInfo Place = isAligned(Size, Old.getOffset())
                                 ? Old.getPointerInfo()
                                 : MachinePointerInfo(Old.getAddrSpace());
  C.Observer.changingInstr(Access);
  Access.setMemRefs(C.MF, C.MF.getMachineMemOperand(Place, Old.getFlags(),
                                                    Old.getMemoryType(), Size,
                                                    Old.getAAInfo()));
  C.Observer.changedInstr(Access);
}
