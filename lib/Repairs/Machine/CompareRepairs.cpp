#include "Repairs/Machine/CompareRepairs.h"
#include "Core/ConstantBus.h"

using namespace burnish;

static constexpr unsigned MaxTwinDepth = 4;

/// Whether machine-cse may make one value of \p A and \p B.
static bool mayBeTwins(CombineContext &C, const MachineOperand &A,
                       const MachineOperand &B, unsigned Depth = 0) {
  if (A.isIdenticalTo(B))
    return true;
  const MachineInstr *X = isWholeRegister(A) ? C.def(A) : nullptr;
  const MachineInstr *Y = isWholeRegister(B) ? C.def(B) : nullptr;
  if (!X || !Y || X->getOpcode() != Y->getOpcode() || X->isPHI())
    return false;
  return X == Y || Depth == MaxTwinDepth ||
         all_of(zip(X->explicit_uses(), Y->explicit_uses()), [&](auto Pair) {
           return mayBeTwins(C, std::get<0>(Pair), std::get<1>(Pair),
                             Depth + 1);
         });
}

static bool isScalarCompare(const MachineInstr &MI) {
  return MI.isCompare() && MI.definesRegister(AMDGPU::SCC, /*TRI=*/nullptr);
}

/// Whether the compare before \p Compare asks something else of a like mask.
static bool followsCompareOfTwin(CombineContext &C,
                                 const MachineInstr &Compare) {
  const MachineInstr *Last = Compare.getPrevNode();
  while (Last && !isScalarCompare(*Last))
    Last = Last->getPrevNode();
  return Last && mayBeTwins(C, Last->getOperand(0), Compare.getOperand(0)) &&
         (Last->getOpcode() != Compare.getOpcode() ||
          !mayBeTwins(C, Last->getOperand(1), Compare.getOperand(1)));
}

bool burnish::sharesMask(CombineContext &C, const MachineInstr &Compare) {
  const MachineOperand &Masked = Compare.getOperand(0);
  if (!isWholeRegister(Masked) ||
      !(C.def(Masked, AMDGPU::S_AND_B32) || C.def(Masked, AMDGPU::S_AND_B64)))
    return false;
  Readers Found;
  return followsCompareOfTwin(C, Compare) ||
         !collectReaders(C, Masked, Found) ||
         any_of(Found, [&](const MachineOperand *Use) {
           const MachineInstr &Reader = *Use->getParent();
           return &Reader != &Compare && isScalarCompare(Reader);
         });
}

// machine-cse would see through a copy. si-fold-operands removes the move
// later.
void burnish::compareThroughMove(CombineContext &C, MachineInstr &Compare) {
  MachineOperand &Masked = Compare.getOperand(0);
  unsigned Move = C.size(Masked) == 32 ? AMDGPU::S_MOV_B32 : AMDGPU::S_MOV_B64;
  C.redirect(Masked, C.buildSelected(Move, LLT(), {Masked.getReg()}));
}
