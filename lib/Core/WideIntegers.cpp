#include "Core/WideIntegers.h"
#include "Hardware/Banks.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

Register burnish::buildHalf(CombineContext &C, VReg Wide, unsigned Half) {
  if (std::optional<APInt> Value = C.constant(Wide))
    return C.B.buildConstant(I32, Value->extractBits(32, 32 * Half)).getReg(0);
  if (const MachineInstr *Def = C.def(Wide)) {
    bool IsExtension =
        is_contained({G_ZEXT, G_SEXT, G_ANYEXT}, Def->getOpcode());
    if ((Def->getOpcode() == G_MERGE_VALUES || (IsExtension && Half == 0)) &&
        C.type(Def->getOperand(1)) == S32)
      return Def->getOperand(1 + Half).getReg();
  }
  if (Half == 0)
    return C.B.buildTrunc(I32, C.source(Wide)).getReg(0);
  return C.B.buildUnmerge(I32, C.source(Wide)).getReg(1);
}

void burnish::replaceHalves(CombineContext &C, MachineInstr &Split, VReg Low,
                            VReg High) {
  // The last replacement of a half in use erases the split.
  Register OldLow = Split.getOperand(0).getReg();
  if (Register OldHigh = Split.getOperand(1).getReg();
      !C.MRI.use_nodbg_empty(OldHigh))
    C.replace(OldHigh, High);
  if (C.MRI.getVRegDef(OldLow))
    C.replace(OldLow, Low);
}

Register burnish::buildMad64(CombineContext &C, bool Signed, VReg A, VReg B,
                             VReg Addend) {
  Register Carry = C.MRI.createGenericVirtualRegister(I1);
  return C.B
      .buildInstr(Signed ? AMDGPU::G_AMDGPU_MAD_I64_I32
                         : AMDGPU::G_AMDGPU_MAD_U64_U32,
                  {I64, Carry}, {A, B, Addend})
      .getReg(0);
}
