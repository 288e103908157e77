#include "Hardware/LoadWidths.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;

bool burnish::canLoadAsScalar(const MachineMemOperand &Access) {
  constexpr auto NoClobber = MachineMemOperand::MOTargetFlag1;
  switch (Access.getAddrSpace()) {
  case AMDGPUAS::CONSTANT_ADDRESS:
  case AMDGPUAS::CONSTANT_ADDRESS_32BIT:
    return true;
  case AMDGPUAS::GLOBAL_ADDRESS:
    return Access.isInvariant() || (Access.getFlags() & NoClobber);
  default:
    return false;
  }
}

LoadUnit burnish::vectorLoadUnit(unsigned AddressSpace) {
  switch (AddressSpace) {
  case AMDGPUAS::FLAT_ADDRESS:
    return LoadUnit::Flat;
  case AMDGPUAS::PRIVATE_ADDRESS:
    return LoadUnit::Scratch;
  case AMDGPUAS::LOCAL_ADDRESS:
  case AMDGPUAS::REGION_ADDRESS:
    return LoadUnit::LDS;
  default:
    return LoadUnit::Global;
  }
}

bool burnish::hasLoadWidth(const TargetSubtargetInfo &ST, LoadUnit Unit,
                           unsigned Dwords, Align Alignment) {
  if (Unit == LoadUnit::Scalar)
    return Dwords == 3 ? ST.hasFeature(AMDGPU::FeatureScalarDwordx3Loads)
                       : isPowerOf2_32(Dwords) && Dwords <= 16;
  if (Dwords > 4 || (Dwords == 3 && !ST.hasFeature(AMDGPU::FeatureCiInsts)))
    return false;
  bool NeedsAlignment =
      Unit == LoadUnit::LDS || (Unit == LoadUnit::Flat &&
                                ST.hasFeature(AMDGPU::FeatureLdsMisalignedBug));
  return !NeedsAlignment || Alignment.value() >= 4 * uint64_t(Dwords);
}

bool burnish::hasLoadOffset(const TargetSubtargetInfo &ST, LoadUnit Unit,
                            int64_t Offset) {
  bool HasFlatOffsets = ST.hasFeature(AMDGPU::FeatureFlatInstOffsets);
  switch (Unit) {
  case LoadUnit::Scalar:
    return isUIntN(ST.hasFeature(AMDGPU::FeatureGfx8Insts) ? 20 : 10, Offset);
  case LoadUnit::Buffer:
    return isUInt<12>(Offset);
  case LoadUnit::Global:
    return HasFlatOffsets && isInt<12>(Offset);
  case LoadUnit::Flat:
    return HasFlatOffsets && isUInt<11>(Offset) &&
           !ST.hasFeature(AMDGPU::FeatureFlatSegmentOffsetBug);
  case LoadUnit::Scratch:
    return HasFlatOffsets && isUInt<11>(Offset);
  case LoadUnit::LDS:
    return ST.hasFeature(AMDGPU::FeatureCiInsts) && isUInt<16>(Offset);
  }
  llvm_unreachable("unknown unit");
}

bool burnish::needsNaturalAlignment(const TargetSubtargetInfo &ST,
                                    unsigned AddressSpace) {
  return AddressSpace == AMDGPUAS::FLAT_ADDRESS &&
         ST.hasFeature(AMDGPU::FeatureLdsMisalignedBug) &&
         !ST.hasFeature(AMDGPU::FeatureCumode);
}

bool burnish::usesFlatScratch(const TargetSubtargetInfo &ST) {
  return ST.hasFeature(AMDGPU::FeatureArchitectedFlatScratch) ||
         (ST.hasFeature(AMDGPU::FeatureEnableFlatScratch) &&
          ST.hasFeature(AMDGPU::FeatureFlatScratchInsts));
}

bool burnish::allowsAnyAlignment(const TargetSubtargetInfo &ST,
                                 unsigned AddressSpace, LLT Ty) {
  return !needsNaturalAlignment(ST, AddressSpace) &&
         ST.getTargetLowering()->allowsMisalignedMemoryAccesses(
             Ty, AddressSpace, Align(1));
}
