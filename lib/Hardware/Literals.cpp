#include "Hardware/Literals.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;

bool burnish::isInlineConstant(uint64_t Bits, unsigned Size,
                               const TargetSubtargetInfo &ST) {
  int64_t Integer = SignExtend64(Bits, Size);
  if (Integer >= -16 && Integer <= 64)
    return true;
  struct Encodings {
    uint64_t Half, Step, InverseTwoPi;
  };
  Encodings Format =
      Size == 16   ? Encodings{0x3800, 0x400, 0x3118}
      : Size == 32 ? Encodings{0x3f000000, 0x800000, 0x3e22f983}
                   : Encodings{0x3feULL << 52, 1ULL << 52, 0x3fc45f306dc9c882};
  uint64_t Magnitude = Bits & maxUIntN(Size - 1);
  for (unsigned Doublings = 0; Doublings < 4; ++Doublings)
    if (Magnitude == Format.Half + Doublings * Format.Step)
      return true;
  return (Bits & maxUIntN(Size)) == Format.InverseTwoPi &&
         ST.hasFeature(AMDGPU::FeatureInv2piInlineImm);
}

Widening burnish::literalWidening(const MachineOperand &Use) {
  const MachineInstr &MI = *Use.getParent();
  switch (MI.getOpcode()) {
  case AMDGPU::S_AND_B64:
  case AMDGPU::S_OR_B64:
  case AMDGPU::S_XOR_B64:
  case AMDGPU::S_CSELECT_B64:
  case AMDGPU::S_LSHL_B64:
  case AMDGPU::S_LSHR_B64:
  case AMDGPU::S_CMP_EQ_U64:
  case AMDGPU::S_CMP_LG_U64:
  case AMDGPU::V_LSHLREV_B64_e64:
  case AMDGPU::V_LSHLREV_B64_pseudo_e64:
  case AMDGPU::V_LSHRREV_B64_e64:
  case AMDGPU::V_MAD_U64_U32_e64:
  case AMDGPU::V_MAD_U64_U32_gfx11_e64:
    return Widening::Zero;
  case AMDGPU::S_ASHR_I64:
  case AMDGPU::V_ASHRREV_I64_e64:
    return Widening::Sign;
  default:
    break;
  }
  const TargetInstrInfo &TII = *MI.getMF()->getSubtarget().getInstrInfo();
  StringRef Name = TII.getName(MI.getOpcode());
  if (Name.starts_with("V_CMP_") && Name.ends_with("_U64_e64"))
    return Widening::Zero;
  if (Name.starts_with("V_CMP_") && Name.ends_with("_I64_e64"))
    return Widening::Sign;
  // LLVM does not install its names for operand types, so ask for a known one.
  uint8_t Double = TII.get(AMDGPU::V_RCP_F64_e32).operands()[1].OperandType;
  ArrayRef<MCOperandInfo> Operands = MI.getDesc().operands();
  return Use.getOperandNo() < Operands.size() &&
                 Operands[Use.getOperandNo()].OperandType == Double
             ? Widening::HighHalf
             : Widening::Unknown;
}

bool burnish::isLiteral(uint64_t Value, Widening How) {
  switch (How) {
  case Widening::Zero:
    return isUInt<32>(Value);
  case Widening::Sign:
    return isInt<32>(static_cast<int64_t>(Value));
  case Widening::HighHalf:
    return Lo_32(Value) == 0;
  case Widening::Unknown:
    break;
  }
  return false;
}

bool burnish::fitsScalarMove(uint64_t Value, const TargetSubtargetInfo &ST) {
  return isInlineConstant(Value, 64, ST) || isLiteral(Value, Widening::Zero) ||
         ST.hasFeature(AMDGPU::Feature64BitLiterals);
}

bool burnish::fitsVectorMove(uint64_t Value, const TargetSubtargetInfo &ST) {
  return (ST.hasFeature(AMDGPU::FeatureGfx940Insts) ||
          ST.hasFeature(AMDGPU::FeatureGfx1250Insts)) &&
         fitsScalarMove(Value, ST);
}

/// The even bits of \p Value, packed together.
static uint32_t evenBits(uint64_t Value) {
  uint32_t Packed = 0;
  for (unsigned Bit = 0; Bit < 32; ++Bit)
    Packed |= static_cast<uint32_t>((Value >> (2 * Bit)) & 1) << Bit;
  return Packed;
}

std::optional<ConstantRecipe>
burnish::findRecipe(uint64_t Value, const TargetSubtargetInfo &ST) {
  unsigned Start = 0, Width = 0;
  if (isShiftedMask_64(Value, Start, Width) && Width < 64)
    return ConstantRecipe{AMDGPU::S_BFM_B64, {Width, Start}};
  if (uint64_t Reversed = reverseBits(Value);
      isInlineConstant(Reversed, 64, ST) || isLiteral(Reversed, Widening::Zero))
    return ConstantRecipe{AMDGPU::S_BREV_B64, {static_cast<int64_t>(Reversed)}};
  if (evenBits(Value) == evenBits(Value >> 1) &&
      ST.hasFeature(AMDGPU::FeatureGfx9Insts))
    return ConstantRecipe{AMDGPU::S_BITREPLICATE_B64_B32,
                          {static_cast<int32_t>(evenBits(Value))}};
  return std::nullopt;
}
