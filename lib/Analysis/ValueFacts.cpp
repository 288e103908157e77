#include "Analysis/ValueFacts.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The part of a shift amount that a shift of \p Size bits reads.
static KnownBits shiftAmount(const KnownBits &Amount, unsigned Size) {
  return Amount.anyextOrTrunc(Log2_32_Ceil(Size)).zext(Size);
}

static KnownBits extractBits(const KnownBits &Source, const KnownBits &Offset,
                             const KnownBits &Width, bool Signed) {
  unsigned Size = Source.getBitWidth();
  uint64_t MaxWidth = Width.getMaxValue().getLimitedValue(Size);
  if (MaxWidth == 0 || MaxWidth == Size || (Signed && !Width.isConstant()))
    return KnownBits(Size);
  KnownBits Amount = shiftAmount(Offset, Size);
  if (Signed)
    return KnownBits::ashr(Source, Amount).sextInReg(MaxWidth);
  KnownBits Field = KnownBits::lshr(Source, Amount).trunc(MaxWidth).zext(Size);
  if (!Width.isConstant())
    Field.One.clearAllBits();
  return Field;
}

static KnownBits permutedBits(const KnownBits &Bytes,
                              const KnownBits &Selector) {
  KnownBits Known(32);
  for (unsigned Bit = 0; Selector.isConstant() && Bit < 32; Bit += 8) {
    uint64_t Choice = Selector.getConstant().extractBitsAsZExtValue(8, Bit);
    if (Choice < 8)
      Known.insertBits(Bytes.extractBits(8, 8 * Choice), Bit);
    else if (Choice == 12)
      Known.Zero.setBits(Bit, Bit + 8);
  }
  return Known;
}

/// The linker places a shader's LDS. Mesa pins it to 0 by its alignment.
static KnownBits symbolBits(const MachineInstr &MI, unsigned Size) {
  KnownBits Known(Size);
  const MachineOperand &Symbol = MI.getOperand(1);
  const MachineFunction &MF = *MI.getMF();
  if (Symbol.getGlobal()->getAddressSpace() != AMDGPUAS::LOCAL_ADDRESS ||
      Symbol.getOffset() || !Symbol.getGlobal()->isDeclaration() ||
      !MF.getSubtarget().hasFeature(
          AMDGPU::FeatureAddressablelocalmemorysize65536))
    return Known;
  Align Alignment = Symbol.getGlobal()->getPointerAlignment(MF.getDataLayout());
  if (Log2(Alignment) >= 16)
    Known.setAllZero();
  return Known;
}

KnownBits ValueFacts::knownBits(VReg Reg, unsigned Depth) {
  if (auto Found = Bits.find(Reg); Found != Bits.end())
    return Found->second;
  LLT Ty = MRI.getType(Reg);
  KnownBits Known(Ty.getSizeInBits());
  if (Ty.isVector() || Depth > MaxDepth || !MRI.getVRegDef(Reg))
    return Known;
  // A cycle of phis finds this entry and stops.
  Bits[Reg] = Known;
  Known = computeKnownBits(Reg, Depth + 1);
  if (Known.hasConflict())
    Known.resetAll();
  return Bits[Reg] = Known;
}

KnownBits ValueFacts::computePhiBits(const MachineInstr &Phi, unsigned Depth) {
  Register Reg = Phi.getOperand(0).getReg();
  unsigned Size = MRI.getType(Reg).getSizeInBits();
  std::optional<KnownBits> Common;
  // A counter keeps the low zeros that its start and its steps share.
  unsigned StepZeros = Size;
  bool IsCounter = false;
  for (unsigned I = 1; I < Phi.getNumOperands(); I += 2) {
    Register Incoming = Phi.getOperand(I).getReg();
    if (MRI.getType(Incoming) != MRI.getType(Reg))
      return KnownBits(Size);
    const MachineInstr *Step = findDefinition(Incoming, MRI);
    if (Step && Step->getOpcode() == G_ADD &&
        skipCopies(Step->getOperand(1).getReg(), MRI) == Reg) {
      IsCounter = true;
      StepZeros = std::min(
          StepZeros,
          knownBits(Step->getOperand(2), Depth).countMinTrailingZeros());
      continue;
    }
    KnownBits Known = knownBits(Incoming, Depth);
    Common = Common ? Common->intersectWith(Known) : Known;
  }
  if (Common && !IsCounter)
    return *Common;
  KnownBits Known(Size);
  if (Common)
    Known.Zero.setLowBits(std::min(StepZeros, Common->countMinTrailingZeros()));
  return Known;
}

