#include "Hardware/Offsets.h"

using namespace burnish;

constexpr unsigned Gfx12FieldBits = 23;

static unsigned bufferFieldBits(const TargetSubtargetInfo &ST) {
  return ST.hasFeature(AMDGPU::FeatureGfx12Insts) ? Gfx12FieldBits : 12;
}

unsigned burnish::offsetGranule(uint64_t Bytes) {
  return Bytes == 1 || Bytes == 2 ? Bytes : 4;
}

OffsetField burnish::scalarOffsetField(const TargetSubtargetInfo &ST,
                                       unsigned Granule) {
  if (ST.hasFeature(AMDGPU::FeatureGfx12Insts))
    return {Gfx12FieldBits, Granule};
  // Earlier scalar loads are all of whole dwords.
  return ST.hasFeature(AMDGPU::FeatureGfx9Insts) ? OffsetField(20, 4)
                                                 : OffsetField();
}

OffsetField burnish::bufferOffsetField(const TargetSubtargetInfo &ST,
                                       unsigned Granule) {
  return {bufferFieldBits(ST), Granule};
}

OffsetField burnish::divergentOffsetField(const TargetSubtargetInfo &ST,
                                          uint64_t Bytes, uint32_t Offset) {
  constexpr unsigned PieceBytes = 16;
  unsigned Bits = bufferFieldBits(ST);
  OffsetField Whole(Bits, offsetGranule(Bytes));
  if (Bytes <= PieceBytes ||
      Whole.part(Offset) + PowerOf2Ceil(Bytes) <= uint64_t(1) << Bits)
    return Whole;
  return {Bits - 1, offsetGranule(Bytes)};
}

bool burnish::hasWideBufferOffsetSum(const TargetSubtargetInfo &ST) {
  return ST.hasFeature(AMDGPU::FeatureGfx1250Insts);
}

unsigned burnish::globalOffsetBits(const TargetSubtargetInfo &ST) {
  if (ST.hasFeature(AMDGPU::FeatureGfx12Insts))
    return 24;
  return ST.hasFeature(AMDGPU::FeatureGfx10Insts) &&
                 !ST.hasFeature(AMDGPU::FeatureGfx11Insts)
             ? 12
             : 13;
}
