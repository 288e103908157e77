// Fields of 32-bit values whose offset and width are constants.

#include "Combiners/Integer/Bitfield.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::matchCalledField(CombineContext &C, const MachineInstr &Call,
                               FixedField &F) {
  KnownBits Offset = C.Facts.knownBits(Call.getOperand(3)).trunc(5);
  KnownBits Width = C.Facts.knownBits(Call.getOperand(4)).trunc(5);
  F = {};
  if (Width.isZero())
    return true;
  if (!Offset.isConstant() || !Width.isConstant())
    return false;
  unsigned Start = Offset.getConstant().getZExtValue();
  F = {Call.getOperand(2).getReg(), Start,
       std::min<unsigned>(Width.getConstant().getZExtValue(), 32 - Start),
       cast<GIntrinsic>(Call).is(Intrinsic::amdgcn_sbfe)};
  return true;
}

/// The field that \p MI extracts, if it does no more.
static std::optional<FixedField> fieldMadeBy(CombineContext &C,
                                             const MachineInstr &MI) {
  auto Source = [&] { return MI.getOperand(1).getReg(); };
  auto Count = [&](unsigned I) {
    return C.constantBelow(MI.getOperand(I), 32);
  };
  switch (MI.getOpcode()) {
  case G_LSHR:
  case G_ASHR:
    if (std::optional<unsigned> N = Count(2))
      return {{Source(), *N, 32 - *N, MI.getOpcode() == G_ASHR}};
    break;
  case G_UBFX:
  case G_SBFX:
    if (auto N = Count(2), W = Count(3); N && W && *W && *N + *W <= 32)
      return {{Source(), *N, *W, MI.getOpcode() == G_SBFX}};
    break;
  case G_SEXT_INREG:
    return {
        {Source(), 0, static_cast<unsigned>(MI.getOperand(2).getImm()), true}};
  case G_AND:
    if (auto Mask = C.constant(MI.getOperand(2)); Mask && Mask->isMask())
      return {{Source(), 0, Mask->countr_one(), false}};
    break;
  default:
    break;
  }
  return std::nullopt;
}

/// Makes \p F, a field of the result of \p Inner, one of its source.
static bool narrowField(FixedField &F, const FixedField &Inner) {
  F.Source = Inner.Source;
  if (F.Offset + F.Width <= Inner.Width) {
    F.Offset += Inner.Offset;
    return true;
  }
  // It reaches into the zeros or the sign bits above the inner field.
  if (Inner.Signed && !F.Signed && F.Width > 1)
    return false;
  unsigned Skipped = std::min(F.Offset, Inner.Width - Inner.Signed);
  F.Offset = Inner.Offset + Skipped;
  F.Width = Inner.Width - Skipped;
  F.Signed &= Inner.Signed;
  return true;
}

bool burnish::matchNestedField(CombineContext &C, const MachineInstr &Outer,
                               FixedField &F) {
  std::optional<FixedField> Read = fieldMadeBy(C, Outer);
  if (!Read)
    return false;
  F = *Read;
  const MachineInstr *Inner = C.privateDef(F.Source, Outer);
  if (!Inner)
    return false;
  if (std::optional<FixedField> Made = fieldMadeBy(C, *Inner))
    return narrowField(F, *Made);
  if (Inner->getOpcode() == G_SHL) {
    std::optional<unsigned> N = C.constantBelow(Inner->getOperand(2), 32);
    if (!N || F.Offset < *N)
      return false;
    F.Source = Inner->getOperand(1).getReg();
    F.Offset -= *N;
    return true;
  }
  // A 64-bit shift, of which only bits of the low half are read.
  const MachineInstr *Shift = Inner->getOpcode() == G_TRUNC
                                  ? C.privateDef(Inner->getOperand(1), Outer)
                                  : nullptr;
  if (!Shift || !is_contained({G_LSHR, G_ASHR}, Shift->getOpcode()) ||
      C.type(Shift->getOperand(0)) != S64)
    return false;
  F.Source = Shift->getOperand(1).getReg();
  F.Offset += C.constantBelow(Shift->getOperand(2), 32).value_or(32);
  return F.Offset + F.Width <= 32;
}

Register burnish::buildFixedField(CombineContext &C, const FixedField &F) {
  auto Number = [&](const auto &Value) {
    return C.B.buildConstant(I32, Value).getReg(0);
  };
  if (F.Width == 0)
    return Number(0);
  if (std::optional<APInt> Value = C.constant(F.Source)) {
    APInt Bits = Value->extractBits(F.Width, F.Offset);
    return Number(F.Signed ? Bits.sext(32) : Bits.zext(32));
  }
  Register X = C.type(F.Source) == S32
                   ? F.Source
                   : C.B.buildTrunc(I32, F.Source).getReg(0);
  if (F.Width == 32)
    return X;
  if (F.Offset == 0)
    return (F.Signed ? C.B.buildSExtInReg(I32, X, F.Width)
                     : C.B.buildZExtInReg(I32, X, F.Width))
        .getReg(0);
  Register Offset = Number(F.Offset);
  if (F.Offset + F.Width == 32)
    return C.B.buildInstr(F.Signed ? G_ASHR : G_LSHR, {I32}, {X, Offset})
        .getReg(0);
  return C.B
      .buildInstr(F.Signed ? G_SBFX : G_UBFX, {I32},
                  {X, Offset, Number(F.Width)})
      .getReg(0);
}
