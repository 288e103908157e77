// Values that passes on IR take for uniform although lanes may differ in them.

#include "Repairs/IR/InputRepair.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/KnownBits.h"

using namespace burnish;

/// Those of the smaller wave.
static constexpr unsigned LaneNumberBits = 5;

/// GCNTTIImpl::isAlwaysUniform does not ask whether the mask is uniform.
static std::optional<unsigned> findMaskedItem(Instruction &I,
                                              const IRContext &C) {
  using namespace PatternMatch;
  if (I.getOpcode() != Instruction::And)
    return std::nullopt;
  for (unsigned Side : {0, 1}) {
    Value *Mask = I.getOperand(1 - Side);
    if (match(I.getOperand(Side),
              m_Intrinsic<Intrinsic::amdgcn_workitem_id_x>()) &&
        !isa<Constant>(Mask) &&
        computeKnownBits(Mask, C.Query).countMinTrailingZeros() >=
            LaneNumberBits)
      return Side;
  }
  return std::nullopt;
}

static bool masksItem(Instruction &I, const IRContext &C) {
  return findMaskedItem(I, C).has_value();
}

static void maskWaveBase(Instruction &I, const IRContext &C) {
  unsigned Side = findMaskedItem(I, C).value_or(0);
  KnownBits Mask = computeKnownBits(I.getOperand(1 - Side), C.Query);
  I.setOperand(Side, IRBuilder<>(&I).CreateAnd(I.getOperand(Side), ~Mask.Zero));
}

const IRRule burnish::MaskedItemToWaveBase = {"masked_item_to_wave_base",
                                              masksItem, maskWaveBase};
