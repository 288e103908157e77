#include "Repairs/Selection/MatrixRepairs.h"
#include "llvm/IR/Intrinsics.h"

using namespace burnish;

static bool isOfFamily(const GIntrinsic &Call, StringRef Prefix) {
  return Intrinsic::getBaseName(Call.getIntrinsicID()).starts_with(Prefix);
}

MachineOperand *burnish::findMisreadIndex(CombineContext &C, GIntrinsic &Call) {
  if (!isOfFamily(Call, "llvm.amdgcn.swmmac."))
    return nullptr;
  // Only flags follow the index.
  MachineOperand &Index = *find_if(reverse(Call.explicit_uses()),
                                   std::mem_fn(&MachineOperand::isReg));
  return C.isFirstResult(Index) ? nullptr : &Index;
}

bool burnish::mayGetNoClass(CombineContext &C, const GIntrinsic &Call) {
  return isOfFamily(Call, "llvm.amdgcn.smfmac.") &&
         none_of(C.MRI.use_nodbg_instructions(Call.getReg(0)),
                 std::mem_fn(&MachineInstr::isCopy));
}

bool burnish::losesKeptBytes(CombineContext &C, const GIntrinsic &Call) {
  return isOfFamily(Call, "llvm.amdgcn.cvt.scalef32.sr.pk.fp4.") &&
         !C.def(Call.getReg(2), TargetOpcode::G_IMPLICIT_DEF);
}

Register burnish::buildInsertedNibbles(CombineContext &C,
                                       const GIntrinsic &Call) {
  MachineIRBuilder &B = C.B;
  Register Unread = B.buildUndef(I32).getReg(0);
  auto Converted =
      B.buildIntrinsic(Call.getIntrinsicID(), {I32}).addUse(Unread);
  for (const MachineOperand &Input : drop_begin(Call.operands(), 3))
    Converted.add(Input);
  unsigned First = 8 * (Call.getOperand(6).getImm() & 3);
  APInt Byte = APInt::getBitsSet(32, First, First + 8);
  auto New = B.buildAnd(I32, Converted, B.buildConstant(I32, Byte));
  auto Kept = B.buildAnd(I32, Call.getReg(2), B.buildConstant(I32, ~Byte));
  return B.buildOr(I32, New, Kept).getReg(0);
}

Register burnish::buildInVGPR(CombineContext &C, const MachineInstr &MI) {
  MachineRegisterInfo::VRegAttrs Vector = {&bank(C.MF, AMDGPU::VGPRRegBankID),
                                           C.type(MI.getOperand(0))};
  auto Input = C.B.buildCopy(Vector, MI.getOperand(1).getReg());
  return C.B.buildInstr(MI.getOpcode(), {Vector}, {Input}, MI.getFlags())
      .getReg(0);
}
