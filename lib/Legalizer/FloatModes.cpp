// docs/hardware/float.md has the fields of MODE and the numbers of the modes.

#include "Legalizer/FloatModes.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;

static constexpr unsigned RoundingBits = 4;
/// LLVM's numbers from 4 to 7 are not used. Without them each fits a nibble.
static constexpr unsigned StandardModes = 4, UnusedModes = 4;

/// The operand of s_getreg and s_setreg for the lowest \p Bits of MODE.
static constexpr unsigned lowModeBits(unsigned Bits) {
  return 1 | (Bits - 1) << 11;
}

static constexpr uint64_t nibbleOfRounding(unsigned Field) {
  unsigned Single = Field & 3, Double = Field >> 2;
  return Single == Double
             ? (Single + 1) % StandardModes
             : StandardModes + 3 * Single + Double - (Double > Single);
}

static uint64_t roundingTable(bool IsToField) {
  uint64_t Table = 0;
  for (uint64_t Field : seq(1U << RoundingBits))
    Table |= IsToField ? Field << 4 * nibbleOfRounding(Field)
                       : nibbleOfRounding(Field) << 4 * Field;
  return Table;
}

static Register buildNibble(MachineIRBuilder &B, uint64_t Table,
                            const SrcOp &Index) {
  auto Shift = B.buildShl(I32, Index, B.buildConstant(I32, 2));
  auto Low = B.buildTrunc(
      I32, B.buildLShr(I64, B.buildConstant(I64, APInt(64, Table)), Shift));
  return B.buildAnd(I32, Low, B.buildConstant(I32, 15)).getReg(0);
}

static Register buildModeRead(MachineIRBuilder &B, unsigned Bits) {
  return B.buildIntrinsic(Intrinsic::amdgcn_s_getreg, {I32})
      .addImm(lowModeBits(Bits))
      .getReg(0);
}

Register burnish::buildRoundingQuery(CombineContext &C) {
  MachineIRBuilder &B = C.B;
  Register Nibble = buildNibble(B, roundingTable(/*IsToField=*/false),
                                buildModeRead(B, RoundingBits));
  auto IsStandard = B.buildICmp(CmpInst::ICMP_ULT, I1, Nibble,
                                B.buildConstant(I32, StandardModes));
  auto Mixed = B.buildAdd(I32, Nibble, B.buildConstant(I32, UnusedModes));
  return B.buildSelect(I32, IsStandard, Nibble, Mixed).getReg(0);
}

void burnish::changeRounding(CombineContext &C, MachineInstr &Change) {
  MachineIRBuilder &B = C.B;
  Register Mode = Change.getOperand(0).getReg();
  auto Mixed = B.buildSub(I32, Mode, B.buildConstant(I32, UnusedModes));
  Register Field = buildNibble(B, roundingTable(/*IsToField=*/true),
                               B.buildUMin(I32, Mode, Mixed));
  B.buildIntrinsic(Intrinsic::amdgcn_s_setreg, ArrayRef<Register>())
      .addImm(lowModeBits(RoundingBits))
      .addUse(Field);
  Change.eraseFromParent();
}

Register burnish::buildModeQuery(CombineContext &C) {
  constexpr uint32_t FloatBits = 0x87f3ff;
  Register Mode = buildModeRead(C.B, bit_width(FloatBits));
  return C.B.buildAnd(I32, Mode, C.B.buildConstant(I32, FloatBits)).getReg(0);
}