KnownBits ValueFacts::computeIntrinsicBits(const MachineInstr &MI,
                                           unsigned Depth) {
  Register Reg = MI.getOperand(0).getReg();
  unsigned Size = MRI.getType(Reg).getSizeInBits();
  auto Arg = [&](unsigned I) { return knownBits(MI.getOperand(2 + I), Depth); };
  switch (cast<GIntrinsic>(MI).getIntrinsicID()) {
  case Intrinsic::amdgcn_mul_u24:
    return KnownBits::mul(Arg(0).trunc(24).zext(Size),
                          Arg(1).trunc(24).zext(Size));
  case Intrinsic::amdgcn_mul_i24:
    return KnownBits::mul(Arg(0).trunc(24).sext(Size),
                          Arg(1).trunc(24).sext(Size));
  case Intrinsic::amdgcn_mulhi_u24:
    return KnownBits::mulhu(Arg(0).trunc(24).zext(Size),
                            Arg(1).trunc(24).zext(Size));
  case Intrinsic::amdgcn_perm:
    return permutedBits(Arg(0).concat(Arg(1)), Arg(2));
  case Intrinsic::amdgcn_readfirstlane:
    return Arg(0);
  default:
    return Leaves.getKnownBits(Reg);
  }
}

KnownBits ValueFacts::computeKnownBits(Register Reg, unsigned Depth) {
  const MachineInstr &MI = *MRI.getVRegDef(Reg);
  unsigned Size = MRI.getType(Reg).getSizeInBits();
  auto Op = [&](unsigned I) { return knownBits(MI.getOperand(I), Depth); };
  auto Amount = [&] { return shiftAmount(Op(2), Size); };
  switch (MI.getOpcode()) {
  case G_CONSTANT:
    return KnownBits::makeConstant(
        MI.getOperand(1).getCImm()->getValue().zextOrTrunc(Size));
  case COPY:
    if (MRI.getType(MI.getOperand(1).getReg()) != MRI.getType(Reg))
      return KnownBits(Size);
    return Op(1);
  case G_GLOBAL_VALUE:
    return symbolBits(MI, Size);
  case G_PHI:
    return computePhiBits(MI, Depth);
  case G_AND:
    return Op(1) & Op(2);
  case G_OR:
    return Op(1) | Op(2);
  case G_XOR:
    return Op(1) ^ Op(2);
  case G_PTR_ADD:
    if (MRI.getType(MI.getOperand(2).getReg()).getSizeInBits() != Size)
      return KnownBits(Size);
    [[fallthrough]];
  case G_ADD:
    return KnownBits::add(Op(1), Op(2));
  case G_SUB:
    return KnownBits::sub(Op(1), Op(2));
  case G_MUL:
    return KnownBits::mul(Op(1), Op(2));
  case AMDGPU::G_AMDGPU_MAD_U64_U32:
    if (MI.getOperand(0).getReg() != Reg)
      return KnownBits(Size);
    return KnownBits::add(KnownBits::mul(Op(2).zext(Size), Op(3).zext(Size)),
                          Op(4));
  case G_UMULH:
    return KnownBits::mulhu(Op(1), Op(2));
  case G_SHL:
    return Size == 1 ? KnownBits(1) : KnownBits::shl(Op(1), Amount());
  case G_LSHR:
    return Size == 1 ? KnownBits(1) : KnownBits::lshr(Op(1), Amount());
  case G_ASHR:
    return Size == 1 ? KnownBits(1) : KnownBits::ashr(Op(1), Amount());
  case G_FSHR:
    if (KnownBits Amount = Op(3); Amount.isConstant())
      return Op(1).concat(Op(2)).extractBits(Size,
                                             Amount.getConstant().urem(Size));
    return KnownBits(Size);
  case G_UBFX:
  case G_SBFX:
    return extractBits(Op(1), Op(2), Op(3), MI.getOpcode() == G_SBFX);
  case AMDGPU::V_BFE_U32_e64:
    if (!all_of(MI.explicit_uses(), std::mem_fn(&MachineOperand::isReg)))
      return KnownBits(Size);
    return extractBits(Op(1), Op(2), Op(3), /*Signed=*/false);
  case G_UMIN:
    return KnownBits::umin(Op(1), Op(2));
  case G_UMAX:
    return KnownBits::umax(Op(1), Op(2));
  case G_SMIN:
    return KnownBits::smin(Op(1), Op(2));
  case G_SMAX:
    return KnownBits::smax(Op(1), Op(2));
  case G_SELECT:
    return Op(2).intersectWith(Op(3));
  case G_ZEXT:
  case G_TRUNC:
    return Op(1).zextOrTrunc(Size);
  case G_PTRTOINT:
  case G_INTTOPTR:
    return Op(1).anyextOrTrunc(Size);
  case G_SEXT:
    return Op(1).sext(Size);
  case G_ANYEXT:
    return Op(1).anyext(Size);
  case G_SEXT_INREG:
    return Op(1).sextInReg(MI.getOperand(2).getImm());
  case G_ASSERT_ZEXT:
    return Op(1) & KnownBits::makeConstant(
                       APInt::getLowBitsSet(Size, MI.getOperand(2).getImm()));
  case G_MERGE_VALUES: {
    KnownBits Known(Size);
    unsigned Parts = MI.getNumOperands() - 1;
    for (unsigned I = 0; I < Parts; ++I)
      Known.insertBits(Op(1 + I), I * (Size / Parts));
    return Known;
  }
  case G_UNMERGE_VALUES:
    return Op(MI.getNumOperands() - 1)
        .extractBits(Size, Size * MRI.getOneDef(Reg)->getOperandNo());
  case G_INTRINSIC:
  case G_INTRINSIC_CONVERGENT:
    if (MI.getOperand(0).getReg() != Reg)
      return KnownBits(Size);
    return computeIntrinsicBits(MI, Depth);
  case G_LOAD:
  case G_ZEXTLOAD:
  case G_FRAME_INDEX:
  case G_CTPOP:
  case AMDGPU::G_AMDGPU_BUFFER_LOAD_UBYTE:
  case AMDGPU::G_AMDGPU_BUFFER_LOAD_USHORT:
    return Leaves.getKnownBits(Reg);
  default:
    return KnownBits(Size);
  }
}

