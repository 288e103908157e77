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
