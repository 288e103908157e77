#include "Combiners/VectorLanes.h"

using namespace burnish;

bool burnish::isLaneOf(CombineContext &C, VReg Index, VReg Vector) {
  std::optional<APInt> Lane = C.constant(Index);
  return Lane && Lane->ult(C.type(Vector).getNumElements());
}

static bool isUndefined(CombineContext &C, VReg Lane) {
  return C.def(Lane, TargetOpcode::G_IMPLICIT_DEF);
}

bool burnish::copiesDwordsToVGPRs(CombineContext &C, const MachineInstr &Copy) {
  VReg To = Copy.getOperand(0);
  return isWholeCopy(Copy, C.MRI) && C.type(To).getScalarSizeInBits() == 32 &&
         C.inVGPR(To) && C.inSGPR(Copy.getOperand(1));
}

bool burnish::hasUndefinedLane(CombineContext &C, const MachineInstr &Build) {
  return any_of(Build.uses(), [&](VReg Lane) { return isUndefined(C, Lane); });
}

bool burnish::repeatsLane(CombineContext &C, const MachineInstr &Build) {
  SmallDenseSet<Register, 8> Seen;
  return any_of(Build.uses(), [&](VReg Lane) {
    return !Seen.insert(C.source(Lane)).second && !C.constant(Lane) &&
           !C.def(Lane, TargetOpcode::G_FCONSTANT) && !isUndefined(C, Lane);
  });
}

Register burnish::buildLaneCopies(CombineContext &C,
                                  const MachineInstr &Build) {
  SmallVector<Register> Lanes;
  for (VReg Lane : Build.uses()) {
    if (!isUndefined(C, Lane)) {
      Lanes.push_back(C.toVGPR(Lane));
      continue;
    }
    Lanes.push_back(C.B.buildUndef(C.type(Lane)).getReg(0));
    C.MRI.setRegBank(Lanes.back(),
                     C.ST.getRegBankInfo()->getRegBank(AMDGPU::VGPRRegBankID));
  }
  return C.B.buildBuildVector(C.type(Build.getOperand(0)), Lanes).getReg(0);
}

Register burnish::buildAtConstantIndex(CombineContext &C, VReg Dst) {
  const MachineInstr &MI = *C.def(Dst);
  VReg Vector = MI.getOperand(1),
       Index = MI.getOperand(MI.getNumOperands() - 1);
  if (!isLaneOf(C, Index, Vector))
    return C.B.buildUndef(C.type(Dst)).getReg(0);
  unsigned Chosen = C.constant(Index)->getZExtValue();
  auto Split = C.B.buildUnmerge(C.type(Vector).getElementType(), Vector);
  if (isa<GExtractVectorElement>(MI))
    return Split.getReg(Chosen);
  SmallVector<Register, 16> Lanes;
  for (const MachineOperand &Lane : Split->defs())
    Lanes.push_back(Lane.getReg());
  Lanes[Chosen] = MI.getOperand(2).getReg();
  return C.B.buildBuildVector(C.type(Dst), Lanes).getReg(0);
}
