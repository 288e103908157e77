#include "Evaluator/Accesses.h"
#include "Support.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm;

constexpr uint64_t MaxCopySize = 1 << 20;

static bool isConstantSpace(unsigned AddressSpace) {
  return AddressSpace == AMDGPUAS::CONSTANT_ADDRESS ||
         AddressSpace == AMDGPUAS::CONSTANT_ADDRESS_32BIT;
}

Location burnish::locate(const WaveState &Wave, const Scalar &Pointer,
                         unsigned AddressSpace, uint64_t Size,
                         Align Alignment) {
  const APInt &Bits = decisive(Pointer);
  if (Bits.countr_zero() < Log2(Alignment))
    throw Undefined();
  if (AddressSpace == AMDGPUAS::BUFFER_FAT_POINTER ||
      AddressSpace == AMDGPUAS::BUFFER_STRIDED_POINTER) {
    std::optional<uint64_t> Index;
    if (AddressSpace == AMDGPUAS::BUFFER_STRIDED_POINTER)
      Index = Bits.extractBitsAsZExtValue(32, 32);
    return locateInBuffer(Wave, Bits.extractBits(128, Bits.getBitWidth() - 128),
                          Index, Bits.extractBitsAsZExtValue(32, 0), Size);
  }
  if (AddressSpace > AMDGPUAS::CONSTANT_ADDRESS_32BIT ||
      AddressSpace == AMDGPUAS::REGION_ADDRESS)
    throw Unsupported("an access in address space " + Twine(AddressSpace));
  Location At{Wave.Map.toFlat(Bits.getZExtValue(), AddressSpace)};
  // No object lies near null, unless all pointers to it are short.
  if ((isUInt<16>(At.Address) && Bits.getBitWidth() == 64) ||
      !Wave.Map.staysInBounds(At.Address, At.Address + Size))
    throw Undefined();
  At.IsInvariant = isConstantSpace(AddressSpace);
  At.IsOpenToHelpers = Wave.HasHelpers && !At.IsInvariant;
  return At;
}

Location burnish::locateInBuffer(const WaveState &Wave, const APInt &Descriptor,
                                 std::optional<uint64_t> Index, uint64_t Offset,
                                 uint64_t Size) {
  uint32_t Words[3];
  for (auto [Word, Bits] : enumerate(Words))
    Bits = Descriptor.extractBitsAsZExtValue(32, 32 * Word);
  Buffer B(Words);
  Location At{B.Base + Index.value_or(0) * B.Stride + Offset};
  if (Index && *Index >= B.Records) {
    At.Inside = At.Doubtful = 0;
  } else if (!Index) {
    // The range is checked by the dword, but code may split or merge accesses.
    uint64_t Whole = alignDown(B.Records, 4);
    Whole -=
        Offset % 4 + Size > 4 && Offset % 4 ? std::min<uint64_t>(Whole, 4) : 0;
    At.Inside = Whole - std::min(Whole, Offset);
    At.Doubtful = B.Records - std::min<uint64_t>(B.Records, Offset);
  }
  // Manuals differ on an offset that wraps in an access.
  bool Wraps = isUInt<32>(Offset) && !isUInt<32>(Offset + Size - 1);
  if (Wraps || (At.Doubtful && At.Address &&
                (isVariable(At.Address) ||
                 !Wave.Map.staysInBounds(At.Address, At.Address + Size))))
    throw Undefined{false};
  return At;
}

void burnish::readCells(WaveState &Wave, unsigned Lane, const Location &From,
                        MutableArrayRef<Cell> Bytes) {
  if (address::inAperture(From.Address, address::Private)) {
    copy(Wave.Stack.cells(Lane, From.Address).take_front(Bytes.size()),
         Bytes.begin());
    return;
  }
  Wave.Group.Mem.read(From.Address, Bytes.take_front(From.Inside),
                      From.IsInvariant ? GroupMemory::Invariant
                                       : Wave.FirstItem + Lane);
  for (uint64_t I = From.Inside; I < Bytes.size(); ++I)
    Bytes[I] = {0, I < From.Doubtful ? Certainty::Open : Certainty::Known};
}

