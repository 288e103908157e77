#include "Combiners/Vector/VectorLanes.h"
#include "Analysis/FloatFacts.h"
#include "Hardware/Banks.h"

using namespace burnish;

static bool isUndefined(CombineContext &C, VReg Lane) {
  return C.def(Lane, TargetOpcode::G_IMPLICIT_DEF);
}

bool burnish::copiesDwordsToVGPRs(CombineContext &C, const MachineInstr &Copy) {
  VReg To = Copy.getOperand(0);
  return isWholeCopy(Copy, C.MRI) &&
         is_contained({32U, 64U}, C.type(To).getScalarSizeInBits()) &&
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
    C.MRI.setRegBank(Lanes.back(), bank(C.MF, AMDGPU::VGPRRegBankID));
  }
  return C.B.buildBuildVector(C.type(Build.getOperand(0)), Lanes).getReg(0);
}

bool burnish::isUnitInEachHalf(CombineContext &C, VReg Vector) {
  if (!C.type(Vector).isVector() || C.type(Vector).getElementType() != S16)
    return false;
  std::optional<APFloat> Value = floatConstant(Vector, C.MRI);
  return Value && abs(*Value).isExactlyValue(1.0);
}

Register burnish::buildReciprocals(CombineContext &C,
                                   const MachineInstr &Division) {
  LLT Ty = C.type(Division.getOperand(0)), Half = Ty.getElementType();
  auto Unit =
      C.B.buildFConstant(Half, *floatConstant(Division.getOperand(1), C.MRI));
  SmallVector<Register> Lanes = C.buildPieces(Division.getOperand(2), Half);
  for (Register &Lane : Lanes)
    Lane = C.B.buildFDiv(Half, Unit, Lane, Division.getFlags()).getReg(0);
  return C.buildWhole(Ty, Lanes);
}
