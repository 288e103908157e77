#include "Core/FieldSources.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static uint32_t maskOfField(Field F) {
  return maskTrailingOnes<uint32_t>(F.Width) << F.Start;
}

/// The bits that a selected instruction plainly clears.
static uint32_t clearedBits(CombineContext &C, const MachineInstr &MI) {
  using namespace AMDGPU;
  auto Constant = [&](unsigned I) { return C.immediate(MI.getOperand(I)); };
  switch (MI.getOpcode()) {
  case V_AND_B32_e64:
    return ~(Constant(1).value_or(-1) & Constant(2).value_or(-1));
  case V_LSHRREV_B32_e64:
    return maskLeadingOnes<uint32_t>(Constant(1).value_or(0) & 31);
  case V_BFE_U32_e64:
    return Constant(3) ? ~maskTrailingOnes<uint32_t>(*Constant(3) & 31) : 0;
  case DS_READ_U16_gfx9:
  case GLOBAL_LOAD_USHORT:
  case GLOBAL_LOAD_USHORT_SADDR:
  case FLAT_LOAD_USHORT:
  case BUFFER_LOAD_USHORT_OFFEN:
  case BUFFER_LOAD_USHORT_VBUFFER_OFFEN:
    return 0xffff0000;
  case DS_READ_U8_gfx9:
  case GLOBAL_LOAD_UBYTE:
  case GLOBAL_LOAD_UBYTE_SADDR:
  case FLAT_LOAD_UBYTE:
  case BUFFER_LOAD_UBYTE_OFFEN:
  case BUFFER_LOAD_UBYTE_VBUFFER_OFFEN:
    return 0xffffff00;
  default:
    return 0;
  }
}

bool FieldTracer::isZero(Field F) {
  if (!isSelected())
    return C.Facts.knownBits(F.Reg).extractBits(F.Width, F.Start).isZero();
  const MachineInstr *Def = C.def(F.Reg);
  return Def && !(maskOfField(F) & ~clearedBits(C, *Def));
}

std::optional<Field> FieldTracer::within(const MachineInstr &MI,
                                         unsigned Operand, unsigned Start,
                                         unsigned Width) {
  const MachineOperand &Input = MI.getOperand(Operand);
  if (!isWholeRegister(Input) || !is_contained({16U, 32U}, C.size(Input)) ||
      Start + Width > C.size(Input) || C.type(Input).isPointer())
    return std::nullopt;
  Register Source = C.source(Input);
  // A scalar that the vector unit read in another block may have changed since,
  // as other lanes went round a loop.
  if (C.inSGPR(Source) && !C.inSGPR(MI.getOperand(0)) &&
      MI.getParent() != &Here)
    return std::nullopt;
  return Field{Source, Start, Width};
}

std::optional<Field> FieldTracer::stepPermutation(const MachineInstr &MI,
                                                  Field F) {
  if (!cast<GIntrinsic>(MI).is(Intrinsic::amdgcn_perm))
    return std::nullopt;
  std::optional<APInt> Selector = C.constant(MI.getOperand(4));
  if (!Selector)
    return std::nullopt;
  auto Choice = [&](unsigned Byte) {
    return Selector->extractBitsAsZExtValue(8, 8 * Byte);
  };
  unsigned First = F.Start / 8, Last = (F.Start + F.Width - 1) / 8;
  for (unsigned Byte = First; Byte <= Last; ++Byte)
    if (Choice(Byte) >= 8 || Choice(Byte) != Choice(First) + Byte - First)
      return std::nullopt;
  return within(MI, Choice(First) < 4 ? 3 : 2,
                8 * (Choice(First) % 4) + F.Start % 8, F.Width);
}

std::optional<Field> FieldTracer::stepGeneric(const MachineInstr &MI, Field F) {
  unsigned Start = F.Start, End = Start + F.Width;
  auto From = [&](unsigned Operand, unsigned Bit) {
    return within(MI, Operand, Bit, F.Width);
  };
  auto Count = [&](unsigned Operand) {
    return C.constantBelow(MI.getOperand(Operand), C.size(F.Reg));
  };
  if (C.type(F.Reg).isVector()) {
    if (MI.getOpcode() == G_BITCAST)
      return From(1, Start);
    const MachineInstr *Lanes =
        MI.getOpcode() == G_TRUNC ? C.def(MI.getOperand(1)) : &MI;
    if (isa_and_nonnull<GBuildVector>(Lanes) && Lanes->getNumOperands() == 3 &&
        Start % 16 + F.Width <= 16)
      return within(*Lanes, 1 + Start / 16, Start % 16, F.Width);
    return std::nullopt;
  }
  switch (MI.getOpcode()) {
  case G_OR:
    for (unsigned I : {1, 2})
      if (isZero({MI.getOperand(3 - I).getReg(), Start, F.Width}))
        return From(I, Start);
    break;
  case G_AND:
    if (C.Facts.knownBits(MI.getOperand(2))
            .extractBits(F.Width, Start)
            .isAllOnes())
      return From(1, Start);
    break;
  case G_SHL:
    if (auto N = Count(2); N && *N <= Start)
      return From(1, Start - *N);
    break;
  case G_LSHR:
  case G_ASHR:
    if (auto N = Count(2))
      return From(1, Start + *N);
    break;
  case G_UBFX:
  case G_SBFX:
    if (auto N = Count(2), W = Count(3); N && W && End <= *W)
      return From(1, Start + *N);
    break;
  case G_FSHR:
    if (auto N = Count(3))
      return Start + *N < C.size(F.Reg) ? From(2, Start + *N)
                                        : From(1, Start + *N - C.size(F.Reg));
    break;
  case G_SEXT_INREG:
    if (End <= MI.getOperand(2).getImm())
      return From(1, Start);
    break;
  case G_BITCAST:
  case G_TRUNC:
  case G_ZEXT:
  case G_SEXT:
  case G_ANYEXT:
    return From(1, Start);
  case G_INTRINSIC:
    return stepPermutation(MI, F);
  default:
    break;
  }
  return std::nullopt;
}