void burnish::writeCells(WaveState &Wave, unsigned Lane, const Location &To,
                         uint64_t Offset, ArrayRef<Cell> Bytes,
                         uint8_t Family) {
  if (address::inAperture(To.Address, address::Private)) {
    copy(Bytes, Wave.Stack.cells(Lane, To.Address).begin() + Offset);
    return;
  }
  if (!(Wave.Live & laneBit(Lane))) {
    if (To.IsOpenToHelpers)
      Wave.Group.Mem.write(
          To.Address + Offset,
          std::vector<Cell>(Bytes.size(), {0, Certainty::Open}),
          Wave.FirstItem + Lane);
    return;
  }
  if (To.IsInvariant || Wave.Group.Variables.isConstant(To.Address))
    throw Undefined();
  GroupMemory &Mem = Wave.Group.Mem;
  ArrayRef<Cell> Inside =
      Bytes.take_front(To.Inside - std::min(To.Inside, Offset));
  Mem.write(To.Address + Offset, Inside, Wave.FirstItem + Lane, Family);
  for (uint64_t I = Offset + Inside.size();
       I < std::min(Offset + Bytes.size(), To.Doubtful); ++I)
    Mem.write(To.Address + I, Cell{0, Certainty::Open}, Wave.FirstItem + Lane);
}

void burnish::loadValue(WaveState &Wave, unsigned Lane, const Location &From,
                        const Encoding &Form, MutableArrayRef<Scalar> Value) {
  SmallVector<Cell, 64> Bytes(Form.size());
  readCells(Wave, Lane, From, Bytes);
  Form.decode(Bytes, Value);
}

void burnish::storeValue(WaveState &Wave, unsigned Lane, const Location &To,
                         const Encoding &Form, ArrayRef<Scalar> Value) {
  Form.encode(
      Value,
      [&](uint64_t Offset, ArrayRef<Cell> Bytes) {
        writeCells(Wave, Lane, To, Offset, Bytes);
      },
      isVariable(To.Address));
}

void burnish::passByValue(Execution &X, const Argument &Parameter,
                          View Pointers) {
  unsigned Space = Parameter.getType()->getPointerAddressSpace();
  if (Space != AMDGPUAS::PRIVATE_ADDRESS)
    throw Unsupported("a byval parameter outside scratch");
  std::vector<Cell> Bytes(Parameter.getPassPointeeByValueCopySize(
      Parameter.getParent()->getDataLayout()));
  uint32_t Copy = X.Wave.Stack.push(Bytes.size());
  X.eachLane([&](unsigned Lane) {
    Scalar &Pointer = Pointers.at(Lane);
    readCells(X.Wave, Lane,
              locate(X.Wave, Pointer, Space, Bytes.size(),
                     Parameter.getParamAlign().valueOrOne()),
              Bytes);
    writeCells(X.Wave, Lane, {address::Private + Copy}, 0, Bytes);
    Pointer.Bits = Copy;
  });
}

static Meaning loadThroughPointer(const LoadInst &Load) {
  return [&Load, Form = Encoding(Load.getType(), Load.getDataLayout()),
          IsInvariant =
              Load.hasMetadata(LLVMContext::MD_invariant_load)](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      const Scalar &Pointer = X.In[0].at(Lane);
      if (Pointer.State == Certainty::Open)
        return X.fill(Lane, Certainty::Open);
      Location From = locate(X.Wave, Pointer, Load.getPointerAddressSpace(),
                             Form.size(), Load.getAlign());
      From.IsInvariant |= IsInvariant;
      loadValue(X.Wave, Lane, From, Form, X.Out[Lane]);
    });
  };
}

