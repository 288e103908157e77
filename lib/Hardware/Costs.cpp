#include "Hardware/Costs.h"
#include <array>

using namespace burnish;

unsigned burnish::costOf(Cost Row, const TargetSubtargetInfo &ST) {
  // What each column after the first has that those before it lack.
  static constexpr std::array Features = {
      AMDGPU::FeatureGfx90aInsts, AMDGPU::FeatureGfx940Insts,
      AMDGPU::FeatureGfx10Insts, AMDGPU::FeatureGfx11Insts,
      AMDGPU::FeatureGfx12Insts};
  static constexpr uint16_t Table[][Features.size() + 1] = {
#define COST(Row, ...) {__VA_ARGS__},
#include "Hardware/Costs.def"
#undef COST
  };
  size_t Column = Features.size();
  while (Column && !ST.hasFeature(Features[Column - 1]))
    --Column;
  return Table[static_cast<unsigned>(Row)][Column];
}

bool burnish::isTranscendental(StringRef Name) {
  static constexpr std::array Parts = {"_RCP_", "_RSQ_", "_SQRT_", "_EXP_F",
                                       "_LOG_", "_SIN_", "_COS_"};
  return !Name.contains("FREXP") &&
         any_of(Parts, [&](StringRef Part) { return Name.contains(Part); });
}
