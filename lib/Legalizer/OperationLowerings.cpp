#include "Legalizer/OperationLowerings.h"
#include "Hardware/LaneMasks.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

void burnish::accessAsInteger(CombineContext &C, GMemOperation &Access) {
  LegalizerHelper Helper(C.MF, C.Observer, C.B);
  LLT Ty = integerType(C.size(Access.getReg(0)));
  C.Observer.changingInstr(Access);
  Access.setMemRefs(C.MF, C.MF.getMachineMemOperand(&Access.getMMO(), 0, Ty));
  if (Access.mayStore())
    Helper.widenScalarSrc(Access, Ty, isa<GStore>(Access) ? 0 : 2, G_PTRTOINT);
  if (Access.getNumDefs())
    Helper.widenScalarDst(Access, Ty, 0, G_INTTOPTR);
  C.Observer.changedInstr(Access);
}

bool burnish::isForeignPointer(LLT Ty) {
  return Ty.isPointer() && Ty.getAddressSpace() > AMDGPUAS::MAX_AMDGPU_ADDRESS;
}

unsigned burnish::genericExtremeFor(const GIntrinsic &Call) {
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_flat_atomic_fmin_num:
  case Intrinsic::amdgcn_global_atomic_fmin_num:
    return G_ATOMICRMW_FMIN;
  case Intrinsic::amdgcn_flat_atomic_fmax_num:
  case Intrinsic::amdgcn_global_atomic_fmax_num:
    return G_ATOMICRMW_FMAX;
  default:
    return 0;
  }
}

void burnish::turnIntoAtomicExtreme(CombineContext &C, GIntrinsic &Call) {
  C.B.buildInstr(genericExtremeFor(Call), {Call.getReg(0)},
                 {Call.getReg(2), Call.getReg(3)})
      .cloneMemRefs(Call);
  Call.eraseFromParent();
}

bool burnish::isFirstLane(CombineContext &C, VReg Reg) {
  const auto *Call = dyn_cast<GIntrinsic>(C.def(Reg));
  return Call && Call->is(Intrinsic::amdgcn_readfirstlane);
}

void burnish::readFirstLane(CombineContext &C, MachineOperand &Use) {
  C.redirect(Use,
             C.B.buildIntrinsic(Intrinsic::amdgcn_readfirstlane, {C.type(Use)})
                 .addUse(Use.getReg()));
}

Register burnish::buildOnIntegers(CombineContext &C,
                                  const MachineInstr &Operation) {
  MachineIRBuilder &B = C.B;
  LLT Ty = C.type(Operation.getOperand(0));
  LLT Bits = integerType(128);
  auto X = B.buildPtrToInt(Bits, Operation.getOperand(2));
  auto Y = B.buildPtrToInt(Bits, Operation.getOperand(3));
  if (const auto *Select = dyn_cast<GSelect>(&Operation))
    return B.buildIntToPtr(Ty, B.buildSelect(Bits, Select->getCondReg(), X, Y))
        .getReg(0);
  return B.buildICmp(cast<GICmp>(Operation).getCond(), Ty, X, Y).getReg(0);
}

void burnish::copyStackPointer(CombineContext &C, MachineInstr &Marker) {
  Register Pointer =
      C.ST.getTargetLowering()->getStackPointerRegisterToSaveRestore();
  // A kernel has only a stand-in for it until selection ends.
  if (!C.TRI.getReservedRegs(C.MF).test(Pointer))
    Pointer = AMDGPU::SP_REG;
  Register Saved = Marker.getOperand(0).getReg();
  if (Marker.getOpcode() == G_STACKSAVE)
    C.B.buildCopy(Saved, Pointer);
  else // Once it has been through memory, it is in a VGPR.
    C.B.buildCopy(Pointer, C.B.buildIntrinsic(Intrinsic::amdgcn_readfirstlane,
                                              {C.type(Saved)})
                               .addUse(Saved));
  Marker.eraseFromParent();
}

LLT burnish::laneMaskType(CombineContext &C) {
  return integerType(waveSize(C.ST));
}

void burnish::resizeLaneMask(CombineContext &C, MachineInstr &Call) {
  LLT Ty = laneMaskType(C);
  unsigned Cast =
      C.size(Call.getOperand(0)) < Ty.getSizeInBits() ? G_TRUNC : G_ZEXT;
  C.Observer.changingInstr(Call);
  LegalizerHelper(C.MF, C.Observer, C.B).widenScalarDst(Call, Ty, 0, Cast);
  C.Observer.changedInstr(Call);
}
