#include "Analysis/DemandedLanes.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/IR/Intrinsics.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// Whether each lane of the result depends only on that lane of the vector
/// inputs, and no input can make \p MI undefined. That rules out divisions.
bool DemandedLanes::isLaneWise(const MachineInstr &MI) {
  // clang-format off
  static constexpr unsigned Opcodes[] = {
      G_ADD, G_SUB, G_MUL, G_UMULH, G_SMULH, G_AND, G_OR, G_XOR, G_SHL, G_LSHR,
      G_ASHR, G_FSHL, G_FSHR, G_ROTL, G_ROTR, G_ABS, G_SMIN, G_SMAX, G_UMIN,
      G_UMAX, G_UADDSAT, G_SADDSAT, G_USUBSAT, G_SSUBSAT, G_BSWAP, G_BITREVERSE,
      G_CTPOP, G_CTLZ, G_CTTZ, G_PTR_ADD, G_ICMP, G_FCMP, G_SELECT, G_TRUNC,
      G_ANYEXT, G_ZEXT, G_SEXT, G_SEXT_INREG, G_FPEXT, G_FPTRUNC, G_FPTOSI,
      G_FPTOUI, G_FPTOSI_SAT, G_FPTOUI_SAT, G_SITOFP, G_UITOFP, G_FADD, G_FSUB,
      G_FMUL, G_FDIV, G_FREM, G_FMA, G_FMAD, G_FNEG, G_FABS, G_FCOPYSIGN,
      G_FCANONICALIZE, G_IS_FPCLASS, G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE,
      G_FMAXNUM_IEEE, G_FMINIMUM, G_FMAXIMUM, G_FMINIMUMNUM, G_FMAXIMUMNUM,
      G_FSQRT, G_FEXP, G_FEXP2, G_FEXP10, G_FLOG, G_FLOG2, G_FLOG10, G_FPOW,
      G_FLDEXP, G_FSIN, G_FCOS, G_FFLOOR, G_FCEIL, G_FRINT, G_FNEARBYINT,
      G_INTRINSIC_TRUNC, G_INTRINSIC_ROUND, G_INTRINSIC_ROUNDEVEN};
  // clang-format on
  if (MI.getOpcode() != G_INTRINSIC)
    return is_contained(Opcodes, MI.getOpcode());
  // A scalar has one lane, so any harmless intrinsic will do.
  if (!MRI.getType(MI.getOperand(0).getReg()).isScalar())
    return false;
  Intrinsic::ID ID = cast<GIntrinsic>(MI).getIntrinsicID();
  auto [Known, IsNew] = IsSpeculatable.try_emplace(ID);
  if (IsNew)
    Known->second =
        Intrinsic::getFnAttributes(MI.getMF()->getFunction().getContext(), ID)
            .hasAttribute(Attribute::Speculatable);
  return Known->second;
}

DemandedLanes::DemandedLanes(MachineFunction &MF,
                             GISelObserverWrapper &Observers, ValueFacts &Facts)
    : MRI(MF.getRegInfo()), Observers(Observers), Facts(Facts) {
  Demanded.resize(MRI.getNumVirtRegs());
  for (unsigned I = 0; I < MRI.getNumVirtRegs(); ++I) {
    Register Reg = Register::index2VirtReg(I);
    Demanded[Reg].IsAhead = !MRI.def_empty(Reg);
  }
  // Backwards, most uses come before their definition.
  for (const MachineBasicBlock &MBB : reverse(MF))
    for (const MachineInstr &MI : reverse(MBB.instrs())) {
      for (const MachineOperand &Def : MI.all_defs())
        if (Def.getReg().isVirtual())
          Demanded[Def.getReg()].IsAhead = false;
      visit(MI);
    }
  Observers.addObserver(this);
}

APInt DemandedLanes::lanes(VReg Reg, unsigned LaneBits) {
  while (!Pending.empty())
    visit(*Pending.pop_back_val());
  return APIntOps::ScaleBitMask(bits(Reg), size(Reg) / LaneBits);
}

unsigned DemandedLanes::size(VReg Reg) const {
  LLT Ty = MRI.getType(Reg);
  return Ty.isValid() ? Ty.getSizeInBits().getFixedValue() : 0;
}

APInt DemandedLanes::bits(VReg Reg) const {
  unsigned Size = size(Reg);
  if (!Size || !Demanded.inBounds(Reg))
    return APInt::getZero(Size);
  const APInt &Known = Demanded[Reg].Bits;
  if (Known.getBitWidth() == Size)
    return Known;
  return Known.getBitWidth() ? Known.zextOrTrunc(Size) : APInt::getZero(Size);
}

void DemandedLanes::demand(VReg Reg, const APInt &Bits) {
  Demanded.grow(Reg);
  Entry &Known = Demanded[Reg];
  if (Known.Bits.getBitWidth() != Bits.getBitWidth())
    Known.Bits = bits(Reg);
  if (Bits.isSubsetOf(Known.Bits))
    return;
  Known.Bits |= Bits;
  if (MachineInstr *Def = Known.IsAhead ? nullptr : MRI.getVRegDef(Reg))
    Pending.insert(Def);
}

void DemandedLanes::demandAll(VReg Reg) {
  if (unsigned Size = size(Reg))
    demand(Reg, APInt::getAllOnes(Size));
}

void DemandedLanes::visit(const MachineInstr &MI) {
  if (MI.isDebugInstr())
    return;
  bool HasTypes = MI.getNumExplicitDefs() &&
                  all_of(MI.explicit_operands(), [&](const MachineOperand &MO) {
                    return !MO.isReg() || (size(MO) && !MO.getSubReg());
                  });
  if (HasTypes && visitMove(MI))
    return;
  if (HasTypes && MI.getNumExplicitDefs() == 1 && isLaneWise(MI)) {
    visitLaneWise(MI);
    return;
  }
  for (const MachineOperand &Use : MI.all_uses())
    demandAll(Use);
}

