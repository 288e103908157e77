// Drops the unused ends of buffer loads.

#include "Combiners/Memory/Narrowing.h"
#include "Core/Vectors.h"

using namespace burnish;

static bool mayNarrow(const MachineInstr &MI, unsigned CachePolicy) {
  return !isVolatile(MI, CachePolicy) && !isSwizzled(MI, CachePolicy);
}

static std::optional<BufferLoad> describeNarrowable(const MachineInstr &MI) {
  std::optional<BufferLoad> Load = describeBufferLoad(MI);
  return Load && mayNarrow(MI, Load->CachePolicy) ? Load : std::nullopt;
}

bool burnish::matchUnusedFormatLanes(CombineContext &C, const MachineInstr &MI,
                                     KeptLanes &Kept) {
  std::optional<BufferLoad> Load = describeNarrowable(MI);
  if (!Load || !Load->convertsFormat())
    return false;
  LLT Ty = C.type(MI.getOperand(0));
  Kept.LaneBits = Ty.getScalarSizeInBits();
  if (!Ty.isVector() || !is_contained({16U, 32U}, Kept.LaneBits))
    return false;
  APInt Used = demandedLanes(C, MI.getOperand(0), Kept.LaneBits);
  // Channels go by position, so the first always stays.
  Used.setBit(0);
  unsigned PerRegister =
      C.has(AMDGPU::FeatureUnpackedD16Vmem) ? 1 : 32 / Kept.LaneBits;
  return findShortestRun(
      Used,
      [&](unsigned, unsigned Count) {
        return Count % PerRegister == 0 &&
               hasLoadWidth(C.ST, LoadUnit::Buffer, Count / PerRegister);
      },
      Kept.Mask);
}

static LoadUnit unitOf(const BufferLoad &Load) {
  return Load.Form == BufferLoad::Scalar ? LoadUnit::Scalar : LoadUnit::Buffer;
}

/// Whether the load and one next to it in memory can become one instruction.
static bool mergesWithNeighbour(CombineContext &C, const MachineInstr &MI,
                                const BufferLoad &Load) {
  Displaced Here = bufferOffset(C, MI, Load);
  return hasNeighbour(MI, [&](const MachineInstr &Other) {
    std::optional<BufferLoad> Twin = describeNarrowable(Other);
    if (!Twin || Twin->CachePolicy != Load.CachePolicy)
      return false;
    for (unsigned I = 1; I <= Load.CachePolicy; ++I)
      if (I != Load.Offset &&
          !Other.getOperand(I).isIdenticalTo(MI.getOperand(I)))
        return false;
    return joinIntoOneLoad(C, unitOf(Load), MI, Here, Other,
                           bufferOffset(C, Other, *Twin));
  });
}

/// Whether the offset can grow by \p Bytes without wrapping. The manuals do not
/// settle what an access does when it passes 2^32.
static bool canAdvance(CombineContext &C, const MachineInstr &MI,
                       const BufferLoad &Load, unsigned Bytes) {
  VReg Offset = MI.getOperand(Load.Offset);
  APInt Immediate(32, immediateOf(MI, Load));
  APInt Largest =
      APIntOps::umin(C.Facts.range(Offset).getUnsignedMax().uadd_sat(Immediate),
                     KnownBits::add(C.Facts.knownBits(Offset),
                                    KnownBits::makeConstant(Immediate))
                         .getMaxValue());
  return isUInt<32>(Largest.getZExtValue() + Bytes);
}

/// Whether the instruction's own offset field can take \p Bytes more.
static bool advancesForFree(CombineContext &C, const MachineInstr &MI,
                            const BufferLoad &Load, unsigned Bytes) {
  Displaced Parts = bufferOffset(C, MI, Load);
  if (Load.Form == BufferLoad::Scalar && Parts.Base &&
      !C.has(AMDGPU::FeatureGfx9Insts))
    return false;
  return hasLoadOffset(C.ST, unitOf(Load), Parts.Offset + Bytes);
}

bool burnish::matchUnusedBufferDwords(CombineContext &C, const MachineInstr &MI,
                                      KeptLanes &Kept) {
  std::optional<BufferLoad> Load = describeNarrowable(MI);
  // A status would speak of other bytes than before.
  if (!Load || Load->convertsFormat() || MI.getNumExplicitDefs() != 1)
    return false;
  unsigned Size = C.size(MI.getOperand(0));
  if (Size <= 32 || Size % 32)
    return false;
  auto Allows = [&](unsigned First, unsigned Count) {
    return hasLoadWidth(C.ST, unitOf(*Load), Count) &&
           (!First || (canAdvance(C, MI, *Load, 4 * First) &&
                       advancesForFree(C, MI, *Load, 4 * First)));
  };
  Kept.LaneBits = 32;
  return findShortestRun(demandedLanes(C, MI.getOperand(0), 32), Allows,
                         Kept.Mask) &&
         !mergesWithNeighbour(C, MI, *Load);
}

bool burnish::matchUnusedLastDword(CombineContext &C, const MachineInstr &MI,
                                   KeptLanes &Kept) {
  Kept = {32, APInt::getLowBitsSet(4, 3)};
  return C.size(MI.getOperand(0)) == 128 &&
         mayNarrow(MI, MI.getNumExplicitOperands() - 2) &&
         hasLoadWidth(C.ST, LoadUnit::Buffer, 3) &&
         !demandedLanes(C, MI.getOperand(0), 32)[3];
}

void burnish::narrowBufferLoad(CombineContext &C, MachineInstr &MI,
                               const KeptLanes &Kept) {
  unsigned Skipped = Kept.skippedBytes();
  std::optional<BufferLoad> Load = describeBufferLoad(MI);
  if (Load && Load->Immediate) {
    MI.getOperand(*Load->Immediate).setImm(immediateOf(MI, *Load) + Skipped);
  } else if (Load && Skipped) {
    MachineOperand &Offset = MI.getOperand(Load->Offset);
    Displaced Parts = splitDisplacement(C, Offset);
    Register Moved = C.B.buildConstant(I32, Parts.Offset + Skipped).getReg(0);
    if (Parts.Base)
      Moved =
          C.B.buildAdd(I32, Parts.Base, Moved,
                       Parts.Offset >= 0 ? Parts.Flags & MachineInstr::NoUWrap
                                         : 0)
              .getReg(0);
    C.setOperand(Offset, Moved);
  }
  shrinkResult(C, MI, Kept, Skipped);
}