std::optional<Field> FieldTracer::stepSelected(const MachineInstr &MI,
                                               Field F) {
  auto Constant = [&](unsigned I) { return C.immediate(MI.getOperand(I)); };
  auto From = [&](unsigned Operand, unsigned Bit) {
    return within(MI, Operand, Bit, F.Width);
  };
  switch (MI.getOpcode()) {
  case AMDGPU::V_AND_B32_e64:
    for (unsigned I : {1, 2})
      if (auto Mask = Constant(3 - I); Mask && !(maskOfField(F) & ~*Mask))
        return From(I, F.Start);
    break;
  case AMDGPU::V_LSHRREV_B32_e64:
    if (auto N = Constant(1))
      return From(2, F.Start + (*N & 31));
    break;
  case AMDGPU::V_LSHL_OR_B32_e64:
    if (auto N = Constant(2)) {
      unsigned Shift = *N & 31;
      std::optional<Field> Unshifted = From(3, F.Start);
      if (F.Start + F.Width <= Shift)
        return Unshifted;
      if (F.Start >= Shift && Unshifted && isZero(*Unshifted))
        return From(1, F.Start - Shift);
    }
    break;
  default:
    break;
  }
  return std::nullopt;
}

std::optional<Field> FieldTracer::step(Field F) {
  const MachineInstr *MI = C.def(F.Reg);
  if (!MI)
    return std::nullopt;
  return isSelected() ? stepSelected(*MI, F) : stepGeneric(*MI, F);
}

SmallVector<Field, 8> FieldTracer::places(Field F) {
  SmallVector<Field, 8> Places = {{C.source(F.Reg), F.Start, F.Width}};
  while (Places.size() <= MaxDepth) {
    std::optional<Field> Next = step(Places.back());
    if (!Next)
      break;
    Places.push_back(*Next);
  }
  return Places;
}

std::optional<Field> FieldTracer::earliest(Field F,
                                           function_ref<bool(Field)> Suits) {
  SmallVector<Field, 8> Places = places(F);
  for (Field Place : reverse(Places))
    if (Suits(Place))
      return Place;
  return std::nullopt;
}

/// After selection each user of a register's part gets a copy of its own.
static bool isSameWord(CombineContext &C, Register A, Register B) {
  const MachineInstr *CopyA = C.def(A, COPY), *CopyB = C.def(B, COPY);
  return A == B || (CopyA && CopyB && CopyA->getNumOperands() == 2 &&
                    CopyA->getOperand(1).getReg().isVirtual() &&
                    CopyA->isIdenticalTo(*CopyB, MachineInstr::IgnoreVRegDefs));
}

std::optional<HalvesOfWord> FieldTracer::findCommonWord(Field Low, Field High) {
  SmallVector<Field, 8> Highs = places(High);
  for (Field A : places(Low))
    for (Field B : Highs)
      if (A.isAligned() && B.isAligned() && C.size(A.Reg) == 32 &&
          isSameWord(C, A.Reg, B.Reg))
        return HalvesOfWord{A.Reg, A.Start, B.Start};
  return std::nullopt;
}

Register burnish::buildWord(CombineContext &C, VReg Reg) {
  if (C.type(Reg).isVector())
    return C.B.buildBitcast(I32, Register(Reg)).getReg(0);
  return C.type(Reg) == S32 ? Register(Reg)
                            : C.B.buildAnyExt(I32, Register(Reg)).getReg(0);
}

Register burnish::buildBytePermutation(CombineContext &C, VReg Low, VReg High,
                                       uint32_t Selector) {
  Register Choices = C.B.buildConstant(I32, Selector).getReg(0);
  return C.B.buildIntrinsic(Intrinsic::amdgcn_perm, {I32})
      .addUse(High)
      .addUse(Low)
      .addUse(Choices)
      .getReg(0);
}
