// amdgpu-image-intrinsic-opt merges the loads of a pixel's samples into one
// image_msaa_load. It does not compare their channels, and assumes that each
// result holds those channels and no more. It merges nothing across a side
// effect, so this IR pass puts one, which takes no code, between such loads.

#include "Core/IRRulePass.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;

static bool loadsSample(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && is_contained({Intrinsic::amdgcn_image_load_2dmsaa,
                               Intrinsic::amdgcn_image_load_2darraymsaa},
                              Call->getIntrinsicID());
}

static bool returnsJustItsChannels(const Instruction &Load) {
  const auto *Vector = dyn_cast<FixedVectorType>(Load.getType());
  uint64_t Channels = cast<ConstantInt>(Load.getOperand(0))->getZExtValue();
  unsigned Count = popcount(Channels & 15);
  return Vector ? Count > 1 && Vector->getNumElements() == Count
                : Count == 1 && !Load.getType()->isStructTy();
}

static bool mayBeMergedWrongly(const Instruction &A, const Instruction &B) {
  // The channels come first, and then the pixel.
  return A.getType() == B.getType() && A.getOperand(1) == B.getOperand(1) &&
         (A.getOperand(0) != B.getOperand(0) || !returnsJustItsChannels(A));
}

namespace {
class SampleRepair : public IRRulePass {
public:
  static inline char ID = 0;
  SampleRepair() : IRRulePass(ID, "unlike_sample_loads_to_separate") {}

private:
  bool run(Function &F) override;
};
} // namespace

bool SampleRepair::run(Function &F) {
  SmallVector<const Instruction *> Earlier;
  auto NeedsFence = [&](const Instruction &I) {
    if (I.mayHaveSideEffects() || I.isTerminator())
      Earlier.clear();
    if (!loadsSample(I))
      return false;
    bool Clashes = any_of(Earlier, [&](const Instruction *Load) {
      return mayBeMergedWrongly(*Load, I);
    });
    if (Clashes)
      Earlier.clear();
    Earlier.push_back(&I);
    return Clashes;
  };
  return rewriteEach(F, NeedsFence, [](Instruction &Load) {
    IRBuilder<>(&Load).CreateIntrinsic(Intrinsic::sideeffect, {});
  });
}

static const RegisterPass<SampleRepair>
    RegisterSampleRepair("burnish-sample-repair", "Burnish sample repair");
