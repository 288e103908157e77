// Recognises the field that a masked shift reads.

#include "Combiners/Integer/Bitfield.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static uint64_t maxValue(CombineContext &C, const BitCount &Count) {
  if (!Count.Variable)
    return Count.Constant;
  return C.Facts.range(Count.Variable).getUnsignedMax().getLimitedValue(256) +
         Count.Constant;
}

/// Makes \p F read the source of the right shift that defines \p Shifted.
static bool absorbShift(CombineContext &C, VReg Shifted, BitField &F) {
  const MachineInstr &Shift = *C.def(Shifted);
  unsigned Size = C.size(Shifted);
  Register Amount = Shift.getOperand(2).getReg();
  BitCount Offset{Amount};
  if (C.constant(Amount)) {
    std::optional<unsigned> N = C.constantBelow(Amount, Size);
    if (!N)
      return false;
    Offset = {Register(), *N};
  }
  // Past the top bit, an extract fills in what its own kind of shift does. A
  // 16-bit value has other bits above it.
  bool FillsAlike = Size != 16 && F.Signed == (Shift.getOpcode() == G_ASHR);
  if (!C.hasOneUse(Shifted) ||
      (!FillsAlike && maxValue(C, Offset) + maxValue(C, F.Width) > Size))
    return false;
  F.Source = Shift.getOperand(1).getReg();
  F.Offset = Offset;
  return true;
}

bool burnish::matchMaskedShift(CombineContext &C, VReg Shifted, VReg Mask,
                               BitField &F) {
  std::optional<APInt> Bits = C.constant(Mask);
  if (!Bits || !Bits->isMask() || Bits->isAllOnes())
    return false;
  F = {};
  F.Width.Constant = Bits->countr_one();
  return absorbShift(C, Shifted, F);
}

bool burnish::matchShiftedMask(CombineContext &C, VReg X, VReg Mask, VReg N,
                               BitField &F) {
  std::optional<APInt> Bits = C.constant(Mask);
  std::optional<unsigned> Offset = C.constantBelow(N, C.size(X));
  if (!Bits || !Offset || !*Offset || !Bits->lshr(*Offset).isMask())
    return false;
  F = {X, false, {{}, *Offset}, {{}, Bits->lshr(*Offset).countr_one()}};
  return true;
}

bool burnish::matchShiftPair(CombineContext &C, VReg Dst, VReg Up,
                             BitField &F) {
  const MachineInstr &Left = *C.def(Up), &Right = *C.def(Dst);
  unsigned Size = C.size(Dst);
  std::optional<unsigned> A = C.constantBelow(Left.getOperand(2), Size);
  std::optional<unsigned> B = C.constantBelow(Right.getOperand(2), Size);
  if (!A || !B || !*B || *A > *B || !C.hasOneUse(Up))
    return false;
  F = {Left.getOperand(1).getReg(),
       Right.getOpcode() == G_ASHR,
       {{}, *B - *A},
       {{}, Size - *B}};
  return true;
}

bool burnish::matchExtendedShift(CombineContext &C, VReg Dst, VReg Shifted,
                                 BitField &F) {
  F = {};
  F.Signed = true;
  const MachineInstr &Extend = *C.def(Dst);
  F.Width.Constant = Extend.getOpcode() == G_SEXT
                         ? C.size(Extend.getOperand(1))
                         : Extend.getOperand(2).getImm();
  return absorbShift(C, Shifted, F);
}

bool burnish::matchLowMask(CombineContext &C, VReg X, VReg W, BitField &F) {
  F = {X, false, {}, {W}, /*Replaces=*/3};
  if ((C.def(X, G_LSHR) || C.def(X, G_ASHR)) && absorbShift(C, X, F))
    ++F.Replaces;
  return true;
}

bool burnish::matchVariableShiftPair(CombineContext &C, VReg Dst, VReg Up,
                                     VReg Negated, VReg Base, VReg W,
                                     BitField &F) {
  const MachineInstr &Left = *C.def(Up), &Right = *C.def(Dst);
  Register K = C.source(Left.getOperand(2));
  std::optional<APInt> Minuend = C.constant(Base);
  unsigned Size = C.size(Dst);
  if (!Minuend || !isPowerOf2_32(Size) || C.source(Right.getOperand(2)) != K ||
      !C.hasOneUse(Up))
    return false;
  // In the bits that count, w ^ ones is ones - w.
  unsigned CountBits = Log2_32(Size);
  if (C.def(Negated, G_XOR) && Minuend->countr_one() < CountBits)
    return false;

  unsigned Bias = (-*Minuend).getLoBits(CountBits).getZExtValue();
  ConstantRange Width = C.Facts.range(W).add(APInt(C.size(W), Bias));
  if (C.Facts.range(K).contains(APInt::getZero(C.size(K))) &&
      Width.truncate(CountBits).contains(APInt::getZero(CountBits)))
    return false;
  // Only the 32-bit vector extract reduces its width modulo the size.
  if ((Size != 32 || !C.inVGPR(Dst)) && Width.getUnsignedMax().uge(Size))
    return false;

  F = {Left.getOperand(1).getReg(), Right.getOpcode() == G_ASHR, {}, {W, Bias}};
  if (C.hasAtMostUses(K, 2))
    F.Replaces += K != C.source(Negated) && C.hasOneUse(Negated) ? 2 : 1;
  return true;
}

bool burnish::matchWideExtract(CombineContext &C, VReg Dst, VReg X, VReg N,
                               BitField &F) {
  std::optional<unsigned> Offset = C.constantBelow(N, 32);
  const MachineInstr &Root = *C.def(Dst);
  std::optional<unsigned> Width;
  if (Root.getOpcode() != G_AND)
    Width = C.constantBelow(Root.getOperand(3), 32);
  else if (auto Mask = C.constant(Root.getOperand(2));
           Mask && Mask->isMask() && !Mask->isAllOnes())
    Width = Mask->countr_one();
  if (!Offset || !Width || !*Width || *Offset + *Width > 32)
    return false;
  F = {X, Root.getOpcode() == G_SBFX, {{}, *Offset}, {{}, *Width}};
  return true;
}