static Meaning storeThroughPointer(const StoreInst &Store) {
  return [&Store, Form = Encoding(getLoadStoreType(&Store),
                                  Store.getDataLayout())](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      storeValue(X.Wave, Lane,
                 locate(X.Wave, X.In[1].at(Lane),
                        Store.getPointerAddressSpace(), Form.size(),
                        Store.getAlign()),
                 Form, X.In[0][Lane]);
    });
  };
}

/// Like machine code, this makes room for the lane that asks for most.
static Meaning allocate(const AllocaInst &Alloca) {
  if (Alloca.getAddressSpace() != AMDGPUAS::PRIVATE_ADDRESS)
    throw Unsupported("an alloca outside scratch");
  uint64_t Size =
      Alloca.getDataLayout().getTypeAllocSize(Alloca.getAllocatedType());
  return [Size](Execution &X) {
    uint64_t Most = 0;
    X.eachLane([&](unsigned Lane) {
      uint64_t Count = decisive(X.In[0].at(Lane)).getLimitedValue(UINT32_MAX);
      if (X.In[0].Stride && Count * Size > address::SharedEnd)
        throw Obstruction{{false}, "it asked for too much scratch"};
      Most = std::max(Most, Count);
    });
    uint32_t Start = X.Wave.Stack.push(Most * Size);
    X.eachLane([&](unsigned Lane) { X.setInteger(Lane, Start); });
  };
}

/// memcpy, memmove and memset.
static void writeBlock(const MemIntrinsic &Call, Execution &X) {
  uint64_t Longest = 0;
  std::vector<Cell> Bytes;
  X.eachLane([&](unsigned Lane) {
    uint64_t Size = decisive(X.In[2].at(Lane)).getLimitedValue();
    if (Size > MaxCopySize && isa<Constant>(Call.getLength()))
      throw Unsupported("a block of more than " + Twine(MaxCopySize) +
                        " bytes");
    if (!isa<Constant>(Call.getLength()) && Size > X.Wave.Group.How.StepLimit)
      throw Obstruction{{false}, "it ran past the step limit"};
    if (!Size)
      return;
    Location To = locate(X.Wave, X.In[0].at(Lane), Call.getDestAddressSpace(),
                         Size, Call.getDestAlign().valueOrOne());
    const Scalar &Source = X.In[1].at(Lane);
    Bytes.assign(Size,
                 {uint8_t(*Source.Bits.getRawData()), ofBits(Source.State)});
    if (const auto *Copy = dyn_cast<MemTransferInst>(&Call)) {
      Location From = locate(X.Wave, Source, Copy->getSourceAddressSpace(),
                             Size, Copy->getSourceAlign().valueOrOne());
      if (isa<MemCpyInst>(Copy) && From.Address != To.Address &&
          AbsoluteDifference(From.Address, To.Address) < Size)
        throw Undefined();
      readCells(X.Wave, Lane, From, Bytes);
    }
    writeCells(X.Wave, Lane, To, 0, Bytes);
    Longest = std::max(Longest, Size);
  });
  // Machine code has a loop here, which counts for its limit only.
  X.Wave.Group.Result.Steps += Longest;
  X.Wave.Group.StepLimit +=
      isa<Constant>(Call.getLength()) ? Longest - Longest / 8 : 0;
}

static void forgetContents(Execution &X) {
  X.eachLane([&](unsigned Lane) {
    const Scalar &Pointer = X.In.back().at(Lane);
    if (Pointer.isKnown())
      fill(X.Wave.Stack.cells(Lane, Pointer.Bits.getZExtValue()),
           Cell{0, Certainty::Poison});
  });
}

Meaning burnish::meaningOfAccess(const Instruction &I) {
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return loadThroughPointer(*Load);
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return storeThroughPointer(*Store);
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I))
    return allocate(*Alloca);
  if (const auto *Block = dyn_cast<MemIntrinsic>(&I))
    return [Block](Execution &X) { writeBlock(*Block, X); };
  return I.isLifetimeStartOrEnd() ? forgetContents : Meaning();
}
