#include "RegBank/BankRepairs.h"
#include "Hardware/Banks.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::copiesVectorToScalar(CombineContext &C, VReg To, VReg From) {
  return isReadable(C.type(From)) && !C.inSGPR(From) && C.inSGPR(To);
}

static Register buildReadFirstLane(CombineContext &C, VReg Value) {
  MachineIRBuilder &B = C.B;
  LLT Ty = C.type(Value);
  if (Ty == S32) {
    MachineRegisterInfo::VRegAttrs Scalar = {&bank(C.MF, AMDGPU::SGPRRegBankID),
                                             I32};
    return B.buildIntrinsic(Intrinsic::amdgcn_readfirstlane, {Scalar})
        .addUse(Value)
        .getReg(0);
  }
  if (Ty == S16)
    return B
        .buildTrunc(Ty,
                    buildReadFirstLane(C, B.buildAnyExt(I32, Register(Value))))
        .getReg(0);
  if (Ty.isPointer() || (Ty.isVector() && Ty.getElementType() != S32)) {
    auto Bits = B.buildCast(integerType(C.size(Value)), Register(Value));
    return B.buildCast(Ty, buildReadFirstLane(C, Bits)).getReg(0);
  }
  SmallVector<Register> Pieces = C.buildPieces(Value, I32);
  for (Register &Piece : Pieces)
    Piece = buildReadFirstLane(C, Piece);
  return C.buildWhole(Ty, Pieces);
}

/// A readfirstlane gives one definite value, as a freeze does.
static void dropFreeze(CombineContext &C, Register Read) {
  if (!Read.isVirtual() || !C.MRI.hasOneNonDBGUse(Read))
    return;
  MachineInstr &User = *C.MRI.use_instr_nodbg_begin(Read);
  if (User.getOpcode() == G_FREEZE)
    C.Helper.replaceOpcodeWith(User, COPY);
}

void burnish::readFirstLane(CombineContext &C, MachineInstr &Copy) {
  auto [To, From] = Copy.getFirst2Regs();
  if (!C.inVGPR(From))
    From = C.B.buildCopy(C.type(From), From).getReg(0);
  C.redirect(Copy.getOperand(1), buildReadFirstLane(C, From));
  dropFreeze(C, To);
}

bool burnish::isSharedBound(CombineContext &C, VReg Bound) {
  const MachineInstr &Copy = *C.MRI.getVRegDef(Bound);
  Register Constant = C.source(Bound);
  if (!Copy.isCopy() || !C.inSGPR(Constant))
    return false;
  for (const MachineInstr &User : C.MRI.use_nodbg_instructions(Constant))
    if (User.isCopy() && !C.inSGPR(User.getOperand(0)))
      return &User != &Copy;
  return false;
}

Register burnish::buildSameConstant(CombineContext &C, VReg Constant) {
  const MachineInstr &Model = *C.def(Constant);
  return C.B.buildInstr(Model.getOpcode())
      .addDef(C.MRI.cloneVirtualRegister(C.source(Constant)))
      .add(Model.getOperand(1))
      .getReg(0);
}