ConstantRange ValueFacts::range(VReg Reg, unsigned Depth) {
  if (auto Found = Ranges.find(Reg); Found != Ranges.end())
    return Found->second;
  ConstantRange Range =
      ConstantRange::fromKnownBits(knownBits(Reg), /*IsSigned=*/false);
  if (MRI.getType(Reg).isVector() || Depth > MaxDepth || !MRI.getVRegDef(Reg))
    return Range;
  ConstantRange Both = Range.intersectWith(computeRange(Reg, Depth + 1));
  if (!Both.isEmptySet())
    Range = Both;
  Ranges.try_emplace(Reg, Range);
  return Range;
}

/// The values of \p Size bits that fit in \p Bits as signed numbers.
static ConstantRange signedRange(unsigned Bits, unsigned Size) {
  return ConstantRange::getFull(Bits).sextOrTrunc(Size);
}

bool ValueFacts::isSignOf(VReg Sign, VReg Value) {
  const MachineInstr *Shift = findDefinition(Sign, MRI);
  if (!Shift || Shift->getOpcode() != G_ASHR ||
      skipCopies(Shift->getOperand(1).getReg(), MRI) != skipCopies(Value, MRI))
    return false;
  KnownBits Amount = knownBits(Shift->getOperand(2));
  return Amount.isConstant() && Amount.getConstant() == 31;
}

ConstantRange ValueFacts::computeRange(Register Reg, unsigned Depth) {
  const MachineInstr &MI = *MRI.getVRegDef(Reg);
  unsigned Size = MRI.getType(Reg).getSizeInBits();
  auto Op = [&](unsigned I) { return range(MI.getOperand(I), Depth); };
  auto Amount = [&] {
    return ConstantRange::fromKnownBits(
        shiftAmount(knownBits(MI.getOperand(2)), Size), /*IsSigned=*/false);
  };
  switch (MI.getOpcode()) {
  case COPY:
    if (MRI.getType(MI.getOperand(1).getReg()) == MRI.getType(Reg))
      return Op(1);
    break;
  case G_ADD:
    return Op(1).add(Op(2));
  case G_SUB:
    return Op(1).sub(Op(2));
  case G_MUL:
    return Op(1).multiply(Op(2));
  case G_AND:
    return Op(1).binaryAnd(Op(2));
  case G_SHL:
    if (isPowerOf2_32(Size) && Size > 1 && Amount().isSingleElement())
      return Op(1).multiply(APInt(Size, 1).shl(Amount().getLower()));
    break;
  case G_LSHR:
    if (isPowerOf2_32(Size) && Size > 1)
      return Op(1).lshr(Amount());
    break;
  case G_ASHR:
    if (isPowerOf2_32(Size) && Size > 1)
      return Op(1).ashr(Amount());
    break;
  case G_UMIN:
    return Op(1).umin(Op(2));
  case G_UMAX:
    return Op(1).umax(Op(2));
  case G_SMIN:
    return Op(1).smin(Op(2));
  case G_SMAX:
    return Op(1).smax(Op(2));
  case G_SELECT:
    return Op(2).unionWith(Op(3));
  case G_ZEXT:
  case G_TRUNC:
    return Op(1).zextOrTrunc(Size);
  case G_SEXT:
    return Op(1).signExtend(Size);
  case G_MERGE_VALUES:
    // What bank selection makes of a sign extension.
    if (Size == 64 && MI.getNumOperands() == 3 &&
        isSignOf(MI.getOperand(2), MI.getOperand(1)))
      return Op(1).signExtend(Size);
    break;
  case G_SEXT_INREG:
  case G_ASSERT_SEXT:
    return signedRange(MI.getOperand(2).getImm(), Size);
  case G_SBFX:
    if (APInt Width = Op(3).getUnsignedMax();
        !Width.isZero() && Width.ult(Size))
      return signedRange(Width.getZExtValue(), Size);
    break;
  case G_SEXTLOAD:
    return signedRange(cast<GSExtLoad>(MI).getMemSizeInBits().getValue(), Size);
  default:
    break;
  }
  return ConstantRange::getFull(Size);
}

unsigned ValueFacts::unsignedBits(VReg Reg) {
  return std::min(range(Reg).getActiveBits(),
                  knownBits(Reg).countMaxActiveBits());
}

unsigned ValueFacts::signedBits(VReg Reg) {
  return std::min(range(Reg).getMinSignedBits(),
                  knownBits(Reg).countMaxSignificantBits());
}
