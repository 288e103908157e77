// Drops the unused ends of plain loads. This waits for the banks, which say
// what instruction the load will be.

#include "Combiners/Memory/Narrowing.h"
#include "Core/Vectors.h"

using namespace burnish;

static LoadUnit unitOf(CombineContext &C, const GLoad &Load) {
  return C.inSGPR(Load.getDstReg())
             ? LoadUnit::Scalar
             : vectorLoadUnit(C.type(Load.getPointerReg()).getAddressSpace());
}

/// Whether \p Load and another from the same base can become one instruction.
static bool mergesWithNeighbour(CombineContext &C, const GLoad &Load) {
  LoadUnit Unit = unitOf(C, Load);
  Displaced Here = splitDisplacement(C, Load.getPointerReg());
  return hasNeighbour(Load, [&](const MachineInstr &MI) {
    const auto *Other = dyn_cast<GLoad>(&MI);
    return Other && Other->isSimple() && unitOf(C, *Other) == Unit &&
           joinIntoOneLoad(C, Unit, Load, Here, MI,
                           splitDisplacement(C, Other->getPointerReg()));
  });
}

/// Whether the instruction's own offset field can take \p Bytes more.
static bool advancesForFree(CombineContext &C, const GLoad &Load,
                            unsigned Bytes) {
  LoadUnit Unit = unitOf(C, Load);
  Displaced Parts = splitDisplacement(C, Load.getPointerReg());
  // Before gfx9 a scalar load has a register offset or a constant, not both.
  if (Unit == LoadUnit::Scalar && !C.has(AMDGPU::FeatureGfx9Insts) &&
      C.def(Parts.Base, TargetOpcode::G_PTR_ADD))
    return false;
  return hasLoadOffset(C.ST, Unit, Parts.Offset + Bytes);
}

bool burnish::matchUnusedLoadDwords(CombineContext &C, const MachineInstr &MI,
                                    KeptLanes &Kept) {
  const auto &Load = cast<GLoad>(MI);
  unsigned Size = C.size(Load.getDstReg());
  if (!Load.isSimple() || Size <= 32 || Size % 32 ||
      Load.getMemSizeInBits() != LocationSize::precise(Size))
    return false;
  auto Allows = [&](unsigned First, unsigned Count) {
    return hasLoadWidth(
               C.ST, unitOf(C, Load), Count,
               commonAlignment(Load.getAlign(), 4 * uint64_t(First))) &&
           (!First || advancesForFree(C, Load, 4 * First));
  };
  Kept.LaneBits = 32;
  return findShortestRun(demandedLanes(C, Load.getDstReg(), 32), Allows,
                         Kept.Mask) &&
         !mergesWithNeighbour(C, Load);
}

void burnish::narrowPlainLoad(CombineContext &C, MachineInstr &MI,
                              const KeptLanes &Kept) {
  unsigned Skipped = Kept.skippedBytes();
  if (Skipped) {
    MachineOperand &Pointer = MI.getOperand(1);
    LLT Ty = C.type(Pointer);
    Displaced Parts = splitDisplacement(C, Pointer);
    // The load itself shows that the skipped bytes belong to its object.
    uint32_t Flags = Parts.Flags & MachineInstr::InBounds;
    if (Parts.Offset >= 0)
      Flags |= Parts.Flags & MachineInstr::NoUWrap;
    auto Offset = C.B.buildConstant(integerType(Ty.getSizeInBits()),
                                    Parts.Offset + Skipped);
    C.setOperand(Pointer, C.B.buildPtrAdd(Ty, Parts.Base, Offset, Flags));
  }
  shrinkResult(C, MI, Kept, Skipped);
}
