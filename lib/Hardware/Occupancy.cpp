#include "Hardware/Occupancy.h"
#include "Hardware/LaneMasks.h"

using namespace burnish;

namespace {
/// A SIMD's VGPRs, which it hands out in blocks.
struct VectorFile {
  unsigned Size, Block, MaxWaves;
};
} // namespace

static VectorFile vectorFile(const TargetSubtargetInfo &ST) {
  if (ST.hasFeature(AMDGPU::FeatureGfx90aInsts))
    return {512, 8, 8};
  if (!ST.hasFeature(AMDGPU::FeatureGfx10Insts))
    return {256, 4, 10};
  unsigned Halves = waveSize(ST) / 32;
  if (ST.hasFeature(AMDGPU::FeatureAllocate15xvgprs))
    return {1536 / Halves, 24 / Halves, 16};
  if (ST.hasFeature(AMDGPU::FeatureGfx103Insts))
    return {1024 / Halves, 16 / Halves, 16};
  return {1024 / Halves, 8 / Halves, 20};
}

unsigned burnish::mostVGPRsLike(const TargetSubtargetInfo &ST, unsigned Used) {
  auto [Size, Block, MaxWaves] = vectorFile(ST);
  unsigned Waves = Size / alignTo(std::max(Used, 1U), Block);
  return alignDown(Size / std::clamp(Waves, 1U, MaxWaves), Block);
}

unsigned burnish::mostSGPRsLike(const TargetSubtargetInfo &ST, unsigned Used) {
  // From gfx10 each wave has a full set.
  if (ST.hasFeature(AMDGPU::FeatureGfx10Insts))
    return 106;
  // VCC, FLAT_SCRATCH and XNACK_MASK.
  constexpr unsigned Special = 6;
  auto Step = [&](std::initializer_list<unsigned> Steps) {
    const auto *Found = lower_bound(Steps, Used + Special);
    return *std::min(Found, std::prev(Steps.end())) - Special;
  };
  if (ST.hasFeature(AMDGPU::FeatureGfx90aInsts))
    return Step({100, 108});
  if (ST.hasFeature(AMDGPU::FeatureGfx8Insts))
    return Step({80, 88, 100, 108});
  return Step({48, 56, 64, 72, 80, 104});
}
