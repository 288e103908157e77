// How Burnish runs LLVM's combiner.

#ifndef BURNISH_CORE_SINGLEPASS_H
#define BURNISH_CORE_SINGLEPASS_H

#include "llvm/CodeGen/GlobalISel/CombinerInfo.h"
#include "llvm/IR/Function.h"

namespace burnish {

/// One sweep, in which a change puts only its neighbours back on the work list.
inline llvm::CombinerInfo singlePassOver(const llvm::Function &F) {
  llvm::CombinerInfo Info(
      /*AllowIllegalOps=*/true, /*ShouldLegalizeIllegal=*/false,
      /*LInfo=*/nullptr, /*OptEnabled=*/true, F.hasOptSize(), F.hasMinSize());
  Info.MaxIterations = 1;
  Info.ObserverLvl = llvm::CombinerInfo::ObserverLevel::SinglePass;
  Info.EnableFullDCE = false;
  return Info;
}

} // namespace burnish

#endif