/// Handles the instructions that only move bits about.
bool DemandedLanes::visitMove(const MachineInstr &MI) {
  APInt Result = bits(MI.getOperand(0));
  unsigned Size = Result.getBitWidth();
  // A flag makes the whole result depend on the bits that are dropped.
  bool DropsBits = MRI.getType(MI.getOperand(0).getReg()).isScalar() &&
                   !MI.getFlag(MachineInstr::NoUWrap) &&
                   !MI.getFlag(MachineInstr::NoSWrap) &&
                   !MI.getFlag(MachineInstr::IsExact);
  switch (MI.getOpcode()) {
  case COPY:
  case G_PHI:
  case G_FREEZE:
  case G_BITCAST:
  case G_INTTOPTR:
  case G_PTRTOINT:
    for (const MachineOperand &Use : MI.all_uses())
      size(Use) == Size ? demand(Use, Result) : demandAll(Use);
    return true;
  case G_MERGE_VALUES:
  case G_BUILD_VECTOR:
  case G_CONCAT_VECTORS:
    for (auto [I, Use] : enumerate(MI.explicit_uses()))
      demand(Use, Result.extractBits(size(Use), I * size(Use)));
    return true;
  case G_UNMERGE_VALUES: {
    Register Source = cast<GUnmerge>(MI).getSourceReg();
    APInt Whole = APInt::getZero(size(Source));
    for (auto [I, Def] : enumerate(MI.defs()))
      Whole.insertBits(bits(Def), I * Size);
    demand(Source, Whole);
    return true;
  }
  case G_EXTRACT:
    demand(MI.getOperand(1), Result.zext(size(MI.getOperand(1)))
                                 << MI.getOperand(2).getImm());
    return true;
  case G_INSERT: {
    unsigned At = MI.getOperand(3).getImm(), Width = size(MI.getOperand(2));
    demand(MI.getOperand(2), Result.extractBits(Width, At));
    Result.clearBits(At, At + Width);
    demand(MI.getOperand(1), Result);
    return true;
  }
  case G_TRUNC:
    if (DropsBits)
      demand(MI.getOperand(1), Result.zext(size(MI.getOperand(1))));
    return DropsBits;
  case G_SHL:
  case G_LSHR: {
    auto Amount = getIConstantVRegVal(MI.getOperand(2).getReg(), MRI);
    if (!DropsBits || !Amount || Amount->uge(Size))
      return false;
    demand(MI.getOperand(1),
           MI.getOpcode() == G_SHL ? Result.lshr(*Amount) : Result << *Amount);
    demandAll(MI.getOperand(2));
    return true;
  }
  case G_SHUFFLE_VECTOR:
    visitShuffle(MI);
    return true;
  case G_EXTRACT_VECTOR_ELT:
  case G_INSERT_VECTOR_ELT:
    visitIndexed(MI);
    return true;
  default:
    return false;
  }
}

void DemandedLanes::visitShuffle(const MachineInstr &MI) {
  const auto &Shuffle = cast<GShuffleVector>(MI);
  APInt Result = bits(Shuffle.getReg(0));
  unsigned Lane = MRI.getType(Shuffle.getReg(0)).getScalarSizeInBits();
  unsigned Size = size(Shuffle.getSrc1Reg());
  APInt Both = APInt::getZero(2 * Size);
  for (auto [To, From] : enumerate(Shuffle.getMask()))
    if (From >= 0)
      Both.insertBits(Both.extractBits(Lane, From * Lane) |
                          Result.extractBits(Lane, To * Lane),
                      From * Lane);
  demand(Shuffle.getSrc1Reg(), Both.trunc(Size));
  demand(Shuffle.getSrc2Reg(), Both.extractBits(Size, Size));
}

void DemandedLanes::visitIndexed(const MachineInstr &MI) {
  bool Inserts = MI.getOpcode() == G_INSERT_VECTOR_ELT;
  VReg Vector = MI.getOperand(1), Index = MI.getOperand(Inserts ? 3 : 2);
  LLT Ty = MRI.getType(Vector);
  unsigned Lane = Ty.getScalarSizeInBits();
  ConstantRange Range = Facts.range(Index);
  APInt Result = bits(MI.getOperand(0));
  APInt Read = Inserts ? Result : APInt::getZero(size(Vector));
  uint64_t Last = Range.getUnsignedMax().getLimitedValue();
  for (uint64_t I = Range.getUnsignedMin().getLimitedValue();
       I <= Last && I < Ty.getNumElements(); ++I) {
    if (!Inserts) {
      Read.insertBits(Result, I * Lane);
      continue;
    }
    demand(MI.getOperand(2), Result.extractBits(Lane, I * Lane));
    if (Range.isSingleElement())
      Read.clearBits(I * Lane, (I + 1) * Lane);
  }
  demand(Vector, Read);
  demandAll(Index);
}

void DemandedLanes::visitLaneWise(const MachineInstr &MI) {
  LLT Ty = MRI.getType(MI.getOperand(0).getReg());
  APInt Result = bits(MI.getOperand(0));
  if (Result.isZero())
    return;
  APInt Lanes = Ty.isVector()
                    ? APIntOps::ScaleBitMask(Result, Ty.getNumElements())
                    : APInt::getAllOnes(1);
  for (const MachineOperand &Use : MI.all_uses())
    if (MRI.getType(Use.getReg()).isVector())
      demand(Use, APIntOps::ScaleBitMask(Lanes, size(Use)));
    else
      demandAll(Use);
}
