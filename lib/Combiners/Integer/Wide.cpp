#include "Combiners/Integer/Wide.h"
#include "Core/WideIntegers.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::fitsLowHalf(CombineContext &C, VReg Dst, bool &Signed) {
  const MachineInstr &MI = *C.def(Dst);
  auto Fits = [&](unsigned I, unsigned Bits) {
    return C.Facts.unsignedBits(MI.getOperand(I)) <= Bits;
  };
  Signed = !Fits(0, 32);
  if (Signed && C.Facts.signedBits(Dst) > 32)
    return false;
  // The others compute their low half from the low halves alone.
  switch (MI.getOpcode()) {
  case G_SHL:
    return Fits(2, 5);
  case G_LSHR:
    return Fits(1, 32) && Fits(2, 5);
  case G_UMIN:
  case G_UMAX:
    return Fits(1, 32) && Fits(2, 32);
  default:
    return true;
  }
}

Register burnish::buildInLowHalf(CombineContext &C, VReg Dst, bool Signed) {
  const MachineInstr &MI = *C.def(Dst);
  Register X = buildHalf(C, MI.getOperand(1), 0), Y = MI.getOperand(2).getReg();
  Y = C.type(Y) == S64 ? buildHalf(C, Y, 0)
                       : C.B.buildZExtOrTrunc(I32, Y).getReg(0);
  auto Narrow = C.B.buildInstr(MI.getOpcode(), {I32}, {X, Y});
  return C.B.buildInstr(Signed ? G_SEXT : G_ZEXT, {I64}, {Narrow}).getReg(0);
}

bool burnish::matchNarrowCompare(CombineContext &C, VReg Dst,
                                 CmpInst::Predicate &Narrow) {
  const auto &Compare = cast<GICmp>(*C.def(Dst));
  Register X = Compare.getLHSReg(), Y = Compare.getRHSReg();
  Narrow = Compare.getCond();
  // Sign extension keeps both orders; zero extension makes them one.
  if (C.Facts.signedBits(X) <= 32 && C.Facts.signedBits(Y) <= 32)
    return true;
  if (CmpInst::isSigned(Narrow))
    Narrow = ICmpInst::getUnsignedPredicate(Narrow);
  return C.Facts.unsignedBits(X) <= 32 && C.Facts.unsignedBits(Y) <= 32;
}

/// The shift by at least 32 that defines \p Reg, if there is one.
static const MachineInstr *raisingShift(CombineContext &C, VReg Reg) {
  const MachineInstr *Shift = C.def(Reg, G_SHL);
  return Shift && C.constantBelow(Shift->getOperand(2), 64) >= 32 ? Shift
                                                                  : nullptr;
}

static bool isRaised(CombineContext &C, VReg Reg) {
  std::optional<APInt> Value = C.constant(Reg);
  return Value ? Value->countr_zero() >= 32 : raisingShift(C, Reg) != nullptr;
}

bool burnish::worksInHighHalf(CombineContext &C, const MachineInstr &MI) {
  bool First = isRaised(C, MI.getOperand(1));
  bool Second = isRaised(C, MI.getOperand(2));
  return MI.getOpcode() == G_MUL ? First != Second : First && Second;
}

Register burnish::buildInHighHalf(CombineContext &C, const MachineInstr &MI) {
  auto Narrow = [&](VReg Reg) {
    const MachineInstr *Shift = raisingShift(C, Reg);
    if (!Shift)
      return buildHalf(C, Reg, isRaised(C, Reg));
    Register Low = buildHalf(C, Shift->getOperand(1), 0);
    unsigned Rest = *C.constantBelow(Shift->getOperand(2), 64) - 32;
    return Rest ? C.B.buildShl(I32, Low, C.B.buildConstant(I32, Rest)).getReg(0)
                : Low;
  };
  Register X = Narrow(MI.getOperand(1)), Y = Narrow(MI.getOperand(2));
  auto High = C.B.buildZExt(I64, C.B.buildInstr(MI.getOpcode(), {I32}, {X, Y}));
  return C.B.buildShl(I64, High, C.B.buildConstant(I64, 32)).getReg(0);
}

Register burnish::buildLowHalfOfShift(CombineContext &C, VReg Wide) {
  const MachineInstr &Shift = *C.def(Wide);
  VReg X = Shift.getOperand(1), N = Shift.getOperand(2);
  if (unsigned Amount = C.constantBelow(N, 64).value_or(0); Amount >= 32) {
    Register High = buildHalf(C, X, 1);
    return C.B
        .buildInstr(Shift.getOpcode(), {I32},
                    {High, C.B.buildConstant(I32, Amount - 32)})
        .getReg(0);
  }
  Register Low = buildHalf(C, X, 0);
  if (Shift.getOpcode() == G_SHL)
    return C.B.buildShl(I32, Low, N).getReg(0);
  return C.B.buildInstr(G_FSHR, {I32}, {buildHalf(C, X, 1), Low, N}).getReg(0);
}

bool burnish::matchUnevenFunnel(CombineContext &C, VReg Shifted, VReg Amount,
                                unsigned &Right) {
  Right = C.constant(Amount).value_or(APInt(64, 0)).urem(64);
  if (C.def(Shifted, G_FSHL))
    Right = 64 - Right;
  return Right % 32 != 0;
}

Register burnish::buildFarShift(CombineContext &C, const MachineInstr &Shift) {
  unsigned Opcode = Shift.getOpcode();
  Register Half = buildHalf(C, Shift.getOperand(1), Opcode != G_SHL);
  auto Amount = C.B.buildZExtOrTrunc(I32, Shift.getOperand(2));
  Amount = C.B.buildAnd(I32, Amount, C.B.buildConstant(I32, 31));
  Register Moved = C.B.buildInstr(Opcode, {I32}, {Half, Amount}).getReg(0);
  if (Opcode == G_SHL)
    return C.buildWhole(I64, {C.B.buildConstant(I32, 0).getReg(0), Moved});
  return C.B.buildInstr(Opcode == G_ASHR ? G_SEXT : G_ZEXT, {I64}, {Moved})
      .getReg(0);
}

bool burnish::endsInLowHalf(CombineContext &C, VReg Wide) {
  constexpr unsigned MaxNarrowedChain = 8;
  const MachineBasicBlock *Block = C.def(Wide)->getParent();
  for (unsigned Step = 0; Step < MaxNarrowedChain; ++Step) {
    if (!C.MRI.hasOneNonDBGUse(Wide))
      return false;
    const MachineInstr &User = *C.MRI.use_instr_nodbg_begin(Wide);
    if (User.getParent() != Block ||
        !is_contained(
            {G_TRUNC, G_ADD, G_SUB, G_MUL, G_AND, G_OR, G_XOR, G_SELECT},
            User.getOpcode()))
      return false;
    Wide = User.getOperand(0);
    if (User.getOpcode() == G_TRUNC)
      return C.type(Wide) == S32;
    if (User.getOpcode() == G_AND && C.constant(User.getOperand(2))
                                         .value_or(APInt::getAllOnes(64))
                                         .isIntN(32))
      return true;
  }
  return false;
}
