#include "Core/FloatBounds.h"
#include "Analysis/FloatFacts.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::isUnitRange(CombineContext &C, VReg Low, VReg High) {
  std::optional<APFloat> From = floatConstant(Low, C.MRI);
  std::optional<APFloat> To = floatConstant(High, C.MRI);
  return From && To && From->isPosZero() && To->isExactlyValue(1.0);
}

bool burnish::isNumber(CombineContext &C, const MachineInstr &Reader, VReg X) {
  return Reader.getFlag(MachineInstr::FmNoNans) ||
         isKnown(FloatFact::NeverNaN, X, C.MF);
}

bool burnish::isMinimum(const MachineInstr &MI) {
  return is_contained({G_FMINNUM, G_FMINNUM_IEEE}, MI.getOpcode());
}

bool burnish::isMaximum(const MachineInstr &MI) {
  return is_contained({G_FMAXNUM, G_FMAXNUM_IEEE}, MI.getOpcode());
}
