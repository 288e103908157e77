// Weighs and builds an extract on the scalar or the vector unit.

#include "Combiners/Integer/Bitfield.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// s_bfe takes the width in the high half of the operand that holds the offset.
static constexpr unsigned ScalarWidthShift = 16;

static bool isConstant(const BitField &F) {
  return !F.Offset.Variable && !F.Width.Variable;
}

bool burnish::isCheaperAsExtract(CombineContext &C, VReg Dst,
                                 const BitField &F) {
  LLT Ty = C.type(Dst);
  if (C.Current != Stage::PostRegBank)
    return Ty == S16 && isConstant(F);
  unsigned Cost = F.Width.Variable && F.Width.Constant ? 2 : 1;
  if (C.inVGPR(Dst))
    return (Ty == S16 || Ty == S32) && Cost < F.Replaces;
  if (Ty != S32 && Ty != S64)
    return false;
  // Offset and width must first be packed, and that takes gfx9's s_pack.
  if (!isConstant(F) && !F.Offset.isZero() && !C.has(AMDGPU::FeatureGfx9Insts))
    return false;
  return Cost + !isConstant(F) < F.Replaces;
}

/// \p Reg in 32 bits, the new ones undefined.
static Register widen(CombineContext &C, Register Reg) {
  if (C.type(Reg) == S32)
    return Reg;
  const MachineInstr *Trunc = C.def(Reg, G_TRUNC);
  if (Trunc && C.type(Trunc->getOperand(1)) == S32)
    return Trunc->getOperand(1).getReg();
  return C.B.buildAnyExtOrTrunc(I32, Reg).getReg(0);
}

static Register buildCount(CombineContext &C, const BitCount &Count) {
  if (!Count.Variable)
    return C.B.buildConstant(I32, Count.Constant).getReg(0);
  Register Variable = widen(C, C.source(Count.Variable));
  if (!Count.Constant)
    return Variable;
  return C.B.buildAdd(I32, Variable, C.B.buildConstant(I32, Count.Constant))
      .getReg(0);
}

/// \p Offset less a mask that keeps all the bits which s_bfe reads.
static Register unmasked(CombineContext &C, Register Offset, unsigned Size) {
  const MachineInstr *And = C.def(Offset, G_AND);
  std::optional<APInt> Mask =
      And ? C.constant(And->getOperand(2)) : std::nullopt;
  return Mask && Mask->countr_one() >= Log2_32(Size)
             ? And->getOperand(1).getReg()
             : Offset;
}

static Register buildScalarExtract(CombineContext &C, LLT Ty,
                                   const BitField &F) {
  bool Wide = Ty == S64;
  SrcOp Packed =
      int64_t(F.Offset.Constant | F.Width.Constant << ScalarWidthShift);
  if (!isConstant(F)) {
    Register Width = buildCount(C, F.Width);
    if (!F.Offset.isZero()) {
      Register Offset =
          unmasked(C, buildCount(C, F.Offset), Ty.getSizeInBits());
      Packed = C.buildSelected(AMDGPU::S_PACK_LL_B32_B16, I32, {Offset, Width});
    } else if (F.Signed) {
      Packed =
          C.B.buildShl(I32, Width, C.B.buildConstant(I32, ScalarWidthShift));
    } else {
      // As short as s_bfe, and s_bfm needs no mask on its width.
      Register Mask =
          C.buildSelected(Wide ? AMDGPU::S_BFM_B64 : AMDGPU::S_BFM_B32, Ty,
                          {Width, int64_t(0)});
      return C.B.buildAnd(Ty, F.Source, Mask).getReg(0);
    }
  }
  unsigned Opcode = F.Signed ? (Wide ? AMDGPU::S_BFE_I64 : AMDGPU::S_BFE_I32)
                             : (Wide ? AMDGPU::S_BFE_U64 : AMDGPU::S_BFE_U32);
  return C.buildSelected(Opcode, Ty, {F.Source, Packed});
}

/// G_UBFX and G_SBFX mean nothing for an empty field or one past the top bit.
static bool fitsGenericExtract(CombineContext &C, Register Offset,
                               Register Width) {
  ConstantRange Widths = C.Facts.range(Width);
  uint64_t MaxWidth = Widths.getUnsignedMax().getZExtValue();
  return !Widths.getUnsignedMin().isZero() && MaxWidth < 32 &&
         C.Facts.range(Offset).getUnsignedMax().getZExtValue() + MaxWidth <= 32;
}

static Register buildVectorExtract(CombineContext &C, const BitField &F) {
  Register Source = widen(C, F.Source);
  // A shift has a shorter encoding.
  if (isConstant(F) && F.Offset.Constant + F.Width.Constant == 32)
    return C.B
        .buildInstr(F.Signed ? G_ASHR : G_LSHR, {I32},
                    {Source, buildCount(C, F.Offset)})
        .getReg(0);
  Register Offset = buildCount(C, F.Offset), Width = buildCount(C, F.Width);
  if (fitsGenericExtract(C, Offset, Width))
    return C.B
        .buildInstr(F.Signed ? G_SBFX : G_UBFX, {I32}, {Source, Offset, Width})
        .getReg(0);
  return C.buildSelected(
      F.Signed ? AMDGPU::V_BFE_I32_e64 : AMDGPU::V_BFE_U32_e64, I32,
      {C.toVGPR(Source), C.toVGPR(Offset), C.toVGPR(Width)});
}

Register burnish::buildExtract(CombineContext &C, VReg Dst, const BitField &F) {
  LLT Ty = C.type(Dst);
  if (C.Current == Stage::PostRegBank && C.inSGPR(Dst))
    return buildScalarExtract(C, Ty, F);
  Register Field = buildVectorExtract(C, F);
  return Ty == S32 ? Field : C.B.buildTrunc(Ty, Field).getReg(0);
}
