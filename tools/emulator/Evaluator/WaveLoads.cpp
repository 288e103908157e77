// Loads whose data does not stay with the lane that asks for it: those that
// transpose, and those that go into LDS.

#include "Evaluator/Accesses.h"
#include "Machine/Transposes.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm;

static Meaning loadTransposed(const CallBase &Call, Transpose Shape) {
  Type *Row = FixedVectorType::get(
      IntegerType::get(Call.getContext(), Shape.Bits), Shape.Loaded);
  return [Shape, Form = Encoding(Row, Call.getDataLayout()),
          Space = Call.getArgOperand(0)->getType()->getPointerAddressSpace(),
          Kept = unsigned(Call.getType()->getPrimitiveSizeInBits()) /
                 Shape.Bits](Execution &X) {
    std::vector<Datum> Rows(
        Wave::MaxLanes,
        Datum(Shape.Loaded, {APInt(Shape.Bits, 0), Certainty::Open}));
    // The manuals ask for every lane.
    if ((X.Sure & X.Lanes) != X.Wave.allLanes())
      return leaveOpen(X);
    X.eachLane([&](unsigned Lane) {
      if (X.In[0].at(Lane).State != Certainty::Open)
        loadValue(
            X.Wave, Lane,
            locate(X.Wave, X.In[0].at(Lane), Space, Form.size(), Align(4)),
            Form, Rows[Lane]);
    });
    X.eachLane([&](unsigned Lane) {
      Datum Column;
      for (unsigned Index = 0; Index < Kept; ++Index) {
        auto [Other, Element] = Shape.source(Lane, Index, Kept);
        Column.push_back(Rows[Other][Element]);
      }
      copy(regroup(Column, X.Zero[0].Bits.getBitWidth()), X.Out[Lane].begin());
    });
  };
}

void burnish::copyToShared(Execution &X, unsigned Lane, const Location &From,
                           uint64_t Size, int64_t Offset) {
  const Scalar *Base = X.uniform(1);
  if (!Base)
    throw Obstruction{{false}, OpenDecision};
  // A byte or a short fills a dword, and three dwords leave a gap.
  SmallVector<Cell, 16> Bytes(std::max<uint64_t>(Size, 4));
  readCells(X.Wave, Lane, From, MutableArrayRef(Bytes).take_front(Size));
  Scalar Slot = *Base;
  Slot.Bits += Offset + Lane * bit_ceil(Bytes.size());
  writeCells(
      X.Wave, Lane,
      locate(X.Wave, Slot, AMDGPUAS::LOCAL_ADDRESS, Bytes.size(), Align(4)), 0,
      Bytes);
}

static Meaning loadIntoShared(const CallBase &Call) {
  return [Space = Call.getArgOperand(0)->getType()->getPointerAddressSpace()](
             Execution &X) {
    X.eachLane([&](unsigned Lane) {
      uint64_t Size = X.immediate(2);
      int64_t Offset = SignExtend64<32>(X.immediate(3));
      Scalar Pointer = X.In[0].at(Lane);
      Pointer.Bits += APInt(Pointer.Bits.getBitWidth(), Offset, true);
      copyToShared(X, Lane, locate(X.Wave, Pointer, Space, Size, Align(1)),
                   Size, Offset);
    });
  };
}

Meaning burnish::meaningOfWaveLoad(const CallBase &Call) {
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_ds_read_tr4_b64:
    return loadTransposed(Call, Transpose::inShared(4));
  case Intrinsic::amdgcn_ds_read_tr6_b96:
    return loadTransposed(Call, Transpose::inShared(6));
  case Intrinsic::amdgcn_ds_read_tr8_b64:
    return loadTransposed(Call, Transpose::inShared(8));
  case Intrinsic::amdgcn_ds_read_tr16_b64:
    return loadTransposed(Call, Transpose::inShared(16));
  case Intrinsic::amdgcn_global_load_tr_b64:
    return loadTransposed(Call, Transpose::inGlobal(8));
  case Intrinsic::amdgcn_global_load_tr_b128:
    return loadTransposed(Call, Transpose::inGlobal(16));
  case Intrinsic::amdgcn_global_load_lds:
  case Intrinsic::amdgcn_load_to_lds:
    return loadIntoShared(Call);
  default:
    return nullptr;
  }
}
