#include "Combiners/VectorLanes.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;

bool burnish::isLaneOf(CombineContext &C, VReg Index, VReg Vector) {
  std::optional<APInt> Lane = C.constant(Index);
  return Lane && Lane->ult(C.type(Vector).getNumElements());
}

bool burnish::isProductZero(CombineContext &C, VReg Result, VReg Factor) {
  const MachineInstr &MI = *C.def(Result);
  if (!MI.getFlag(MachineInstr::FmNoNans) || !MI.getFlag(MachineInstr::FmNsz))
    return false;
  auto Bits = getAnyConstantVRegValWithLookThrough(Factor, C.MRI);
  return Bits && Bits->Value.shl(1).isZero();
}

static bool isUndefined(CombineContext &C, VReg Lane) {
  return C.def(Lane, TargetOpcode::G_IMPLICIT_DEF);
}

bool burnish::copiesPartialVector(CombineContext &C, const MachineInstr &Copy) {
  VReg To = Copy.getOperand(0), From = Copy.getOperand(1);
  if (!isWholeCopy(Copy, C.MRI) || C.type(To).getScalarSizeInBits() != 32 ||
      !C.inVGPR(To) || !C.inSGPR(From))
    return false;
  const MachineInstr *Vector = C.def(From, TargetOpcode::G_BUILD_VECTOR);
  return Vector && any_of(Vector->all_uses(), [&](const MachineOperand &Lane) {
           return isUndefined(C, Lane);
         });
}

void burnish::copyDefinedLanes(CombineContext &C, MachineInstr &Copy) {
  SmallVector<Register> Lanes;
  for (const MachineOperand &Lane : C.def(Copy.getOperand(1))->all_uses()) {
    if (!isUndefined(C, Lane)) {
      Lanes.push_back(C.toVGPR(Lane));
      continue;
    }
    Lanes.push_back(C.B.buildUndef(C.type(Lane)).getReg(0));
    C.MRI.setRegBank(Lanes.back(),
                     C.ST.getRegBankInfo()->getRegBank(AMDGPU::VGPRRegBankID));
  }
  VReg To = Copy.getOperand(0);
  C.replace(To, C.B.buildBuildVector(C.type(To), Lanes));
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
